import type { World } from "../../campaign/contract/world.ts";
import { isWithParty } from "../../campaign/play/whereabouts.ts";
import type { Item } from "../../campaign/state/item.ts";
import type { Animal } from "../../campaign/state/records.ts";
import { isDown } from "../health.ts";
import { cartOf, gearOf, isInUse, isSameThing, weightOfAll } from "./items.ts";
import { bulkOn, type Carrier, leadOf, ownLoad, pullOn, sharesIn, totalOf } from "./load.ts";
import { evenPacking, fullestWith, type Pack } from "./packing.ts";
import { HAIR } from "./units.ts";

/** Who is to carry how many of each lot. */
export interface LoadShares {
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

/** Shares `more` among them or, with nothing more, their own loose gear: for the fastest pace, and then most evenly. */
export function sharingAmong(carriers: readonly Carrier[], world: World, more?: readonly Item[]): LoadShares {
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
  // Goods fill whatever room the gear leaves, so they change nothing where all take them.
  const isPartial = carriers.some(({ id }) => !shares.has(id));
  const weightOn = ({ id }: Carrier, at: number): number => totalOf(shares.get(id) ?? []) / (bodies[at]?.bulk ?? 1);
  const goods = isPartial ? carriers.reduce((sum, who, at) => sum + weightOn(who, at), 0) : 0;
  const tries = limitsToTry(carriers, world);
  for (;;) {
    const limits = tries.shift() as number[];
    const packsWith = (load: "stays" | "now"): Pack[] =>
      bodies.map((body, at) => ({
        load: body[load] + body.weary,
        limit: limits[at] ?? 1,
        bulk: body.bulk,
        takesGoods: goods > 0 && shares.has(carriers[at]?.id ?? ""),
      }));
    const { counts, fullest, exact } = evenPacking(packsWith("stays"), weighed, goods);
    if (tries.length > 0 && fullest > 1 - HAIR) continue;
    const taken = (at: number): number =>
      lots.reduce((sum, { weight }, lot) => sum + weight * (counts[lot]?.[at] ?? 0), 0);
    const shifts = bodies.map(({ now, stays, bulk }, at) => stays + bulk * taken(at) - now);
    const better = fullestWith(packsWith("now"), goods) > fullest + HAIR;
    return { lots, counts, shifts, exact, better };
  }
}
