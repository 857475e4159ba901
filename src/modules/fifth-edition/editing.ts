import { allOptional, damageField, field, setDamage, UNKNOWN_KIND } from "../../kit.ts";
import { creatures } from "./bestiary.ts";
import { bodyFields, figureFields, natureFields } from "./creature.ts";
import { setDiet } from "./feeding.ts";
import { kindOf, unlisted, withFigures } from "./figures.ts";
import { kit, rationFields } from "./state.ts";

export const addAnimal = kit.addAnimal({
  fields: {
    creature: creatures.field("Creature").optional().help("From the bestiary. For one of your own, give its numbers."),
    ...natureFields,
    ...bodyFields,
    ...rationFields,
  },
  kindOf: ({ creature }) => creature && kindOf(creature),
  form: (_, { creature }) => ({ derived: { diet: creature?.diet } }),
  create(_, animal, { creature, food, water, ...figures }) {
    if (animal.kind === UNKNOWN_KIND) animal.kind = "Beast";
    return { creature: structuredClone(withFigures(creature ?? unlisted(animal.kind), figures)), food, water };
  },
});

export const editAnimal = kit.editAnimal({
  fields: { ...figureFields, ...rationFields, damage: damageField },
  current: ({ fifthEdition: { creature, food, water }, damage }) => ({ ...creature, food, water, damage }),
  apply(play, animal, { food, water, damage = animal.damage, ...figures }) {
    const had = animal.fifthEdition;
    const creature = withFigures(had.creature, figures);
    animal.fifthEdition = { creature, food: food ?? had.food, water: water ?? had.water };
    setDamage(animal, damage ?? 0, play);
    if (figures.diet) play.settle(animal, setDiet.name);
  },
});

const level = field.integer("Level", { min: 1, max: 30 }).help("It sets their proficiency bonus.");

export const addHandler = kit.addHandler({ fields: { level: level.or(1) }, create: (_, __, input) => input });

export const editHandler = kit.editHandler({
  fields: allOptional({ level }),
  current: ({ fifthEdition }) => fifthEdition,
  apply: (_, { fifthEdition }, input) => Object.assign(fifthEdition, input),
});
