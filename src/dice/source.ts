import type { Roll } from "./roller.ts";

/** A roll that is under way or done, with all that is needed to ask for its dice and to show its working. */
export interface Throw {
  readonly roll: Roll;
  /** Every face so far, dropped and exploded ones included. Empty when the total was typed. */
  readonly faces: number[];
  /** With modifiers; for a pool, the successes. Set once the last die is down. */
  total?: number;
  /** "11 or more", "7 or less", "4 for each success". */
  readonly needs?: string;
  /** For a check, once it is down. */
  passed?: boolean;
  /** The other side of a roll-off. */
  rival?: Throw;
}

/** Where faces come from: a generator, a typed list, or the journal. */
export interface DiceSource {
  /**
   * Called as each roll begins. Returning a number supplies the dice's total, before modifiers, in place of faces.
   * `range` is what the dice can total, and is absent where faces matter (a pool).
   */
  begin(current: Throw, range?: readonly [number, number]): number | undefined;
  face(sides: number, current: Throw): number;
  /** Called once the roll has its total. */
  end(current: Throw): void;
}
