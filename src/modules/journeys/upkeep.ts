import {
  type Animal,
  type Due,
  dayOf,
  type Handler,
  isWithParty,
  type Need,
  nextMidnight,
  stored,
  suppliesOf,
  type World,
} from "../../kit.ts";
import { legAt, type Terrain, terrainNamed, wayOf } from "./country.ts";
import { A_DAYS_FOOD, FOOD, needsOf, travelRules } from "./figures.ts";
import { isOnTheRoad, journeyUnderWay } from "./party.ts";
import { FULL_GRAZING, rationsLeft } from "./rations.ts";
import { endOfWatch, routineAt, watchesInDay } from "./routine.ts";
import type { Journey, Journeys, JourneyUnderWay } from "./state.ts";

/** By the rulings in force. A herd asks the same after every Watch. */
const workedOut = new WeakMap<object, Map<string, Need[]>>();

/** What it last crossed, or before its first march what lies ahead. */
export function terrainHere({ route, underWay }: Journey, world: World<Journeys>): Terrain {
  const last = underWay?.trail?.at(-1);
  if (last && !underWay?.ordered?.terrain) return terrainNamed(last.terrain, world);
  return legAt(wayOf(route, world, underWay?.ordered), underWay?.miles ?? 0).terrain;
}

export function isBarren(journey: Journey, world: World<Journeys>): boolean {
  if (journey.underWay?.findsGrass) return false;
  return terrainHere(journey, world).barren || wayOf(journey.route, world, journey.underWay?.ordered).weather.barren;
}

/** Watches grazed since midnight. An older journey counted them by its own days. */
export function pasturedToday({ underWay }: Journey, { today }: World<Journeys>): number {
  const { day, watches } = underWay?.pastured ?? { day: today, watches: underWay?.grazed ?? 0 };
  return day === today ? watches : 0;
}

/** The count once a Watch of grazing has ended now. One that ends at midnight has been counted already. */
export function withPasture(journey: JourneyUnderWay, world: World<Journeys>): { day: number; watches: number } {
  return { day: world.today, watches: dayOf(world.now - 1) < world.today ? 0 : pasturedToday(journey, world) + 1 };
}

/** Watches at pasture that count at the coming midnight: those behind, and those that will be over by then. */
export function grazingTonight(journey: JourneyUnderWay, world: World<Journeys>): number {
  const { route, underWay } = journey;
  if (route.grazing === 0 && underWay.orders !== "pasture")
    return Math.min(FULL_GRAZING, pasturedToday(journey, world));
  const timing = travelRules(world);
  const watches = watchesInDay(timing);
  let ahead = 0;
  for (let next = underWay.watch; ; next++) {
    const [day, watch] = [underWay.day + Math.floor(next / watches), next % watches];
    if (endOfWatch(underWay.startedAt, day, watch, timing) > nextMidnight(world.now)) break;
    if (((next === underWay.watch && underWay.orders) || routineAt(watch, route, 0)) === "pasture") ahead++;
  }
  return Math.min(FULL_GRAZING, pasturedToday(journey, world) + (ahead > 0 && !isBarren(journey, world) ? ahead : 0));
}

/** With no grazing in it, the passing of Watches changes nobody's rations. */
export function eatsAlike(journey: JourneyUnderWay, world: World<Journeys>): boolean {
  return journey.route.grazing === 0 && journey.underWay.orders !== "pasture" && pasturedToday(journey, world) === 0;
}

/** The ledger takes off the thirds that its place covers, which must not count twice. */
function toCharge(needs: Need[], grazing: number, atPlace: number, dry: boolean, world: World<Journeys>): Need[] {
  const beyond = grazing > atPlace;
  return rationsLeft(needs, suppliesOf(world), beyond ? grazing : 0, dry).map(({ supply, amount }) => ({
    supply: supply.name,
    amount: stored(beyond && supply.grazed ? amount.mul(FULL_GRAZING, FULL_GRAZING - atPlace) : amount),
  }));
}

/** On the road it eats its rations, whether or not its game charges for them at home. Grazing counts even if the journey then ends. */
export function upkeepOnTheRoad(animal: Animal<Journeys>, world: World<Journeys>, atHome: Need[]): Need[] {
  const { ended } = world.data.journeys;
  const journey = isOnTheRoad(animal, world) ? journeyUnderWay(world) : undefined;
  const earlier = ended?.grazers[animal.id] && isWithParty(animal, world) ? ended.watches : 0;
  if (!journey && earlier === 0) return atHome;
  const needs = journey ? needsOf(animal, world) : atHome;
  const grazing = Math.min(FULL_GRAZING, earlier + (journey ? grazingTonight(journey, world) : 0));
  const [atPlace, dry] = [world.placeOf(animal).grazing, journey?.route.dry ?? true];
  let key = `${grazing} ${atPlace} ${dry}`;
  for (const need of needs) if ("supply" in need) key += ` ${need.supply} ${need.amount}`;
  const known = workedOut.get(world.rulings) ?? new Map<string, Need[]>();
  if (!known.has(key)) workedOut.set(world.rulings, known.set(key, toCharge(needs, grazing, atPlace, dry, world)));
  return atHome.filter((need): boolean => "fee" in need).concat(known.get(key) as Need[]);
}

/** People's food is counted once a plan asks for it, or the stores have ever held any. */
export function feedsPeople({ route }: Journey, world: World<Journeys>): boolean {
  return route.feeding === true || world.stock(FOOD) !== undefined;
}

export function foodOnTheRoad(handler: Handler<Journeys>, world: World<Journeys>): Need[] {
  const journey = journeyUnderWay(world);
  return journey && isOnTheRoad(handler, world) && feedsPeople(journey, world) ? [A_DAYS_FOOD] : [];
}

/** What a journey's last day left counts only until that day's midnight. */
export function endOfLastDay({ data, now }: World<Journeys>): Due<Journeys, undefined>[] {
  if (!data.journeys.ended) return [];
  const run: Due<Journeys, undefined>["run"] = (play) => {
    play.data.journeys.ended = undefined;
  };
  return [{ at: nextMidnight(now), label: "The journey's last day is charged", run }];
}
