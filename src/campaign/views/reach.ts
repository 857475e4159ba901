import { alike } from "../../basics/alike.ts";
import type { WorldView } from "../play/world-view.ts";
import type { Animal, Id } from "../state/records.ts";
import type { StoredCollection } from "../state/state.ts";

// Which sheets a change can reach, so that a preview for one animal of a herd does not draw them all.

/** Any sheet may rest on these. None rests on the purse. */
const COMMON: readonly StoredCollection[] = ["campaign", "handlers", "stores", "house"];

function commonGround(world: WorldView): unknown[] {
  const stocks = world.draft.all("stores").map(([supply]) => world.stock(supply)?.toFraction());
  return [world.now, stocks, COMMON.map((collection) => world.draft.all(collection))];
}

function keysChanged(collection: StoredCollection, was: WorldView, now: WorldView): string[] {
  const keys = new Set([was, now].flatMap(({ draft }) => draft.all(collection).map(([key]) => key)));
  return [...keys].filter((key) => !alike(was.draft.peek(collection, key), now.draft.peek(collection, key)));
}

function mentions(value: unknown, ids: ReadonlySet<Id>): boolean {
  if (typeof value !== "object" || value === null) return ids.has(value as Id);
  for (const key in value) if (ids.has(key) || mentions((value as Record<string, unknown>)[key], ids)) return true;
  return false;
}

const standsApart = (animal: Animal, world: WorldView): boolean =>
  world.ruleset.modules.every((module) => module.standsApart?.(animal, world));

function bearOnOthers(ids: ReadonlySet<Id>, world: WorldView): boolean {
  const bears = (animal: Animal): boolean => (ids.has(animal.id) ? !standsApart(animal, world) : mentions(animal, ids));
  return world.roster().some(bears) || mentions([world.draft.values("campaign"), world.handlers()], ids);
}

/** Those whose sheets may differ between two versions of a campaign; undefined if anyone's may. */
export function reachOf(was: WorldView, now: WorldView): Set<Id> | undefined {
  if (!alike(commonGround(was), commonGround(now))) return undefined;
  const changed = new Set(keysChanged("animals", was, now));
  for (const key of keysChanged("decisions", was, now)) {
    const about = (now.draft.peek("decisions", key) ?? was.draft.peek("decisions", key))?.about;
    if (!about || now.draft.peek("handlers", about)) return undefined;
    changed.add(about);
  }
  // Animals take their turns in the roster's order.
  const others = (world: WorldView): Id[] => world.roster().flatMap(({ id }) => (changed.has(id) ? [] : id));
  if (!alike(others(was), others(now))) return undefined;
  if (changed.size === 0) return changed;
  if (bearOnOthers(changed, was) || bearOnOthers(changed, now)) return undefined;
  return new Set([...changed, ...now.handlers().map(({ id }) => id)]);
}
