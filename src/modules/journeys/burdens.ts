import {
  type Animal,
  type Burden,
  capitalised,
  count,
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
import { type Marcher, roomOf, sharesOf } from "./loads.ts";
import { goodsOf, journeyUnderWay, type Party, partyOf, storesCarried } from "./party.ts";
import { type Assessment, daysOf } from "./provisioning.ts";
import { weightOf } from "./rations.ts";
import type { Journey, Journeys, Traveller } from "./state.ts";

// What a journey adds to the loads that every game keeps.

function riderBurden(rider: Traveller, world: World<Journeys>): Burden {
  return { label: `${rider.name}, riding`, weight: figureOf(rider, "weight", world) + weightOfAll(gearOf(rider)) };
}

/** Each carrier has the same part of each of the goods. */
function sharedOut(
  { members, marchers }: Party,
  stores: Burden[],
  { route }: Journey,
  world: World<Journeys>,
): Map<Id, Burden[]> {
  const goods = [...stores, { label: "The party's cargo", weight: route.cargo }].filter(({ weight }) => weight > 0);
  const total = goods.reduce((sum, { weight }) => sum + weight, 0);
  const shares = sharesOf(marchers, total);
  const partOf = (share: number, { bulk }: Marcher): Burden[] =>
    (share > 0 ? goods : []).map(({ label, weight }) => {
      const load = (weight * share) / total;
      return { label: bulk < 1 ? `${label} (${weightText(load / bulk, world)} drawn)` : label, weight: load };
    });
  return new Map(members.map(({ id }, index) => [id, partOf(shares[index] as number, marchers[index] as Marcher)]));
}

/** Riders and goods, as they are or as the plan would have them. */
export function burdensOf(
  { journey, party, provisions, itinerary }: Assessment,
  world: World<Journeys>,
): Map<Id, Burden[]> {
  const stores = provisions.map((one) => {
    const days = daysOf(one, itinerary);
    const lasting = Number.isFinite(days) && days > 0 ? `, ${count(days, "day")}` : "";
    return {
      label: capitalised(one.supply.name) + lasting,
      weight: one.stock.add(one.bought).mul(weightOf(one.supply)).valueOf(),
    };
  });
  const burdens = sharedOut(party, stores, journey, world);
  for (const [mount, rider] of party.riderOf) burdens.get(mount)?.unshift(riderBurden(rider, world));
  return burdens;
}

function shares(world: World<Journeys>): Map<Id, Burden[]> {
  const journey = journeyUnderWay(world);
  const party = journey && partyOf(journey, world);
  if (!journey || !party?.members.every((who) => isKnown(who, world))) return new Map();
  const stores = storesCarried(journey, world).map(({ supply, amount }) => ({
    label: capitalised(supply.name),
    weight: amount.mul(weightOf(supply)).valueOf(),
  }));
  const all = [...sharedOut(party, stores, journey, world)];
  return new Map(all.filter((_, index) => party.marchers[index]?.bears));
}

const isRidden = ({ journeys }: Animal<Journeys>): boolean => journeys.rider !== undefined;

function overloads(world: World<Journeys>): Overload[] {
  const mounts = world.animalsBy(isRidden).flatMap((mount) => overloadOn(mount, world));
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
