import { forNow, type Reason } from "../campaign/contract/reasons.ts";
import type { World } from "../campaign/contract/world.ts";
import { dailyNeeds, suppliesLacking, suppliesOf } from "../campaign/play/needs.ts";
import type { WorldView } from "../campaign/play/world-view.ts";
import type { Animal, Handler, Parts, Wait } from "../campaign/state/records.ts";
import { isDown } from "./health.ts";
import { apart } from "./place.ts";

/** The supply that it is going without, if it starves. */
function lackOf(animal: Animal, world: WorldView): string | undefined {
  const lacking = suppliesLacking(world);
  if (lacking.length === 0) return undefined;
  const needs = dailyNeeds(animal, world, suppliesOf(world));
  return needs.find(({ supply = "", fromStores }) => fromStores && lacking.includes(supply))?.supply;
}

export function isStarving<S extends Parts>(animal: Animal<S>, world: World<S>): boolean {
  return lackOf(animal, world as unknown as WorldView) !== undefined;
}

/** Work and commands need the two in one place and on their feet, and the animal fed. This is the first thing amiss. */
export function hindranceTo<S extends Parts>(
  animal: Animal<S>,
  handler: Handler<S> | undefined,
  world: World<S>,
): { cause: Wait; why: string } | undefined {
  const parted = apart(animal, handler, world);
  if (parted) return { cause: "apart", why: parted };
  const down = [animal, handler].find((who) => who && isDown(who, world));
  if (down) return { cause: "down", why: `${down.name} is down, and must be healed first.` };
  const lack = lackOf(animal, world as unknown as WorldView);
  return lack ? { cause: "hunger", why: `${animal.name} is going without ${lack}.` } : undefined;
}

/** The guard of every action in which a handler works with an animal, or commands it. */
export function notReady<S extends Parts>(
  animal: Animal<S>,
  handler: Handler<S> | undefined,
  world: World<S>,
): Reason[] {
  const hindrance = hindranceTo(animal, handler, world);
  return hindrance ? [forNow(hindrance.why)] : [];
}
