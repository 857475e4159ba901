import { alike } from "../../basics/alike.ts";
import { addTo } from "../../basics/grouping.ts";
import type { Die, Step } from "../journal/entries.ts";
import { type Both, both, isAdvance, opposite, SIDES, type Side } from "./sides.ts";

/** A roll that passing time brought on both sides, and that fell differently. */
export interface RivalRoll {
  die: Die;
  stands: Side;
  /** Both were thrown by hand, so neither gives way by itself. */
  bothTyped: boolean;
}

/** The dice of passing time, by roll. */
function rollsIn(steps: readonly Step[], counts: (step: Step) => boolean = () => true): Map<string, Die[]> {
  const rolls = new Map<string, Die[]>();
  for (const step of steps.filter((one) => !one.struck && !one.lapsed && counts(one)))
    for (const die of step.dice) if (isAdvance(step) || die[2] > step.at) addTo(rolls, die.slice(0, 3).join("|"), die);
  return rolls;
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

  constructor(tails: Both<Step[]>, ancestor: readonly Step[], winner?: Side) {
    const base = rollsIn(ancestor);
    const rolls = both((side) => rollsIn(tails[side]));
    // An action cannot be cut short as an advance can, so the dice thrown in its time stay with it.
    const fixed = both((side) => rollsIn(tails[side], (step) => !isAdvance(step)));
    for (const [key, here] of rolls.here) {
      const other = rolls.other.get(key);
      if (!other || SIDES.every((side) => fixed[side].has(key))) continue;
      const dice = { here, other };
      const only = (holds: (side: Side) => boolean): Side | undefined =>
        SIDES.find((side) => holds(side) && !holds(opposite(side)));
      const isTyped = (side: Side): boolean => dice[side].some((die) => die[6]);
      const corrected = only((side) => !alike(dice[side], base.get(key)));
      const stands = only((side) => fixed[side].has(key)) ?? corrected ?? winner ?? only(isTyped) ?? "here";
      const same = alike(here, other);
      dice[opposite(stands)].forEach((die, index) => void this.beaten.set(die, same ? dice[stands][index] : undefined));
      if (!corrected && !alike(facesOf(here), facesOf(other)))
        this.rivals.push({ die: here[0] as Die, stands, bothTyped: SIDES.every(isTyped) });
    }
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
