import { TooBig } from "./chances.ts";
import { EnumeratingRoller } from "./enumerating.ts";
import { explore, type Graph, outcomeIndex, RUNNING } from "./graph.ts";
import type { Distribution, Process, ProcessRoller, Solution, Solver, Spread } from "./process.ts";
import { simulatedSolver } from "./simulate.ts";
import { addChance, spreadOf } from "./spread.ts";
import { distributionIn, type Ring, ringFor, type Timeline, timelineOf } from "./timeline.ts";
import { type Visits, visitsOf } from "./visits.ts";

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

  once<Outcome extends string>(
    outcomes: readonly Outcome[],
    rule: (roller: ProcessRoller) => Outcome,
  ): Solution<Outcome> {
    try {
      return solveOnce(outcomes, rule);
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
    this.knownTimeline ??= timelineOf(this.graph, this.flow, this.ring);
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

function solveOnce<Outcome extends string>(
  names: readonly Outcome[],
  rule: (roller: ProcessRoller) => Outcome,
): Solution<Outcome> {
  const roller = new EnumeratingRoller();
  const chances = names.map(() => 0);
  const spentBy = names.map((): Distribution => ({}));
  const spent: Distribution = {};
  let runs = 0;
  do {
    if (++runs > MOST_RUNS_OF_ONE_STEP) throw new TooBig();
    const outcome = outcomeIndex(names, rule(roller));
    (chances[outcome] as number) += roller.chance;
    addChance(spentBy[outcome] as Distribution, roller.units ?? 1, roller.chance);
    addChance(spent, roller.units ?? 1, roller.chance);
  } while (roller.next());
  return {
    method: "exact",
    remainder: 0,
    outcomes: named(names, chances, 0),
    spent: spreadOf(spent),
    spentBy: (outcome): Distribution => spentBy[outcomeIndex(names, outcome)] as Distribution,
    measured: (): Distribution => ({}),
  };
}
