import { TAIL } from "./chances.ts";
import { type Graph, RUNNING } from "./graph.ts";
import type { Distribution } from "./process.ts";
import { Scratch } from "./scratch.ts";
import type { Visits } from "./visits.ts";

const DEFAULT_HORIZON = 2_000;
const MOST_MOVES = 1e9;
/** Smaller chances are dropped, as they are slow to work with. */
const VANISHING = 1e-290;

const masses = new Scratch(Float64Array);
const queues = new Scratch(Int32Array);

/** When a process ends. */
export interface Timeline {
  /** Triples of units spent, the outcome's index, and chance, in order of units. */
  readonly endings: number[];
  readonly remainder: number;
}

export function distributionIn({ endings }: Timeline, outcome?: number): Distribution {
  const distribution: Distribution = {};
  let latest = -1;
  let sum = 0;
  for (let i = 0; i < endings.length; i += 3) {
    if (outcome !== undefined && endings[i + 1] !== outcome) continue;
    const units = (endings[i] as number) | 0;
    sum = (units === latest ? sum : 0) + (endings[i + 2] as number);
    distribution[units] = sum;
    latest = units;
  }
  return distribution;
}

/** How many units to follow a process for. One without loops always ends, so by default it is followed to the end. */
export function horizonFor({ loops }: Visits, asked: number | undefined): number {
  return Math.floor(asked ?? (loops ? DEFAULT_HORIZON : Number.POSITIVE_INFINITY));
}

/** How many moments must be held at once: a power of two beyond the dearest step. */
export function momentsFor({ units }: Graph, horizon: number): number {
  let dearest = 0;
  for (const spent of units) if (spent > dearest && spent <= horizon) dearest = spent;
  let moments = 1;
  while (moments <= dearest) moments *= 2;
  return moments;
}

/**
 * Moves chance along the edges, one unit of time after another. A ring holds the moments to come; each has
 * the chance waiting at every node and a queue of the nodes that have any.
 */
export function timelineOf(graph: Graph, { canEnd, never, loops }: Visits, horizon: number): Timeline {
  const { outcome, firstEdge, target, chance, units } = graph;
  const size = outcome.length;
  const moments = momentsFor(graph, horizon);
  const wrap = moments - 1;
  const lengths = moments * size;
  const waiting = masses.borrow(lengths);
  const queue = queues.borrow(lengths + moments);
  const endings: number[] = [];
  let remainder = 0;
  let running = 1 - never;
  let queued = 1;
  let moves = 0;
  waiting[0] = queue[lengths] = 1;

  for (let now = 0; queued > 0 && now <= horizon && !(loops && running < TAIL / 2) && moves < MOST_MOVES; now++) {
    const moment = now & wrap;
    const base = moment * size;
    // A step that costs nothing rejoins this queue, which therefore wraps round.
    for (let head = 0; head < (queue[lengths + moment] as number) && moves < MOST_MOVES; head++) {
      const node = queue[base + (head < size ? head : head % size)] as number;
      const mass = waiting[base + node] as number;
      waiting[base + node] = 0;
      queued--;
      if (outcome[node] !== RUNNING) {
        endings.push(now, outcome[node] as number, mass);
        running -= mass;
        continue;
      }
      const end = firstEdge[node + 1] as number;
      for (let edge = firstEdge[node] as number; edge < end; edge++) {
        const next = target[edge] as number;
        const flow = mass * (chance[edge] as number);
        const then = now + (units[edge] as number);
        moves++;
        if (flow < VANISHING || (never > 0 && !canEnd[next])) continue;
        if (then > horizon) {
          remainder += flow;
          continue;
        }
        const later = then & wrap;
        const cell = later * size + next;
        if (waiting[cell] === 0) {
          const place = (queue[lengths + later] as number)++;
          queue[later * size + (place < size ? place : place % size)] = next;
          queued++;
        }
        (waiting[cell] as number) += flow;
      }
    }
    queue[lengths + moment] = 0;
  }
  if (never > 0) return { endings, remainder: Math.max(0, running) };
  if (queued > 0) for (let cell = 0; cell < lengths; cell++) remainder += waiting[cell] as number;
  return { endings, remainder: Math.min(1, remainder) };
}
