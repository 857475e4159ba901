import { HAIR } from "../../../kit.ts";
import { type Marcher, roomAt } from "../../journeys/loads.ts";
import { totalOf } from "../../journeys/rations.ts";
import { isMarch, routineAt, watchesInDay } from "../../journeys/routine.ts";
import type { Route } from "../../journeys/state.ts";
import type { Breed } from "../rules/breeds.ts";
import { limitOf } from "../rules/load.ts";
import { FRESH, marchingOf, milesOf } from "../rules/marching.ts";
import { keepOf } from "../rules/rations.ts";
import type { Rulings } from "../rules/rulings.ts";

/** The most of one breed in a string, and the most in a mix when no single breed will do. */
const MOST_OF_A_BREED = 2_000;
const MOST_IN_A_BLIND_MIX = 20;
/** Strings and marches tried before the search settles for the best so far. */
const EFFORT = 2_000_000;

export type Haul = Required<Pick<Route, "cargo" | "miles" | "days" | "marches" | "grazing" | "dry">>;

export interface Caravan {
  string: { breed: Breed; count: number }[];
  marches: number;
  days: number;
  /** Of the animals alone, and with their feed. */
  price: number;
  cost: number;
}

interface Offer {
  breed: Breed;
  price: number;
}

interface Kind extends Offer {
  /** A day's feed, in stone and in silver. */
  weight: number;
  feed: number;
  /** For each pace, the load at which a fresh one falls below it. */
  rooms: number[];
  /** Miles a Watch under its heaviest load. */
  crawl: number;
}

function fresh(breed: Breed, rulings: Rulings): Marcher {
  const marching = marchingOf(breed, breed.encumbrance, FRESH, rulings);
  return { ...marching, capacity: limitOf(breed.encumbrance), carried: 0, onFoot: true, bears: true };
}

/** The exhaustion with which an animal begins each march up to the deadline. It is the same for every breed. */
function exhaustionByMarch(marcher: Marcher, haul: Haul, rulings: Rulings): number[] {
  const route: Route = { ...haul, pace: "march", buying: true };
  const watches = watchesInDay(rulings);
  const before: number[] = [];
  for (let tired = FRESH, watch = 0; watch < haul.days * watches; watch++) {
    const activity = routineAt(watch % watches, route, 0);
    if (isMarch(activity)) before.push(tired.exhaustion);
    tired = marcher.after(tired, activity, watch % watches);
  }
  return before;
}

/** Tries strings against one haul. The marching rules are read into tables once, since it tries a great many. */
class Trials {
  readonly kinds: Kind[];
  effort = 0;
  private readonly paces: number[];
  private readonly tired: number[];
  /** For the string in hand, at each pace: the room of them all, and of the one with least. */
  private readonly total: number[];
  private readonly least: number[];
  /** Its pace with every animal loaded to the limit. */
  private crawl = 0;

  constructor(
    readonly haul: Haul,
    market: readonly [Offer, ...Offer[]],
    rulings: Rulings,
  ) {
    this.paces = [...new Set(market.flatMap(({ breed }) => milesOf(breed, rulings)))].sort((a, b) => b - a);
    this.kinds = market.map((offer) => {
      const rations = keepOf([offer.breed], rulings, haul.grazing, haul.dry);
      return {
        ...offer,
        weight: totalOf("weight", rations).valueOf(),
        feed: totalOf("price", rations).valueOf(),
        rooms: this.paces.map((pace) => roomAt(pace, fresh(offer.breed, rulings))),
        crawl: milesOf(offer.breed, rulings).at(-1) as number,
      };
    });
    this.tired = exhaustionByMarch(fresh(market[0].breed, rulings), haul, rulings);
    [this.total, this.least] = [[...this.paces], [...this.paces]];
  }

  /** No string arrives sooner. */
  get fewestDays(): number {
    return Math.ceil(this.haul.miles / ((this.paces[0] as number) * this.haul.marches));
  }

  /** The string with this many of each kind, if it arrives in time. */
  caravanOf(counts: readonly number[]): Caravan | undefined {
    const { kinds, total, least, haul } = this;
    let [heads, weight, feed, price] = [0, 0, 0, 0];
    total.fill(0);
    least.fill(Number.POSITIVE_INFINITY);
    this.crawl = Number.POSITIVE_INFINITY;
    this.effort += kinds.length;
    kinds.forEach((kind, index) => {
      const count = counts[index] as number;
      if (count === 0) return;
      heads += count;
      this.crawl = Math.min(this.crawl, kind.crawl);
      weight += count * kind.weight;
      feed += count * kind.feed;
      price += count * kind.price;
      kind.rooms.forEach((room, pace) => {
        (total[pace] as number) += count * room;
        least[pace] = Math.min(least[pace] as number, room);
      });
    });
    // More feed means a slower march, and so more feed.
    for (let days = this.fewestDays; days <= haul.days; ) {
      const taken = this.daysTaken(heads, weight, days);
      if (taken <= days) {
        const string = kinds.flatMap(({ breed }, index) => (counts[index] ? [{ breed, count: counts[index] }] : []));
        return { string, marches: haul.marches, days, price, cost: price + feed * days };
      }
      days = taken;
    }
    return undefined;
  }

