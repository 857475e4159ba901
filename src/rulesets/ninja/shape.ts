import type { Exact } from "../../basics/exact.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { Kit } from "../../campaign/contract/kit.ts";
import type { Animal, Handler, Id } from "../../campaign/state/records.ts";

export const ATTRIBUTES = {
  health: "HEA",
  stamina: "STA",
  defense: "DEF",
  movement: "MOV",
  carry: "CAR",
  stealth: "STE",
  strength: "STR",
  awareness: "AWA",
  obedience: "OBD",
} as const;

export type Attribute = keyof typeof ATTRIBUTES;
export const ATTRIBUTE_NAMES = Object.keys(ATTRIBUTES) as Attribute[];

/** The source gives no length for a turn. */
export const TURN_SECONDS = 6;

export const ACQUISITIONS = ["found", "bought", "stolen", "given"] as const;
export type Acquisition = (typeof ACQUISITIONS)[number];

/** What pets and characters have alike. */
export interface Body {
  health: number;
  damage: number;
  /** The allowance for one turn. */
  stamina: number;
  /** Stamina used, and the turn in which that was. */
  exertion?: { turn: number; points: number };
}

/** One owner's Obedience points with one pet. */
export interface Bond {
  earned: number;
  /** On skills. */
  spent: number;
}

export interface PetData extends Body, Record<Attribute, number> {
  acquired?: Acquisition;
  carePerDay: Exact;
  bonds: Record<Id, Bond>;
  skills: string[];
}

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
};

export interface Ninja {
  animal: PetData;
  handler: Body;
  world: object;
  project: object;
  rulings: Values<typeof rulings>;
}

export type Pet = Animal<Ninja>;
export type Character = Handler<Ninja>;

export const kit: Kit<Ninja> = new Kit();

/** One value for each of the nine attributes. */
export function eachAttribute<Value>(make: (attribute: Attribute) => Value): Record<Attribute, Value> {
  return Object.fromEntries(ATTRIBUTE_NAMES.map((name) => [name, make(name)])) as Record<Attribute, Value>;
}

export const OBEDIENCE = { min: 1, max: 500 };
export const STAMINA = { min: 0, max: 100 };

export function scoreRange(attribute: Attribute): { min: number; max: number } {
  if (attribute === "obedience") return OBEDIENCE;
  return attribute === "stamina" ? STAMINA : { min: attribute === "health" ? 1 : 0, max: 100_000 };
}
