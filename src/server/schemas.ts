import type { Context } from "hono";
import * as z from "zod";
import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import type { Submission } from "../campaign/contract/commands.ts";
import type { ImportOptions, SourceFile } from "../formats/import.ts";
import type { NewCampaign } from "../host/host.ts";
import type { QueryName } from "../host/queries.ts";

const name = z.string().max(LIMITS.textLength);
const count = z.int().min(0);
const input = z.record(z.string(), z.unknown());
const seed = z.union([name, z.number()]);
const dice = z.union([
  z.string(),
  z.array(z.union([z.number(), z.enum(["?", "..."]), z.object({ total: z.number() })])),
]);

const action = z.object({ type: z.literal("do"), action: name, input, queued: z.boolean().optional() });

const command = z.discriminatedUnion("type", [
  action,
  z.object({ type: z.literal("advance"), span: z.union([count, name]), through: z.boolean().optional() }),
  z.object({
    type: z.literal("batch"),
    label: name,
    commands: z.array(action.extend({ where: name.optional() })),
    quiet: z.boolean().optional(),
  }),
  z.object({
    type: z.literal("fix"),
    entry: z.int(),
    dice: dice.optional(),
    faces: z.record(z.string(), z.number()).optional(),
    input: input.optional(),
    strike: z.boolean().optional(),
  }),
  z.object({ type: z.literal("insert"), day: z.number(), command: action }),
  z.object({ type: z.literal("undo") }),
  z.object({ type: z.literal("redo") }),
]);

const submission: z.ZodType<Submission> = z.object({
  command,
  dice: dice.optional(),
  ask: z.boolean().optional(),
  seed: seed.optional(),
  overrule: name.optional(),
  preview: z.boolean().optional(),
  id: z.string().min(1).max(LIMITS.nameLength).optional(),
});

const newCampaign: z.ZodType<NewCampaign> = z.object({
  ruleset: name,
  name: name.optional(),
  example: z.boolean().optional(),
});

export const BODIES = {
  newCampaign,
  query: z.object({ args: input.default({}), as: name.optional() }),
  submit: z.object({ submission, as: name.optional() }),
  link: z.object({ handler: name, revoked: z.boolean() }),
  settings: z.object({ typedDice: z.boolean() }),
  dismissal: z.object({ id: name, note: name.optional() }),
};

const days = { from: z.number(), to: z.number(), last: count };

export const ANSWERS = z.object({
  verb: z.enum(["odds", "calc", "plan"]),
  question: name,
  inputs: z.array(z.looseObject({ ruling: input.optional(), seed: seed.optional() })),
  brief: z.boolean().optional(),
});

export const DICE = z.object({ expressions: z.array(name) });

/** Arguments that a view has no use for are let through, and ignored. */
const ARGUMENTS: Partial<Record<QueryName, z.ZodObject>> = {
  sheet: z.object({ name, players: z.boolean().optional() }),
  rules: z.object({ players: z.boolean() }).partial(),
  page: z.object({ id: name }),
  agenda: z.object({ most: count }).partial(),
  journal: z.object({ ...days, about: name, before: count, mostEvents: count }).partial(),
  ledger: z.object({ ...days, animal: name }).partial(),
  actions: z.object({ about: name }).partial(),
  form: z.object({ action: name, input: input.optional() }),
  catalog: z.object({ id: name }),
  entry: z.object({ catalog: name, name }),
  export: z
    .object({ name, audience: z.enum(["gm", "players"]), ...days })
    .partial()
    .extend({ format: name }),
  answers: ANSWERS,
  dice: DICE,
};

export function checked<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { data, error } = schema.safeParse(given);
  if (!error) return data;
  const where = error.issues[0]?.path.join(".");
  throw new InputError(
    `The server could not make sense of ${where ? `"${where}" in ` : ""}that request. Reload the page.`,
  );
}

export function queryArguments(query: string, given: object): object {
  const schema = Object.hasOwn(ARGUMENTS, query) ? ARGUMENTS[query as QueryName] : undefined;
  if (schema) checked(schema, given);
  return given;
}

const DEEPEST = 16;

/** Deep nesting would overflow the stack of whatever walks it. */
function isShallow(value: unknown, room: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return room > 0 && Object.values(value).every((inner) => isShallow(inner, room - 1));
}

export async function bodyOf<Value>(c: Context, schema: z.ZodType<Value>): Promise<Value> {
  const given: unknown = await c.req.json().catch(() => undefined);
  return checked(schema, isShallow(given, DEEPEST) ? given : undefined);
}

const upload = z.object({
  parts: z.array(z.object({ name, pasted: z.boolean() })),
  options: z.looseObject({ into: name, trainableOnly: z.boolean(), only: z.array(count) }).partial(),
  commit: z.boolean(),
});

/** An import comes as a form: `about` in JSON, and a `part` for each file or paste. */
export async function uploadIn(c: Context): Promise<{ files: SourceFile[]; options: ImportOptions; commit: boolean }> {
  const form = await c.req.formData().catch(() => new FormData());
  const about: unknown = await new Response(form.get("about")).json().catch(() => undefined);
  const { parts, options, commit } = checked(upload, about);
  const contents = checked(z.array(z.instanceof(Blob)).length(parts.length), form.getAll("part"));
  const files = parts.map(async ({ name, pasted }, index): Promise<SourceFile> => {
    const content = contents[index] as Blob;
    return pasted ? { name, text: await content.text() } : { name, bytes: new Uint8Array(await content.arrayBuffer()) };
  });
  return { files: await Promise.all(files), options, commit };
}
