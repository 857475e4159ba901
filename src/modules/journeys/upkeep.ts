import { type Animal, type Need, stored, suppliesOf, type World } from "../../kit.ts";
import { needsOf, travelRules } from "./figures.ts";
import { isOnTheRoad, journeyUnderWay } from "./party.ts";
import { FULL_GRAZING, rationsLeft } from "./rations.ts";
import { routineAt, watchesInDay } from "./routine.ts";
import type { Journeys, JourneyUnderWay } from "./state.ts";

/** By the rulings in force. A herd asks the same after every Watch. */
const workedOut = new WeakMap<object, Map<string, Need[]>>();

/** Watches at pasture today: those behind, and those still to come by the orders and the routine. */
function grazingToday({ route, underWay }: JourneyUnderWay, world: World<Journeys>): number {
  let { grazed } = underWay;
  for (let watch = underWay.watch, last = watchesInDay(travelRules(world)); watch < last; watch++)
    if (((watch === underWay.watch && underWay.orders) || routineAt(watch, route, 0)) === "pasture") grazed++;
  return Math.min(grazed, FULL_GRAZING);
}

/** The ledger takes off the thirds that its place covers, which must not count twice. */
function toCharge(needs: Need[], grazing: number, atPlace: number, dry: boolean, world: World<Journeys>): Need[] {
  const beyond = grazing > atPlace;
  return rationsLeft(needs, suppliesOf(world), beyond ? grazing : 0, dry).map(({ supply, amount }) => ({
    supply: supply.name,
    amount: stored(beyond && supply.grazed ? amount.mul(FULL_GRAZING, FULL_GRAZING - atPlace) : amount),
  }));
}

/** On the road it eats its rations, whether or not its game charges for them at home. */
export function upkeepOnTheRoad(animal: Animal<Journeys>, world: World<Journeys>, atHome: Need[]): Need[] {
  const journey = journeyUnderWay(world);
  if (!journey || !isOnTheRoad(animal, world)) return atHome;
  const [needs, grazing, atPlace] = [
    needsOf(animal, world),
    grazingToday(journey, world),
    world.placeOf(animal).grazing,
  ];
  let key = `${grazing} ${atPlace} ${journey.route.dry}`;
  for (const need of needs) if ("supply" in need) key += ` ${need.supply} ${need.amount}`;
  const known = workedOut.get(world.rulings) ?? new Map<string, Need[]>();
  if (!known.has(key))
    workedOut.set(world.rulings, known.set(key, toCharge(needs, grazing, atPlace, journey.route.dry, world)));
  return atHome.filter((need): boolean => "fee" in need).concat(known.get(key) as Need[]);
}
