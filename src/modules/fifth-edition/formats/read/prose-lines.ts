import { withoutLinks, withoutMarks } from "../../../../formats/markup.ts";
import { SIZES } from "../../../../kit.ts";

/** A line of a page with its markup gone, and what the markup said about it. */
export type Line = {
  text: string;
  number: number;
  isTitle: boolean;
  followsGap: boolean;
  /** The words in bold that open it. */
  lead?: string;
  /** What it read before its small capitals were joined up. */
  written?: string;
};

/** "Wolf Medium beast, unaligned Armor Class 13", as some PDF readers copy it. */
const RUN_TOGETHER = new RegExp(
  String.raw`^(.{0,80}?) ?((?:${SIZES.join("|")}) [a-z ]{3,40}(?:\([^()]{1,40}\))?, [a-z -]{3,40}?) ?((?:Armou?r Class|AC) ?\d.*|$)`,
  "i",
);
/** Rules, table borders, fences, running footers and the Homebrewery's layout commands. */
const FURNITURE =
  /^(?:[-+:=_*| ]{3,}|[:}]*|(?:```|~~~|\{\{|\\).*|null|\^\w+|(?:\d+ )?(?:System Reference Document [\d. ]+|(?:CHAPTER|APPENDIX) \w{1,3} ?[|:].{0,60}))$/;
/** Words that pages put between a creature's name and its figures, as they do the badge "Legacy". */
const FILLER = /^(?:stat(?:istic)?s|stat ?block|source text):?$/i;
const RUN_ON_ATTACK = / (?<=\. )(?=[A-Z][a-z]{1,20}(?: [A-Z][a-z]{1,20}){0,2}\. (?:Melee|Ranged))/;
const RUN_ON_FEATURE = new RegExp(
  String.raw`(?<=XP\)|PB \+\d\)) |(?<=[.)] (?:Traits|Actions|Reactions)) |(?<=\.) (?=(?:Actions|Reactions) [A-Z])|${RUN_ON_ATTACK.source}`,
);
/** A table of one row, headed "AC | HP | Speed". */
const FIGURES_ACROSS =
  /^([>| *]{0,9}(?:AC|Armou?r Class)[* ]{0,30}\|[* ]{0,30}(?:HP|Hit Points)[^\d\n]*)\n[>| :-]{5,}\n(.*)/gm;
/** "R IVER O TTER": a PDF sets each large initial apart from the small capitals after it. */
const SMALL_CAPITALS = /^\p{Lu} \p{Lu}{2,20}(?:[ -](?:\p{Lu} \p{Lu}{1,20}|OF|THE|AND)){0,8}$/u;
const LEAD = /^(?:\*\*[*_]?|__[*_]?|[*_]\*\*)([^*_]{1,120})[*_]/;

export function linesOf(page: string): Line[] {
  const lines: Line[] = [];
  let followsGap = true;
  const add = (text: string, number: number, isTitle: boolean, lead?: string): void => {
    if (!text || FILLER.test(text) || (text === "Legacy" && !isTitle)) return;
    const mended = SMALL_CAPITALS.test(text) ? { text: joinedUp(text), written: text } : { text };
    lines.push({ ...mended, number, isTitle, followsGap, lead });
    followsGap = false;
  };

  withoutLinks(page)
    .replace(FIGURES_ACROSS, downwards)
    .split("\n")
    .forEach((whole, index) => {
      for (const part of whole.split("\v")) {
        const marked = part
          .replace(/\s{2,}|[^\S ]/g, " ")
          .replace(/^[> ]+/, "")
          .trimEnd();
        if (FURNITURE.test(marked)) {
          followsGap = true;
          continue;
        }
        const isTitle = /^(?:#{1,6}(?![#\d])|title: )/.test(marked);
        const body = marked.replace(/^(?:#{1,6} ?|title: |\[!\w+\][+-]? ?|[-*+•] (?!\d+\))(?=.*[\p{L}(]))| ?\\$/gu, "");
        const lead = LEAD.exec(body)?.[1];
        const text = cleaned(body).replace(/^(?:name|size ?\/ ?type): /i, "");
        for (const [at, piece] of piecesOf(text).entries())
          add(piece, index + 1, isTitle, lead && at === 0 ? cleaned(lead) : undefined);
      }
    });
  return lines;
}

function joinedUp(capitals: string): string {
  return capitals.replace(
    /(?<!\p{Lu})(\p{Lu}) (\p{Lu}+)|OF|THE|AND/gu,
    (word, initial = "", rest = word) => initial + rest.toLowerCase(),
  );
}

/** Puts each header before the cell below it, and keeps the count of lines. */
function downwards(_: string, headers: string, row: string): string {
  const cells = row.split("|");
  return `${headers
    .split("|")
    .map((header, column) => `${header} ${cells[column] ?? ""}`)
    .join("\v")}\n\n`;
}

function piecesOf(text: string): string[] {
  const isSuspect = /Class|AC|, (?:unaligned|neutral|[a-z]+ (?:good|neutral|evil))$/.test(text);
  const [, name = "", heading, rest = ""] = (isSuspect && RUN_TOGETHER.exec(text)) || [];
  return heading ? [name, heading, ...rest.split(RUN_ON_FEATURE)] : text.split(RUN_ON_ATTACK);
}

function cleaned(text: string): string {
  return withoutMarks(text.replace(/::(?<=\w::)/g, ":").replace(/\||::|\{\{\S*|\}\}|\{#[\w-]*\}/g, " "))
    .replace(/\u00ad(?= ?\d)|[\u0096\u0097]|(?<!\p{L})\ufffd(?!\p{L})/gu, "-")
    .replace(/[\u00ad\u200b\ufeff]/g, "")
    .replace(/\s{2,}/g, " ")
    .trim();
}
