import * as v from "valibot";
import type * as core from "../../kit.ts";
import { allOptional, entriesOf, field, figure, flag, type Held, Kit, text, type Values } from "../../kit.ts";
import { type FifthEdition, price } from "../fifth-edition/state.ts";

export const rulings = {
  tamingSuccesses: field
    .choice("Successes needed", { "hit-dice": "Hit dice", ten: "Ten" })
    .or("hit-dice")
    .ruling(
      "It asks for as many successes as the animal has hit dice, and then, in the same paragraph, for ten.",
      "Hit dice, for taming and for courses. At +5 a mastiff is then tamed 87.5% of the time; under ten, 1.9%.",
    ),
  workweekDays: field
    .integer("Days in a workweek", { min: 1, max: 30 })
    .or(5)
    .ruling("Each taming check takes a workweek, of no stated length.", "Five days, with the check on the last."),
  feedIdlePets: field
    .flag("Feed idle pets")
    .ruling(
      "It prices food and water for taming, and for courses, which repeat taming.",
      "Off: a pet costs nothing between courses. Turn it on to charge its food and water every day.",
    ),
  baseDc: field.integer("DC before the challenge rating", { min: 0, max: 40 }).or(10),
  mostFailures: field.integer("Failures that end a taming", { min: 1, max: 20 }).or(3),
  kennelTiny: price("Tiny kennel, a day", "0.1"),
  kennelSmall: price("Small kennel, a day", "0.2"),
  kennelMedium: price("Medium kennel, a day", "1"),
  kennelLarge: price("Large kennel, a day", "2"),
  kennelHuge: price("Huge kennel, a day", "4"),
  kennelGargantuan: price("Gargantuan kennel, a day", "8").ruling(
    "The Huge fee doubles each time the creature's length does.",
    "8 gp. Enter any further doublings of length on the animal.",
  ),
};

export const circumstances = {
  reared: field.flag("Reared from infancy").help("It must have been, if it has a mental score of 2."),
  admitted: field.flag("Admitted as beastlike").advanced().help("The GM's say-so for a dragon, monstrosity or plant."),
  predator: field.flag("Predator").advanced().help("Left empty, it is one unless it eats hay."),
  doublings: field
    .integer("Further doublings of length", { min: 0, max: 10 })
    .optional()
    .advanced()
    .help("Each doubles a Gargantuan's kennel fee."),
};

export const settable = allOptional({
  ...circumstances,
  excused: field.flag("Trainable whatever its kind").advanced(),
  /** Friendly to every handler with whom it has no bond of its own. */
  partyPet: field.flag("Friendly to the whole party").advanced(),
});

export const trainerFields = {
  bonus: field.integer("Animal Handling bonus", { min: -20, max: 50 }).help("The whole bonus, with proficiency."),
  nature: field.flag("Proficient in Nature").help("It gives advantage on taming and training."),
};

/** A trick as one animal knows it, or is to learn it. */
const lesson = v.strictObject({
  trick: text,
  /** What was chosen at learning: a posture, a signal, an act, a route. */
  detail: v.optional(text),
  miles: v.optional(figure),
  /** The route that this one takes the place of. */
  replaces: v.optional(text),
  /** The trainer's proficiency bonus on the day it was taught. */
  proficiency: v.optional(figure),
});
export type Lesson = Held<typeof lesson>;

export const animalPart = v.strictObject({
  ...entriesOf(settable),
  tricks: v.array(lesson),
  /** Tricks earned and not yet chosen, and the proficiency bonus of the trainer who earned them. */
  picks: v.optional(v.strictObject({ count: figure, proficiency: figure })),
  attacking: v.optional(text),
  /** The day of its last hunt. */
  huntedOn: v.optional(figure),
});

export type Trainer = Values<typeof trainerFields>;

/** By handler: how much of this round's turn their commands have taken. */
export const worldPart = v.strictObject({ commands: v.record(text, figure) });

/** Of a taming or a course. `lessons` were named in advance, and the GM may have `overruled` the objections to them. */
export const progress = v.strictObject({
  successes: figure,
  failures: figure,
  lessons: v.array(lesson),
  overruled: v.optional(flag),
});
export type Progress = Held<typeof progress>;

export const ATTITUDES = ["indifferent", "friendly", "hostile"] as const;
export type Attitude = (typeof ATTITUDES)[number];

export const SUFFERINGS = { none: "None", wary: "Wary", refusing: "No longer listens" } as const;
export type Suffering = keyof typeof SUFFERINGS;

export const bond = {
  attitude: v.picklist(ATTITUDES),
  suffering: v.picklist(Object.keys(SUFFERINGS)),
  failures: figure,
};

export interface Valenor extends FifthEdition {
  animal: FifthEdition["animal"] & { valenor: Held<typeof animalPart> };
  handler: FifthEdition["handler"] & { valenor: Trainer };
  world: { valenor: Held<typeof worldPart> };
  rulings: FifthEdition["rulings"] & Values<typeof rulings>;
}

export const kit: Kit<Valenor> = new Kit();

/** An action's animal, and the handler if it is not the usual one. */
export const pair = { animal: kit.animal(), handler: kit.handler().optional() };

export type Animal = core.Animal<Valenor>;
export type Handler = core.Handler<Valenor>;
export type Rules = core.Rules<Valenor>;
export type World = core.World<Valenor>;
export type Play = core.Play<Valenor>;

/** All that the pure rules know of an animal, which need not be in a campaign. */
export type Trainee = Pick<Animal, "name" | "fifthEdition" | "valenor">;

export { FIGURES } from "../fifth-edition/state.ts";
export const PROGRESS = ["progress"] as const;
/** Tracks and forecasts give away both. */
export const FIGURES_AND_PROGRESS = ["figures", "progress"] as const;
