import { LEAST_LISTED, TAIL, TooBig, VANISHING } from "./chances.ts";
import { type Graph, RUNNING } from "./graph.ts";
import type { Distribution } from "./process.ts";
import { MOST_CELLS, Scratch } from "./scratch.ts";
import type { Visits } from "./visits.ts";

const DEFAULT_HORIZON = 2_000;
const MOST_MOVES = 5e8;

const rings = new Scratch(Float64Array);
const edgeChances = new Scratch(Float64Array);
const edgeLeaps = new Scratch(Int32Array);
const nodeFigures = new Scratch(Int32Array);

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

/**
 * The shape of the ring that holds the moments to come. Each moment is a row, with a column for the chance
 * waiting at each node, and then one for each outcome.
 */
export interface Ring {
  /** How many units to follow the process for. */
  readonly horizon: number;
  readonly rows: number;
  readonly columns: number;
}

/** A process without loops always ends, so by default it is followed to its end. */
export function ringFor({ units, outcome }: Graph, { loops }: Visits, outcomes: number, asked?: number): Ring {
  const horizon = Math.floor(asked ?? (loops ? DEFAULT_HORIZON : Number.POSITIVE_INFINITY));
  let dearest = 0;
  for (let edge = 0; edge < units.length; edge++) dearest = Math.max(dearest, units[edge] as number);
  const rows = Math.max(0, Math.min(dearest, horizon + 1)) + 1;
  const columns = outcome.length + outcomes;
  if (rows * columns > MOST_CELLS) throw new TooBig();
  return { horizon, rows, columns };
}

/** The graph in typed arrays, with its nodes renumbered in the order of their groups. */
interface Moves {
  /** For each edge: how far on in the ring it lands, from the start of the present row. */
  readonly leap: Int32Array;
  readonly chance: Float64Array;
  /** For each column, FIGURES numbers. */
  readonly figures: Int32Array;
  /** The column in which the process starts. */
  readonly start: number;
}

const FIRST_EDGE = 0;
/** The lowest column that chance here can ever reach. */
const FLOOR = 1;
/** The highest column that chance here, or further left, can reach in one step. */
const REACH = 2;
/** 1 if a step that costs nothing leads from here to a column that has already been swept. */
const DOUBLES_BACK = 3;
const FIGURES = 4;

function movesOf(graph: Graph, { groups, canEnd }: Visits, { rows, columns }: Ring): Moves {
  const { outcome, firstEdge, target, units } = graph;
  const { order, starts } = groups;
  const size = outcome.length;
  const columnOf = outcome.slice();
  for (let column = 0; column < size; column++) {
    const node = order[column] as number;
    columnOf[node] = outcome[node] === RUNNING ? column : size + (outcome[node] as number);
  }
  const leap = edgeLeaps.borrow(target.length);
  const chance = edgeChances.borrow(target.length);
  const figures = nodeFigures.borrow((size + 1) * FIGURES);
  let kept = 0;
  let reach = 0;
  for (let column = 0, group = 0; column < size; column++) {
    if (column === starts[group + 1]) group++;
    const node = order[column] as number;
    for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++) {
      if (!canEnd[target[edge] as number]) continue;
      const next = columnOf[target[edge] as number] as number;
      if (next < size && next > reach) reach = next;
      if (units[edge] === 0 && next <= column) figures[column * FIGURES + DOUBLES_BACK] = 1;
      leap[kept] = Math.min(units[edge] as number, rows - 1) * columns + next;
      chance[kept++] = graph.chance[edge] as number;
    }
    figures[column * FIGURES + FLOOR] = starts[group] as number;
    figures[column * FIGURES + REACH] = reach;
    figures[(column + 1) * FIGURES + FIRST_EDGE] = kept;
  }
  return { leap, chance, figures, start: columnOf[0] as number };
}

/** Moves chance along the edges, one unit of time after another, sweeping only the columns that can hold any. */
export function timelineOf(graph: Graph, flow: Visits, ring: Ring): Timeline {
  const { leap, chance, figures, start } = movesOf(graph, flow, ring);
  const { horizon, rows, columns } = ring;
  const size = graph.outcome.length;
  const cells = rows * columns;
  const waiting = rings.borrow(cells);
  const enough = flow.loops ? TAIL / 2 : Number.NEGATIVE_INFINITY;
  const endings: number[] = [];
  let running = 1 - flow.never;
  let low = 0;
  let high = Math.min(start, size - 1);
  let lowestSeen = size;
  let moves = 0;
  waiting[start] = 1;

  for (let now = 0, base = 0; now <= horizon && running > enough && moves < MOST_MOVES; now++) {
    for (let again = 1; again !== 0 && moves < MOST_MOVES; moves += high - low + 1) {
      again = 0;
      for (let column = low; column <= high; column++) {
        const mass = waiting[base + column] as number;
        if (mass === 0) continue;
        waiting[base + column] = 0;
        if (mass < VANISHING) continue;
        const at = column * FIGURES;
        if (column < lowestSeen) lowestSeen = column;
        if ((figures[at + REACH] as number) > high) high = figures[at + REACH] as number;
        again |= figures[at + DOUBLES_BACK] as number;
        const end = figures[at + FIGURES + FIRST_EDGE] as number;
        for (let edge = figures[at + FIRST_EDGE] as number; edge < end; edge++) {
          const cell = base + (leap[edge] as number);
          (waiting[cell < cells ? cell : cell - cells] as number) += mass * (chance[edge] as number);
        }
      }
    }
    for (let column = size; column < columns; column++) {
      const mass = waiting[base + column] as number;
      if (mass === 0) continue;
      waiting[base + column] = 0;
      if (mass >= LEAST_LISTED) endings.push(now, column - size, mass);
      running -= mass;
    }
    base += columns;
    if (base < cells) continue;
    // All that waits now was sent during this lap of the ring, so none of it lies left of where that came from.
    if (lowestSeen === size) break;
    low = figures[lowestSeen * FIGURES + FLOOR] as number;
    lowestSeen = size;
    base = 0;
  }

  if (flow.never > 0) return { endings, remainder: Math.max(0, running) };
  let remainder = 0;
  for (let cell = 0; cell < cells; cell++) remainder += waiting[cell] as number;
  return { endings, remainder: Math.min(1, remainder) };
}
