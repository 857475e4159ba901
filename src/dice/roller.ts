/** One labelled part of a bonus: "+7 Animal Handling". */
export interface Modifier {
  readonly label: string;
  readonly value: number;
}

/** What is thrown, and why. */
export interface Roll {
  /** A stable name for the roll's purpose, such as "taming". A recorded die is found again by it. */
  readonly rule: string;
  /** What the keypad and the journal call it: "Animal Handling", "Pack". */
  readonly label: string;
  /** Dice notation: "d20", "2d20kh1", "ceil(1d6/2)+1". */
  readonly dice: string;
  readonly modifiers?: readonly Modifier[];
  /** Players see the roll always (`true`), once these secrets are revealed (a list), or never (absent). */
  readonly public?: boolean | readonly string[];
  /** The ids of any animals whose figures are in it, besides those that its event names. They too must be known and revealed. */
  readonly about?: readonly string[];
  /** The id of whoever it is rolled for, where that is not the subject of the action. */
  readonly subject?: string;
}

/** A roll whose total, with modifiers, must reach or stay within a target. */
export type Check = Roll & ({ readonly atLeast: number } | { readonly atMost: number });

/** Six-sided dice, each a success on reaching the target. Sixes explode, and no 1 succeeds. */
export interface Pool extends Omit<Roll, "dice" | "modifiers"> {
  readonly size: number;
  readonly target: number;
}

/** A count of successes, or "disaster" when every die showed a 1. */
export type PoolResult = number | "disaster";

export type RollOffResult = "win" | "tie" | "loss";

/**
 * The only way a rule meets chance. Each method returns the least a rule needs to know,
 * which keeps the exact solver's branches few. The same rule runs rolled, typed, simulated and exact.
 */
export interface Roller {
  total(roll: Roll): number;
  check(check: Check): boolean;
  /** How many of the ascending `steps` the total reaches: with [3, 12], 2d6 gives 0 on a 2, 2 on a 12, else 1. */
  band(roll: Roll, steps: readonly number[]): number;
  /** The result for `ours`, which is thrown first. */
  rollOff(ours: Roll, theirs: Roll): RollOffResult;
  pool(pool: Pool): PoolResult;
}

export function sumOf(modifiers: readonly Modifier[] | undefined): number {
  let sum = 0;
  if (modifiers) for (const { value } of modifiers) sum += value;
  return sum;
}
