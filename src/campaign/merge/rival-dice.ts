import { alike } from "../../basics/alike.ts";
import type { Die, Step } from "../journal/entries.ts";
import { type Ancestry, isAhead } from "./ancestry.ts";
import { digestOf, rollKey, rollsIn } from "./digests.ts";
import type { OwnRevision } from "./revisions.ts";
import { type Both, both, isAdvance, only, opposite, SIDES, type Side } from "./sides.ts";

/** A roll that passing time brought on both sides, and that fell differently. */
export interface RivalRoll {
  die: Die;
  stands: Side;
  /** Both were thrown by hand, so neither gives way by itself. */
  bothTyped: boolean;
  digests: Both<string>;
}

const facesOf = (dice: readonly Die[] = []): number[] => dice.map((die) => die[5]);

/**
 * Time that passed on both sides passes once, so of two throws for one roll, one stands: a corrected one before the
 * one that it corrects, then the winning side's, then a typed one before the app's, then the one thrown here.
 */
export class RivalDice {
  readonly rivals: RivalRoll[] = [];
  /** Each die that gives way, with the one that stands for it if the two are the same. */
  private readonly beaten = new Map<Die, Die | undefined>();

  /** `winner` settles every roll, and `typedWinner` only those that both typed. */
  constructor(tails: Both<Step[]>, ancestry: Ancestry, winner?: Side, typedWinner?: Side) {
    const base = rollsIn(ancestry.steps);
    const rolls = both((side) => rollsIn(tails[side]));
    // An action cannot be cut short as an advance can, so the dice thrown in its time stay with it.
    const fixed = both((side) => rollsIn(tails[side].filter((step) => !isAdvance(step))));
    for (const [key, here] of rolls.here) {
      const other = rolls.other.get(key);
      if (!other || SIDES.every((side) => fixed[side].has(key))) continue;
      const dice = { here, other };
      const isTyped = (side: Side): boolean => dice[side].some((die) => die[6]);
      const bothTyped = SIDES.every(isTyped);
      const same = alike(here, other);
      const digests = both((side) => digestOf(dice[side]));
      const corrected =
        only((side) => isAhead(ancestry, side, key, digests)) ?? only((side) => !alike(dice[side], base.get(key)));
      const chosen = (bothTyped ? typedWinner : undefined) ?? winner ?? only(isTyped) ?? "here";
      const stands = only((side) => fixed[side].has(key)) ?? corrected ?? chosen;
      dice[opposite(stands)].forEach((die, index) => void this.beaten.set(die, same ? dice[stands][index] : undefined));
      if (!corrected && !alike(facesOf(here), facesOf(other)))
        this.rivals.push({ die: here[0] as Die, stands, bothTyped, digests });
    }
  }

  /** The typed dice that have given way, so that nobody is asked about them again. */
  changes(by: string): OwnRevision[] {
    return this.rivals.flatMap(({ die, bothTyped, stands, digests }) =>
      bothTyped ? { of: rollKey(die), by, from: digests[opposite(stands)], to: digests[stands] } : [],
    );
  }

  /** Without the dice that give way. */
  standing(step: Step): Step {
    return { ...step, dice: step.dice.filter((die) => !this.beaten.has(die)) };
  }

  /** With the dice that stand for its own, where those are the same. If any is lacking, its result is out of date. */
  settled(step: Step): Step {
    if (!step.dice.some((die) => this.beaten.has(die))) return step;
    const dice = step.dice.map((die) => (this.beaten.has(die) ? this.beaten.get(die) : die));
    return { ...step, dice: dice.filter((die) => die !== undefined) };
  }
}
