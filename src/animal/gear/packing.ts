import { HAIR } from "./units.ts";

/** `load` is what stays on it whatever is moved, and `bulk` the load that each further unit of weight makes. */
export interface Pack {
  load: number;
  limit: number;
  bulk: number;
  /** It takes a share of the party's goods, by the room that it has left. */
  takesGoods?: boolean;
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

/** The same, once so much weight of goods has been shared among those that take them. */
export function fullestWith(packs: readonly Pack[], goods: number): number {
  const takers = goods > 0 ? packs.filter(({ takesGoods }) => takesGoods) : [];
  if (takers.length === 0) return fullestOf(packs);
  const room = takers.reduce((sum, { load, limit, bulk }) => sum + Math.max(0, limit - load) / bulk, 0);
  const whole = takers.reduce((sum, { limit, bulk }) => sum + limit / bulk, 0);
  const theirs = goods < room ? 1 - (1 - fullestOf(takers)) * (1 - goods / room) : 1 + (goods - room) / whole;
  return Math.max(fullestOf(packs), theirs);
}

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

/** The best sharing of like pieces beside goods. Each further piece for those who take goods fills them more, and the rest less. */
function pouredBeside(lot: Lot, packs: readonly Pack[], goods: number): number[] {
  if (goods === 0) return poured(lot, packs);
  const [takers, others] = [packs.filter((pack) => pack.takesGoods), packs.filter((pack) => !pack.takesGoods)];
  const split = (quantity: number): { counts: number[]; theirs: number; rest: number } => {
    const [some, left] = [
      poured({ ...lot, quantity }, takers),
      poured({ ...lot, quantity: lot.quantity - quantity }, others),
    ];
    const [theirs, rest] = [fullestWith(loaded(takers, lot, some), goods), fullestOf(loaded(others, lot, left))];
    return { theirs, rest, counts: packs.map(({ takesGoods }) => (takesGoods ? some : left).shift() as number) };
  };
  let [low, high] = [0, lot.quantity];
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    const { theirs, rest } = split(middle);
    if (theirs < rest) low = middle;
    else high = middle;
  }
  const [fewer, more] = [split(low), split(high)];
  return Math.max(more.theirs, more.rest) < Math.max(fewer.theirs, fewer.rest) ? more.counts : fewer.counts;
}

function heaviestFirst(packs: readonly Pack[], lots: readonly Lot[], order: readonly number[], goods: number): Packing {
  const counts: number[][] = [];
  let filled = packs;
  for (const index of order) {
    counts[index] = pouredBeside(lots[index] as Lot, filled, goods);
    filled = loaded(filled, lots[index] as Lot, counts[index]);
  }
  return { counts, fullest: fullestWith(filled, goods), exact: false };
}

/** What could be reached if every piece could be cut. */
function bound(packs: readonly Pack[], lots: readonly Lot[], goods: number): number {
  const whole = lots.reduce((sum, { weight, quantity }) => sum + weight * quantity, goods);
  const sum = (key: "load" | "limit"): number => packs.reduce((all, pack) => all + pack[key] / pack.bulk, 0);
  return Math.max(fullestWith(packs, goods), (whole + sum("load")) / sum("limit"));
}

/**
 * Shares out lots, each of some weight, so that the fullest pack is as little full as it can be. It tries every place
 * for each piece, leaving those that cannot beat the best so far; the most numerous lot needs no search.
 * Any `goods` go to some of the packs, and not to all.
 */
export function evenPacking(given: readonly Pack[], lots: readonly Lot[], goods: number = 0): Packing {
  const lotAt = (index: number): Lot => lots[index] as Lot;
  const order = [...lots.keys()].sort((a, b) => lotAt(b).weight - lotAt(a).weight);
  let best = heaviestFirst(given, lots, order, goods);
  const floor = bound(given, lots, goods) + HAIR;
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
    const { quantity } = lotAt(last);
    effort -= (quantity > 1 ? HALVINGS : 1) * (goods > 0 ? Math.log2(quantity) + 2 : 1);
    const rest = pouredBeside(lotAt(last), packs, goods);
    const fullest = fullestWith(loaded(packs, lotAt(last), rest), goods);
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
      const { load, limit, bulk, takesGoods } = pack;
      const first = packs.findIndex(
        (one, at) =>
          at >= from && one.load === load && one.limit === limit && one.bulk === bulk && one.takesGoods === takesGoods,
      );
      const after = load + lotAt(lot).weight * bulk;
      if (first < index || after / limit >= best.fullest - HAIR) continue;
      pack.load = after;
      (row[index] as number)++;
      if (goods === 0 || fullestWith(packs, goods) < best.fullest - HAIR)
        place(piece + 1, pieces[piece + 1] === lot ? index : 0);
      (row[index] as number)--;
      pack.load = load;
    }
  }

  place(0, 0);
  return { ...best, exact: effort > 0 || best.fullest <= floor };
}
