import type { Need } from "../../campaign/contract/ruleset.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Id } from "../../campaign/state/records.ts";
import { breedOf, figuresOf, legsOf, objectFactor, riderWeight } from "./figures.ts";
import { FREE_MARCHES, type Marcher, milesOf, routineAt, sharesOf, watchesInDay } from "./marching.ts";
import type { Legs } from "./movement.ts";
import { type Beast, type Creature, isBeast, type Journey, type Osr, type Person } from "./shape.ts";
import { type Ration, rationsOf, suppliesUnder, totalled, totalOf, WATER } from "./upkeep.ts";

export interface Party {
  /** Animals, then people. `marchers` is in the same order. */
  members: Creature[];
  marchers: Marcher[];
  animals: Beast[];
  riderOf: Map<Id, Person>;
}

/** Once a journey is under way, its animals are all that are with the party. */
export function isTravelling(creature: Creature, world: World<Osr>): boolean {
  const { journey } = world.data;
  if (!journey?.underWay) return false;
  return isBeast(creature) ? world.placeOf(creature).routine === "party" : creature.id in journey.people;
}

/** Whether a journey has taken one of the two, and left the other behind. */
export function areParted(beast: Beast, person: Person, world: World<Osr>): boolean {
  return isTravelling(beast, world) !== isTravelling(person, world);
}

/** Those named; failing them pack animals, then equines with no rider, then any equine, then people, then dogs. */
function carriersAmong(
  { members, animals, riderOf }: Omit<Party, "marchers">,
  named: Id[],
  world: World<Osr>,
): Set<Creature> {
  const chosen = new Set(named);
  const equines = animals.filter((animal) => breedOf(animal, world).family === "equine");
  const free = equines.filter(({ id }) => !riderOf.has(id));
  const choices = [
    members.filter(({ id }) => chosen.has(id)),
    free.filter((animal) => breedOf(animal, world).pack),
    free,
    equines,
    members.filter((member) => !isBeast(member)),
    animals.filter((animal) => breedOf(animal, world).family === "dog"),
  ];
  return new Set(choices.find((some) => some.length > 0));
}

export function partyOf(journey: Journey, world: World<Osr>): Party {
  const { rulings } = world;
  const animals = journey.underWay
    ? world.animals((animal) => isTravelling(animal, world))
    : world.animalsAmong(journey.animals);
  const people = new Map(world.handlers().flatMap((one) => (one.id in journey.people ? [[one.id, one] as const] : [])));
  const riderOf = new Map<Id, Person>();
  for (const { id, data } of animals) {
    const rider = people.get((journey.underWay ? data.rider : journey.riders[id]) ?? "");
    if (rider) riderOf.set(id, rider);
  }
  const members = [...animals, ...people.values()];
  const carriers = carriersAmong({ members, animals, riderOf }, journey.carriers, world);
  const riding = new Set<Creature>(riderOf.values());

  const marchers = members.map((member): Marcher => {
    const breed = isBeast(member) ? breedOf(member, world) : undefined;
    const rider = riderOf.get(member.id);
    const { cargo, fatigue, exhaustion } = member.data;
    const factor = objectFactor(member, world);
    return {
      miles: breed?.family === "bird" || riding.has(member) ? undefined : milesOf(breed, rulings),
      freeMarches: breed ? FREE_MARCHES.animal : FREE_MARCHES.person,
      encumbrance: (isBeast(member) ? figuresOf(member, world) : legsOf(member, world)).encumbrance,
      carried: cargo * factor + (rider ? riderWeight(rider, rulings) : 0),
      fatigue,
      exhaustion,
      bears: carriers.has(member) ? factor : 0,
    };
  });
  return { members, marchers, animals, riderOf };
}

/** What the party's animals use in a day of this route. */
export function dailyRations(
  { animals }: Party,
  { route }: Journey,
  world: World<Osr>,
  grazing = route.grazing,
): Ration[] {
  return totalled(
    animals.flatMap((animal) =>
      rationsOf(breedOf(animal, world), world.rulings, {
        grazing,
        waterFound: !route.dry,
        ironRations: animal.data.ironRations,
      }),
    ),
  );
}

/** All in the stores that the party has to carry. */
export function storesCarried({ route }: Journey, world: World<Osr>): Ration[] {
  return suppliesUnder(world.rulings).flatMap(({ name }) => {
    const amount = world.stock(name);
    return amount && (route.dry || name !== WATER) ? [{ supply: name, amount }] : [];
  });
}

export function goodsOf(journey: Journey, world: World<Osr>): number {
  return journey.route.cargo + totalOf("weight", storesCarried(journey, world), world.rulings).valueOf();
}

/** How anyone moves just now, with their share of a journey's goods on their back. */
export function legsIn(world: World<Osr>): (creature: Creature) => Legs {
  const { journey } = world.data;
  if (!journey?.underWay) return (creature) => legsOf(creature, world);
  const { members, marchers } = partyOf(journey, world);
  const shares = sharesOf(marchers, goodsOf(journey, world));
  const byId = new Map(members.map(({ id }, index) => [id, shares[index]]));
  return (creature) => legsOf(creature, world, byId.get(creature.id));
}

/** Watches at pasture today: those behind, and those still to come by the orders and the routine. */
function grazingToday({ route, underWay }: Journey, world: World<Osr>): number {
  if (!underWay) return 0;
  let { grazed } = underWay;
  for (let watch = underWay.watch; watch < watchesInDay(world.rulings); watch++)
    if (((watch === underWay.watch && underWay.orders) || routineAt(watch, route, 0)) === "pasture") grazed++;
  return grazed;
}

export function upkeepOf(beast: Beast, world: World<Osr>): Need[] {
  const journey = isTravelling(beast, world) ? world.data.journey : undefined;
  return rationsOf(breedOf(beast, world), world.rulings, {
    grazing: journey && grazingToday(journey, world),
    grazedAtPlace: world.placeOf(beast).grazing,
    waterFound: journey && !journey.route.dry,
    ironRations: beast.data.ironRations,
  });
}
