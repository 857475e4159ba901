import * as v from "valibot";
import type { Stored } from "../../campaign/contract/stored.ts";
import { figure, flag, type Schema, text } from "../../campaign/state/schema.ts";
import { type Activity, KINDS, type Shadowrun, TRAINABILITIES } from "./shape.ts";

const lesson = v.strictObject({ ability: text, kind: v.picklist(KINDS), variant: v.optional(text) });

const activity: Schema<Activity> = v.strictObject({
  ability: text,
  target: v.optional(text),
  until: v.optional(figure),
  fighting: v.optional(flag),
  resumes: v.optional(v.lazy(() => activity)),
});

export const stored: Stored<Shadowrun> = {
  version: 1,
  schemas: {
    animal: v.strictObject({
      trainability: v.picklist(TRAINABILITIES),
      willpower: figure,
      perception: figure,
      scent: flag,
      hands: flag,
      species: v.optional(text),
      capacity: v.record(v.picklist([...KINDS, "shared"]), figure),
      known: v.array(lesson),
      never: v.array(lesson),
      boxes: figure,
      activity: v.optional(activity),
    }),
    handler: v.strictObject({
      skill: figure,
      concentrations: v.array(v.strictObject({ species: text, rating: figure })),
      handling: v.optional(figure),
      training: v.optional(figure),
      raising: v.optional(figure),
      attribute: figure,
    }),
    project: v.strictObject({ lesson, days: figure, learns: flag, target: figure }),
    world: v.strictObject({}),
  },
};
