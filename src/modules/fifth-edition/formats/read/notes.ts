import { parseYaml } from "../../../../formats/documents.ts";
import { isRecord, type Loose, line, record } from "../../../../formats/loose.ts";
import { linkWords } from "../../../../formats/markup.ts";
import { InputError } from "../../../../kit.ts";
import type { RawCreature } from "./draft.ts";
import { FANTASY_STATBLOCKS } from "./fantasy-statblocks.ts";
import { readProse } from "./prose.ts";
import type { FoundCreature } from "./structured.ts";

const FENCE = /^([> \t]*)(?:```|~~~)[`~]*\s*(\S*)/;

const UNQUOTED = /^([ -]*(?:name|desc): {1,9})(?=.*: |[*_])([^\s"'{[|>].*)/gm;

const DIALECTS: [string, RegExp][] = [
  ["Obsidian admonition", /ad-statblock/],
  ["Homebrewery", /\{\{monster|^> ?_{3}/m],
  ["Markdown", /^#{1,6} |\*\*/m],
];

/** The creatures in a page: its `statblock` fences, the stat blocks in its prose, and its front matter. */
export function findsInNote(text: string): FoundCreature[] {
  const lines = text.split("\n");
  const closing = lines[0]?.trim() === "---" ? lines.findIndex((line, at) => at > 0 && line.trim() === "---") : -1;
  const frontMatter = lines.slice(1, Math.max(1, closing)).join("\n");
  if (/^\s*"?[a-z][\w-]*"?:/.test(frontMatter)) {
    // Its title stands in for a heading, which many notes leave to the page that shows them.
    const title = /^(?:name|title): *["']?([^"\n]*[^"'\n])/m.exec(frontMatter)?.[1];
    lines.fill("", 0, closing)[closing] = title ? `# ${title}` : "";
  }
  const fences = takeFences(lines);
  const format = DIALECTS.find(([, sign]) => sign.test(text))?.[0] ?? "Text";
  const prose = readProse(lines.join("\n")).map(({ line, draft, fault }) => ({
    format,
    line,
    name: draft.name,
    draft(): RawCreature {
      if (fault) throw new InputError(fault);
      return draft;
    },
  }));
  // A fence often only shows the creature in the front matter, or repeats it.
  const hasOwnFigures = fences.some((fence) => /^\s*"?stats"?:/m.test(fence.yaml));
  if (!hasOwnFigures && prose.length === 0 && /^\s*"?stats"?:/m.test(frontMatter)) {
    return [statblock({ yaml: frontMatter, line: 1 })];
  }
  return [...fences.map(statblock), ...prose];
}

type Fence = { yaml: string; line: number };

/** Blanks each `statblock` fence in `lines`, so that it is not read as prose too. */
function takeFences(lines: string[]): Fence[] {
  const fences: Fence[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [, margin = "", language] = FENCE.exec(lines[at] ?? "") ?? [];
    if (language?.toLowerCase() !== "statblock") continue;
    const start = at + 1;
    const yaml: string[] = [];
    while (++at < lines.length && !FENCE.test(lines[at] ?? "")) yaml.push(lines[at]?.slice(margin.length) ?? "");
    lines.fill("", start, at);
    fences.push({ yaml: yaml.join("\n"), line: start });
  }
  return fences;
}

function statblock(fence: Fence): FoundCreature {
  const name = /^\s{0,4}"?name"?: *"?([^"\n]*)/m.exec(fence.yaml)?.[1];
  return { format: FANTASY_STATBLOCKS.format, line: fence.line, name, draft: () => draftOf(fence) };
}

/** Hand-written blocks leave links, and names and wordings with colons in them, unquoted where YAML would not. */
function repaired(yaml: string): string {
  return yaml
    .replace(/^( *image:).*/m, "$1")
    .replace(/^(?! {0,4}"?name"?:)[^\n[]*\[.*/gm, linkWords)
    .replace(UNQUOTED, (_, key: string, value: string) => key + JSON.stringify(value));
}

function draftOf(fence: Fence): RawCreature {
  const entry: Loose = record(parseYaml(repaired(fence.yaml), fence.line + 1).find(isRecord));
  const reference = line(entry.monster ?? entry.creature ?? entry.extends);
  if (reference && !entry.stats) {
    throw new InputError(
      `It only points to "${reference}" in the plugin's own bestiary. Import the note that holds the figures.`,
    );
  }
  if (!entry.stats && entry.cr === undefined && entry.hit_dice === undefined) {
    throw new InputError("It has no scores, hit dice or challenge rating, so it is not a fifth-edition stat block.");
  }
  return FANTASY_STATBLOCKS.draft(entry);
}
