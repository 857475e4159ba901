import * as v from "valibot";
import type { Stored } from "../../campaign/contract/stored.ts";
import { figure, flag, type Schema, schemaOf, text } from "../../campaign/state/schema.ts";
import { type Breed, breeds } from "./breeds.ts";
import { GAITS, type Legs } from "./movement.ts";
import type { Osr } from "./shape.ts";

const burden = v.entriesFromList(["cargo", "fatigue", "exhaustion"], figure);
const PACES = ["march", "forced", "double"] as const;

const journey = v.strictObject({
  route: v.strictObject({
    to: v.optional(text),
    days: v.optional(figure),
    miles: v.optional(figure),
    ...v.entriesFromList(["marches", "grazing", "cargo"], figure),
    pace: v.picklist(PACES),
    dry: flag,
    buying: flag,
  }),
  people: v.record(text, v.literal(true)),
  animals: v.array(text),
  riders: v.record(text, text),
  leaveAt: text,
  carriers: v.array(text),
  underWay: v.optional(
    v.strictObject({
      ...v.entriesFromList(["day", "watch", "miles", "marched", "grazed", "startedAt", "nextAt"], figure),
      orders: v.optional(v.picklist([...PACES, "pasture", "rest", "sleep"])),
    }),
  ),
});

const stride = {
  ...v.entriesFromList(["at", "left", "fatigue"], figure),
  ...v.entriesFromList(["aloft", "exposed", "down"], flag),
};

const runner = {
  side: v.picklist(["pursuer", "quarry"]),
  gait: v.picklist(GAITS),
  from: figure,
  stride: v.strictObject(stride),
  fate: v.optional(v.picklist(["caught", "escaped"])),
};

const legs = v.strictObject({
  ...v.entriesFromList(["actions", "stride", "encumbrance", "load", "strength"], figure),
  flies: flag,
  might: v.any(),
}) as Schema<Legs>;

const chase = v.strictObject({
  runners: v.array(
    v.union([
      v.strictObject({ ...runner, who: v.picklist(["animal", "person"]), id: text, load: figure }),
      v.strictObject({ ...runner, who: v.literal("stranger"), name: text, kind: text, legs }),
    ]),
  ),
  refuge: figure,
  rounds: figure,
});

export const stored: Stored<Osr> = {
  version: 1,
  schemas: {
    animal: v.strictObject({
      ...burden,
      ...v.entriesFromList(["bornAt", "hp", "maxHp", "level", "xp", "declines"], figure),
      breed: text,
      houseBreed: v.optional(schemaOf(breeds.definition.fields) as Schema<Breed>),
      price: text,
      adjusted: v.record(text, figure),
      master: v.optional(text),
      rider: v.optional(text),
      ironRations: v.optional(flag),
      aloft: v.optional(flag),
      friends: v.array(text),
      training: v.array(text),
    }),
    handler: v.strictObject({
      ...burden,
      ...v.entriesFromList(["bornAt", "str", "dex", "con", "might", "will", "wile", "sneak", "swim", "climb"], figure),
      ...v.entriesFromList(["hp", "maxHp", "actions", "encumbrance", "weight"], v.optional(figure)),
      startingMoney: v.optional(text),
    }),
    project: v.strictObject({ what: v.optional(text) }),
    world: v.strictObject({
      journey: v.optional(journey),
      chase: v.optional(chase),
      strides: v.optional(v.record(text, v.strictObject({ ...stride, round: figure }))),
      offers: v.optional(v.array(v.strictObject({ breed: text, hp: figure }))),
    }),
  },
};
