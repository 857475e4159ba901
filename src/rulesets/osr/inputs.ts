import { InputError } from "../../basics/errors.ts";
import { field } from "../../campaign/contract/fields.ts";
import { MOST_HP } from "./breeds.ts";
import { GAITS } from "./movement.ts";
import { type Beast, type Creature, isBeast, kit, type Person } from "./shape.ts";

/** Inputs that actions, questions and the GM's overrules share. */
export const STONE = { min: 0, max: 10_000 };
export const HP = { min: 1, max: MOST_HP };
export const LEVEL = { min: 0, max: 30 };
export const FEET = { min: 0, max: 150_000 };

export const encumbrance = field.integer("Encumbrance (stone)", { min: 1, max: 500 });
export const age = field.integer("Age", { min: 0, max: 1_000 });
export const birthdayIn = field.integer("Days until the next birthday", { min: 1, max: 365 });
export const cargo = field.number("Gear carried (stone)", STONE);
export const gait = field.choice("Gait", GAITS).help("A bird soars for a run, and flies for a sprint.");
export const inches = field.number("Height in inches", { min: 0, max: 1_200 }).help("Four feet is 48.");

export const burden = {
  cargo,
  fatigue: field.number("Fatigue (stone)", STONE),
  exhaustion: field.number("Exhaustion (stone)", STONE),
};

/** For actions that suit animals and people alike. */
export const anyone = { animal: kit.animal().optional(), handler: kit.handler("Character").optional() };

/** The animal if one is named, since a player's own name is always added to what they ask for. */
export function whoOf({ animal, handler }: { animal?: Beast; handler?: Person }): Creature {
  const who = animal ?? handler;
  if (!who) throw new InputError("Name an animal or a character (handler).", "animal");
  return who;
}

/** The input that names this one to an action for `anyone`. */
export function naming(creature: Creature): Record<string, string> {
  return { [isBeast(creature) ? "animal" : "handler"]: creature.name };
}
