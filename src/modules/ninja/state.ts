import * as v from "valibot";
import { type Animal, field, figure, type Handler, type Held, Kit, text, type Values } from "../../kit.ts";
import { eachAttribute } from "./attributes.ts";

export const rulings = {
  weightGaps: field
    .choice("Weights the chart skips", { lower: "Use the row below", higher: "Use the row above" })
    .or("lower")
    .ruling(
      "The chart of falling objects has no row for weights of 16–19, 51–59 or 81–89.",
      "Such a weight uses the last row it has reached. We read the final row as 90 and up.",
    ),
  newOwner: field
    .choice("A new owner's points", { afresh: "Start from none", inherited: "Carry over" })
    .or("afresh")
    .ruling(
      "The player earns the Obedience points. Nothing is said of a pet that changes hands.",
      "Each character earns their own points with a pet. The pet keeps its skills.",
    ),
  staminaRefills: field
    .choice("Stamina refills", { turn: "Each turn", day: "Each day" })
    .or("turn")
    .ruling(
      "A command costs a Stamina point. The page does not say when it comes back.",
      "On the next turn. That trains a pet within a minute, so each day is offered as a slower reading.",
    ),
};

export const ACQUISITIONS = ["found", "bought", "stolen", "given"] as const;

/** `exertion` is the Stamina last spent, and when. */
export const characterPart = v.strictObject({
  health: figure,
  stamina: figure,
  exertion: v.optional(v.strictObject({ at: figure, points: figure })),
});

export const petPart = v.strictObject({
  ...eachAttribute(() => figure),
  ...characterPart.entries,
  /** Absent where other rules give it hit points. */
  health: v.optional(figure),
  acquired: v.optional(v.picklist(ACQUISITIONS)),
  carePerDay: text,
  skills: v.array(text),
});

export interface Ninja {
  animal: { ninja: Held<typeof petPart> };
  handler: { ninja: Held<typeof characterPart> };
  world: object;
  rulings: Values<typeof rulings>;
}

export type Pet = Animal<Ninja>;
export type Character = Handler<Ninja>;

export const kit: Kit<Ninja> = new Kit();
