import { noteChange } from "./indexes.ts";
import type { State, StoredCollection } from "./state.ts";

type Path = [collection: StoredCollection, key: string, ...within: (string | number)[]];

/** With a value it sets the path; without one it deletes it. */
export type PatchOperation = [path: Path, value?: unknown];
export type Patch = PatchOperation[];

type Json = Record<string | number, unknown>;

const isContainer = (value: unknown): value is Json => typeof value === "object" && value !== null;

/** A deep copy that holds exactly what a round trip through the file would. */
export function copied<Value>(value: Value): Value {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`${value} cannot be stored.`);
  if (!isContainer(value)) return value;
  if (Array.isArray(value)) return value.map(copied) as Value;
  const copy: Json = {};
  for (const key in value) if (value[key] !== undefined) copy[key] = copied(value[key]);
  return copy as Value;
}

/** Adds to `patch` the changes that turn `before` into `after`. */
export function compare(before: unknown, after: unknown, path: Path, patch: Patch): void {
  if (before === after) return;
  if (after === undefined) patch.push([path]);
  else if (isContainer(before) && isContainer(after) && sameLayout(before, after)) {
    for (const key in after) {
      if (before[key] !== after[key])
        compare(before[key], after[key], [...path, Array.isArray(after) ? +key : key], patch);
    }
    for (const key in before) if (!Object.hasOwn(after, key)) patch.push([[...path, key]]);
  } else patch.push([path, copied(after)]);
}

/** A list that only grew is patched item by item, so that a long one is not written out again for each addition. */
function sameLayout(before: Json, after: Json): boolean {
  if (Array.isArray(before)) return Array.isArray(after) && after.length >= before.length;
  return !Array.isArray(after);
}

/** Replaces the touched records in `state`'s collections; the old records stay as they were. */
export function applyPatch(state: State, patch: Patch): void {
  for (const change of patch) {
    const path = change[0];
    const records: Map<string, unknown> = state[path[0]];
    if (path.length > 2) records.set(path[1], changed(records.get(path[1]), change, 2));
    else if (change.length > 1) records.set(path[1], change[1]);
    else records.delete(path[1]);
    noteChange(records, path[1]);
  }
}

function changed(container: unknown, change: PatchOperation, depth: number): Json {
  const path = change[0];
  const key = path[depth] as string | number;
  if (!isContainer(container) || key === "__proto__") throw new Error(`There is nothing at ${path.join("/")}.`);
  const copy = (Array.isArray(container) ? container.slice() : { ...container }) as Json;
  if (depth < path.length - 1) copy[key] = changed(container[key], change, depth + 1);
  else if (change.length > 1) copy[key] = change[1];
  else delete copy[key];
  return copy;
}
