import { InputError } from "../../../kit.ts";
import type { Method } from "./methods.ts";

/** An animal as the search sees it: what it adds to a Requirement, and the methods that are open to it. */
export interface Candidate {
  load: number;
  methods: readonly Method[];
  /** Numbers its kind, if the handler has an Advantage with that kind; otherwise 0. */
  favoured: number;
}

/** Animals that are alike, and so interchangeable. */
interface Kind extends Candidate {
  members: number[];
  /** What one of them adds to the number of a set. */
  stride: number;
}

/** Enough for 14 animals that all differ, or for hundreds of a few kinds. */
const MOST_PAIRS_OF_SETS = 5_000_000;
const IMPOSSIBLE = -1;
const NOBODY = -1;
/** Between equal chances, the split with fewer groups wins. */
const COST_OF_A_GROUP = 1 - 1e-12;

function kindsOf(candidates: readonly Candidate[]): { kinds: Kind[]; sets: number } {
  const alike = new Map<string, Kind>();
  candidates.forEach((candidate, index) => {
    if (candidate.methods.length === 1) return;
    const key = `${candidate.load}:${candidate.favoured}:${candidate.methods.toSorted()}`;
    const kind = alike.get(key) ?? { ...candidate, members: [], stride: 0 };
    kind.members.push(index);
    alike.set(key, kind);
  });
  let sets = 1;
  let pairs = 1;
  for (const kind of alike.values()) {
    kind.stride = sets;
    sets *= kind.members.length + 1;
    pairs *= ((kind.members.length + 1) * (kind.members.length + 2)) / 2;
  }
  if (pairs > MOST_PAIRS_OF_SETS)
    throw new InputError(
      "That pack is too varied to search in full: the limit is 14 different animals with a choice of method, or more where some are alike. Settle the method of a few first.",
      "animals",
    );
  return { kinds: [...alike.values()], sets };
}

/** An Advantage with a kind counts only for a group that is all of that kind. */
function favouredInBoth(one: number, other: number): number {
  if (one === NOBODY || other === NOBODY) return Math.max(one, other);
  return one === other ? one : 0;
}

const favouredIn = (group: readonly Candidate[]): number =>
  group.reduce((all, { favoured }) => favouredInBoth(all, favoured), NOBODY);

const countIn = (set: number, { stride, members }: Kind): number => Math.floor(set / stride) % (members.length + 1);

/**
 * The method for each animal that makes holding every group likeliest, using at most `most` of `methods`;
 * undefined if there is no way. A set of animals is numbered by how many of each kind it has. Each method in turn takes
 * every possible part of those left, and the best that can be done with the rest is remembered.
 */
export function bestSplit(
  candidates: readonly Candidate[],
  methods: readonly Method[],
  most: number,
  chanceToHold: (method: Method, requirement: number, favoured: number) => number,
): Method[] | undefined {
  const { kinds, sets } = kindsOf(candidates);
  const loads = Int32Array.from({ length: sets }, (_, set) =>
    kinds.reduce((sum, kind) => sum + countIn(set, kind) * kind.load, 0),
  );
  const favours = loads.map((_, set) => favouredIn(kinds.filter((kind) => countIn(set, kind) > 0)));
  const width = 1 + candidates.reduce((most, { favoured }) => Math.max(most, favoured), 0);
  const stages = methods.map((method) => {
    // Animals with no choice are not searched over.
    const bound = candidates.filter((one) => one.methods.length === 1 && one.methods[0] === method);
    return {
      method,
      open: kinds.filter((kind) => kind.methods.includes(method)),
      fixed: bound.reduce((sum, { load }) => sum + load, 0),
      fixedFavoured: favouredIn(bound),
      chances: new Float64Array(((loads[sets - 1] as number) + 1) * width).fill(IMPOSSIBLE),
    };
  });
  const known: Float64Array[] = [];
  const taken: Int32Array[] = [];
  // A limit that the remaining methods cannot reach is the same as any other such limit.
  const slot = (stage: number, left: number): number => stage * (most + 1) + Math.min(left, stages.length - stage);

  function best(index: number, left: number, set: number): number {
    const stage = stages[index];
    if (!stage) return set === 0 ? 1 : IMPOSSIBLE;
    const at = slot(index, left);
    known[at] ??= new Float64Array(sets).fill(Number.NaN);
    taken[at] ??= new Int32Array(sets);
    const remembered = known[at][set] as number;
    if (!Number.isNaN(remembered)) return remembered;

    const { method, open, fixed, fixedFavoured, chances } = stage;
    let value = fixed === 0 ? best(index + 1, left, set) : IMPOSSIBLE;
    const limits = open.map((kind) => countIn(set, kind));
    const counts = open.map(() => 0);
    for (let part = 0, digit = 0; left > 0; ) {
      const load = loads[part] as number;
      const rest = load + fixed > 0 ? best(index + 1, left - 1, set - part) : IMPOSSIBLE;
      if (rest > value) {
        const favoured = favouredInBoth(favours[part] as number, fixedFavoured);
        const cell = load * width + favoured;
        if (chances[cell] === IMPOSSIBLE)
          chances[cell] = chanceToHold(method, load + fixed, favoured) * COST_OF_A_GROUP;
        const chance = rest * (chances[cell] as number);
        if (chance > value) [value, taken[at][set]] = [chance, part];
      }
      for (digit = 0; digit < open.length && counts[digit] === limits[digit]; digit++) {
        part -= (counts[digit] as number) * (open[digit] as Kind).stride;
        counts[digit] = 0;
      }
      if (digit === open.length) break;
      (counts[digit] as number)++;
      part += (open[digit] as Kind).stride;
    }
    known[at][set] = value;
    return value;
  }

  if (best(0, most, sets - 1) === IMPOSSIBLE) return undefined;
  const split = candidates.map((candidate) => candidate.methods[0] as Method);
  const waiting = new Map(kinds.map((kind) => [kind, [...kind.members]]));
  let [set, left] = [sets - 1, most];
  stages.forEach(({ method, fixed }, index) => {
    const part = taken[slot(index, left)]?.[set] ?? 0;
    for (const [kind, members] of waiting)
      for (const member of members.splice(0, countIn(part, kind))) split[member] = method;
    set -= part;
    if (part > 0 || fixed > 0) left--;
  });
  return split;
}
