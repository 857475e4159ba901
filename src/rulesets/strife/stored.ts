import * as v from "valibot";
import type { Stored } from "../../campaign/contract/stored.ts";
import { entriesOf, figure, flag, text } from "../../campaign/state/schema.ts";
import { figureFields, SIZES } from "./codex.ts";
import { METHODS, STAT_OF } from "./methods.ts";
import type { Strife } from "./shape.ts";

const method = v.picklist(METHODS);

const advantage = v.strictObject({
  label: text,
  value: figure,
  task: v.optional(v.picklist(["taming", "training", "control"])),
  method: v.optional(method),
  kind: v.optional(text),
});

export const stored: Stored<Strife> = {
  version: 1,
  schemas: {
    animal: v.strictObject({
      ...entriesOf(figureFields),
      tamed: v.optional(v.strictObject({ by: v.optional(text), day: v.optional(figure) })),
      consent: v.record(text, flag),
      sets: v.array(text),
      control: v.optional(v.strictObject({ handler: text, method })),
      failedOn: v.optional(figure),
      ...v.entriesFromList(["broken", "attacked", "away", "penned", "unnatural", "hurt", "loose"], v.optional(flag)),
      keep: v.optional(text),
    }),
    handler: v.strictObject({
      ...v.entriesFromList(Object.values(STAT_OF), figure),
      rank: figure,
      size: v.picklist(SIZES),
      advantages: v.array(advantage),
    }),
    project: v.strictObject({ method, won: figure, spent: figure, set: v.optional(text), allowed: v.optional(flag) }),
    world: v.strictObject({}),
  },
};
