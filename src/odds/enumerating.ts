import { parseDice } from "../dice/notation.ts";
import { type Check, type Pool, type PoolResult, type Roll, type RollOffResult, sumOf } from "../dice/roller.ts";
import { poolSize, poolTarget } from "../dice/throwing.ts";
import { binomial, type Chances, reaching, TooBig } from "./chances.ts";
import type { ProcessRoller } from "./process.ts";
import { totalsOf } from "./totals.ts";

const MOST_ROLLS_IN_A_STEP = 2_000;
const CACHED_DICE = 256;

/** A roll's totals, with both tails summed from their own ends so that a tiny one keeps its precision. */
class Totals implements Chances {
  readonly values: readonly number[];
  readonly chances: readonly number[];
  private readonly before: number[] = [0];
  private readonly onward: number[] = [0];

  constructor(readonly dice: string) {
    ({ values: this.values, chances: this.chances } = totalsOf(parseDice(dice)));
    for (const chance of this.chances) this.before.push((this.before.at(-1) as number) + chance);
    for (const chance of this.chances.toReversed()) this.onward.push((this.onward.at(-1) as number) + chance);
    this.onward.reverse();
    this.before[this.values.length] = this.onward[0] = 1;
  }

  /** How many of the totals are less than `value`. */
  rank(value: number): number {
    const { values } = this;
    let low = 0;
    for (let high = values.length; low < high; ) {
      const middle = (low + high) >> 1;
      if ((values[middle] as number) < value) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  below(rank: number): number {
    return this.before[rank] as number;
  }

  from(rank: number): number {
    return this.onward[rank] as number;
  }

  between(low: number, high: number): number {
    let sum = 0;
    for (let rank = low; rank < high; rank++) sum += this.chances[rank] as number;
    return sum;
  }
}

const known = new Map<string, Totals>();
let latest: Totals | undefined;

function totalsFor(dice: string): Totals {
  if (latest?.dice !== dice) latest = rememberedTotals(dice);
  return latest;
}

function rememberedTotals(dice: string): Totals {
  let totals = known.get(dice);
  if (!totals) {
    totals = new Totals(dice);
    if (known.size >= CACHED_DICE) known.clear();
    if (totals.values.length <= 10_000) known.set(dice, totals);
  }
  return totals;
}

/** One chance for each number of successes, and a last for a disaster. */
function poolChances(size: number, target: number): number[] {
  const [hit, miss] = reaching(target, 6, true);
  const chances = binomial(size, hit, miss);
  const allOnes = size === 0 ? 0 : (chances[0] as number) * (1 / 6 / miss) ** size;
  (chances[0] as number) -= allOnes;
  chances.push(allOnes);
  return chances;
}

/** One roll within a step: the ways it can fall, and the one being followed. */
class Fork {
  /** Kept between uses, so that a check allocates nothing. */
  readonly own: number[] = [0.5, 0.5, 0.5];
  chances: readonly number[] = this.own;
  values: readonly number[] = [];
  ways = 0;
  taken = 0;
  /** The chance of getting as far as this roll. */
  reached = 1;

  /** Moves to the next way that can happen. */
  advance(): boolean {
    do this.taken++;
    while (this.taken < this.ways && this.chances[this.taken] === 0);
    return this.taken < this.ways;
  }
}

/**
 * Runs a step once for every way its rolls can fall, like an odometer: `start`, run the step and read `chance`
 * and `units`, then run it again for as long as `next` is true.
 */
export class EnumeratingRoller implements ProcessRoller {
  /** The chance of the way just run. */
  chance = 1;
  /** What the step passed to `spend`, if it called it. */
  units: number | undefined = undefined;
  private readonly forks: Fork[] = [];
  private depth = 0;
  /** How many forks, from the first, are already decided for this run. */
  private decided = 0;
  /** A pool that follows another roll is opened again for each of that roll's results. */
  private lastPool: { size: number; target: number; chances: readonly number[] } | undefined = undefined;

  start(): void {
    this.depth = this.decided = 0;
    this.chance = 1;
    this.units = undefined;
  }

  next(): boolean {
    for (; this.decided > 0; this.decided--) {
      const fork = this.forks[this.decided - 1] as Fork;
      if (!fork.advance()) continue;
      this.chance = fork.reached * (fork.chances[fork.taken] as number);
      this.depth = 0;
      this.units = undefined;
      return true;
    }
    return false;
  }

  spend(units: number): void {
    if (!Number.isInteger(units) || units < 0) throw new RangeError(`A step cannot spend ${units} units.`);
    this.units = (this.units ?? 0) + units;
  }

  total(roll: Roll): number {
    const fork = this.replayed() ?? this.openTotal(totalsFor(roll.dice));
    return (fork.values[fork.taken] as number) + sumOf(roll.modifiers);
  }

  check(check: Check): boolean {
    return (this.replayed() ?? this.openCheck(check)).taken === 0;
  }

  band(roll: Roll, steps: readonly number[]): number {
    return (this.replayed() ?? this.openBand(roll, steps)).taken;
  }

  rollOff(ours: Roll, theirs: Roll): RollOffResult {
    const { taken } = this.replayed() ?? this.openRollOff(ours, theirs);
    if (taken === 0) return "win";
    return taken === 1 ? "tie" : "loss";
  }

  pool(pool: Pool): PoolResult {
    const { taken, ways } = this.replayed() ?? this.openPool(pool);
    return taken === ways - 1 ? "disaster" : taken;
  }

  private replayed(): Fork | undefined {
    return this.depth < this.decided ? this.forks[this.depth++] : undefined;
  }

  private unused(): Fork {
    if (this.depth === this.forks.length) {
      if (this.depth >= MOST_ROLLS_IN_A_STEP) throw new TooBig();
      this.forks.push(new Fork());
    }
    return this.forks[this.depth] as Fork;
  }

  private open(fork: Fork, chances: readonly number[], ways: number): Fork {
    fork.chances = chances;
    fork.ways = ways;
    fork.reached = this.chance;
    fork.taken = -1;
    fork.advance();
    this.chance *= chances[fork.taken] as number;
    this.decided = ++this.depth;
    return fork;
  }

  private openTotal({ values, chances }: Totals): Fork {
    const fork = this.unused();
    fork.values = values;
    return this.open(fork, chances, chances.length);
  }

  private openCheck(check: Check): Fork {
    const fork = this.unused();
    const totals = totalsFor(check.dice);
    const high = "atLeast" in check;
    const bonus = sumOf(check.modifiers);
    const rank = totals.rank(high ? check.atLeast - bonus : Math.floor(check.atMost - bonus) + 1);
    fork.own[high ? 0 : 1] = totals.from(rank);
    fork.own[high ? 1 : 0] = totals.below(rank);
    return this.open(fork, fork.own, 2);
  }

  private openBand(roll: Roll, steps: readonly number[]): Fork {
    const fork = this.unused();
    const totals = totalsFor(roll.dice);
    const bonus = sumOf(roll.modifiers);
    let low = 0;
    for (let band = 0; band < steps.length; band++) {
      const high = Math.max(low, totals.rank((steps[band] as number) - bonus));
      fork.own[band] = low === 0 ? totals.below(high) : totals.between(low, high);
      low = high;
    }
    fork.own[steps.length] = totals.from(low);
    return this.open(fork, fork.own, steps.length + 1);
  }

  private openRollOff(ours: Roll, theirs: Roll): Fork {
    const fork = this.unused();
    const { values, chances } = totalsFor(ours.dice);
    const rival = totalsFor(theirs.dice);
    const lead = sumOf(ours.modifiers) - sumOf(theirs.modifiers);
    let win = 0;
    let tie = 0;
    let loss = 0;
    for (let i = 0, beaten = 0; i < values.length; i++) {
      const total = (values[i] as number) + lead;
      const chance = chances[i] as number;
      while (beaten < rival.values.length && (rival.values[beaten] as number) < total) beaten++;
      const ties = beaten < rival.values.length && rival.values[beaten] === total;
      win += chance * rival.below(beaten);
      if (ties) tie += chance * (rival.chances[beaten] as number);
      loss += chance * rival.from(ties ? beaten + 1 : beaten);
    }
    // Dividing by the sum makes a certain result exactly 1.
    const sum = win + tie + loss;
    fork.own[0] = win / sum;
    fork.own[1] = tie / sum;
    fork.own[2] = loss / sum;
    return this.open(fork, fork.own, 3);
  }

  private openPool(pool: Pool): Fork {
    const size = poolSize(pool);
    const target = poolTarget(pool);
    if (this.lastPool?.size !== size || this.lastPool.target !== target)
      this.lastPool = { size, target, chances: poolChances(size, target) };
    const { chances } = this.lastPool;
    return this.open(this.unused(), chances, chances.length);
  }
}
