import { dayOf, exact, type Fraction, HAIR, type Supply, suppliesOf, type World } from "../../kit.ts";
import { needsOf, travelRules } from "./figures.ts";
import { roomOf } from "./loads.ts";
import { type Party, partyOf, storesCarried } from "./party.ts";
import { type Ration, rationsLeft, weightOf } from "./rations.ts";
import { type Itinerary, isOpenEnded, itineraryOf, SETTING_OUT } from "./routine.ts";
import type { Journey, Journeys } from "./state.ts";

/** How far ahead an open-ended journey is looked at, and provided for. */
const DAYS_AHEAD = 7;

export interface Provision {
  supply: Supply;
  daily: Fraction;
  stock: Fraction;
  /** To be bought on setting out. */
  bought: Fraction;
}

/** How a journey, planned or under way, looks from here. */
export interface Assessment {
  journey: Journey;
  party: Party;
  provisions: Provision[];
  itinerary: Itinerary;
  /** The days of rations still to be eaten. */
  daysToGo: number;
  /** Cargo and stores, with what is to be bought, and the most that the carriers can take. */
  goods: number;
  room: number;
}

/** The whole days that a supply lasts. */
export function daysOf({ daily, stock, bought }: Provision): number {
  return daily.gt(0) ? stock.add(bought).div(daily).floor().valueOf() : Number.POSITIVE_INFINITY;
}

function weightAfter(days: number, provisions: readonly Provision[]): number {
  const left = ({ daily, stock, bought, supply }: Provision): number =>
    weightOf(supply).valueOf() * Math.max(0, stock.add(bought).sub(daily.mul(days)).valueOf());
  return provisions.reduce((sum, provision) => sum + left(provision), 0);
}

/** Whole days of whatever has weight, for as long as there is room; all the days of what has none. */
function stockedFor(days: number, held: readonly Provision[], room: number): Provision[] {
  const upTo = (heavyDays: number): Provision[] =>
    held.map((provision) => {
      const short = provision.daily.mul(weightOf(provision.supply).gt(0) ? heavyDays : days).sub(provision.stock);
      return { ...provision, bought: short.gt(0) ? short : exact(0) };
    });
  let carried = days;
  while (carried > 0 && weightAfter(0, upTo(carried)) > room + HAIR) carried--;
  return upTo(carried);
}

export function dailyRations({ animals }: Party, grazing: number, dry: boolean, world: World<Journeys>): Ration[] {
  return rationsLeft(
    animals.flatMap((animal) => needsOf(animal, world)),
    suppliesOf(world),
    grazing,
    dry,
  );
}

function provisionsHeld(journey: Journey, party: Party, world: World<Journeys>): Provision[] {
  const lists = [dailyRations(party, journey.route.grazing, journey.route.dry, world), storesCarried(journey, world)];
  return suppliesOf(world).flatMap((supply) => {
    const [daily, stock] = lists.map((list) => list.find((ration) => ration.supply.name === supply.name)?.amount);
    return daily || stock ? { supply, daily: daily ?? exact(0), stock: stock ?? exact(0), bought: exact(0) } : [];
  });
}

export function assess(journey: Journey, world: World<Journeys>): Assessment {
  const { underWay } = journey;
  const from = underWay ?? SETTING_OUT;
  const route = isOpenEnded(journey.route) ? { ...journey.route, days: from.day + DAYS_AHEAD } : journey.route;
  const party = partyOf(journey, world);
  const [held, room] = [provisionsHeld(journey, party, world), roomOf(party.marchers)];
  // Rations are eaten at midnight, which may have come already within the journey's present day.
  const fedToday = underWay ? world.today - dayOf(underWay.startedAt) - underWay.day : 0;

  const carrying = (provisions: Provision[]): Assessment => {
    const goodsOn = (days: number): number => route.cargo + weightAfter(Math.max(0, days - fedToday), provisions);
    const itinerary = itineraryOf(party.marchers, route, from, goodsOn, travelRules(world));
    const daysToGo = Math.max(0, itinerary.days - from.day - fedToday);
    return { journey, party, provisions, itinerary, daysToGo, goods: goodsOn(0), room };
  };
  let assessment = carrying(held);
  if (underWay || !route.buying) return assessment;
  // More fodder means a slower march, and so more fodder.
  for (let days = 0; days < assessment.itinerary.days; ) {
    days = assessment.itinerary.days;
    assessment = carrying(stockedFor(days, held, room - route.cargo));
  }
  return assessment;
}
