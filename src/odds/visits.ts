import { InputError } from "../basics/errors.ts";
import { Budget } from "./chances.ts";
import { type Graph, type NodeGroups, nodeGroupsOf, RUNNING } from "./graph.ts";
import { Scratch } from "./scratch.ts";

const OPERATIONS = 2e9;
const matrices = new Scratch(Float64Array);

export interface Visits {
  readonly groups: NodeGroups;
  /** How often each node is entered, on average. For an ending, that is its chance. */
  readonly visits: number[];
  /** Whether an ending can be reached from each node. */
  readonly canEnd: boolean[];
  /** The chance of entering a node from which none can. */
  readonly never: number;
  readonly meanUnits: number;
  /** Whether a process that will end can come back to a node. */
  readonly loops: boolean;
}

/** Carries chance from the start through each group of nodes in turn. */
export function visitsOf(graph: Graph): Visits {
  const { outcome, firstEdge, target, chance, units } = graph;
  const groups = nodeGroupsOf(graph);
  const { order, starts } = groups;
  const groupOf = outcome.slice();
  const canEnd = outcome.map((ending) => ending !== RUNNING);
  for (let group = starts.length - 2; group >= 0; group--) {
    let ends = false;
    for (let i = starts[group] as number; i < (starts[group + 1] as number); i++) {
      const node = order[i] as number;
      groupOf[node] = group;
      ends ||= canEnd[node] as boolean;
      for (let edge = firstEdge[node] as number; !ends && edge < (firstEdge[node + 1] as number); edge++) {
        ends = canEnd[target[edge] as number] as boolean;
      }
    }
    for (let i = starts[group] as number; i < (starts[group + 1] as number); i++) canEnd[order[i] as number] = ends;
  }

  const visits: number[] = new Array(outcome.length).fill(0);
  const budget = new Budget(OPERATIONS);
  let never = 0;
  let meanUnits = 0;
  let loops = false;
  visits[0] = 1;
  for (let group = 0; group < starts.length - 1; group++) {
    const first = starts[group] as number;
    const end = starts[group + 1] as number;
    const leader = order[first] as number;
    if (outcome[leader] !== RUNNING) continue;
    if (!canEnd[leader]) {
      for (let i = first; i < end; i++) never += visits[order[i] as number] as number;
      continue;
    }
    if (end - first > 1) {
      const members = order.slice(first, end).sort((a, b) => a - b);
      circulate(graph, members, visits, budget);
      loops = true;
    } else if (repeat(graph, leader, visits)) loops = true;
    for (let i = first; i < end; i++) {
      const node = order[i] as number;
      for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++) {
        const flow = (visits[node] as number) * (chance[edge] as number);
        const next = target[edge] as number;
        meanUnits += flow * (units[edge] as number);
        if (groupOf[next] !== group) (visits[next] as number) += flow;
      }
    }
  }
  if (!Number.isFinite(meanUnits)) throw new InputError("Success is so remote that the wait is too long to compute.");
  return { groups, visits, canEnd, never, meanUnits: never > 0 ? Number.POSITIVE_INFINITY : meanUnits, loops };
}

/** Turns the chance of entering a lone node into its visits. True if it can lead straight back to itself. */
function repeat({ firstEdge, target, chance }: Graph, node: number, visits: number[]): boolean {
  let leaving = 0;
  let stays = false;
  for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++) {
    if (target[edge] === node) stays = true;
    else leaving += chance[edge] as number;
  }
  if (stays) (visits[node] as number) /= leaving;
  return stays;
}

/**
 * Turns the chances of entering a loop's nodes into their visits, by Grassmann–Taksar–Heyman elimination.
 * It finds the chance of leaving a node by adding up the ways out, never as 1 minus the chance of staying,
 * so a loop that is left once in 10¹⁴ rounds loses no precision. Only the matrix's occupied band is stored.
 */
function circulate({ firstEdge, target, chance }: Graph, members: number[], visits: number[], budget: Budget): void {
  const size = members.length;
  const places = new Map<number, number>();
  for (let i = 0; i < size; i++) places.set(members[i] as number, i);
  let back = 0;
  let ahead = 0;
  members.forEach((node, i) => {
    for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++) {
      const j = places.get(target[edge] as number) ?? i;
      back = Math.max(back, i - j);
      ahead = Math.max(ahead, j - i);
    }
  });

  // The chance of going from i to j is at i * row + back + j. Three vectors follow the band.
  const row = back + ahead;
  const exits = size * (row + 1);
  const entries = exits + size;
  const leaving = entries + size;
  const cells = matrices.borrow(leaving + size);
  members.forEach((node, i) => {
    cells[entries + i] = visits[node] as number;
    for (let edge = firstEdge[node] as number; edge < (firstEdge[node + 1] as number); edge++) {
      const j = places.get(target[edge] as number);
      (cells[j === undefined ? exits + i : i * row + back + j] as number) += chance[edge] as number;
    }
  });

  for (let k = size - 1; k >= 0; k--) {
    const own = k * row + back;
    const first = Math.max(0, k - back);
    let out = cells[exits + k] as number;
    for (let j = first; j < k; j++) out += cells[own + j] as number;
    cells[leaving + k] = out;
    const entering = (cells[entries + k] as number) / out;
    if (entering > 0)
      for (let j = first; j < k; j++) (cells[entries + j] as number) += entering * (cells[own + j] as number);
    for (let i = Math.max(0, k - ahead); i < k; i++) {
      const other = i * row + back;
      if (cells[other + k] === 0) continue;
      const share = (cells[other + k] as number) / out;
      budget.spend(k - first);
      (cells[exits + i] as number) += share * (cells[exits + k] as number);
      for (let j = first; j < k; j++) (cells[other + j] as number) += share * (cells[own + j] as number);
    }
  }
  for (let k = 0; k < size; k++) {
    let entering = cells[entries + k] as number;
    for (let i = Math.max(0, k - ahead); i < k; i++) {
      entering += (visits[members[i] as number] as number) * (cells[i * row + back + k] as number);
    }
    visits[members[k] as number] = entering / (cells[leaving + k] as number);
  }
}
