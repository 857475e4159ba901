import type { Expression } from "../dice/expression.ts";
import { parseDice } from "../dice/notation.ts";
import { type Random, seededRandom } from "../dice/random.ts";
import { type Check, type Pool, type PoolResult, type Roll, type RollOffResult, sumOf } from "../dice/roller.ts";
import { bandOf, passes, rollOffResult, throwDice, throwPool } from "../dice/throwing.ts";
import { outcomeIndex } from "./graph.ts";
import type { Distribution, Process, ProcessRoller, Solution, Solver } from "./process.ts";
import { Sample, wilson } from "./sample.ts";

/** A trial still running after this many steps is given up, and counted as `unfinished`: it might yet have ended. */
const MOST_STEPS_IN_A_TRIAL = 100_000;
const MOST_UNFINISHED = 20;
/** No trial is begun after this many steps, or after 200 for each trial asked for if that is more. */
const MOST_STEPS = 10_000_000;

/** Throws real dice and records nothing. */
export class SeededRoller implements ProcessRoller {
  units: number | undefined = undefined;
  private latestDice = "0";
  private latest: Expression = parseDice("0");

  constructor(private readonly random: Random) {}

  spend(units: number): void {
    this.units = (this.units ?? 0) + units;
  }

  total({ dice, modifiers }: Roll): number {
    if (dice !== this.latestDice) {
      this.latest = parseDice(dice);
      this.latestDice = dice;
    }
    return throwDice(this.latest, this.random) + sumOf(modifiers);
  }

  check(check: Check): boolean {
    return passes(check, this.total(check));
  }

  band(roll: Roll, steps: readonly number[]): number {
    return bandOf(this.total(roll), steps);
  }

  rollOff(ours: Roll, theirs: Roll): RollOffResult {
    return rollOffResult(this.total(ours), this.total(theirs));
  }

  pool(pool: Pool): PoolResult {
    return throwPool(pool, this.random);
  }
}

export interface Simulation {
  readonly trials: number;
  readonly seed: string | number;
}

/** Answers by playing the rule many times. A solution's `trials` is fewer than asked if the steps ran out. */
export function simulatedSolver({ trials, seed }: Simulation): Solver {
  const roller = new SeededRoller(seededRandom(seed));
  return {
    solve: (process) => simulate(process, roller, trials),
    within: (steps, process, survived) => simulate(cutShort(steps, process, survived), roller, trials),
    once: <Outcome extends string>(outcomes: readonly Outcome[], rule: (roller: ProcessRoller) => Outcome) =>
      simulate<Outcome | undefined, Outcome>(
        { start: undefined, outcomes, key: () => 0, outcome: (state) => state, step: (_, on) => rule(on) },
        roller,
        trials,
      ),
  };
}

function cutShort<State, Outcome extends string, Survived extends string>(
  steps: number,
  process: Process<State, Outcome>,
  survived: Survived,
): Process<{ state: State; taken: number }, Survived | Outcome> {
  return {
    start: { state: process.start, taken: 0 },
    outcomes: [survived, ...process.outcomes],
    key: ({ state, taken }) => `${process.key(state)} ${taken}`,
    outcome: ({ state, taken }) => (taken >= steps ? survived : process.outcome(state)),
    step: ({ state, taken }, roller) => ({ state: process.step(state, roller), taken: taken + 1 }),
  };
}

function simulate<State, Outcome extends string>(
  process: Process<State, Outcome>,
  roller: SeededRoller,
  wanted: number,
): Solution<Outcome> {
  const names = process.outcomes;
  const spent = names.map(() => new Sample());
  const measures = names.map(() => new Sample());
  let stepsLeft = Math.max(MOST_STEPS, wanted * 200);
  let trials = 0;
  let unfinished = 0;
  for (; trials < wanted && stepsLeft > 0 && unfinished < MOST_UNFINISHED; trials++) {
    let state = process.start;
    let outcome = process.outcome(state);
    let units = 0;
    let steps = 0;
    for (; outcome === undefined && steps < MOST_STEPS_IN_A_TRIAL; steps++) {
      roller.units = undefined;
      state = process.step(state, roller);
      units += roller.units ?? 1;
      outcome = process.outcome(state);
    }
    stepsLeft -= steps;
    if (outcome === undefined) {
      unfinished++;
      continue;
    }
    const index = outcomeIndex(names, outcome);
    (spent[index] as Sample).add(units);
    if (process.measure) (measures[index] as Sample).add(process.measure(state));
  }

  const counts = new Map<string, number>(names.map((name, i) => [name, (spent[i] as Sample).size]));
  if (unfinished > 0) counts.set("unfinished", unfinished);
  const of = (samples: Sample[], outcome?: Outcome): Sample =>
    outcome === undefined ? Sample.merged(samples) : (samples[outcomeIndex(names, outcome)] as Sample);
  return {
    method: "simulated",
    remainder: unfinished / trials,
    trials,
    outcomes: Object.fromEntries([...counts].map(([name, n]) => [name, n / trials])) as Solution<Outcome>["outcomes"],
    intervals: Object.fromEntries([...counts].map(([name, n]) => [name, wilson(n, trials)])),
    spent: unfinished < trials ? of(spent).spread(trials) : undefined,
    spentBy: (outcome): Distribution => of(spent, outcome).distribution(trials),
    measured: (outcome): Distribution => of(measures, outcome).distribution(trials),
  };
}
