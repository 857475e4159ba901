import type { World } from "../../campaign/contract/world.ts";
import type { Item } from "../../campaign/state/item.ts";
import type { Animal } from "../../campaign/state/records.ts";
import { isDown } from "../health.ts";
import { isWithParty } from "../place.ts";
import { cartOf, gearOf, isInUse, isSameThing, weightOfAll } from "./items.ts";
import { bulkOn, type Carrier, leadOf, ownLoad, pullOn, sharesIn, totalOf } from "./load.ts";
import { evenPacking, type Pack } from "./packing.ts";
import { HAIR } from "./units.ts";

/** Who is to carry how many of each lot. */
export interface Sharing {
  lots: Item[];
  /** By lot, then by carrier. */
  counts: number[][];
  /** What it adds to each carrier's load. */
  shifts: number[];
  exact: boolean;
  /** It is more even than what there is. */
  better: boolean;
}

/** Of the party's animals, those that are there to carry; failing them, any that can. */
export function usualCarriers(world: World): Animal[] {
  const roleOf = (animal: Animal): string | undefined => world.figure(animal, "role");
  const able = world
    .animals((one) => !one.hidden && isWithParty(one, world) && !isDown(one, world))
    .filter((one) => !one.hitchedTo || leadOf(one, world)?.id !== one.hitchedTo);
  const bearers = able.filter((one) => roleOf(one) === "pack" || roleOf(one) === "mount");
  const chosen = new Set(bearers.length > 1 ? bearers : able.filter((one) => !/walker|flier/.test(roleOf(one) ?? "")));
  return able.filter((one) => chosen.has(one) || looseGear(one).length > 0);
}

/** All but its tack, and what weighs nothing. */
export const looseGear = (who: Carrier): Item[] => gearOf(who).filter((item) => !isInUse(item) && item.weight > 0);

function lotsOf(items: readonly Item[]): Item[] {
  const lots: Item[] = [];
  for (const item of items) {
    const same = lots.find((lot) => isSameThing(lot, item));
    if (same) same.quantity += item.quantity;
    else lots.push({ ...item });
  }
  return lots;
}

/** Where load slows, the limits that keep each pace, fastest first; and last of all their true limits. */
function limitsToTry(carriers: readonly Carrier[], world: World): number[][] {
  const given = carriers.map((who) => world.figure(who, "capacity"));
  const usual = given.find((limit) => limit !== undefined) ?? 1;
  const limits = given.map((limit) => Math.max(HAIR, limit ?? usual));
  const bands = carriers.map((who) => world.figure(who, "marching")?.bands ?? []);
  const paces = [...new Set(bands.flat().map(({ miles }) => miles))].sort((a, b) => b - a);
  const keeping = (pace: number): number[] =>
    limits.map((limit, index) => bands[index]?.find(({ miles }) => miles < pace)?.from ?? limit);
  return [...paces.map(keeping).filter((some) => some.every((limit) => limit > 0)), limits];
}

/**
 * The load to keep free on each for the party's goods. Goods fill whatever room the gear leaves, so none is kept where
 * all of them take goods.
 */
function keptForGoods(goods: readonly (number | undefined)[], packs: readonly Pack[]): number[] {
  const weight = packs.reduce((sum, { bulk }, at) => sum + (goods[at] ?? 0) / bulk, 0);
  const rooms = packs.map(({ load, limit }, at) => (goods[at] === undefined ? 0 : Math.max(0, limit - load)));
  const room = packs.reduce((sum, { bulk }, at) => sum + (rooms[at] ?? 0) / bulk, 0);
  return rooms.map((one) => (goods.includes(undefined) && room > 0 ? (weight * one) / room : 0));
}

/** Shares `more` among them or, with nothing more, their own loose gear: for the fastest pace, and then most evenly. */
export function sharingAmong(carriers: readonly Carrier[], world: World, more?: readonly Item[]): Sharing {
  const lots = lotsOf(more ?? carriers.flatMap(looseGear));
  const bodies = carriers.map((who) => {
    const { fatigue = 0, exhaustion = 0 } = world.figure(who, "marching")?.weariness ?? {};
    const [onBack, drawn] = [bulkOn(who, world), cartOf(who) && pullOn(who, who, world)];
    const loadOf = (item: Item): number => weightOfAll([item]) * ((item.stowed === "cart" && drawn) || onBack);
    const loose = more ? 0 : looseGear(who).reduce((sum, item) => sum + loadOf(item), 0);
    const now = ownLoad(who, world);
    return { now, stays: now - loose, weary: fatigue + exhaustion, bulk: drawn ?? onBack };
  });
  const weighed = lots.map((lot) => ({ ...lot, weight: Math.max(lot.weight, HAIR) }));
  const shares = sharesIn(world);
  const goods = carriers.map(({ id }) => shares.get(id)).map((share) => share && totalOf(share));
  const tries = limitsToTry(carriers, world);
  for (;;) {
    const limits = tries.shift() as number[];
    const packs = bodies.map(
      ({ stays, weary, bulk }, at): Pack => ({ load: stays + weary, limit: limits[at] ?? 1, bulk }),
    );
    let kept = keptForGoods(goods, packs);
    const keepers = kept.filter((load) => load > 0).length;
    let packing = evenPacking(
      packs.map((pack, at) => ({ ...pack, load: pack.load + (kept[at] ?? 0) })),
      weighed,
    );
    // A large piece may need the room kept on one, whose goods another can take.
    if (keepers > 1 && tries.length === 0 && packing.fullest > 1 + HAIR) {
      kept = [];
      packing = evenPacking(packs, weighed);
    }
    const { counts, fullest } = packing;
    if (tries.length > 0 && fullest > 1 - HAIR) continue;
    const taken = (at: number): number =>
      lots.reduce((sum, { weight }, lot) => sum + weight * (counts[lot]?.[at] ?? 0), 0);
    const shifts = bodies.map(({ now, stays, bulk }, at) => stays + bulk * taken(at) - now);
    const better = bodies.some(
      ({ now, weary }, at) => (now + weary + (kept[at] ?? 0)) / (limits[at] ?? 1) > fullest + HAIR,
    );
    return { lots, counts, shifts, exact: packing.exact && keepers < 2, better };
  }
}
