import * as v from "valibot";
import {
  type Animal,
  entriesOf,
  field,
  figure,
  flag,
  type Handler,
  type Held,
  Kit,
  type Schema,
  text,
  type Values,
} from "../../kit.ts";

export const rulings = {
  slotRounding: field
    .choice("Rounding of 1D6/2 and 1D6/3", ["up", "down"])
    .or("up")
    .ruling(
      "It divides dice for capacity and for weeks, and does not say which way to round.",
      "Up. Rounding down would give courses that take no time.",
    ),
  attackTest: field
    .choice("The Attack test", { opposed: "Opposed", "target-4": "Both at target 4" })
    .or("opposed")
    .ruling(
      "Attack is a test resisted by Willpower, with no target numbers given.",
      "Opposed: each side's dice are the other's target, and the handler needs more successes. Or both roll against 4.",
    ),
};
export type Rulings = Values<typeof rulings>;

// Audiences: players see what is marked with one of these once that secret is revealed.
export const CAPACITY = ["capacity"] as const;
export const COURSE = ["course"] as const;
export const WILLPOWER = ["willpower"] as const;

export const TRAINABILITIES = ["none", "low", "medium", "high"] as const;
export type Trainability = (typeof TRAINABILITIES)[number];

export const KINDS = ["reaction", "trick", "task"] as const;
export type Kind = (typeof KINDS)[number];

export const traitFields = {
  trainability: field.choice("Trainability", TRAINABILITIES),
  willpower: field.integer("Willpower", { min: 1, max: 30 }).or(3).help("It resists the order to attack."),
  perception: field.integer("Perception dice", { min: 1, max: 30 }).or(3).advanced(),
  body: field.integer("Body", { min: 1, max: 30 }).optional().help("The dice with which it resists damage."),
  scent: field.flag("Tracks by scent"),
  hands: field.flag("Can hold a weapon").advanced(),
};
export type Traits = Values<typeof traitFields>;

const RATING = { min: 0, max: 30 };

export const skillFields = {
  skill: field.integer("Veterinary Sciences", RATING).or(0).help("0 is untrained."),
  concentrations: field
    .rows("Concentrations", { species: field.name("Species"), rating: field.integer("Rating", RATING) })
    .or([])
    .help("The rating with one kind of animal, such as dogs."),
  handling: field.integer("Handling specialization", RATING).optional().help("Its rating, for commands."),
  training: field.integer("Training specialization", RATING).optional().help("Its rating, for courses."),
  raising: field.integer("Raising specialization", RATING).optional().advanced(),
  attribute: field.integer("Attribute", { min: 1, max: 30 }).or(3).advanced().help("What the untrained roll."),
};
export type Skills = Values<typeof skillFields>;

/** An ability, or one variant of it, as one animal knows it or is taught it. */
export const lessonSchema = v.strictObject({ ability: text, kind: v.picklist(KINDS), variant: v.optional(text) });
export type Lesson = Held<typeof lessonSchema>;

/** How many abilities it can hold. `shared` counts tricks and tasks together; whatever is absent has no limit. */
const capacity = v.record(v.picklist([...KINDS, "shared"]), figure);
export type Capacity = Held<typeof capacity>;

/** A course's length and result, which are rolled at its start. */
const course = v.strictObject({ lesson: lessonSchema, days: figure, learns: flag, target: figure });
export type Course = Held<typeof course>;

/** What an animal is doing on command. */
export interface OngoingTask {
  ability: string;
  /** Its foe, ward, quarry or object. */
  target?: string;
  /** When it stops of its own accord. */
  until?: number;
  fighting?: boolean;
  /** What it goes back to once its time is up. */
  resumes?: OngoingTask;
}

const activity: Schema<OngoingTask> = v.strictObject({
  ability: text,
  target: v.optional(text),
  until: v.optional(figure),
  fighting: v.optional(flag),
  resumes: v.optional(v.lazy(() => activity)),
});

export const animalPart = v.strictObject({
  ...entriesOf(traitFields),
  /** Absent, for an animal made by other rules, until the GM gives it. */
  trainability: v.optional(v.picklist(TRAINABILITIES)),
  /** The entry that it was made from, where its kind is called something else. */
  species: v.optional(text),
  capacity,
  known: v.array(lessonSchema),
  never: v.array(lessonSchema),
  /** Begun and not finished. They are the animal's, so that giving one up does not bring a new roll. */
  courses: v.array(course),
  activity: v.optional(activity),
});

export interface Shadowrun {
  animal: { shadowrun: Held<typeof animalPart> };
  handler: { shadowrun: Skills };
  world: object;
  rulings: Rulings;
}

export type Pet = Animal<Shadowrun>;
export type Trainer = Handler<Shadowrun>;

export const kit: Kit<Shadowrun> = new Kit();
