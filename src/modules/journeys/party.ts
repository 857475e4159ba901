import {
  type Animal,
  exact,
  type Handler,
  type Id,
  isAnimal,
  isWithParty,
  type Need,
  type Play,
  suppliesOf,
  type World,
} from "../../kit.ts";
import { figureOf, gameFigure, marchingOf, needsOf, travelRules } from "./figures.ts";
import { type Marcher, sharesOf } from "./loads.ts";
import { FULL_GRAZING, type Ration, rationsLeft, totalOf, WATER } from "./rations.ts";
import { routineAt, watchesInDay } from "./routine.ts";
import type { Journey, Journeys, JourneyUnderWay, Traveller } from "./state.ts";

export interface Party {
  /** Animals, then people. `marchers` is in the same order. */
  members: Traveller[];
  marchers: Marcher[];
  animals: Animal<Journeys>[];
  riderOf: Map<Id, Handler<Journeys>>;
}

export function journeyUnderWay({ data }: World<Journeys>): JourneyUnderWay | undefined {
  const { journey } = data.journeys;
  return journey?.underWay && (journey as JourneyUnderWay);
}

/** Once a journey is under way, its animals are all that are with the party. */
export function isOnTheRoad(who: Traveller, world: World<Journeys>): boolean {
  const journey = journeyUnderWay(world);
  return journey !== undefined && isWithParty(who, world) && (isAnimal(who) || who.id in journey.people);
}

/** In a game that does not say, any animal can. */
export function canBeRidden(animal: Animal<Journeys>, world: World<Journeys>): boolean {
  const role = gameFigure(animal, "role", world);
  return role !== "walker" && role !== "flier";
}

export function dismount(play: Play<Journeys>, rider: Handler<Journeys>): void {
  for (const mount of play.animals(({ journeys }) => journeys.rider === rider.id)) mount.journeys.rider = undefined;
}

/** Its own gear and any rider, without the party's goods. */
export function carriedBy(who: Traveller, rider: Handler<Journeys> | undefined, world: World<Journeys>): number {
  return (gameFigure(who, "carried", world) ?? 0) + (rider ? figureOf(rider, "weight", world) : 0);
}

/** Those named; failing them pack animals, then mounts with no rider, then any mount, then people, then any that walks. */
function carriersAmong(
  { members, animals, riderOf }: Omit<Party, "marchers">,
  named: Id[],
  world: World<Journeys>,
): Set<Traveller> {
  const chosen = new Set(named);
  const mounts = animals.filter((animal) => canBeRidden(animal, world));
  const free = mounts.filter(({ id }) => !riderOf.has(id));
  const choices = [
    members.filter(({ id }) => chosen.has(id)),
    free.filter((animal) => gameFigure(animal, "role", world) === "pack"),
    free,
    mounts,
    members.slice(animals.length),
    animals.filter((animal) => gameFigure(animal, "role", world) === "walker"),
  ];
  return new Set(choices.find((some) => some.length > 0));
}

export function partyOf(journey: Journey, world: World<Journeys>): Party {
  const { underWay } = journey;
  const animals = underWay
    ? world.animals((animal) => isOnTheRoad(animal, world))
    : world.animalsAmong(journey.animals).filter(({ away }) => !away);
  const people = world.handlers().filter((one) => (underWay ? isOnTheRoad(one, world) : one.id in journey.people));
  const riderOf = new Map<Id, Handler<Journeys>>();
  for (const { id, journeys } of animals) {
    const riderId = underWay ? journeys.rider : journey.riders[id];
    const rider = riderId && people.find((one) => one.id === riderId);
    if (rider) riderOf.set(id, rider);
  }
  const members = [...animals, ...people];
  const carriers = carriersAmong({ members, animals, riderOf }, journey.carriers, world);
  const riding = new Set<Traveller>(riderOf.values());
  const marchers = members.map((member): Marcher => {
    const capacity = figureOf(member, "capacity", world);
    return {
      ...marchingOf(member, capacity, world),
      capacity,
      carried: carriedBy(member, riderOf.get(member.id), world),
      onFoot: !riding.has(member) && gameFigure(member, "role", world) !== "flier",
      bears: carriers.has(member),
    };
  });
  return { members, marchers, animals, riderOf };
}

/** All in the stores that the party has to carry. */
export function storesCarried({ route }: Journey, world: World<Journeys>): Ration[] {
  return suppliesOf(world).flatMap((supply) => {
    const amount = world.stock(supply.name);
    return amount && (route.dry || supply.name !== WATER) ? { supply, amount } : [];
  });
}

export function goodsOf(journey: Journey, world: World<Journeys>): number {
  return journey.route.cargo + totalOf("weight", storesCarried(journey, world)).valueOf();
}

/** The load that each one on the road has of the party's goods. */
export function sharesOnTheRoad(world: World<Journeys>): Map<Id, number | undefined> {
  const journey = journeyUnderWay(world);
  if (!journey) return new Map();
  const { members, marchers } = partyOf(journey, world);
  const shares = sharesOf(marchers, goodsOf(journey, world));
  return new Map(members.map(({ id }, index) => [id, shares[index]]));
}

/** Watches at pasture today: those behind, and those still to come by the orders and the routine. */
function grazingToday({ route, underWay }: JourneyUnderWay, world: World<Journeys>): number {
  let { grazed } = underWay;
  for (let watch = underWay.watch; watch < watchesInDay(travelRules(world)); watch++)
    if (((watch === underWay.watch && underWay.orders) || routineAt(watch, route, 0)) === "pasture") grazed++;
  return grazed;
}

/** On the road it eats its rations, whether or not its game charges for them at home. */
export function upkeepOnTheRoad(animal: Animal<Journeys>, world: World<Journeys>, atHome: Need[]): Need[] {
  const journey = journeyUnderWay(world);
  if (!journey || !isOnTheRoad(animal, world)) return atHome;
  // The ledger takes off what its place covers, which must not count twice.
  const atPlace = world.placeOf(animal).grazing;
  const grazing = grazingToday(journey, world);
  const rations = rationsLeft(
    needsOf(animal, world),
    suppliesOf(world),
    grazing > atPlace ? grazing : 0,
    journey.route.dry,
  );
  const overlap = exact(FULL_GRAZING).div(grazing > atPlace ? FULL_GRAZING - atPlace || 1 : FULL_GRAZING);
  return [
    ...atHome.filter((need) => "fee" in need),
    ...rations.map(({ supply, amount }) => ({
      supply: supply.name,
      amount: supply.grazed ? amount.mul(overlap) : amount,
    })),
  ];
}
