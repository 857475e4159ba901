import { TooBig } from "./chances.ts";
import { EnumeratingRoller } from "./enumerating.ts";
import { explore, type Graph, outcomeIndex, RUNNING } from "./graph.ts";
import type { Distribution, OutcomeChances, Process, ProcessRoller, Solution, Solver, Spread } from "./process.ts";
import { simulatedSolver } from "./simulate.ts";
import { addChance } from "./spread.ts";
import { afterSteps } from "./stepping.ts";
import { distributionIn, type Ring, ringFor, type Timeline, timelineOf } from "./timeline.ts";
import { type Visits, visitsOf } from "./visits.ts";
import { isChainOfWaits, timelineOfWaits } from "./waits.ts";

const MOST_RUNS_OF_ONE_STEP = 3_000_000;

/** Computes every chance. What is too big for that is simulated, and its `method` says so. */
export const exactSolver: Solver = {
  solve<State, Outcome extends string>(process: Process<State, Outcome>, horizon?: number): Solution<Outcome> {
    try {
      return new ExactSolution(process.outcomes, explore(process), horizon);
    } catch (error) {
      return fallbackAfter(error).solve(process, horizon);
    }
  },

  within<State, Outcome extends string, Survived extends string>(
    steps: number,
    process: Process<State, Outcome>,
    survived: Survived,
  ): OutcomeChances<Survived | Outcome> {
    try {
      return solveWithin(steps, process, survived);
    } catch (error) {
      return fallbackAfter(error).within(steps, process, survived);
    }
  },

  once<Outcome extends string>(
    outcomes: readonly Outcome[],
    rule: (roller: ProcessRoller) => Outcome,
  ): Solution<Outcome> {
    try {
      return new OneStepSolution(outcomes, rule);
    } catch (error) {
      return fallbackAfter(error).once(outcomes, rule);
    }
  },
};

function fallbackAfter(error: unknown): Solver {
  if (error instanceof TooBig) return simulatedSolver({ trials: 20_000, seed: "too big to solve" });
  throw error;
}

/** Rounding can leave a certainty a hair from 1; dividing by the sum puts it back. */
function named<Outcome extends string>(
  names: readonly Outcome[],
  chances: number[],
  never: number,
): Solution<Outcome>["outcomes"] {
  let sum = never;
  for (const chance of chances) sum += chance;
  const outcomes: Record<string, number> = {};
  for (let i = 0; i < names.length; i++) outcomes[names[i] as Outcome] = (chances[i] as number) / sum;
  if (never > 0) outcomes.never = (outcomes.never ?? 0) + never / sum;
  return outcomes as Solution<Outcome>["outcomes"];
}

/** The spread of units is the dear part, so it is worked out only when it is read. */
class ExactSolution<Outcome extends string> implements Solution<Outcome> {
  readonly method = "exact";
  readonly outcomes: Solution<Outcome>["outcomes"];
  private readonly flow: Visits;
  private readonly ring: Ring;
  private knownTimeline: Timeline | undefined;
  private knownSpread: Spread | undefined;

  constructor(
    private readonly names: readonly Outcome[],
    private readonly graph: Graph,
    horizon: number | undefined,
  ) {
    this.flow = visitsOf(graph);
    this.ring = ringFor(graph, this.flow, names.length, horizon);
    const chances = names.map(() => 0);
    graph.outcome.forEach((outcome, node) => {
      if (outcome !== RUNNING) (chances[outcome] as number) += this.flow.visits[node] as number;
    });
    this.outcomes = named(names, chances, this.flow.never);
  }

  private get timeline(): Timeline {
    const { graph, flow, ring } = this;
    this.knownTimeline ??= isChainOfWaits(graph, flow)
      ? timelineOfWaits(graph, ring.horizon)
      : timelineOf(graph, flow, ring);
    return this.knownTimeline;
  }

  get remainder(): number {
    return this.timeline.remainder;
  }

  get spent(): Spread | undefined {
    if (!this.flow.canEnd[0]) return undefined;
    this.knownSpread ??= { mean: this.flow.meanUnits, distribution: distributionIn(this.timeline) };
    return this.knownSpread;
  }

  spentBy(outcome: Outcome): Distribution {
    return distributionIn(this.timeline, outcomeIndex(this.names, outcome));
  }

  measured(outcome?: Outcome): Distribution {
    const distribution: Distribution = {};
    this.graph.measure.forEach((measure, node) => {
      if (measure === undefined) return;
      if (outcome !== undefined && this.names[this.graph.outcome[node] as number] !== outcome) return;
      addChance(distribution, measure, this.flow.visits[node] as number);
    });
    return distribution;
  }
}

function solveWithin<State, Outcome extends string, Survived extends string>(
  steps: number,
  process: Process<State, Outcome>,
  survived: Survived,
): OutcomeChances<Survived | Outcome> {
  const graph = explore(process);
  const names = [survived, ...process.outcomes];
  const chances = names.map(() => 0);
  afterSteps(graph, steps - 1).forEach((chance, node) => {
    const outcome = graph.outcome[node] as number;
    (chances[outcome === RUNNING || steps === 0 ? 0 : outcome + 1] as number) += chance;
  });
  return { method: "exact", remainder: 0, outcomes: named(names, chances, 0) };
}

/** Most askers want only the outcomes, so the spread of units is worked out when it is read. */
class OneStepSolution<Outcome extends string> implements Solution<Outcome> {
  readonly method = "exact";
  readonly remainder = 0;
  readonly outcomes: Solution<Outcome>["outcomes"];
  /** For each outcome, the chance of each number of units. */
  private readonly byUnits: Map<number, number>[];

  constructor(
    private readonly names: readonly Outcome[],
    rule: (roller: ProcessRoller) => Outcome,
  ) {
    const roller = new EnumeratingRoller();
    const chances = names.map(() => 0);
    this.byUnits = names.map(() => new Map());
    let runs = 0;
    do {
      if (++runs > MOST_RUNS_OF_ONE_STEP) throw new TooBig();
      const outcome = outcomeIndex(names, rule(roller));
      const { chance, units = 1 } = roller;
      const ofOutcome = this.byUnits[outcome] as Map<number, number>;
      (chances[outcome] as number) += chance;
      ofOutcome.set(units, (ofOutcome.get(units) ?? 0) + chance);
    } while (roller.next());
    this.outcomes = named(names, chances, 0);
  }

  get spent(): Spread {
    return spreadOfAll(this.byUnits);
  }

  spentBy(outcome: Outcome): Distribution {
    return spreadOfAll([this.byUnits[outcomeIndex(this.names, outcome)] as Map<number, number>]).distribution;
  }

  measured(): Distribution {
    return {};
  }
}

function spreadOfAll(lists: Map<number, number>[]): Spread {
  const distribution: Distribution = {};
  let weighted = 0;
  let sum = 0;
  for (const list of lists)
    list.forEach((chance, units) => {
      distribution[units] = (distribution[units] ?? 0) + chance;
      weighted += units * chance;
      sum += chance;
    });
  return { mean: sum === 0 ? 0 : weighted / sum, distribution };
}
