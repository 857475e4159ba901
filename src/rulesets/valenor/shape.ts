import type { Exact } from "../../basics/exact.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { Kit } from "../../campaign/contract/kit.ts";
import type { Animal, Handler, Id } from "../../campaign/state/records.ts";
import type { Creature } from "./creature.ts";

const price = (label: string, gp: string): ReturnType<ReturnType<typeof field.amount>["or"]> =>
  field.amount(`${label} (gp)`, { min: 0, max: 1_000_000 }).or(gp);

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
    .ruling(
      "Each taming check takes a workweek, whose length it does not give.",
      "Five days, with the check on the last.",
    ),
  feedIdlePets: field
    .flag("Feed idle pets")
    .ruling(
      "It prices food and water for taming, and for courses, which repeat taming.",
      "Off: a pet costs nothing between courses. Turn it on to charge its food and water every day.",
    ),
  hayPrice: price("Hay, a pound", "0.01"),
  meatPrice: price("Meat, a pound", "0.02"),
  waterPrice: price("Water, a gallon", "0.1"),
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
export type Rulings = Values<typeof rulings>;

export const DIETS = ["hay", "meat"] as const;
export type Diet = (typeof DIETS)[number];

export const ATTITUDES = ["indifferent", "friendly", "hostile"] as const;
export type Attitude = (typeof ATTITUDES)[number];

export const SUFFERINGS = { none: "None", wary: "Wary", refusing: "No longer listens" } as const;
export type Suffering = keyof typeof SUFFERINGS;

/** What lies between one animal and one handler. */
export interface Bond {
  attitude: Attitude;
  /** Failed taming checks, which outlast an abandoned attempt. */
  failures: number;
  suffering: Suffering;
}

/** A trick as one animal knows it, or is to learn it. */
export interface Lesson {
  trick: string;
  /** What was chosen at learning: a posture, a signal, an act, a route. */
  detail?: string;
  miles?: number;
  /** The route that this one takes the place of. */
  replaces?: string;
  /** The trainer's proficiency bonus on the day it was taught. */
  proficiency?: number;
}

export interface Tally {
  successes: number;
  failures: number;
}

/** All that the rules need to know of an animal, whether or not it is in a campaign. */
export interface Pupil {
  creature: Creature;
  diet: Diet;
  reared?: boolean;
  /** The GM finds it beastlike enough. */
  admitted?: boolean;
  /** The GM has overruled whatever stood in the way of training it. */
  excused?: boolean;
  /** Absent, it is a predator if it eats meat. */
  predator?: boolean;
  /** Of a Gargantuan's length, beyond the first. */
  doublings?: number;
  /** Pounds and gallons a day, in place of its size's. */
  food?: Exact;
  water?: Exact;
  tricks: Lesson[];
}

export interface Trainer {
  /** The whole Animal Handling bonus. */
  bonus: number;
  nature: boolean;
}

export interface Valenor {
  animal: Pupil & {
    /** Friendly to every handler with whom it has no bond of its own. */
    partyPet?: boolean;
    bonds: Record<Id, Bond>;
    /** Tricks earned and not yet chosen, and the proficiency bonus of the trainer who earned them. */
    picks?: { count: number; proficiency: number };
    damage?: number;
    attacking?: string;
  };
  handler: Trainer & { level: number };
  project: Tally & {
    /** Tricks named in advance. */
    lessons: Lesson[];
    /** The GM has overruled the objections to them. */
    overruled?: boolean;
    /** For a delivery, which keeps no tally. */
    route?: { name: string; seconds: number; leg: "out" | "home"; returns: boolean };
  };
  /** Commands given this round, by handler. */
  world: { commands: Record<Id, number> };
  rulings: Rulings;
}

export type Pet = Animal<Valenor>;
export type Keeper = Handler<Valenor>;

export const kit: Kit<Valenor> = new Kit();

export const SECRETS = {
  figures: { label: "Its figures", revealedAtFirst: true },
  progress: { label: "Its progress", revealedAtFirst: true },
};
export const FIGURES = ["figures"] as const;
export const PROGRESS = ["progress"] as const;
/** Tracks and forecasts give away both. */
export const FIGURES_AND_PROGRESS = ["figures", "progress"] as const;

export function figuresAreOpen({ revealed }: Pet): boolean {
  return revealed.figures !== false;
}
