import * as v from "valibot";
import { type Animal, type Check, figure, flag, type Handler, type Held, Kit, text } from "../../kit.ts";
import type { Breeds } from "../breeds/state.ts";
import { GAITS } from "./rules/movement.ts";

/** For an animal or a handler. Fatigue is load, so `breeds` keeps it. */
export const part = v.strictObject({
  /** A bird that has taken wing, and so may soar or dive. */
  aloft: v.optional(flag),
  /** One who has dropped at the limit stays down until then. */
  restsUntil: v.optional(figure),
});

const stride = {
  ...v.entriesFromList(["at", "left", "fatigue"], figure),
  ...v.entriesFromList(["aloft", "exposed", "down"], flag),
};

const anyRunner = {
  side: v.picklist(["pursuer", "quarry"]),
  gait: v.picklist(GAITS),
  /** Where they began. */
  from: figure,
  stride: v.strictObject(stride),
  fate: v.optional(v.picklist(["caught", "escaped", "dead"])),
};

const mobility = v.strictObject({
  ...v.entriesFromList(["actions", "stride", "encumbrance", "load", "strength"], figure),
  flies: flag,
  might: v.custom<Check>((check) => typeof check === "object"),
});

/** One of the campaign's own, or a stranger with fixed figures. */
const runner = v.union([
  v.strictObject({ ...anyRunner, who: v.picklist(["animal", "person"]), id: text, load: figure }),
  v.strictObject({ ...anyRunner, who: v.literal("stranger"), name: text, kind: text, mobility }),
]);

/** The quarry is safe at the `refuge`, in feet from the pursuer's start. */
const chase = v.strictObject({ runners: v.array(runner), refuge: figure, rounds: figure });

export const worldPart = v.strictObject({
  chase: v.optional(chase),
  /** How each one who has acted in this scene stands, as of the round given. */
  strides: v.optional(v.record(text, v.strictObject({ ...stride, round: figure, fought: v.optional(flag) }))),
});

export type Runner = Held<typeof runner>;
export type Chase = Held<typeof chase>;

export interface Chases {
  animal: Breeds["animal"] & { chases: Held<typeof part> };
  handler: Breeds["handler"] & { chases: Held<typeof part> };
  world: Breeds["world"] & { chases: Held<typeof worldPart> };
  rulings: Breeds["rulings"];
}

export type Creature = Animal<Chases> | Handler<Chases>;

export const kit: Kit<Chases> = new Kit();
