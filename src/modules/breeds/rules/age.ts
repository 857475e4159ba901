import { type Check, exact, type Fraction, type OldAge } from "../../../kit.ts";
import type { Breed } from "./breeds.ts";
import { save } from "./checks.ts";
import type { Rulings } from "./rulings.ts";

/** What each failed save against age takes away. */
export const DECLINE = {
  equine: { hp: 2, encumbrance: 1, run: 2 },
  dog: { hp: 1, run: 2 },
  bird: { hp: 1, attack: 1 },
} as const;

export const DECLINE_TEXT = {
  equine: "2 HP, 1 stone of encumbrance and 2 feet of speed",
  dog: "1 HP and 2 feet of speed",
  bird: "1 HP and 1 attack bonus",
} as const;

/** A person risks an attribute point on each birthday after this one. */
export const PRIME_ENDS = 50;

/** A Will save that grows harder with the years, until age has taken the last of `hp`. */
export function oldAgeOf(
  { agingFrom, agingStep, family }: Breed,
  hp: number,
  will: () => number,
  rulings: Rulings,
): OldAge {
  const saveAt = (age: number): Check => {
    const bonuses = [
      { label: "Will bonus", value: will() },
      { label: "for age", value: -Math.floor((age - agingFrom) / agingStep) },
    ];
    return save("aging", "Will", bonuses, rulings);
  };
  return {
    from: agingFrom,
    save: saveAt,
    failuresLeft: Math.ceil(hp / DECLINE[family].hp),
    cost: DECLINE_TEXT[family],
  };
}

/** A copper a year to 20, a silver a year to 50, then a gold; a silver is 4 copper, and a gold 10 silver. */
export function ageMoney(age: number): Fraction {
  const [young, grown, old] = [Math.min(age, 20), Math.min(Math.max(age - 20, 0), 30), Math.max(age - 50, 0)];
  return exact(young)
    .div(4)
    .add(grown + 10 * old);
}
