import { LEAST_LISTED, TAIL, VANISHING } from "./chances.ts";
import { type Graph, RUNNING } from "./graph.ts";
import { Scratch } from "./scratch.ts";
import type { Timeline } from "./timeline.ts";
import type { Visits } from "./visits.ts";

/** How many steps each node is taken through at a time. */
const STRETCH = 64;
const ROW = STRETCH + 1;
const MOST_NODES = 256;

const rows = new Scratch(Float64Array);

/** Whether a process only ever stays put or moves on, a unit at a time, and must end: fatigue mounting, or wins adding up. */
export function isChainOfWaits({ onlyOnward, outcome, units }: Graph, { loops, never }: Visits): boolean {
  return loops && never === 0 && onlyOnward && outcome.length <= MOST_NODES && units.every((spent) => spent === 1);
}

/** Turns what arrives at a node into what is there, step by step, and sends it on. */
function passThrough({ firstEdge, target, chance }: Graph, node: number, cells: Float64Array): void {
  const row = node * ROW;
  const end = firstEdge[node + 1] as number;
  let stays = 0;
  for (let edge = firstEdge[node] as number; edge < end; edge++)
    if (target[edge] === node) stays += chance[edge] as number;
  for (let step = 0, here = 0; step < ROW; step++) {
    here = here * stays + (cells[row + step] as number);
    cells[row + step] = here;
  }
  for (let edge = firstEdge[node] as number; edge < end; edge++) {
    if (target[edge] === node) continue;
    const onward = (target[edge] as number) * ROW + 1;
    const share = chance[edge] as number;
    for (let step = 0; step < STRETCH; step++)
      (cells[onward + step] as number) += share * (cells[row + step] as number);
  }
}

/** No node waits on a later one, so each is taken through a stretch of time by itself, which is several times quicker than a sweep. */
export function timelineOfWaits(graph: Graph, horizon: number): Timeline {
  const { outcome } = graph;
  const cells = rows.borrow(outcome.length * ROW);
  const ends: number[] = [];
  for (let node = 0; node < outcome.length; node++) if (outcome[node] !== RUNNING) ends.push(node);
  const endings: number[] = [];
  let running = 1;
  cells[0] = 1;
  for (let start = 0; ; start += STRETCH) {
    for (let node = 0; node < outcome.length; node++) if (outcome[node] === RUNNING) passThrough(graph, node, cells);
    for (let step = 0; step < STRETCH; step++) {
      if (start + step > horizon || running <= TAIL / 2) return { endings, remainder: Math.max(0, running) };
      for (let i = 0; i < ends.length; i++) {
        const mass = cells[(ends[i] as number) * ROW + step] as number;
        if (mass >= LEAST_LISTED) endings.push(start + step, outcome[ends[i] as number] as number, mass);
        running -= mass;
      }
    }
    // Each row's last cell is the first of the next stretch.
    for (let row = 0; row < outcome.length * ROW; row += ROW) {
      const last = cells[row + STRETCH] as number;
      cells.fill(0, row, row + ROW);
      if (last >= VANISHING) cells[row] = last;
    }
  }
}
