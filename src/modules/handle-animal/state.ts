import * as core from "../../kit.ts";
import { field } from "../../kit.ts";

export const bonus = field.integer("Handle Animal bonus", { min: -20, max: 100 });

export const handlerFields = {
  bonus: bonus.or(0).help("With no ranks, their Charisma modifier."),
  untrained: field.flag("No ranks in the skill"),
};

export const natureFields = {
  int: field.integer("Intelligence", { min: 0, max: 100 }).optional(),
  companion: field.flag("A druid's or ranger's own companion"),
  bonusTricks: field.integer("A companion's bonus tricks", { min: 0, max: 20 }).or(1).advanced(),
  wild: field.flag("Not domestic").advanced(),
  scent: field.flag("Has scent").advanced(),
  notAnimal: field.flag("Not an animal").advanced(),
};

export const animalFields = {
  ...natureFields,
  tricks: field.list(field.name("Trick"), "Tricks it knows").or([]).advanced(),
  freeTricks: field.list(field.name("Trick"), "Bonus tricks it knows").or([]).advanced(),
  purpose: field.name("Its purpose").optional().advanced(),
  unrearable: field.flag("Its rearing has failed").advanced(),
};

export type Part = core.Values<typeof animalFields>;

export interface State extends core.Parts {
  animal: { handleAnimal: Part };
  handler: { handleAnimal: core.Values<typeof handlerFields> };
}

export type Pair = { animal: core.Animal<State>; handler: core.Handler<State> };

export const kit: core.Kit<State> = new core.Kit();
