import { field, figure, flag, type Held, Kit, strictObject, type Values } from "menagerie-rpg/kit";

export const rulings = {
  flights: field
    .integer("Flights to learn the way home", { min: 1, max: 20 })
    .or(3)
    .ruling('It says "a few flights".', "Three, which takes about a week."),
  seedPrice: field.amount("Price of a scoop of seed").or("1/4"),
};

export const animalPart = strictObject({ instinct: figure, homing: flag });
export const handlerPart = strictObject({ skill: figure });

/** What this module sees of each record. */
export interface Pigeons {
  animal: { pigeons: Held<typeof animalPart> };
  handler: { pigeons: Held<typeof handlerPart> };
  world: object;
  rulings: Values<typeof rulings>;
}

export const kit: Kit<Pigeons> = new Kit();

export const skill = field.integer("Skill", { min: -5, max: 10 });
export const instinct = field.integer("Instinct", { min: -3, max: 3 });
