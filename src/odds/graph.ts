import { TooBig } from "./chances.ts";
import { EnumeratingRoller } from "./enumerating.ts";
import type { Process } from "./process.ts";

const MOST_STATES = 500_000;
const MOST_RUNS = 10_000_000;
/** Keys below this index an array, which is quicker than a Map. */
const SMALL_KEY = 4_096;
const UNKNOWN = -1;

/** The outcome of a node that is still running. */
export const RUNNING = -1;

/** Every state a process can reach, as numbered nodes, with the start at 0. Endings that look alike share a node. */
export interface Graph {
  /** For each node: its index among the process's outcomes, or RUNNING. */
  readonly outcome: number[];
  /** For each node that is an ending: the process's measure of it. */
  readonly measure: (number | undefined)[];
  /** Node n's edges run from `firstEdge[n]` up to `firstEdge[n + 1]`. */
  readonly firstEdge: number[];
  readonly target: number[];
  readonly chance: number[];
  readonly units: number[];
  /** Whether no step leads to a running node with a lower number. */
  readonly onlyOnward: boolean;
}

export function outcomeIndex<Outcome extends string>(outcomes: readonly Outcome[], outcome: Outcome): number {
  const index = outcomes.indexOf(outcome);
  if (index < 0) throw new RangeError(`The outcome "${outcome}" is not among ${outcomes.join(", ")}.`);
  return index;
}

/** Nodes by key, with UNKNOWN for a key not met. */
class Index {
  private readonly small: number[] = [];
  private large: Map<number | string, number> | undefined = undefined;

  get(key: number | string): number {
    if (!isSmall(key)) return this.large?.get(key) ?? UNKNOWN;
    return key < this.small.length ? (this.small[key] as number) : UNKNOWN;
  }

  set(key: number | string, node: number): number {
    if (isSmall(key)) {
      while (this.small.length <= key) this.small.push(UNKNOWN);
      this.small[key] = node;
    } else {
      this.large ??= new Map();
      this.large.set(key, node);
    }
    return node;
  }
}

function isSmall(key: number | string): key is number {
  return typeof key === "number" && (key & (SMALL_KEY - 1)) === key;
}

/** Numbers the states in the order they are met. */
class Nodes<State, Outcome extends string> {
  readonly states: State[] = [];
  readonly outcome: number[] = [];
  readonly measure: (number | undefined)[] = [];
  /** The latest edge into each node. */
  readonly latestEdge: number[] = [];
  private readonly running = new Index();
  private readonly endings = new Index();

  constructor(private readonly process: Process<State, Outcome>) {}

  of(state: State): number {
    const { process } = this;
    const outcome = process.outcome(state);
    if (outcome !== undefined) return this.ending(state, outcomeIndex(process.outcomes, outcome));
    const key = process.key(state);
    const node = this.running.get(key);
    return node === UNKNOWN ? this.running.set(key, this.add(state, RUNNING, undefined)) : node;
  }

  private ending(state: State, outcome: number): number {
    const measure = this.process.measure?.(state);
    const key = (measure ?? 0) * this.process.outcomes.length + outcome;
    const node = this.endings.get(key);
    return node === UNKNOWN ? this.endings.set(key, this.add(state, outcome, measure)) : node;
  }

  private add(state: State, outcome: number, measure: number | undefined): number {
    if (this.states.length >= MOST_STATES) throw new TooBig();
    this.outcome.push(outcome);
    this.measure.push(measure);
    this.latestEdge.push(-1);
    return this.states.push(state) - 1;
  }
}

/** Runs the step from each reachable state, once for every way its dice can fall. */
export function explore<State, Outcome extends string>(process: Process<State, Outcome>): Graph {
  const nodes = new Nodes(process);
  const { states, outcome, measure, latestEdge } = nodes;
  const roller = new EnumeratingRoller();
  const firstEdge = [0];
  const target: number[] = [];
  const chance: number[] = [];
  const units: number[] = [];
  let runs = 0;
  let onlyOnward = true;
  nodes.of(process.start);
  for (let node = 0; node < states.length; node++) {
    if (outcome[node] === RUNNING) {
      const first = target.length;
      roller.start();
      do {
        if (++runs > MOST_RUNS) throw new TooBig();
        const after = process.step(states[node] as State, roller);
        if (roller.chance === 0) continue;
        const next = nodes.of(after);
        if (next < node && outcome[next] === RUNNING) onlyOnward = false;
        const spent = roller.units ?? 1;
        const twin = latestEdge[next] as number;
        if (twin >= first && units[twin] === spent) (chance[twin] as number) += roller.chance;
        else {
          latestEdge[next] = target.push(next) - 1;
          chance.push(roller.chance);
          units.push(spent);
        }
      } while (roller.next());
    }
    firstEdge.push(target.length);
  }
  return { outcome, measure, firstEdge, target, chance, units, onlyOnward };
}

/**
 * The nodes in groups that can all reach one another, ordered so that no edge leads to an earlier group that is running.
 * Group g is `order[starts[g]]` up to `order[starts[g + 1]]`.
 */
export interface NodeGroups {
  readonly order: number[];
  readonly starts: number[];
}

export function nodeGroupsOf(graph: Graph): NodeGroups {
  if (!graph.onlyOnward) return searchForGroups(graph);
  const order = graph.firstEdge.map((_, node) => node);
  return { order, starts: order };
}

/** Tarjan's algorithm, with its own stack because a process can be far deeper than the call stack. */
function searchForGroups({ firstEdge, target, outcome }: Graph): NodeGroups {
  const size = outcome.length;
  const met: number[] = new Array(size).fill(0);
  const low: number[] = new Array(size).fill(0);
  const nextEdge = firstEdge.slice();
  const order: number[] = new Array(size).fill(0);
  const starts = [size];
  const path = [0];
  const open = [0];
  let clock = 1;
  let placed = size;
  met[0] = low[0] = 1;
  while (path.length > 0) {
    const node = path[path.length - 1] as number;
    if ((nextEdge[node] as number) < (firstEdge[node + 1] as number)) {
      const next = target[nextEdge[node] as number] as number;
      if (met[next] === 0) {
        met[next] = low[next] = ++clock;
        path.push(next);
        open.push(next);
      } else {
        low[node] = Math.min(low[node] as number, low[next] as number);
        (nextEdge[node] as number)++;
      }
      continue;
    }
    path.pop();
    if (low[node] !== met[node]) continue;
    for (let member = -1; member !== node; ) {
      member = open.pop() as number;
      low[member] = size + 1;
      order[--placed] = member;
    }
    starts.push(placed);
  }
  return { order, starts: starts.reverse() };
}
