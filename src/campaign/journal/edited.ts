import * as v from "valibot";
import { type JournalEntry, stepsIn } from "./entries.ts";

// A line without its sum has been edited by hand, so all that a screen reads of it is checked. The records that its
// patch leaves are checked when the campaign is opened.

const whole = v.pipe(v.number(), v.safeInteger());
const time = v.pipe(whole, v.minValue(0));
const amount = v.pipe(v.string(), v.regex(/^-?\d+(?:\.\d+|\/0*[1-9]\d*)?$/));
const audience = v.optional(v.union([v.boolean(), v.array(v.string())]));

/** An input names a record by its id, and carries an entry whole. */
function isInput(value: unknown, depth: number = 0): boolean {
  if (typeof value !== "object" || value === null) return true;
  if ("id" in value && typeof value.id !== "string") return false;
  if ("entry" in value && !v.is(v.looseObject({ name: v.string() }), value.entry)) return false;
  return depth < 32 && Object.values(value).every((part) => isInput(part, depth + 1));
}

function stepSchema(): v.GenericSchema {
  const roll = v.looseObject({
    label: v.string(),
    dice: v.string(),
    faces: v.array(v.number()),
    modifiers: v.optional(v.array(v.looseObject({ label: v.string(), value: v.number() }))),
    total: v.number(),
    public: audience,
    about: v.optional(v.array(v.string())),
  });
  const event = v.looseObject({
    kind: v.string(),
    at: whole,
    text: v.array(v.union([v.string(), v.strictTuple([v.string()])])),
    public: audience,
    aside: v.optional(v.looseObject({ text: v.string(), public: audience })),
    rolls: v.optional(v.array(roll)),
  });
  const charge = { what: v.string(), coins: amount, supply: v.optional(v.string()), quantity: v.optional(amount) };
  const call = v.looseObject({
    action: v.string(),
    input: v.pipe(
      v.looseObject({}),
      v.check((input) => isInput(input)),
    ),
  });
  return v.looseObject({
    at: time,
    until: v.optional(time),
    command: v.variant("type", [
      v.looseObject({ type: v.literal("do"), ...call.entries }),
      v.looseObject({ type: v.literal("advance"), span: v.union([v.string(), whole]) }),
      v.looseObject({ type: v.literal("batch"), label: v.string(), commands: v.array(call) }),
    ]),
    dice: v.array(v.looseTuple([v.string(), v.string(), whole, whole, whole, whole])),
    events: v.array(event),
    ledger: v.array(v.looseObject({ ...charge, day: whole, animal: v.optional(v.string()) })),
    upkeep: v.optional(v.array(v.strictTuple([whole, v.array(v.string()), v.array(v.looseObject(charge))]))),
    begun: v.optional(v.array(v.looseTuple([v.string(), v.string(), whole]))),
  });
}

let schema: v.GenericSchema | undefined;

/** The part of an edited entry that is not as it must be: "events.0.text". */
export function misfitIn(entry: JournalEntry): string | undefined {
  for (const step of stepsIn(entry)) {
    schema ??= stepSchema();
    const [issue] = v.safeParse(schema, step, { abortEarly: true }).issues ?? [];
    if (issue) return v.getDotPath(issue) ?? "step";
  }
  return undefined;
}
