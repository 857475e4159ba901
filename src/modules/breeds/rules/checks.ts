import { type Check, type Modifier, type Roller, signed, sumOf } from "../../../kit.ts";
import type { Rulings } from "./rulings.ts";

export const BASE_SAVE = 16;
export const SAVES = { might: "Might", will: "Will", wile: "Wile" } as const;
const MASTER_PRESENT = 2;

function partsText(parts: readonly Modifier[]): string {
  return parts.map(({ label, value }) => `, ${signed(value)} ${label}`).join("");
}

/** A save, read either way. When it is rolled under, bonuses raise the number to beat instead of the die. */
export function save(
  rule: string,
  name: string,
  bonuses: readonly Modifier[],
  { saves }: Pick<Rulings, "saves">,
  base: number = BASE_SAVE,
): Check {
  const modifiers = bonuses.filter(({ value }) => value !== 0);
  if (saves === "over") return { rule, label: `${name} save`, dice: "d20", modifiers, atLeast: base, public: true };
  const label = `${name} save (${base}${partsText(modifiers)})`;
  return { rule, label, dice: "d20", atMost: base + sumOf(modifiers), public: true };
}

export function savesRuling({ saves }: Rulings): string {
  return `Our ruling: a save is a d20 ${saves === "over" ? "that reaches 16 with bonuses" : "within 16 and bonuses"}`;
}

export function abilityCheck(rule: string, name: string, score: number): Check {
  return { rule, label: `${name} check`, dice: "d20", atMost: score, public: true };
}

export function moraleBonuses(masterPresent: boolean, words: number): Modifier[] {
  const bonuses: Modifier[] = [];
  if (masterPresent) bonuses.push({ label: "master present", value: MASTER_PRESENT });
  if (words > 1) bonuses.push({ label: "for words after the first", value: 1 - words });
  return bonuses;
}

export function moraleCheck(morale: number, masterPresent: boolean, words: number = 1): Check {
  const bonuses = moraleBonuses(masterPresent, words);
  const label = `Morale (${morale}${partsText(bonuses)})`;
  return { rule: "morale", label, dice: "2d6", atMost: morale + sumOf(bonuses), public: true };
}

const REACTION = { rule: "reaction", label: "Reaction", dice: "2d6", public: true };
const REACTION_STEPS = [3, 12];
export const REACTIONS = ["calm", "friendly", "checked", "unruly"] as const;

/** On a 2 only Morale keeps it from attacking or fleeing; on a 12 it takes to the stranger. */
export function reaction(morale: Check, roller: Roller): (typeof REACTIONS)[number] {
  const band = roller.band(REACTION, REACTION_STEPS);
  if (band === 0) return roller.check(morale) ? "checked" : "unruly";
  return band === 1 ? "calm" : "friendly";
}

const FOUR_FEET = 48;
const SHIES: Check = { rule: "shying", label: "Shies, or else crashes", dice: "d6", atMost: 3, public: true };

/** A jump that the rules refuse counts as the last. */
export const JUMPS = ["cleared", "crashed", "shied"] as const;

/** Undefined for an obstacle too low to need a roll. */
export function jumpSave(inches: number, will: number, rulings: Rulings): Check | undefined {
  if (inches < FOUR_FEET) return undefined;
  const bonuses = [
    { label: "Will bonus", value: will },
    { label: "for height", value: -Math.ceil((inches - FOUR_FEET) / 6) },
  ];
  return save("jump", "Will", bonuses, rulings);
}

export function jumping(check: Check | undefined, roller: Roller): (typeof JUMPS)[number] {
  if (!check || roller.check(check)) return "cleared";
  return roller.check(SHIES) ? "shied" : "crashed";
}

/** "Will save: d20, −2 for height, needing 16 or more." */
export function checkText(check: Check): string {
  const needed = "atLeast" in check ? `${check.atLeast} or more` : `${check.atMost} or less`;
  return `${check.label}: ${check.dice}${partsText(check.modifiers ?? [])}, needing ${needed}.`;
}
