import * as v from "valibot";
import type { Stored } from "../../campaign/contract/stored.ts";
import { figure, flag, type Schema, schemaOf, text } from "../../campaign/state/schema.ts";
import { creatures } from "./bestiary.ts";
import type { Creature } from "./creature.ts";
import { ATTITUDES, DIETS, type Valenor } from "./shape.ts";

const lesson = v.strictObject({
  trick: text,
  detail: v.optional(text),
  miles: v.optional(figure),
  replaces: v.optional(text),
  proficiency: v.optional(figure),
});

const bond = v.strictObject({
  attitude: v.picklist(ATTITUDES),
  failures: figure,
  suffering: v.picklist(["none", "wary", "refusing"]),
});

export const stored: Stored<Valenor> = {
  version: 1,
  schemas: {
    animal: v.strictObject({
      creature: schemaOf(creatures.definition.fields) as Schema<Creature>,
      diet: v.picklist(DIETS),
      ...v.entriesFromList(["reared", "admitted", "excused", "predator", "partyPet"], v.optional(flag)),
      doublings: v.optional(figure),
      food: v.optional(text),
      water: v.optional(text),
      tricks: v.array(lesson),
      bonds: v.record(text, bond),
      picks: v.optional(v.strictObject({ count: figure, proficiency: figure })),
      damage: v.optional(figure),
      attacking: v.optional(text),
    }),
    handler: v.strictObject({ bonus: figure, nature: flag, level: figure }),
    project: v.strictObject({
      successes: figure,
      failures: figure,
      lessons: v.array(lesson),
      overruled: v.optional(flag),
      route: v.optional(
        v.strictObject({ name: text, seconds: figure, leg: v.picklist(["out", "home"]), returns: flag }),
      ),
    }),
    world: v.strictObject({ commands: v.record(text, figure) }),
  },
};
