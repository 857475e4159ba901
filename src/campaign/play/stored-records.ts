import * as v from "valibot";
import { camel } from "../../basics/words.ts";
import type { Mix, Ruleset } from "../contract/ruleset.ts";
import type { Draft } from "../state/draft.ts";
import { copied, type Patch } from "../state/patch.ts";
import { checkRecord, type RecordSchemas, recordSchemas, type Schema } from "../state/schema.ts";
import { STORED, type State, type StoredCollection } from "../state/state.ts";

const known = new WeakMap<Ruleset, RecordSchemas>();

export function schemasOf(ruleset: Ruleset): RecordSchemas {
  if (!known.has(ruleset)) {
    const all = [...ruleset.modules, ...ruleset.unused];
    // An animal added while a module was not in use has no part of it.
    const parts = (of: "animal" | "handler" | "world"): Record<string, Schema> =>
      Object.fromEntries(
        all.flatMap((module) => {
          const schema = module[of]?.schema;
          return schema ? [[camel(module.id), ruleset.unused.includes(module) ? v.optional(schema) : schema]] : [];
        }),
      );
    const schemas = recordSchemas({
      animal: parts("animal"),
      handler: parts("handler"),
      world: parts("world"),
      bond: Object.assign({}, ...all.map(({ bond }) => bond)),
      projects: Object.fromEntries(Object.values(ruleset.projects).map(({ name, schema }) => [name, schema])),
      rulings: Object.assign({}, ...all.map(({ rulings }) => rulings)),
      catalogs: Object.fromEntries(
        all.flatMap(({ catalogs = [] }) => catalogs.map(({ definition: { id, fields } }) => [id, fields])),
      ),
    });
    known.set(ruleset, schemas);
  }
  return known.get(ruleset) as RecordSchemas;
}

/** With the modules that the campaign has at that point. */
export function rulesetIn(ruleset: Ruleset, state: State | Draft): Ruleset {
  return ruleset.with("peek" in state ? state.single("modules") : (state.campaign.get("modules") as Mix));
}

export function checkState(ruleset: Ruleset, state: State): void {
  const schemas = schemasOf(rulesetIn(ruleset, state));
  for (const collection of STORED)
    for (const [key, record] of state[collection]) checkRecord(schemas, collection, key, record);
}

/** Checks the records that a patch has left, so that nothing is ever stored that could not be opened. */
export function checkRecords(ruleset: Ruleset, after: State | Draft, patch: Patch): void {
  const touched = new Map(patch.map(([[collection, key]]) => [`${collection}/${key}`, [collection, key]]));
  for (const [collection, key] of touched.values() as Iterable<[StoredCollection, string]>) {
    const record = "peek" in after ? copied(after.peek(collection, key)) : after[collection].get(key);
    if (record !== undefined) checkRecord(schemasOf(rulesetIn(ruleset, after)), collection, key, record);
  }
}
