import type { World } from "../contract/world.ts";
import type { Parts } from "../state/records.ts";
import type { WorldView } from "./world-view.ts";

/**
 * For what every sheet asks about the whole party. It is worked out once for a campaign that is only being read, as when
 * a preview draws each sheet, and anew each time once a command has changed anything.
 */
export function onceWhileUnchanged<S extends Parts, Result extends object>(
  work: (world: World<S>) => Result,
): (world: World<S>) => Result {
  const known = new WeakMap<object, Result>();
  return (world) => {
    if ((world as unknown as WorldView).draft.isEdited()) return work(world);
    if (!known.has(world)) known.set(world, work(world));
    return known.get(world) as Result;
  };
}
