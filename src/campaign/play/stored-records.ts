import type { Ruleset } from "../contract/ruleset.ts";
import type { Draft } from "../state/draft.ts";
import { copied, type Patch } from "../state/patch.ts";
import { checkRecord, type RecordSchemas, recordSchemas } from "../state/schema.ts";
import { STORED, type State, type StoredCollection } from "../state/state.ts";
import { catalogsOf } from "./rule-book.ts";

const known = new WeakMap<Ruleset, RecordSchemas>();

export function schemasOf(ruleset: Ruleset): RecordSchemas {
  if (!known.has(ruleset)) {
    const catalogs = catalogsOf(ruleset).map(({ definition }) => [definition.id, definition.fields]);
    known.set(ruleset, recordSchemas(ruleset.stored.schemas, ruleset.rulings, Object.fromEntries(catalogs)));
  }
  return known.get(ruleset) as RecordSchemas;
}

export function checkState(ruleset: Ruleset, state: State): void {
  const schemas = schemasOf(ruleset);
  for (const collection of STORED)
    for (const [key, record] of state[collection]) checkRecord(schemas, collection, key, record);
}

/** Checks the records that a patch has left, so that nothing is ever stored that could not be opened. */
export function checkRecords(ruleset: Ruleset, after: State | Draft, patch: Patch): void {
  const touched = new Map(patch.map(([[collection, key]]) => [`${collection}/${key}`, [collection, key]]));
  for (const [collection, key] of touched.values() as Iterable<[StoredCollection, string]>) {
    const record = "peek" in after ? copied(after.peek(collection, key)) : after[collection].get(key);
    if (record !== undefined) checkRecord(schemasOf(ruleset), collection, key, record);
  }
}
