import { canEndParagraph, isLore, isMoreRules, passageAt, SENTENCE_END } from "../../../../formats/lore.ts";
import { SIZES } from "../../../../kit.ts";
import type { RawCreature } from "./draft.ts";
import { type Paragraph, SECTIONS, type Sections } from "./features.ts";
import { DOTTED_LABEL, FIGURE_LINE, figuresOf } from "./prose-figures.ts";
import { type Line, linesOf } from "./prose-lines.ts";
import { SelfCheck } from "./self-check.ts";
import { TYPES } from "./terms.ts";

const SIZE = `(?:${SIZES.join("|")})`;
const KIND = `(?:${TYPES.join("|")}|monstrosities|swarm|creature)`;
const HEADING = new RegExp(
  String.raw`^${SIZE}(?:[ ,/a-z]{0,30}?${KIND}s?(?: of [a-z ]{3,30})?(?: ?\([^()]*\))? ?(?:[,(–—]|- |$| [\d,]+ XP| unaligned)| [a-z ]{3,30}(?:\([^()]*\))?, ?[a-z])`,
  "i",
);
const SIZELESS_HEADING = new RegExp(`^(?:swarm of )?${KIND}s?(?:,|$)`, "i");
const DEFENCE = /^(?:(?:armou?r class|hit points)[:.]?(?: ?[\d—–-]|$)|(?:AC|HP)[:.]?(?: ?\d|$))/i;
const ABILITY_ROW = /\bstr(?:ength)?:? ?(?:\d|dex|$)/i;
const SECTION =
  /^(?:(?<traits>traits|special (?:traits|abilities|features)|features)|(?<actions>actions?|attacks)|(?<bonusActions>bonus actions?)|(?<reactions>reactions?)|(?<legendaryActions>legendary actions)|(?:lair|mythic|villain) actions|regional effects|description|attributes|training|defen[cs]es?|offen[cs]e|tactics|ecology):?$/i;
/** Figures that fifth edition does not have. */
const OTHER_GAME = /\bflat-footed\b|\bTHAC0\b|\bCM[BD] [+\d-]|\bBase At(?:tac)?k\b|\bFort [+-]\d+,? Ref\b/;
/** A labelled figure that has strayed below the traits. */
const STRAY_FIGURE =
  /^(?:(?:Armou?r Class|Hit Points|Speed|Challenge):? \d|(?:Skills|Saving Throws):? [A-Z][a-z ]+ [+-]\d|(?:Senses|Languages|(?:Damage|Condition) [A-Z][a-z]+s):? [^.]*(?:ft\.[^.]*)*$)/;
/** A few capitalised words and a full stop: "Keen Hearing and Smell." or "Web (Recharge 5–6)." */
const FEATURE =
  /^(\p{Lu}[\p{L}'’/-]{0,30}(?:,? (?:\p{Lu}[\p{L}'’/-]{0,30}|of|the|and|or|in|to|with|from|on|for|a|an|by|as|at|\+\d)){0,7}(?: ?\([^()]{1,80}\))?)(?:[.!] ?|: (?=Melee|Ranged))(.*)/u;
const CHALLENGE = /(?:^|,? )(?:CR|CHALLENGE|Challenge) (?=\d[\d/]*(?: |$))/;
const LOOK_AHEAD = 12;
const MOST_STRAY_LINES = 60;

type Start = { name: number; heading?: number; body: number };

/** Every stat block in Markdown, HTML or plain text, in the layout of 2014 or of 2024. */
export function readProse(page: string): { line: number; draft: RawCreature; fault?: string }[] {
  const lines = linesOf(page);
  const starts = startsOf(lines);
  return starts.flatMap((start, index) => {
    const block = lines.slice(start.body, starts[index + 1]?.name);
    const opening = block.findIndex((line, at) => at > 0 && endsFigures(line, block[at - 1]));
    const below = opening < 0 ? [] : block.slice(opening);
    const end = below.findIndex((line) => line.isTitle && !SECTION.test(line.text));
    const strays = new Set(
      below
        .slice(0, end < 0 ? MOST_STRAY_LINES : end)
        .filter(({ text }) => text.length < 200 && STRAY_FIGURE.test(text)),
    );
    const check = new SelfCheck();
    const figures = figuresOf(
      [...block.slice(0, opening < 0 ? undefined : opening), ...strays].map((line) => line.text),
      check,
    );
    const { text: title, written } = lines[start.name] ?? {};
    if (title && written) check.readAs(written, title);
    // Armour class also belongs to doors and carts, and to lists that repeat a creature's figures.
    const isRepeat = index > 0 && (figures.ac === undefined || SECTION.test(title ?? ""));
    if (start.heading === undefined && (isRepeat || (figures.wis ?? figures.cr) === undefined)) return [];
    // Some books put the challenge rating beside the name or the heading, or between them.
    const top = lines.slice(Math.max(0, start.name), start.body).map(({ text }) => text.split(CHALLENGE)[1]);
    const draft: RawCreature = {
      name: canBeName(lines[start.name]) ? title?.split(CHALLENGE)[0] : undefined,
      heading: start.heading === undefined ? undefined : headingAt(lines, start.heading),
      ...figures,
      cr: figures.cr ?? top.find(Boolean),
      ...sectionsOf(
        below.filter((line) => !strays.has(line)),
        "traits",
        check,
      ),
      check,
    };
    const line = (lines[start.name] ?? lines[start.body])?.number ?? 1;
    if (block.slice(0, LOOK_AHEAD).some(({ text }) => OTHER_GAME.test(text)))
      return { line, draft, fault: "It is a stat block of another game, whose figures mean other things." };
    return {
      line,
      draft,
      fault: draft.name ? undefined : "It has no name. Put one on the line above its size and type.",
    };
  });
}

