import { allOptional, DAY, field, YEAR } from "../../kit.ts";
import { birthdayIn, daysToBirthday, setBirthday } from "./birthdays.ts";
import { ageCard } from "./card.ts";
import { birthdayDue, setLifespan } from "./old-age.ts";
import { animalPart, kit } from "./state.ts";

const adding = { birthdayIn: birthdayIn.or(YEAR / DAY) };
const declines = field.integer("Failed saves against age", { min: 0, max: 10_000 }).advanced();

export const aging = kit.module({
  id: "aging",
  version: 1,

  animal: {
    schema: animalPart,
    add: kit.addAnimal({
      fields: adding,
      create: () => ({ declines: 0 }),
      // By now a later module may have given it an age.
      added: (play, animal, input) => setBirthday(animal, input.birthdayIn, play.now),
    }),
    edit: kit.editAnimal({
      fields: allOptional({ birthdayIn, declines }),
      current: (animal, { now }) => ({ birthdayIn: daysToBirthday(animal, now), declines: animal.aging.declines }),
      apply(play, animal, input) {
        setBirthday(animal, input.birthdayIn, play.now);
        animal.aging.declines = input.declines ?? animal.aging.declines;
      },
    }),
    sheet: ageCard,
    due: birthdayDue,
  },

  handler: {
    add: kit.addHandler({
      fields: adding,
      create: () => undefined,
      added: (play, handler, input) => setBirthday(handler, input.birthdayIn, play.now),
    }),
    edit: kit.editHandler({
      fields: allOptional({ birthdayIn }),
      current: (handler, { now }) => ({ birthdayIn: daysToBirthday(handler, now) }),
      apply: (play, handler, input) => setBirthday(handler, input.birthdayIn, play.now),
    }),
  },

  actions: [setLifespan],

  reference({ ruleset }) {
    if (ruleset.modules.some(({ animal }) => animal?.figures?.oldAge)) return [];
    const text =
      "Our rule: in the last third of its lifespan an animal saves on each birthday, needing 11 on a d20. It dies after one failure for each six years of that span. What the earlier ones cost is the GM's to say.";
    return [{ title: "Aging", order: 10, blocks: [{ type: "text", text }] }];
  },
});
