import { type Expression, termsOf } from "../dice/expression.ts";
import { parseDice } from "../dice/notation.ts";
import { seededRandom } from "../dice/random.ts";
import type { Check } from "../dice/roller.ts";
import { throwDice } from "../dice/throwing.ts";
import { type Chances, TAIL, TooBig } from "./chances.ts";
import { EnumeratingRoller } from "./enumerating.ts";
import type { Distribution, Spread } from "./process.ts";
import { Sample } from "./sample.ts";
import type { Simulation } from "./simulate.ts";
import { totalsOf } from "./totals.ts";

/** Dice with more totals than this have both tails cut. */
const MOST_LISTED = 5_000;
const SIMULATED_DICE = 20_000_000;

export interface DiceSpread {
  method: "exact" | "simulated";
  /** The chance cut from the tails of the distribution. */
  remainder: number;
  spread: Spread;
  /** When simulated. */
  trials?: number;
}

/** The chance of each total of an expression such as "4d6kh3": exact, unless a simulation is asked for or needed. */
export function diceSpread(text: string, simulation?: Simulation): DiceSpread {
  const expression = parseDice(text);
  if (simulation) return sampled(expression, simulation);
  try {
    const totals = totalsOf(expression);
    const endless = termsOf(expression).some((term) => term.explodes && term.target === undefined);
    return listed(totals, endless || totals.values.length > MOST_LISTED ? TAIL / 2 : 0);
  } catch (error) {
    if (error instanceof TooBig) return sampled(expression, { trials: 100_000, seed: "too big to solve" });
    throw error;
  }
}

/** Very many dice get fewer trials than asked. */
function sampled(expression: Expression, { trials: wanted, seed }: Simulation): DiceSpread {
  const trials = Math.min(wanted, Math.max(30, Math.floor(SIMULATED_DICE / effortOf(expression))));
  const random = seededRandom(seed);
  const sample = new Sample();
  for (let i = 0; i < trials; i++) sample.add(throwDice(expression, random));
  return { method: "simulated", remainder: 0, spread: sample.spread(), trials };
}

/** Roughly what one roll costs, in dice. Choosing which to keep compares them in pairs. */
function effortOf(expression: Expression): number {
  return termsOf(expression).reduce((sum, { count, keep, sides, faces }) => {
    const again = faces?.rerolls.length ?? 0;
    const throws = (faces?.once ? 2 : sides / (sides - again)) * (1 + again / 100);
    return sum + count * (throws + (keep < count ? count / 20 : 0));
  }, 1);
}

function listed({ values, chances }: Chances, tail: number): DiceSpread {
  let first = 0;
  let last = values.length - 1;
  let low = 0;
  let high = 0;
  while (low + (chances[first] as number) < tail) low += chances[first++] as number;
  while (high + (chances[last] as number) < tail) high += chances[last--] as number;
  const distribution: Distribution = {};
  for (let i = first; i <= last; i++) distribution[values[i] as number] = chances[i] as number;
  const sum = values.reduce((total, value, i) => total + value * (chances[i] as number), 0);
  // The last digits are rounding noise, which would have 3d6 average 10.499999999999998.
  const mean = Number(sum.toPrecision(14));
  return { method: "exact", remainder: low + high, spread: { mean, distribution } };
}

/** The chance that a check passes. */
export function chanceToPass(check: Check): number {
  const roller = new EnumeratingRoller();
  return roller.check(check) ? roller.chance : 0;
}
