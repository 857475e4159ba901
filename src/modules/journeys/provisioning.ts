import { exact, type Fraction, HAIR, isAnimal, type Need, type Supply, suppliesOf, type World } from "../../kit.ts";
import { wayOf } from "./country.ts";
import { A_DAYS_FOOD, needsOf, travelRules } from "./figures.ts";
import { type Itinerary, itineraryOf, type Outset } from "./itinerary.ts";
import { roomOf } from "./loads.ts";
import { alikeIn, type MarcherKinds, type Party, partyOf, storesCarried } from "./party.ts";
import { FULL_GRAZING, type Ration, rationsLeft, totalOf, weightOf } from "./rations.ts";
import { isOpenEnded, routineAt, SETTING_OUT } from "./routine.ts";
import type { Journey, Journeys } from "./state.ts";
import { feedsPeople, pasturedToday, terrainHere } from "./upkeep.ts";

/** How far ahead an open-ended journey is looked at, and provided for. */
const DAYS_AHEAD = 7;

export interface Provision {
  supply: Supply;
  /** A day's, after no Watch of grazing, one, two and three. */
  daily: Fraction[];
  stock: Fraction;
  /** To be bought on setting out. */
  bought: Fraction;
}

/** How a journey, planned or under way, looks from here. */
export interface Assessment {
  journey: Journey;
  party: Party;
  /** The itinerary's marchers. */
  alike: MarcherKinds;
  provisions: Provision[];
  itinerary: Itinerary;
  /** The days of rations still to be eaten. */
  daysToGo: number;
  /** Cargo and stores, with what is to be bought, and the most that the carriers can take. */
  goods: number;
  room: number;
}

/** Of what is bought on setting out. */
export function costOf({ provisions }: Assessment): Fraction {
  return totalOf(
    "price",
    provisions.map(({ supply, bought }) => ({ supply, amount: bought })),
  );
}

/** What these midnights take. */
export function eatenAt(meals: readonly number[], { daily }: Provision): Fraction {
  return daily.reduce(
    (sum, amount, grazing) => sum.add(amount.mul(meals.filter((meal) => meal === grazing).length)),
    exact(0),
  );
}

/** The greatest number up to `most` that will do, where any less would too. */
function greatest(most: number, willDo: (amount: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (willDo(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The whole days that a supply lasts, were the journey to go on as it ends. */
export function daysOf(provision: Provision, { meals }: Itinerary): number {
  const held = provision.stock.add(provision.bought);
  const spare = held.sub(eatenAt(meals, provision));
  if (spare.lt(0)) return greatest(meals.length, (days) => eatenAt(meals.slice(0, days), provision).lte(held));
  const daily = provision.daily[meals.at(-1) ?? 0] as Fraction;
  return daily.gt(0) ? meals.length + spare.div(daily).floor().valueOf() : Number.POSITIVE_INFINITY;
}

const weightHeld = ({ supply, stock, bought }: Provision): number => stock.add(bought).mul(weightOf(supply)).valueOf();

const weightOfAll = (provisions: readonly Provision[]): number =>
  provisions.reduce((sum, one) => sum + weightHeld(one), 0);

/** Whole days of whatever has weight, for as long as there is room; all the days of what has none. */
function stockedFor(meals: readonly number[], held: readonly Provision[], room: number): Provision[] {
  const upTo = (heavyDays: number): Provision[] =>
    held.map((provision) => {
      const short = eatenAt(weightOf(provision.supply).gt(0) ? meals.slice(0, heavyDays) : meals, provision).sub(
        provision.stock,
      );
      return { ...provision, bought: short.gt(0) ? short : exact(0) };
    });
  return upTo(greatest(meals.length, (days) => weightOfAll(upTo(days)) <= room + HAIR));
}

/** The whole party's needs for a day, each amount read once however many have it. */
function needsOfAll(journey: Journey, { members }: Party, world: World<Journeys>): Need[] {
  const eaters = new Map<string, { supply: string; amount: Fraction; count: number }>();
  const food = feedsPeople(journey, world) ? [A_DAYS_FOOD] : [];
  for (const who of members)
    for (const need of isAnimal(who) ? needsOf(who, world) : food) {
      if (!("supply" in need)) continue;
      const key = `${need.supply} ${need.amount}`;
      const same = eaters.get(key);
      if (same) same.count++;
      else eaters.set(key, { supply: need.supply, amount: exact(need.amount), count: 1 });
    }
  return [...eaters.values()].map(({ supply, amount, count }) => ({ supply, amount: amount.mul(count) }));
}

export function provisionsHeld(journey: Journey, party: Party, world: World<Journeys>): Provision[] {
  const [needs, supplies, carried] = [
    needsOfAll(journey, party, world),
    suppliesOf(world),
    storesCarried(journey, world),
  ];
  const rations = Array.from({ length: FULL_GRAZING + 1 }, (_, grazing) =>
    rationsLeft(needs, supplies, grazing, journey.route.dry),
  );
  return supplies.flatMap((supply) => {
    const amountIn = (list: Ration[]): Fraction | undefined =>
      list.find((one) => one.supply.name === supply.name)?.amount;
    const [daily, stock] = [rations.map(amountIn), amountIn(carried)];
    if (!daily[0] && !stock) return [];
    return { supply, daily: daily.map((amount) => amount ?? exact(0)), stock: stock ?? exact(0), bought: exact(0) };
  });
}

/** By the routine, with these marchers and provisions. */
export function outsetOf(
  journey: Journey,
  { marchers }: MarcherKinds,
  provisions: readonly Provision[],
  world: World<Journeys>,
): Outset {
  return {
    marchers,
    route: journey.route,
    way: wayOf(journey.route, world),
    timing: travelRules(world),
    from: journey.underWay ?? { ...SETTING_OUT, startedAt: world.now },
    now: world.now,
    here: terrainHere(journey, world),
    pastured: pasturedToday(journey, world),
    stores: provisions.map((one) => ({
      weight: weightHeld(one),
      eaten: one.daily.map((amount) => amount.mul(weightOf(one.supply)).valueOf()),
    })),
    activityAt: routineAt,
  };
}

export function assess(journey: Journey, world: World<Journeys>, party: Party = partyOf(journey, world)): Assessment {
  const { underWay } = journey;
  const route = isOpenEnded(journey.route)
    ? { ...journey.route, days: (underWay?.day ?? 0) + DAYS_AHEAD }
    : journey.route;
  const [held, room, alike] = [provisionsHeld(journey, party, world), roomOf(party.marchers), alikeIn(party)];
  const carrying = (provisions: Provision[]): Assessment => {
    const itinerary = itineraryOf({ ...outsetOf(journey, alike, provisions, world), route });
    const goods = route.cargo + weightOfAll(provisions);
    return { journey, party, alike, provisions, itinerary, daysToGo: itinerary.meals.length, goods, room };
  };
  let assessment = carrying(held);
  if (underWay || !route.buying) return assessment;
  // More fodder means a slower march, and so more fodder.
  for (let days = 0; days < assessment.daysToGo; ) {
    days = assessment.daysToGo;
    assessment = carrying(stockedFor(assessment.itinerary.meals, held, room - route.cargo));
  }
  return assessment;
}
