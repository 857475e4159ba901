import { allOptional, copied, damageField, field, setDamage, UNKNOWN_KIND } from "../../kit.ts";
import { mended } from "./actions/wounds.ts";
import { creatures } from "./bestiary.ts";
import { bodyFields, figureFields, natureFields } from "./creature.ts";
import { setDiet } from "./feeding.ts";
import { kindOf, unlisted, withFigures } from "./figures.ts";
import { checkFormulas, followsOwner } from "./rules/formulas.ts";
import { bondFields, kit, rationFields } from "./state.ts";

export const addAnimal = kit.addAnimal({
  fields: {
    creature: creatures.field("Creature").optional().help("From the bestiary. For one of your own, give its numbers."),
    ...natureFields,
    ...bodyFields,
    ...rationFields,
    ...bondFields,
  },
  kindOf: ({ creature }) => creature && kindOf(creature),
  form: (_, { creature }) => ({ derived: { diet: creature?.diet } }),
  create(_, animal, { creature: listed, food, water, bound, spellLevel, ...figures }) {
    if (animal.kind === UNKNOWN_KIND) animal.kind = "Beast";
    const creature = copied(withFigures(listed ?? unlisted(animal.kind), figures));
    checkFormulas(creature);
    return { creature, food, water, bound: bound ?? (followsOwner(creature) ? "companion" : undefined), spellLevel };
  },
});

const ownFields = { ...rationFields, ...bondFields };
const recoveryFields = {
  temporary: field.integer("Temporary hit points", { min: 0, max: 1_000_000 }).advanced(),
  hitDiceSpent: field.integer("Hit dice spent", { min: 0, max: 9_999 }).advanced(),
};

export const editAnimal = kit.editAnimal({
  fields: { ...figureFields, ...ownFields, damage: damageField, ...allOptional(recoveryFields) },
  current({ fifthEdition: { creature, food, water, bound, spellLevel, hitDiceSpent }, damage, temporary }) {
    return { ...creature, food, water, bound, spellLevel, hitDiceSpent, damage, temporary };
  },
  apply(play, animal, input) {
    const own = animal.fifthEdition;
    const { damage = animal.damage, temporary = animal.temporary, hitDiceSpent = own.hitDiceSpent } = input;
    for (const [key, value] of Object.entries(input)) if (key in ownFields) Object.assign(own, { [key]: value });
    own.creature = withFigures(own.creature, input);
    checkFormulas(own.creature);
    own.hitDiceSpent = hitDiceSpent || undefined;
    animal.temporary = temporary || undefined;
    setDamage(animal, damage ?? 0, play);
    mended(play, animal);
    if (input.diet) play.settle(animal, setDiet.name);
  },
});