/** A section's title, another block's heading and a line of figures are not. */
function canBeName(line: Line | undefined): boolean {
  if (!line || SECTION.test(line.text)) return false;
  const isFigures =
    (FIGURE_LINE.test(line.text) && /^[A-Za-z ]{2,20}:? [+-]?\d/.test(line.text)) ||
    /\d ?\([+−–-]?\d|\bto hit\b|^STR DEX/i.test(line.text);
  return (
    line.isTitle || !(isFigures || /^[\d\s()+−–-]+$/.test(line.text) || (isHeading(line) && line.text.includes(",")))
  );
}

/** With the line that it wraps onto, and without a rating or experience points. */
function headingAt(lines: readonly Line[], index: number): string | undefined {
  const [first = "", next = ""] = lines.slice(index, index + 2).map(({ text }) => text);
  const whole = first.endsWith(",") && !FIGURE_LINE.test(next) ? `${first} ${next}` : first;
  return whole.split(CHALLENGE)[0]?.replace(/ [\d,]{1,9} XP$/, "");
}

/** The traits and actions in a spreadsheet's cell, which may hold a whole stat block. */
export function sectionsIn(cell: string, section: keyof Sections): Sections {
  return readProse(cell)[0]?.draft ?? sectionsOf(linesOf(cell), section);
}

/** A block starts at a line such as "Medium beast, unaligned" or, lacking one, at its armour class. */
function startsOf(lines: readonly Line[]): Start[] {
  const starts: Start[] = [];
  const soon = (from: number, count: number, pattern: RegExp): boolean =>
    lines.slice(from, from + count).some((line) => pattern.test(line.text));
  // Which of armour class and hit points the present block still lacks.
  let lacking = new Set<string>();
  let defenceAt = -LOOK_AHEAD;
  lines.forEach((line, index) => {
    const previous = starts.at(-1);
    if (isHeading(line) && opensFigures(lines.slice(index + 1, index + 4))) {
      starts.push({ name: nameBefore(lines, index, previous), heading: index, body: index + 1 });
      lacking = new Set(["a", "h"]);
    } else if (DEFENCE.test(line.text)) {
      const kind = line.text.charAt(0).toLowerCase();
      const isOwn = lacking.has(kind) && (lacking.size === 2 || index - defenceAt <= 2 * LOOK_AHEAD);
      const isNew = !isOwn && index - defenceAt > 3 && soon(index, LOOK_AHEAD, ABILITY_ROW);
      if (isNew) {
        starts.push(headless(lines, index, previous));
        lacking = new Set(["a", "h"]);
      }
      lacking.delete(kind);
      defenceAt = index;
    }
  });
  return starts;
}

/** A stray line or two may come before the figures, but not another creature. */
function opensFigures(following: readonly Line[]): boolean {
  const first = following.find((line) => isHeading(line) || FIGURE_LINE.test(line.text));
  return first !== undefined && !isHeading(first);
}

function isHeading(line: Line | undefined): boolean {
  return line !== undefined && line.text.length < 150 && HEADING.test(line.text);
}

function headless(lines: readonly Line[], index: number, previous: Start | undefined): Start {
  let body = index;
  while (
    index - body < 4 &&
    /^(?:size|type|alignment|cr|challenge)\b(?:.{0,20}:| \d)/i.test(lines[body - 1]?.text ?? "")
  )
    body--;
  const above = lines[body - 1];
  const hasHeading = above && !above.isTitle && body > 1 && (SIZELESS_HEADING.test(above.text) || isHeading(above));
  if (hasHeading) return { name: nameBefore(lines, body - 1, previous), heading: body - 1, body };
  // With no heading to stand on, the line above may be anything, such as a table's header.
  return { name: titleBefore(lines, body, previous) ?? nameBefore(lines, body, previous), body };
}

/** The line just above. If that is a sentence, a labelled fact or a page number, a title or a name a little higher. */
function nameBefore(lines: readonly Line[], index: number, previous: Start | undefined): number {
  const isName = (at: number): boolean => {
    const { text = "", isTitle = false } = lines[at] ?? {};
    return isTitle || (text.length <= 60 && !/^\d*$|[.!?"”]$|^source\b|: |^(?:CR|challenge) \d/i.test(text));
  };
  if (isName(index - 1)) return index - 1;
  const higher = index - 2 >= (previous?.body ?? 0) && isName(index - 2) ? index - 2 : index - 1;
  return /^\d+$/.test(lines[index - 1]?.text ?? "") ? higher : (titleBefore(lines, index, previous) ?? higher);
}

function titleBefore(lines: readonly Line[], index: number, previous: Start | undefined): number | undefined {
  for (let at = index - 1; at >= Math.max(index - 6, previous?.body ?? 0); at--) {
    const line = lines[at];
    if (line?.isTitle) return SECTION.test(line.text) ? undefined : at;
  }
  return undefined;
}

function featureAt(line: Line): Paragraph | undefined {
  if (line.lead && !FIGURE_LINE.test(line.text)) {
    const text = line.text.slice(line.lead.length);
    if (/[.!]$/.test(line.lead) || /^[.:]|^ ?[\p{Lu}(]/u.test(text))
      return { name: line.lead, text: text.replace(/^[.:]/, "") };
  }
  if (line.lead?.endsWith(".")) return { name: line.lead, text: line.text.slice(line.lead.length) };
  const [, name, text] = FEATURE.exec(line.text) ?? [];
  return name === undefined ? undefined : { name, text };
}

function endsFigures(line: Line, previous: Line | undefined): boolean {
  if (DOTTED_LABEL.test(line.text)) return false;
  const feature = featureAt(line);
  // "Elvish." alone on its line may be the end of a list.
  const isListed = !feature?.text && /^languages:?$|,$/i.test(previous?.text ?? "");
  if (SECTION.test(line.text) || (feature && !isListed)) return true;
  if (FIGURE_LINE.test(line.text)) return false;
  return /^(?:challenge|CR)\b.*\d/i.test(previous?.text ?? "") && (line.isTitle || /[a-z]{3}.{40}/.test(line.text));
}

function sectionsOf(lines: readonly Line[], first: keyof Sections, check?: SelfCheck): Sections {
  const found: Sections = {};
  let section: keyof Sections | undefined = first;
  let open: Paragraph | undefined;
  let isSentenceOver = true;
  let widestWrapped = 0;
  const texts = lines.map(({ text }) => text);
  const lastNamed = lines.findLastIndex((line) => SECTION.test(line.text) || featureAt(line));
  for (const [index, line] of lines.entries()) {
    const title = SECTION.exec(line.text);
    if (line.isTitle && !title) break;
    const isOpening: boolean =
      isSentenceOver || !!line.lead || /^[^.]+(?:\. ?(?:Melee|Ranged)|\(Recharge)/.test(line.text);
    const feature: Paragraph | undefined = isOpening ? featureAt(line) : undefined;
    const isOutcome = /^(?:Hit|Miss|Failure|Success)\b/.test(line.text);
    const before = texts[index - 1] ?? "";
    const mayBeLore = isSentenceOver && index > lastNamed && canEndParagraph(before, widestWrapped);
    if (!isSentenceOver) widestWrapped = Math.max(widestWrapped, before.length);
    if (title) {
      section = SECTIONS.find((name) => title.groups?.[name]);
      open = undefined;
    } else if (feature && !(isOutcome && line.text.includes(":"))) {
      open = feature;
      // A block without an "Actions" title still has attacks.
      if (section === "traits" && (/^\W*(?:Melee|Ranged)/.test(String(feature.text)) || /^Multiattack/.test(line.text)))
        section = "actions";
      if (section) found[section] = [...(found[section] ?? []).slice(0, 250), feature];
    } else if (open && mayBeLore && !line.followsGap && isLore(passageAt(texts, index))) {
      check?.leftOutAsLore(line.text);
      break;
    } else if (open && (isOutcome || !isSentenceOver || !line.followsGap || isMoreRules(passageAt(texts, index)))) {
      const isHyphenated = /[a-z]-$/.test(String(open.text).slice(-2)) && /^[a-z]/.test(line.text);
      open.text = isHyphenated ? String(open.text).slice(0, -1) + line.text : `${open.text} ${line.text}`;
    } else {
      open = undefined;
    }
    // A line too long to have been wrapped is a whole paragraph.
    isSentenceOver = open === undefined || line.text.length > 150 || SENTENCE_END.test(line.text);
  }
  return found;
}
