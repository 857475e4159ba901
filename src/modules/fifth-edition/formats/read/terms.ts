import { plain } from "../../../../formats/loose.ts";
import type { Size } from "../../../../kit.ts";
import type { Ability } from "../../creature.ts";
import { modifierOf, proficiencyAt } from "../../figures.ts";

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

/** `key` is the skill's name in Foundry. */
export const SKILLS: readonly { name: string; ability: Ability; key: string }[] = [
  { name: "acrobatics", ability: "dex", key: "acr" },
  { name: "animal handling", ability: "wis", key: "ani" },
  { name: "arcana", ability: "int", key: "arc" },
  { name: "athletics", ability: "str", key: "ath" },
  { name: "deception", ability: "cha", key: "dec" },
  { name: "history", ability: "int", key: "his" },
  { name: "insight", ability: "wis", key: "ins" },
  { name: "intimidation", ability: "cha", key: "itm" },
  { name: "investigation", ability: "int", key: "inv" },
  { name: "medicine", ability: "wis", key: "med" },
  { name: "nature", ability: "int", key: "nat" },
  { name: "perception", ability: "wis", key: "prc" },
  { name: "performance", ability: "cha", key: "prf" },
  { name: "persuasion", ability: "cha", key: "per" },
  { name: "religion", ability: "int", key: "rel" },
  { name: "sleight of hand", ability: "dex", key: "slt" },
  { name: "stealth", ability: "dex", key: "ste" },
  { name: "survival", ability: "wis", key: "sur" },
];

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

export const HIT_DIE: Record<Size, number> = { tiny: 4, small: 6, medium: 8, large: 10, huge: 12, gargantuan: 20 };

export const CONDITIONS = [
  ...["blinded", "charmed", "deafened", "frightened", "grappled", "incapacitated", "invisible"],
  ...["paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned", "unconscious"],
];

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/** A small number, in words or digits. */
export const COUNT = `${NUMBERS.join("|")}|\\d{1,2}`;

export function countOf(word: string): number {
  const lower = word.toLowerCase();
  return NUMBERS.indexOf(lower) + 1 || ["once", "twice"].indexOf(lower) + 1 || Number(word);
}

export function lower(value: unknown): string {
  return plain(value).normalize("NFKC").toLowerCase();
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
