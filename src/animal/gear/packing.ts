import { HAIR } from "./units.ts";

/** `load` is what stays on it whatever is moved, and `bulk` the load that each further unit of weight makes. */
export interface Pack {
  load: number;
  limit: number;
  bulk: number;
}

export interface Lot {
  weight: number;
  quantity: number;
}

export interface Packing {
  /** For each lot, how many go into each pack. */
  counts: number[][];
  /** The greatest share of any pack's limit. */
  fullest: number;
  /** No other packing leaves the fullest less full. */
  exact: boolean;
}

/** Past these the search is not begun, or settles for the best so far. */
const MOST_PIECES = 60;
const MOST_PACKS = 24;
const EFFORT = 400_000;
const HALVINGS = 50;

const fullestOf = (packs: readonly Pack[]): number =>
  packs.reduce((most, { load, limit }) => Math.max(most, load / limit), 0);

/** The best sharing of like pieces: every pack is filled to one level, and the few left go where they count least. */
function poured({ weight, quantity }: Lot, packs: readonly Pack[]): number[] {
  const fitting = (level: number): number[] =>
    packs.map(({ load, limit, bulk }) => Math.max(0, Math.floor((level * limit - load) / (weight * bulk))));
  const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);
  const levelWith = ({ load, limit, bulk }: Pack, count: number): number => (load + count * weight * bulk) / limit;
  let [low, high] = [0, levelWith(packs[0] as Pack, quantity + 1)];
  for (let halving = 0; quantity > 1 && halving < HALVINGS; halving++) {
    const middle = (low + high) / 2;
    if (total(fitting(middle)) <= quantity) low = middle;
    else high = middle;
  }
  const counts = fitting(low);
  for (let left = quantity - total(counts); left > 0; left--) {
    const levels = packs.map((pack, index) => levelWith(pack, (counts[index] as number) + 1));
    (counts[levels.indexOf(Math.min(...levels))] as number)++;
  }
  return counts;
}

function loaded(packs: readonly Pack[], { weight }: Lot, counts: readonly number[]): Pack[] {
  return packs.map((pack, index) => ({ ...pack, load: pack.load + (counts[index] as number) * weight * pack.bulk }));
}

function heaviestFirst(packs: readonly Pack[], lots: readonly Lot[], order: readonly number[]): Packing {
  const counts: number[][] = [];
  let filled = packs;
  for (const index of order) {
    counts[index] = poured(lots[index] as Lot, filled);
    filled = loaded(filled, lots[index] as Lot, counts[index]);
  }
  return { counts, fullest: fullestOf(filled), exact: false };
}

/** What could be reached if every piece could be cut. */
function bound(packs: readonly Pack[], lots: readonly Lot[]): number {
  const goods = lots.reduce((sum, { weight, quantity }) => sum + weight * quantity, 0);
  const sum = (key: "load" | "limit"): number => packs.reduce((all, pack) => all + pack[key] / pack.bulk, 0);
  return Math.max(fullestOf(packs), (goods + sum("load")) / sum("limit"));
}

/**
 * Shares out lots, each of some weight, so that the fullest pack is as little full as it can be. It tries every place
 * for each piece, leaving those that cannot beat the best so far; the most numerous lot needs no search.
 */
export function evenPacking(given: readonly Pack[], lots: readonly Lot[]): Packing {
  const lotAt = (index: number): Lot => lots[index] as Lot;
  const order = [...lots.keys()].sort((a, b) => lotAt(b).weight - lotAt(a).weight);
  let best = heaviestFirst(given, lots, order);
  const floor = bound(given, lots) + HAIR;
  if (lots.length <= 1 || best.fullest <= floor) return { ...best, exact: true };

  const last = order.reduce((most, index) => (lotAt(index).quantity >= lotAt(most).quantity ? index : most));
  const searched = order.filter((index) => index !== last);
  if (given.length > MOST_PACKS || searched.reduce((sum, index) => sum + lotAt(index).quantity, 0) > MOST_PIECES)
    return best;

  const pieces = searched.flatMap((index) => Array<number>(lotAt(index).quantity).fill(index));
  const packs = given.map((pack) => ({ ...pack }));
  const counts = lots.map(() => packs.map(() => 0));
  let effort = EFFORT;

  function finish(): void {
    effort -= lotAt(last).quantity > 1 ? HALVINGS : 1;
    const rest = poured(lotAt(last), packs);
    const fullest = fullestOf(loaded(packs, lotAt(last), rest));
    if (fullest < best.fullest - HAIR)
      best = { counts: counts.map((row) => [...row]).with(last, rest), fullest, exact: false };
  }

  /** Like pieces go into packs in order, and of like packs only the first is tried. */
  function place(piece: number, from: number): void {
    const lot = pieces[piece];
    if (lot === undefined) {
      finish();
      return;
    }
    const row = counts[lot] as number[];
    for (let index = from; index < packs.length && effort-- > 0 && best.fullest > floor; index++) {
      const pack = packs[index] as Pack;
      const { load, limit, bulk } = pack;
      const first = packs.findIndex(
        (one, at) => at >= from && one.load === load && one.limit === limit && one.bulk === bulk,
      );
      const after = load + lotAt(lot).weight * bulk;
      if (first < index || after / limit >= best.fullest - HAIR) continue;
      pack.load = after;
      (row[index] as number)++;
      place(piece + 1, pieces[piece + 1] === lot ? index : 0);
      (row[index] as number)--;
      pack.load = load;
    }
  }

  place(0, 0);
  return { ...best, exact: effort > 0 || best.fullest <= floor };
}
