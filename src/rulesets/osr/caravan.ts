import type { Breed } from "./breeds.ts";
import { HAIR } from "./load.ts";
import {
  afterWatch,
  FREE_MARCHES,
  isMarch,
  type Marcher,
  milesOf,
  roomAt,
  routineAt,
  watchesInDay,
} from "./marching.ts";
import type { Rulings } from "./rulings.ts";
import type { Route } from "./shape.ts";
import { type Ration, rationsOf, totalOf } from "./upkeep.ts";

export type Haul = Required<Pick<Route, "cargo" | "miles" | "days" | "marches" | "grazing" | "dry">>;

/** What one animal of a breed brings to a haul at some pace. */
export interface Hand {
  breed: Breed;
  /** The cargo it can take beside its own feed, and still hold the pace. */
  room: number;
  price: number;
  feed: number;
}

export interface Caravan {
  /** Miles a Watch. */
  pace: number;
  marches: number;
  days: number;
  string: { hand: Hand; count: number }[];
  cost: number;
}

export function routeFor(haul: Haul): Route {
  return { ...haul, pace: "march", buying: true };
}

export function unladen(breed: Breed, rulings: Rulings): Marcher {
  const fresh = { carried: 0, fatigue: 0, exhaustion: 0, bears: 1 };
  return { miles: milesOf(breed, rulings), freeMarches: FREE_MARCHES.animal, encumbrance: breed.encumbrance, ...fresh };
}

export function feedFor(breed: Breed, { grazing, dry }: Haul, days: number, rulings: Rulings): Ration[] {
  return rationsOf(breed, rulings, { grazing, waterFound: !dry }).map((one) => ({
    ...one,
    amount: one.amount.mul(days),
  }));
}

/** The most exhaustion with which an animal begins a march in these days. */
export function weariest(marcher: Marcher, haul: Haul, days: number, rulings: Rulings): number {
  const [route, watches] = [routeFor(haul), watchesInDay(rulings)];
  let most = 0;
  for (let tired = marcher, watch = 0; watch < days * watches; watch++) {
    const activity = routineAt(watch % watches, route, 0);
    if (isMarch(activity)) most = Math.max(most, tired.exhaustion);
    tired = { ...tired, ...afterWatch(tired, activity, watch % watches, rulings) };
  }
  return most;
}

/** How many of each, at the least cost, to have more room than the cargo needs: an unbounded knapsack, by branch and bound. */
function cheapestCover(hands: readonly Hand[], cargo: number): number[] {
  const costOf = ({ price, feed }: Hand): number => price + feed;
  const order = hands.toSorted((a, b) => costOf(a) / a.room - costOf(b) / b.room);
  const counts = order.map(() => 0);
  let best = { cost: Number.POSITIVE_INFINITY, counts };
  // Ways that leave the same cargo to the same breeds differ only in what they have cost so far.
  const cheapestTo = new Map<string, number>();
  const search = (index: number, left: number, cost: number): void => {
    if (left < -HAIR) {
      if (cost < best.cost - HAIR) best = { cost, counts: [...counts] };
      return;
    }
    const hand = order[index];
    if (!hand || cost + (left * costOf(hand)) / hand.room >= best.cost) return;
    const place = `${index} ${left.toFixed(6)}`;
    if ((cheapestTo.get(place) ?? Number.POSITIVE_INFINITY) <= cost) return;
    cheapestTo.set(place, cost);
    const enough = Math.floor((left + 2 * HAIR) / hand.room) + 1;
    for (let count = enough; count >= (index === order.length - 1 ? enough : 0); count--) {
      counts[index] = count;
      search(index + 1, left - count * hand.room, cost + count * costOf(hand));
    }
    counts[index] = 0;
  };
  search(0, cargo, 0);
  return hands.map((hand) => best.counts[order.indexOf(hand)] as number);
}

/** The cheapest string for each pace that meets the deadline. Each is sized to hold its pace under its heaviest load. */
export function caravansFor(
  haul: Haul,
  market: readonly { breed: Breed; price: number }[],
  rulings: Rulings,
): Caravan[] {
  const paces = [...new Set(market.flatMap(({ breed }) => milesOf(breed, rulings)))].sort((a, b) => a - b);
  return paces.flatMap((pace): Caravan[] => {
    const days = Math.ceil(haul.miles / (pace * haul.marches));
    if (days > haul.days) return [];
    const hands = market
      .map(({ breed, price }): Hand => {
        const [fresh, feed] = [unladen(breed, rulings), feedFor(breed, haul, days, rulings)];
        const room = roomAt(pace, { ...fresh, exhaustion: weariest(fresh, haul, days, rulings) });
        const [weight, cost] = [totalOf("weight", feed, rulings), totalOf("price", feed, rulings)];
        return { breed, room: room - weight.valueOf(), price, feed: cost.valueOf() };
      })
      .filter(({ room }) => room > 1e-6);
    if (hands.length === 0) return [];
    const counts = cheapestCover(hands, haul.cargo);
    const string = hands
      .map((hand, index) => ({ hand, count: counts[index] as number }))
      .filter(({ count }) => count > 0);
    const cost = string.reduce((sum, { hand, count }) => sum + count * (hand.price + hand.feed), 0);
    return [{ pace, marches: haul.marches, days, string, cost }];
  });
}
