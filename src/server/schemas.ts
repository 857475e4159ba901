import type { Context } from "hono";
import * as v from "valibot";
import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import type { Submission } from "../campaign/contract/commands.ts";
import { figure, flag, type Schema } from "../campaign/state/schema.ts";
import type { ImportOptions, SourceFile } from "../formats/import.ts";
import type { NewCampaign } from "../host/host.ts";
import type { QueryArgs, QueryName } from "../host/queries.ts";
import { ARCHIVE_STATES } from "../host/repository.ts";
import type { Copy } from "../storage/copies.ts";

const name = v.pipe(v.string(), v.maxLength(LIMITS.textLength));
const whole = v.pipe(v.number(), v.safeInteger());
const count = v.pipe(whole, v.minValue(0));
const input = v.custom<Record<string, unknown>>(
  (given) => typeof given === "object" && given !== null && !Array.isArray(given),
);
const seed = v.union([name, figure]);
const dice = v.union([v.string(), v.array(v.union([figure, v.picklist(["?", "..."]), v.object({ total: figure })]))]);
const some = <Entries extends v.ObjectEntries>(entries: Entries) => v.partial(v.object(entries)).entries;

const action = v.object({ type: v.literal("do"), action: name, input, queued: v.optional(flag) });
const date = v.union([figure, name]);
const moment = some({ day: date, before: figure });

const command = v.variant("type", [
  action,
  v.object({
    type: v.literal("advance"),
    span: v.union([count, name]),
    ...some({ through: flag, pauseAfter: count, from: count }),
  }),
  v.object({
    type: v.literal("batch"),
    label: name,
    commands: v.array(v.object({ ...action.entries, where: v.optional(name) })),
    ...some({ quiet: flag, basis: name }),
  }),
  v.object({
    type: v.literal("fix"),
    entry: figure,
    ...some({ dice, faces: v.record(v.string(), figure), input, strike: flag }),
  }),
  v.object({ type: v.literal("insert"), ...moment, command: action }),
  v.object({ type: v.literal("undo") }),
  v.object({ type: v.literal("redo") }),
]);

const submission: Schema<Submission> = v.object({
  command,
  ...some({ dice, ask: flag, seed, overrule: name, preview: flag, asOf: count }),
  id: v.optional(v.pipe(v.string(), v.minLength(1), v.maxLength(LIMITS.nameLength))),
});

const side = v.picklist(["here", "other"]);

const newCampaign: Schema<NewCampaign> = v.object({
  ruleset: name,
  ...some({ name, with: v.array(name), example: flag }),
});

export const BODIES = {
  newCampaign,
  query: v.object({ args: v.optional(input, {}), ...some({ as: name, players: flag }) }),
  submit: v.object({ submission, as: v.optional(name) }),
  merge: v.object(some({ copy: name, prefer: side, answers: v.record(name, side), preview: flag, asOf: count })),
  copy: v.object(some({ copy: name, name })),
  shelf: v.object({ shelf: v.nullable(v.picklist(ARCHIVE_STATES)) }),
  notices: v.object({ read: count }),
  link: v.object({ handler: name, revoked: flag }),
  settings: v.object({ typedDice: flag }),
  dismissal: v.object({ id: name, ...some({ note: name, waiting: flag }) }),
  sharing: v.object({ on: flag }),
};

const days = { from: date, to: date, last: count };

export const ANSWERS = v.object({
  verb: v.picklist(["odds", "calc", "plan"]),
  question: name,
  inputs: v.array(v.looseObject(some({ ruling: input, seed }))),
  brief: v.optional(flag),
});

export const DICE = v.object({ expressions: v.array(name) });

type WithArguments = { [Name in QueryName]: keyof QueryArgs<Name> extends never ? never : Name }[QueryName];

/** Arguments that a view has no use for are let through, and ignored. */
const ARGUMENTS: Record<WithArguments, Schema> = {
  scene: v.object(some({ find: name, most: count })),
  sheet: v.object({ name, players: v.optional(flag) }),
  rules: v.object(some({ players: flag })),
  page: v.object({ id: name, players: v.optional(flag) }),
  agenda: v.object(some({ most: count })),
  journal: v.object(some({ ...days, about: name, before: figure, upTo: figure, mostEvents: count })),
  ledger: v.object(some({ ...days, animal: name, payer: name })),
  month: v.object(some({ day: date })),
  actions: v.object(some({ about: name })),
  form: v.object({ action: name, ...some({ input, at: v.object(moment) }) }),
  catalog: v.object({ id: name }),
  entry: v.object({ catalog: name, name }),
  printed: v.object({ catalog: name, name }),
  export: v.object({ format: name, ...some({ name, payer: name, audience: v.picklist(["gm", "players"]), ...days }) }),
  story: v.object(some({ name, last: count })),
  keepsake: v.object({ name }),
  pictures: v.object({ ids: v.array(name) }),
  answers: ANSWERS,
  dice: DICE,
};

export function checked<Value>(schema: v.GenericSchema<unknown, Value>, given: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, given, { abortEarly: true });
  if (success) return output;
  const where = v.getDotPath(issues[0]);
  throw new InputError(
    `The server could not make sense of ${where ? `"${where}" in ` : ""}that request. Reload the page.`,
  );
}

export function queryArguments(query: string, given: object): object {
  const schema = Object.hasOwn(ARGUMENTS, query) ? ARGUMENTS[query as WithArguments] : undefined;
  if (schema) checked(schema, given);
  return given;
}

const DEEPEST = 16;

/** Deep nesting would overflow the stack of whatever walks it. */
function isShallow(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return room > 0 && Object.values(value).every((inner) => isShallow(inner, room - 1));
}

export async function bodyOf<Value>(c: Context, schema: v.GenericSchema<unknown, Value>): Promise<Value> {
  const given: unknown = await c.req.json().catch(() => undefined);
  return checked(schema, isShallow(given, DEEPEST) ? given : undefined);
}

/** A request about a copy: `about` in the address, which may name it by key, and otherwise the file as the body. */
export async function copyIn<About extends { copy?: string }>(
  c: Context,
  schema: v.GenericSchema<unknown, About>,
): Promise<Omit<About, "copy"> & { copy: Copy }> {
  const about = checked(schema, await new Response(c.req.query("about")).json().catch(() => undefined));
  return { ...about, copy: about.copy ?? new Uint8Array(await c.req.arrayBuffer()) };
}

const upload = v.object({
  parts: v.array(v.object({ name, pasted: flag })),
  options: v.looseObject(
    some({
      into: name,
      trainableOnly: flag,
      only: v.array(count),
      leaveOut: v.array(v.string()),
      show: v.array(v.string()),
      headerRow: count,
      corrections: v.record(v.string(), v.record(v.string(), v.unknown())),
    }),
  ),
  commit: flag,
});

/** An import comes as a form: `about` in JSON, and a `part` for each file or paste. */
export async function uploadIn(c: Context): Promise<{ files: SourceFile[]; options: ImportOptions; commit: boolean }> {
  const form = await c.req.formData().catch(() => new FormData());
  const about: unknown = await new Response(form.get("about")).json().catch(() => undefined);
  const { parts, options, commit } = checked(upload, about);
  const contents = checked(v.pipe(v.array(v.instance(Blob)), v.length(parts.length)), form.getAll("part"));
  const files = parts.map(async ({ name, pasted }, index): Promise<SourceFile> => {
    const content = contents[index] as Blob;
    return pasted ? { name, text: await content.text() } : { name, bytes: new Uint8Array(await content.arrayBuffer()) };
  });
  return { files: await Promise.all(files), options, commit };
}
