import {
  type Burden,
  capitalised,
  type GearRules,
  gearOf,
  HAIR,
  type Id,
  isAnimal,
  type Overload,
  overloadOn,
  type World,
  weightOfAll,
  weightText,
} from "../../kit.ts";
import { figureOf, isKnown } from "./figures.ts";
import { roomOf, sharesOf } from "./loads.ts";
import { goodsOf, journeyUnderWay, type Party, partyOf, storesCarried } from "./party.ts";
import { weightOf } from "./rations.ts";
import type { Journeys, Traveller } from "./state.ts";

// What a journey adds to the loads that every game keeps.

export function riderBurden(rider: Traveller, world: World<Journeys>): Burden {
  return { label: `${rider.name}, riding`, weight: figureOf(rider, "weight", world) + weightOfAll(gearOf(rider)) };
}

/** Each carrier has the same part of each of the goods. */
export function sharedOut({ members, marchers }: Party, goods: readonly Burden[]): Map<Id, Burden[]> {
  const total = goods.reduce((sum, { weight }) => sum + weight, 0);
  const shares = sharesOf(marchers, total);
  const partOf = (share: number): Burden[] =>
    goods.flatMap(({ label, weight }) => (weight > 0 && share > 0 ? { label, weight: (weight * share) / total } : []));
  return new Map(members.map(({ id }, index) => [id, partOf(shares[index] as number)]));
}

function shares(world: World<Journeys>): Map<Id, Burden[]> {
  const journey = journeyUnderWay(world);
  const party = journey && partyOf(journey, world);
  if (!journey || !party?.members.every((who) => isKnown(who, world))) return new Map();
  const stores = storesCarried(journey, world).map(({ supply, amount }) => ({
    label: capitalised(supply.name),
    weight: amount.mul(weightOf(supply)).valueOf(),
  }));
  return sharedOut(party, [...stores, { label: "The party's cargo", weight: journey.route.cargo }]);
}

function overloads(world: World<Journeys>): Overload[] {
  const mounts = world
    .animals(({ journeys }) => journeys.rider !== undefined)
    .flatMap((mount) => overloadOn(mount, world));
  const journey = journeyUnderWay(world);
  const goods = journey ? goodsOf(journey, world) : 0;
  if (!journey || goods === 0) return mounts;
  const { members, marchers } = partyOf(journey, world);
  // A player must not learn a concealed limit by trying it.
  if (world.player) for (const who of members) world.figure(who, "capacity");
  const excess = goods - roomOf(marchers);
  if (excess <= HAIR) return mounts;
  const [only, another] = marchers.filter(({ bears }) => bears);
  const reason =
    only && !another
      ? `With the party's goods that makes ${weightText(only.carried + only.weariness.fatigue + only.weariness.exhaustion + goods * only.bulk, world)}, and the limit for ${members[marchers.indexOf(only)]?.name} is ${weightText(only.capacity, world)}.`
      : `That leaves room for ${weightText(goods - excess, world)} of goods, and the cargo and stores weigh ${weightText(goods, world)}.`;
  return [...mounts, { key: "party", excess, reason }];
}

export const gear: GearRules<Journeys> = {
  burdens: (who, world) =>
    isAnimal(who) && who.journeys.rider ? [riderBurden(world.handler(who.journeys.rider), world)] : [],
  shares,
  overloads,
};
