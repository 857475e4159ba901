import * as v from "valibot";
import { allOptional, entriesOf, type Field, field, figure, type Held, Kit, schemaOf, type Values } from "../../kit.ts";
import { type Creature, creatureFields } from "./creature.ts";

export function price(label: string, gp: string): Field<string, number | string | undefined> {
  return field.amount(`${label} (gp)`, { min: 0, max: 1_000_000 }).or(gp);
}

export const rulings = {
  hayPrice: price("Hay, a pound", "0.01"),
  meatPrice: price("Meat, a pound", "0.02"),
  waterPrice: price("Water, a gallon", "0.1"),
};

export const rationFields = allOptional({
  food: field.amount("Pounds of food a day", { min: 0, max: 1e6 }).advanced().help("Left empty, by its size."),
  water: field.amount("Gallons of water a day", { min: 0, max: 1e6 }).advanced().help("Left empty, by its size."),
});

export const animalPart = v.strictObject({ creature: schemaOf(creatureFields), ...entriesOf(rationFields) });
export const handlerPart = v.strictObject({ level: figure });

export interface FifthEdition {
  animal: { fifthEdition: Held<typeof animalPart> };
  handler: { fifthEdition: Held<typeof handlerPart> };
  world: object;
  rulings: Values<typeof rulings>;
}

export const kit: Kit<FifthEdition> = new Kit();

/** The audience of whatever shows its figures. */
export const FIGURES = ["figures"] as const;

/** An animal as it plays: its creature, with whatever the campaign's other modules add to it. */
export interface StatBlock {
  creature: Creature;
  /** Paragraphs that go with it into other tools: one for each trick, say. */
  notes: { name: string; text: string }[];
  /** Why its bonuses are not its creature's own. */
  working?: string[];
}
