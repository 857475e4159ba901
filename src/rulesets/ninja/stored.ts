import * as v from "valibot";
import type { Stored } from "../../campaign/contract/stored.ts";
import { figure, text } from "../../campaign/state/schema.ts";
import { ACQUISITIONS, eachAttribute, type Ninja } from "./shape.ts";

const body = {
  health: figure,
  damage: figure,
  stamina: figure,
  exertion: v.optional(v.strictObject({ turn: figure, points: figure })),
};

export const stored: Stored<Ninja> = {
  version: 1,
  schemas: {
    animal: v.strictObject({
      ...eachAttribute(() => figure),
      ...body,
      acquired: v.optional(v.picklist(ACQUISITIONS)),
      carePerDay: text,
      bonds: v.record(text, v.strictObject({ earned: figure, spent: figure })),
      skills: v.array(text),
    }),
    handler: v.strictObject(body),
    project: v.strictObject({}),
    world: v.strictObject({}),
  },
};
