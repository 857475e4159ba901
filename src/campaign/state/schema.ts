import * as v from "valibot";
import { InputError } from "../../basics/errors.ts";
import { calendarSchema } from "../calendar/calendar.ts";
import type { FieldSpec, Fields, Values } from "../contract/field.ts";
import { itemSchema } from "./item.ts";
import { DEPARTURES, WAITS } from "./records.ts";
import type { StoredCollection } from "./state.ts";

// A record that does not fit its schema is refused by name, so that a renamed field can never pass for an absent one.

export type Schema<Value = unknown> = v.GenericSchema<Value>;

/** The type of what a schema allows. */
export type Held<Of extends v.GenericSchema> = v.InferOutput<Of>;

type Entries = Record<string, Schema>;

/** The modules' parts of each kind of record, by key; and by name, each kind of project and each table's fields. */
export interface PartSchemas extends Record<"animal" | "handler" | "world" | "bond" | "projects", Entries> {
  rulings: Fields;
  catalogs: Record<string, Fields>;
}

export const text: Schema<string> = v.string();
export const figure: Schema<number> = v.number();
export const flag: Schema<boolean> = v.boolean();

function schemaOfSpec({ kind, of, columns = {}, options = [] }: FieldSpec): Schema {
  if (kind === "list") return v.array(schemaOfSpec(of as FieldSpec));
  if (kind === "rows") return v.array(v.strictObject(entriesOfSpecs(Object.entries(columns))));
  if (kind === "choice") return v.picklist(options.map(({ value }) => value));
  if (kind === "flag") return flag;
  return kind === "integer" || kind === "number" || kind === "date" ? figure : text;
}

function entriesOfSpecs(specs: [string, FieldSpec][]): Record<string, Schema> {
  const whole = (spec: FieldSpec): Schema =>
    spec.required || spec.default !== undefined ? schemaOfSpec(spec) : v.optional(schemaOfSpec(spec));
  return Object.fromEntries(specs.map(([key, spec]) => [key, whole(spec)]));
}

type EntryFor<Value> = undefined extends Value ? v.OptionalSchema<Schema<Value>, undefined> : Schema<Value>;

/** The entries of a schema for what these fields read to. */
export function entriesOf<F extends Fields>(fields: F): { [Key in keyof Values<F>]-?: EntryFor<Values<F>[Key]> } {
  return entriesOfSpecs(Object.entries(fields).map(([key, { spec }]) => [key, spec])) as never;
}

export function schemaOf<F extends Fields>(fields: F): Schema<Values<F>> {
  return v.strictObject(entriesOf<Fields>(fields)) as never;
}

/** Finds the schema of a stored record by where it is kept. */
export type RecordSchemas = (collection: StoredCollection, key: string) => Schema;

export function recordSchemas(parts: PartSchemas): RecordSchemas {
  const call = { action: text, input: v.record(text, v.unknown()) };
  const subject = {
    id: text,
    name: text,
    note: v.optional(text),
    gmNote: v.optional(text),
    bornAt: v.optional(figure),
    portrait: v.optional(v.partial(v.strictObject({ picture: text, icon: text, colour: text }))),
    birthday: v.optional(v.strictObject({ age: figure, at: figure, since: figure })),
    damage: v.optional(figure),
    temporary: v.optional(figure),
    conditions: v.array(v.strictObject({ name: text, until: v.optional(figure) })),
    gear: v.optional(v.array(itemSchema)),
    loadLimit: v.optional(figure),
    place: v.optional(text),
    revealed: v.record(text, flag),
  };
  const timing = {
    title: text,
    handler: v.optional(text),
    startedAt: figure,
    nextAt: figure,
    pausedAt: v.optional(figure),
    waits: v.optional(v.strictObject({ cause: v.picklist(WAITS), why: text })),
  };
  const projects = Object.entries(parts.projects).map(([kind, data]) =>
    v.strictObject({ kind: v.literal(kind), ...timing, data }),
  );
  const choice = v.strictObject({
    label: text,
    action: v.optional(call.action),
    input: v.optional(call.input),
    form: v.optional(flag),
    rolls: v.optional(flag),
  });
  const singles: Record<string, Schema> = {
    name: text,
    // A ruling added by a later release is not in the campaign, and takes its default.
    rulings: v.partial(v.strictObject(entriesOf(parts.rulings))),
    modules: v.record(text, flag),
    data: v.strictObject(parts.world),
    calendar: calendarSchema,
    reminders: v.array(v.strictObject({ at: figure, text, public: v.optional(flag) })),
    scene: v.strictObject({ round: figure, at: figure, present: v.array(text) }),
  };
  const records = {
    animals: v.strictObject({
      ...subject,
      kind: text,
      looks: v.optional(text),
      owner: v.optional(text),
      payer: v.optional(text),
      away: v.optional(text),
      hitchedTo: v.optional(text),
      hidden: v.optional(flag),
      gone: v.optional(
        v.strictObject({ how: v.picklist(DEPARTURES), at: figure, price: v.optional(text), payer: v.optional(text) }),
      ),
      young: v.optional(v.strictObject({ until: v.optional(figure), adult: call.input })),
      moments: v.optional(
        v.array(
          v.strictObject({ text, ...v.partial(v.object({ at: figure, when: text, by: text, secret: flag })).entries }),
        ),
      ),
      bonds: v.record(text, v.partial(v.strictObject(parts.bond))),
      projects: v.array(v.variant("kind", projects)),
      queue: v.array(v.strictObject({ ...call, order: v.optional(text) })),
      ...parts.animal,
    }),
    handlers: v.strictObject({ ...subject, ...parts.handler }),
    names: text,
    decisions: v.strictObject({
      at: figure,
      about: v.optional(text),
      topic: text,
      question: v.array(v.union([text, v.strictTuple([text])])),
      choices: v.array(choice),
      public: v.optional(v.union([flag, v.array(text)])),
    }),
    stores: v.strictObject({ whenEmpty: v.picklist(["buy", "hunger"]), warned: v.optional(flag) }),
  };
  const house = new Map<string, Schema>();
  return (collection, key) => {
    if (collection === "campaign") return singles[key] ?? v.never();
    if (collection !== "house") return records[collection];
    const id = key.slice(0, key.indexOf("/"));
    const fields = parts.catalogs[id];
    if (!house.has(id)) house.set(id, fields ? schemaOf(fields) : v.never());
    return house.get(id) as Schema;
  };
}

/** A stored record that these rules would misread. */
export class InvalidRecord extends InputError {}

export function checkRecord(schemas: RecordSchemas, collection: StoredCollection, key: string, record: unknown): void {
  const [issue] = v.safeParse(schemas(collection, key), record, { abortEarly: true }).issues ?? [];
  if (!issue) return;
  const whose = (record as { name?: unknown } | undefined)?.name ?? key;
  const path = v.getDotPath(issue);
  const fault =
    issue.expected === "never" ? "is unknown to" : issue.input === undefined ? "is needed by" : "does not suit";
  throw new InvalidRecord(
    `The campaign does not fit its rules: ${path ? `"${path}" of ` : ""}${whose} ${fault} this Menagerie. Nothing was changed. Open it with the Menagerie that wrote it, or a newer one.`,
  );
}
