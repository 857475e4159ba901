import { field, referenceCard } from "../../kit.ts";
import { addingBirthday, editingBirthday } from "./birthdays.ts";
import { ageCard } from "./card.ts";
import { birthdayDue, setLifespan } from "./old-age.ts";
import { animalPart, kit } from "./state.ts";

const declines = field.integer("Failed saves against age", { min: 0, max: 10_000 }).advanced();

export const aging = kit.module({
  id: "aging",
  version: 1,
  standsApart: () => true,

  animal: {
    schema: animalPart,
    add: kit.addAnimal({ ...addingBirthday, create: () => ({ declines: 0 }) }),
    edit: kit.editAnimal({
      fields: { ...editingBirthday.fields, declines: declines.optional() },
      current: (animal, world) => ({ ...editingBirthday.current(animal, world), declines: animal.aging.declines }),
      apply(play, animal, input) {
        editingBirthday.apply(play, animal, input);
        animal.aging.declines = input.declines ?? animal.aging.declines;
      },
    }),
    sheet: ageCard,
    due: birthdayDue,
  },

  handler: {
    add: kit.addHandler({ ...addingBirthday, create: () => undefined }),
    edit: kit.editHandler(editingBirthday),
  },

  actions: [setLifespan],

  reference({ ruleset }) {
    if (ruleset.modules.some(({ animal }) => animal?.figures?.oldAge)) return [];
    const text =
      "Our rule: in the last third of its lifespan an animal saves on each birthday, needing 11 on a d20. It dies after one failure for each six years of that span. What the earlier ones cost is the GM's to say.";
    return [referenceCard("Aging", [text], { order: 10 })];
  },
});
