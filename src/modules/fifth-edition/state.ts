import * as v from "valibot";
import type * as core from "../../kit.ts";
import {
  allOptional,
  entriesOf,
  type Field,
  field,
  figure,
  type Held,
  Kit,
  schemaOf,
  text,
  type Values,
} from "../../kit.ts";
import { type Creature, creatureFields } from "./creature.ts";

export function price(label: string, gp: string): Field<string, number | string | undefined> {
  return field.amount(`${label} (gp)`, { min: 0, max: 1_000_000 }).or(gp);
}

export const rulings = {
  atZero: field
    .choice("At 0 hit points", { "death-saves": "It makes death saves", dies: "It dies" })
    .or("death-saves")
    .ruling(
      "Most GMs have a monster die at 0 hit points, and let those that matter make death saves.",
      "A companion matters, so it makes them.",
    ),
  leftDying: field
    .choice("Still dying at a long rest", { tended: "It has been tended", rolls: "Its death saves are rolled" })
    .or("tended")
    .ruling(
      "A dying creature makes a death save on each of its turns, until it is stable or dead.",
      "No companion dies because the clock was moved on. It has been tended, and comes round.",
    ),
  nightsHeal: field
    .choice("A night is a long rest", ["on", "off"])
    .or("on")
    .ruling("A long rest is eight hours of sleep or light activity.", "Each midnight that passes ends one."),
  hayPrice: price("Hay, a pound", "0.01"),
  meatPrice: price("Meat, a pound", "0.02"),
  waterPrice: price("Water, a gallon", "0.1"),
};

export const rationFields = allOptional({
  food: field.amount("Pounds of food a day", { min: 0, max: 1e6 }).advanced().help("Left empty, by its size."),
  water: field.amount("Gallons of water a day", { min: 0, max: 1e6 }).advanced().help("Left empty, by its size."),
});

export const BOUND = { familiar: "Familiar", steed: "Summoned steed", companion: "Class companion" } as const;

export const bondFields = allOptional({
  bound: field
    .choice("Bound to its owner as", { ...BOUND, no: "An ordinary animal" })
    .advanced()
    .help("It then needs no taming. One whose figures follow its owner is a class companion."),
  spellLevel: field
    .integer("Level of the spell that summoned it", { min: 1, max: 9 })
    .advanced()
    .help("For figures that follow it. Left empty, the highest that its owner could cast."),
});

const modifier = (label: string): Field<number | undefined, number | undefined> =>
  field.integer(`${label} modifier`, { min: -10, max: 20 }).optional().advanced();

/** All that a companion's figures can follow. */
export const ownerFields = {
  level: field.integer("Level", { min: 1, max: 30 }).or(1).help("It sets their proficiency bonus."),
  spellMod: modifier("Spellcasting").help("For a companion's figures. Left empty, the best of their last three."),
  strMod: modifier("Strength"),
  dexMod: modifier("Dexterity"),
  conMod: modifier("Constitution"),
  intMod: modifier("Intelligence"),
  wisMod: modifier("Wisdom"),
  chaMod: modifier("Charisma"),
};

/** At 0 hit points: its death saves and when it made the last, or, once it is stable, when it will come round. */
const fallen = v.strictObject({
  successes: figure,
  failures: figure,
  rolledAt: v.optional(figure),
  wakesAt: v.optional(figure),
});
export type Fallen = Held<typeof fallen>;

export const animalPart = v.strictObject({
  creature: schemaOf(creatureFields),
  ...entriesOf(rationFields),
  ...entriesOf(bondFields),
  fallen: v.optional(fallen),
  hitDiceSpent: v.optional(figure),
  /** Attacks that must recharge, and when each was last used or rolled for. */
  spent: v.optional(v.array(v.strictObject({ attack: text, at: figure }))),
});
export type Owner = Values<typeof ownerFields>;

export interface FifthEdition {
  animal: { fifthEdition: Held<typeof animalPart> };
  handler: { fifthEdition: Owner };
  world: object;
  rulings: Values<typeof rulings>;
}

export const kit: Kit<FifthEdition> = new Kit();

export type Animal = core.Animal<FifthEdition>;
export type World = core.World<FifthEdition>;
export type Play = core.Play<FifthEdition>;

/** The audience of whatever shows its figures. */
export const FIGURES = ["figures"] as const;

/** An animal as it plays: its creature, with whatever the campaign's other modules add to it. */
export interface StatBlock {
  creature: Creature;
  /** Paragraphs that go with it into other tools: one for each trick, say. */
  notes: { name: string; text: string }[];
  /** Why its bonuses are not its creature's own. */
  working?: string[];
  /** Its skills in an ordinary check, where some of the creature's hold only for a purpose, such as scent. */
  everydaySkills?: NonNullable<Creature["skills"]>;
}
