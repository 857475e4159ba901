import {
  type Animal,
  DRAUGHT,
  type Figures,
  gearOf,
  type Handler,
  type Id,
  InputError,
  isAnimal,
  isWithParty,
  leadOf,
  onceWhileUnchanged,
  type Play,
  suppliesOf,
  type World,
  weightOfAll,
} from "../../kit.ts";
import { figureOf, gameFigure, marchingOf } from "./figures.ts";
import { type Marcher, sharesOf } from "./loads.ts";
import { type Ration, totalOf, WATER } from "./rations.ts";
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

export const isUnderWay = (world: World<Journeys>): boolean => journeyUnderWay(world) !== undefined;

export function theJourney(world: World<Journeys>): JourneyUnderWay {
  const journey = journeyUnderWay(world);
  if (!journey) throw new InputError("No journey is under way. Set out first (set-out).");
  return journey;
}

/** Once a journey is under way, its animals are all that are with the party. */
export function isOnTheRoad(who: Traveller, world: World<Journeys>): boolean {
  const journey = journeyUnderWay(world);
  return journey !== undefined && isWithParty(who, world) && (isAnimal(who) || who.id in journey.people);
}

type Role = Figures["role"] | undefined;

/** In a game that does not say, any animal can. */
const isRidable = (role: Role): boolean => role !== "walker" && role !== "flier";

export const canBeRidden = (animal: Animal<Journeys>, world: World<Journeys>): boolean =>
  isRidable(gameFigure(animal, "role", world));

export function dismount(play: Play<Journeys>, rider: Handler<Journeys>): void {
  for (const mount of play.animals(({ journeys }) => journeys.rider === rider.id)) mount.journeys.rider = undefined;
}

/** Its own gear and any rider, without the party's goods. */
export function carriedBy(who: Traveller, rider: Handler<Journeys> | undefined, world: World<Journeys>): number {
  return (
    (gameFigure(who, "carried", world) ?? 0) +
    (rider ? figureOf(rider, "weight", world) + weightOfAll(gearOf(rider)) : 0)
  );
}

/** Those named; failing them pack animals, then mounts with no rider, then any mount, then people, then any that walks. */
function carriersAmong(
  { members, animals, riderOf }: Omit<Party, "marchers">,
  named: Id[],
  roles: Map<Traveller, Role>,
  world: World<Journeys>,
): Set<Traveller> {
  const chosen = new Set(named);
  const mounts = animals.filter((animal) => isRidable(roles.get(animal)));
  const free = mounts.filter(({ id }) => !riderOf.has(id));
  const choices = [
    members.filter(({ id }) => chosen.has(id)),
    free.filter((animal) => roles.get(animal) === "pack" || leadOf(animal, world)),
    free,
    mounts,
    members.slice(animals.length),
    animals.filter((animal) => roles.get(animal) === "walker"),
  ];
  return new Set(choices.find((some) => some.length > 0));
}

/** All who go, the hidden included. */
export function goersOf(journey: Journey, world: World<Journeys>): [Animal<Journeys>[], Handler<Journeys>[]] {
  const onTheRoad = (who: Traveller): boolean => isOnTheRoad(who, world);
  if (journey.underWay) return [world.animals(onTheRoad), world.handlers().filter(onTheRoad)];
  const animals = world.animalsAmong(journey.animals).filter(({ away }) => !away);
  return [animals, world.handlers().filter(({ id }) => id in journey.people)];
}

/**
 * A hidden animal goes along unseen: it takes no share of the goods, no rider and nothing from the stores, and sets no
 * pace. So all that players are shown of the rest is true, and tells nothing of it.
 */
export function membersOf(journey: Journey, world: World<Journeys>): [Animal<Journeys>[], Handler<Journeys>[]] {
  const [animals, people] = goersOf(journey, world);
  return [animals.filter(({ hidden }) => !hidden), people];
}

/** With `onFoot`, as it would be if nobody rode. */
export function partyOf(journey: Journey, world: World<Journeys>, onFoot: boolean = false): Party {
  const [animals, people] = membersOf(journey, world);
  const riderOf = new Map<Id, Handler<Journeys>>();
  for (const { id, journeys } of onFoot ? [] : animals) {
    const riderId = journey.underWay ? journeys.rider : journey.riders[id];
    const rider = riderId && people.find((one) => one.id === riderId);
    if (rider) riderOf.set(id, rider);
  }
  const members = [...animals, ...people];
  const roles = new Map<Traveller, Role>(animals.map((animal) => [animal, gameFigure(animal, "role", world)]));
  const carriers = carriersAmong({ members, animals, riderOf }, journey.carriers, roles, world);
  const riding = new Set<Traveller>(riderOf.values());
  const marchers = members.map((member): Marcher => {
    const { bands, bulk, weariness, after, save } = marchingOf(member, world);
    return {
      bands,
      // Goods go in a cart, where there is one.
      bulk: leadOf(member, world) ? 1 / DRAUGHT : bulk,
      weariness,
      after,
      save,
      capacity: figureOf(member, "capacity", world),
      carried: carriedBy(member, riderOf.get(member.id), world),
      onFoot: !riding.has(member) && roles.get(member) !== "flier",
      bears: carriers.has(member),
    };
  });
  return { members, marchers, animals, riderOf };
}

/** One marcher for each kind of traveller, and who is of each. */
export interface MarcherKinds {
  marchers: Marcher[];
  members: Traveller[][];
}

export function alikeIn({ members, marchers }: Party): MarcherKinds {
  const kinds = new Map<string, { marcher: Marcher; members: Traveller[] }>();
  for (const [index, marcher] of marchers.entries()) {
    const who = members[index] as Traveller;
    const { capacity, carried, bulk, onFoot, bears, unseen, weariness, bands } = marcher;
    let key = `${isAnimal(who)} ${capacity} ${carried} ${bulk} ${onFoot} ${bears} ${unseen} ${weariness.fatigue} ${weariness.exhaustion}`;
    for (const { from, miles } of bands) key += ` ${from} ${miles}`;
    const kind = kinds.get(key);
    if (kind) kind.members.push(who);
    else kinds.set(key, { marcher, members: [who] });
  }
  const all = [...kinds.values()];
  return {
    marchers: all.map((kind) => ({ ...kind.marcher, count: kind.members.length })),
    members: all.map((kind) => kind.members),
  };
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
export const sharesOnTheRoad = onceWhileUnchanged((world: World<Journeys>): ReadonlyMap<Id, number | undefined> => {
  const journey = journeyUnderWay(world);
  if (!journey) return new Map();
  const { members, marchers } = partyOf(journey, world);
  const shares = sharesOf(marchers, goodsOf(journey, world));
  return new Map(members.map(({ id }, index) => [id, shares[index]]));
});
