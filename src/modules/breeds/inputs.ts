import { field, InputError } from "../../kit.ts";
import { MOST_HP } from "./rules/breeds.ts";
import { kit } from "./state.ts";

// Inputs that actions, questions and the GM's overrules share.

export const STONE = { min: 0, max: 10_000 };
export const LEVEL = { min: 0, max: 30 };

export const hitPoints = field.integer("HP", { min: 1, max: MOST_HP });
export const encumbrance = field.integer("Encumbrance (stone)", { min: 1, max: 500 });
export const actions = field.integer("Actions a round", { min: 1, max: 20 }).advanced();
export const age = field.integer("Age", { min: 0, max: 1_000 });
export const cargo = field.number("Gear carried (stone)", STONE);

export const bodyFields = {
  hp: field.integer("HP now", { min: 0, max: 10_000 }),
  maxHp: field.integer("Full HP", { min: 0, max: 10_000 }),
  cargo,
  fatigue: field.number("Fatigue (stone)", STONE),
  exhaustion: field.number("Exhaustion (stone)", STONE),
};

/** For actions that suit animals and people alike. */
export const anyone = { animal: kit.animal().optional(), handler: kit.handler("Character").optional() };

/** The animal if one is named, since a player's own name is always added to what they ask for. */
export function whoOf<A, H>({ animal, handler }: { animal?: A; handler?: H }): A | H {
  const who = animal ?? handler;
  if (!who) throw new InputError("Name an animal or a character (handler).", "animal");
  return who;
}
