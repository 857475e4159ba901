import { line, plain } from "../../../../formats/loose.ts";
import { remembered } from "../../../../kit.ts";
import { modifierOf, proficiencyAt } from "../../figures.ts";
import { CONDITIONS as EFFECTS } from "../../rules/conditions.ts";
import { SKILLS as SKILL_ABILITIES } from "../../rules/d20.ts";

export const TYPES: readonly string[] = [
  "aberration",
  "beast",
  "celestial",
  "construct",
  "dragon",
  "elemental",
  "fey",
  "fiend",
  "giant",
  "humanoid",
  "monstrosity",
  "ooze",
  "plant",
  "undead",
];

/** Foundry's name for any other skill is its first three letters. */
const FOUNDRY_KEYS: Record<string, string> = {
  intimidation: "itm",
  perception: "prc",
  performance: "prf",
  "sleight-of-hand": "slt",
};

export const SKILL_NAMES = Object.entries(SKILL_ABILITIES).map(([skill, ability]) => ({
  name: skill.replaceAll("-", " "),
  ability,
  key: FOUNDRY_KEYS[skill] ?? skill.slice(0, 3),
}));

/** For a score as a file gives it; one that is missing adds nothing. */
export function modifier(score: unknown): number {
  return modifierOf(Number(score ?? 10));
}

export function proficiency(cr: unknown): number {
  return proficiencyAt(Number(cr) || 0);
}

/** "+3" or "-1", with the keyboard's minus, which every dice roller reads. */
export function plus(bonus: number): string {
  return bonus < 0 ? String(bonus) : `+${bonus}`;
}

export const MODES = ["walk", "burrow", "climb", "fly", "swim"] as const;

export const SENSES = ["blindsight", "darkvision", "tremorsense", "truesight"] as const;

export const CONDITION_NAMES = Object.keys(EFFECTS);

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** A small number, in words or digits. */
export const COUNT = `${NUMBERS.join("|")}|\\d{1,2}`;

export function countOf(word: string): number {
  const lower = word.toLowerCase();
  return NUMBERS.indexOf(lower) + 1 || ["once", "twice"].indexOf(lower) + 1 || Number(word);
}

/** A book says "Medium" and "12" over and over. */
const lowered = remembered((text) => plain(text).normalize("NFKC").toLowerCase());

export function lower(value: unknown): string {
  return lowered(typeof value === "string" ? value : line(value));
}

/** In lower case; nothing for a dash, "NA" and the like. */
export function stated(value: unknown): string | undefined {
  const text = lower(value);
  return /^(?:[-?]{0,3}|n\/?a|#n\/a|null|nan|none|unknown|varies)$/.test(text) ? undefined : text;
}

export function filled<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/** Without the keys whose values are undefined. */
export function defined<Values extends object>(values: Values): Values {
  const kept: Partial<Values> = {};
  for (const key in values) if (values[key] !== undefined) kept[key] = values[key];
  return kept as Values;
}
