import { capitalised } from "../../../../kit.ts";
import { OWNER_TERMS } from "../../creature.ts";
import { COUNT, countOf } from "./terms.ts";

const TERM = `(?:${OWNER_TERMS.join("|")})\\b`;
const FACTOR = String.raw`(?:\d{1,4}(?![\dd])|${TERM})`;

/** "5", "PB" or "5 × level". */
export const PRODUCT = `${FACTOR}(?: ?× ?${FACTOR})?`;
export const SUM = `${PRODUCT}(?: ?[+-] ?${PRODUCT}){0,6}`;

const NAMES_OWNER = /\byour\b|\bPB\b|\blevel\b/i;
const HAS_TERM = new RegExp(String.raw`\b${TERM}`);
const WHOLE_SUM = new RegExp(`^(?:equals? (?:to )?)?\\+?(${SUM})(?= ?(?:$|[(;,.]))`);

/** How books word each term. */
const PHRASES: [RegExp, string | ((whole: string, part: string) => string)][] = [
  [/\byour spell attack (?:modifier|bonus)\b/gi, "spell attack"],
  [/\byour spell save DC\b/gi, "spell DC"],
  [/\byour spellcasting (?:ability )?modifier\b/gi, "spell modifier"],
  [/\b(?:the spell's level|the level of the spell|summonSpellLevel)\b/gi, "spell level"],
  [/\b(?:your |its )?proficiency bonus\b/gi, "PB"],
  [/\byour (?:[a-z]{3,12} )?level(?: in this class)?\b/gi, "level"],
  [/\byour (str|dex|con|int|wis|cha)[a-z]{0,9} modifier\b/gi, (_, name) => capitalised(name.toLowerCase())],
  [/\btwice (?=PB|level)/gi, "2 × "],
  [new RegExp(`\\b(${COUNT}) times (?=${TERM})`, "gi"), (_, count) => `${countOf(count)} × `],
  [new RegExp(`(?<=\\d) ?(?:[x*]|per|for each) ?(?=${TERM})|(?<=PB|level) ?[x*] ?(?=\\d)`, "g"), " × "],
  [new RegExp(` plus (?=(?:\\d{1,4} × )?${TERM})`, "g"), " + "],
];

/** "5 plus five times your ranger level" → "5 + 5 × level". Other words stay as they are. */
export function withTerms(text: string): string {
  if (!NAMES_OWNER.test(text) && !text.includes("summonSpell")) return text;
  return PHRASES.reduce((written, [phrase, term]) => written.replace(phrase, term as string), text)
    .replace(/(\d{1,3}) × spell level above (\d)(?:st|nd|rd|th)?/g, (_, each, base) => {
      return `${each} × spell level - ${Number(each) * Number(base)}`;
    })
    .replace(/\b1 × /g, "");
}

export function mentionsOwner(sum: string): boolean {
  return HAS_TERM.test(sum);
}

/** "+3+PB" → "3 + PB". */
export function spaced(sum: string): string {
  return sum.replace(/^\+ ?/, "").replace(/(?<=\w) ?([+×-]) ?/g, " $1 ");
}

/** The formula with which a figure's text opens; nothing if it is a plain number, or cannot be followed. */
export function formulaIn(text: string): string | undefined {
  const sum = WHOLE_SUM.exec(withTerms(text))?.[1];
  return sum && mentionsOwner(sum) ? spaced(sum) : undefined;
}

/** Whether it speaks of an owner or a spell, and so its first number alone would be wrong. */
export function speaksOfOwner(text: string): boolean {
  return NAMES_OWNER.test(text.replace(/\([^()]*\)/g, ""));
}
