import * as v from "valibot";
import { type Animal, figure, flag, type Handler, type Held, Kit, schemaOf, text } from "../../kit.ts";
import type { Aging } from "../aging/state.ts";
import type { Journeys } from "../journeys/state.ts";
import { type Breed, breeds } from "./rules/breeds.ts";
import type { Rulings } from "./rules/rulings.ts";

/** Phantom weight, in stone. */
const burden = v.entriesFromList(["fatigue", "exhaustion"], figure);

export const animalPart = v.strictObject({
  ...burden,
  breed: text,
  /** A house breed's figures when the animal was added, in case the house rule is removed. */
  houseBreed: v.optional(schemaOf(breeds.definition.fields) as v.GenericSchema<Breed>),
  maxHp: figure,
  /** What it was bought for, or would have been. */
  price: text,
  /** Levels gained since it was bought. */
  level: figure,
  xp: figure,
  /** How far the GM has moved each figure from what the rules give. */
  adjusted: v.record(text, figure),
  master: v.optional(text),
  ironRations: v.optional(flag),
  /** Strangers it has taken to, and will not readily attack. */
  friends: v.array(text),
  training: v.array(text),
});

export const handlerPart = v.strictObject({
  ...burden,
  ...v.entriesFromList(["str", "dex", "con", "might", "will", "wile", "sneak", "swim", "climb"], figure),
  /** The last three stand in place of what DEX, CON and the rulings give. */
  ...v.entriesFromList(["maxHp", "actions", "encumbrance", "weight"], v.optional(figure)),
  startingMoney: v.optional(text),
});

/** Animals looked over at market, and not yet bought. */
export const worldPart = v.strictObject({ offers: v.optional(v.array(v.strictObject({ breed: text, hp: figure }))) });

export interface Breeds {
  animal: Aging["animal"] & Journeys["animal"] & { breeds: Held<typeof animalPart> };
  handler: Journeys["handler"] & { breeds: Held<typeof handlerPart> };
  world: Journeys["world"] & { breeds: Held<typeof worldPart> };
  rulings: Rulings;
}

export type Beast = Animal<Breeds>;
export type Person = Handler<Breeds>;
export type Creature = Beast | Person;

export const kit: Kit<Breeds> = new Kit();

/** Everything in these rules happens in plain sight. */
export const OPENLY = { public: true } as const;