  /** With feed for `fed` days aboard; infinite if it is late, or ever past its limit. */
  private daysTaken(heads: number, weight: number, fed: number): number {
    const { haul, tired, paces, total, least } = this;
    let miles = 0;
    for (let march = 0; march < tired.length; march++) {
      const day = Math.floor(march / haul.marches);
      const exhaustion = tired[march] as number;
      const burden = haul.cargo + weight * Math.max(0, fed - day) + heads * (exhaustion + 2 * HAIR);
      let pace = 0;
      while (pace < paces.length && ((total[pace] as number) <= burden || (least[pace] as number) <= exhaustion))
        pace++;
      this.effort++;
      const lifts = (total.at(-1) as number) >= burden - heads * 3 * HAIR && (least.at(-1) as number) >= exhaustion;
      if (!lifts) break;
      miles += paces[pace] ?? this.crawl;
      if (miles >= haul.miles) return day + 1;
    }
    return Number.POSITIVE_INFINITY;
  }
}

/** The fewest of one kind that will do. More of a kind only lightens each load, so they can be found by halving. */
function ofOneKind(trials: Trials, kind: number): Caravan | undefined {
  const withCount = (count: number): Caravan | undefined =>
    trials.caravanOf(trials.kinds.map((_, index) => (index === kind ? count : 0)));
  let [few, enough] = [0, MOST_OF_A_BREED];
  if (!withCount(enough)) return undefined;
  while (enough - few > 1) {
    const middle = (few + enough) >> 1;
    if (withCount(middle)) enough = middle;
    else few = middle;
  }
  return withCount(enough);
}

/** The cheapest string that costs less than `ceiling`, if any. Mixes are tried two breeds at a time, then three and so on. */
function cheapestBelow(ceiling: number, trials: Trials): Caravan | undefined {
  const { kinds, fewestDays, haul } = trials;
  const most = Number.isFinite(ceiling) ? MOST_OF_A_BREED : MOST_IN_A_BLIND_MIX;
  const counts = kinds.map(() => 0);
  let best: Caravan | undefined;

  /** Adds `breeds` more kinds, from `from` on, to a string that costs at least `floor` and can lift `room`. */
  const extend = (from: number, breeds: number, floor: number, room: number): void => {
    if (breeds === 0) {
      const caravan = room > haul.cargo ? trials.caravanOf(counts) : undefined;
      if (caravan && caravan.cost < (best?.cost ?? ceiling) - HAIR) best = caravan;
      return;
    }
    for (let index = from; index <= kinds.length - breeds; index++) {
      const { price, feed, weight, rooms } = kinds[index] as Kind;
      const [each, lift] = [price + feed * fewestDays, (rooms.at(-1) as number) - weight * fewestDays];
      for (let count = 1; count <= most && floor + count * each < (best?.cost ?? ceiling); count++) {
        if (++trials.effort >= EFFORT) break;
        counts[index] = count;
        extend(index + 1, breeds - 1, floor + count * each, room + count * lift);
      }
      counts[index] = 0;
    }
  };
  for (let breeds = 1; breeds <= kinds.length; breeds++) extend(0, breeds, 0, 0);
  return best;
}

/**
 * Over several daily routines, the fewest of each single breed and any string that beats them all, cheapest first.
 * `complete` says that every string which could cost less was tried.
 */
export function cheapestCaravans(
  hauls: readonly Haul[],
  market: readonly [Offer, ...Offer[]],
  rulings: Rulings,
): { found: Caravan[]; complete: boolean } {
  const routines = hauls
    .map((haul) => new Trials(haul, market, rulings))
    .filter(({ fewestDays, haul }) => fewestDays <= haul.days);
  const found = routines.flatMap((trials) => trials.kinds.flatMap((_, kind) => ofOneKind(trials, kind) ?? []));
  const bounded = found.length > 0;
  for (const trials of routines) {
    const better = cheapestBelow(Math.min(...found.map(({ cost }) => cost)), trials);
    if (better) found.push(better);
  }
  found.sort((a, b) => a.cost - b.cost || a.days - b.days);
  return { found, complete: bounded && routines.every(({ effort }) => effort < EFFORT) };
}
