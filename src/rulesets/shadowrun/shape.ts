import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { Kit } from "../../campaign/contract/kit.ts";
import type { Animal, Handler } from "../../campaign/state/records.ts";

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
  workingHours: field
    .integer("Hours a trainer can work in a day", { min: 2, max: 24 })
    .or(8)
    .ruling(
      "A course takes two hours a day. It sets no limit on courses.",
      "A warning past eight hours, or four courses.",
    ),
};
export type Rulings = Values<typeof rulings>;

export const TRAINABILITIES = ["none", "low", "medium", "high"] as const;
export type Trainability = (typeof TRAINABILITIES)[number];

export const KINDS = ["reaction", "trick", "task"] as const;
export type Kind = (typeof KINDS)[number];

/** How many abilities it can hold. `shared` counts tricks and tasks together; whatever is absent has no limit. */
export type Capacity = { [Slot in Kind | "shared"]?: number };

/** An ability, or one variant of it, as one animal knows it or is taught it. */
export interface Lesson {
  ability: string;
  kind: Kind;
  variant?: string;
}

/** What an animal is doing on command. */
export interface Activity {
  ability: string;
  /** Its foe, ward, quarry or object. */
  target?: string;
  /** When it stops of its own accord. */
  until?: number;
  /** It is in a fight, from which a Serious wound drives it. */
  fighting?: boolean;
  /** What it goes back to once its time is up. */
  resumes?: Activity;
}

export interface Traits {
  trainability: Trainability;
  willpower: number;
  perception: number;
  scent: boolean;
  hands: boolean;
}

export interface Skills {
  /** Veterinary Sciences; 0 is untrained. */
  skill: number;
  concentrations: { species: string; rating: number }[];
  handling?: number;
  training?: number;
  raising?: number;
  /** Rolled by the untrained. */
  attribute: number;
}

export interface Shadowrun {
  animal: Traits & {
    /** The entry that it was made from, where its kind is called something else. */
    species?: string;
    capacity: Capacity;
    known: Lesson[];
    never: Lesson[];
    boxes: number;
    activity?: Activity;
  };
  handler: Skills;
  /** A course. Its length and its result are rolled at the start. */
  project: { lesson: Lesson; days: number; learns: boolean; target: number };
  world: Record<string, never>;
  rulings: Rulings;
}

export type Critter = Animal<Shadowrun>;
export type Trainer = Handler<Shadowrun>;

export const kit: Kit<Shadowrun> = new Kit();

export const SECRETS = {
  capacity: { label: "How much it can learn" },
  course: { label: "Its courses' rolls and lengths" },
  willpower: { label: "Its Willpower", revealedAtFirst: true },
};
export const CAPACITY = ["capacity"] as const;
export const COURSE = ["course"] as const;
export const WILLPOWER = ["willpower"] as const;

export const ROUND_SECONDS = 3;
