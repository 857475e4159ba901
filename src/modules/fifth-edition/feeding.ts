import { type Animal, choice, exact, field, type Need, type Play, type Rules, type Size, say } from "../../kit.ts";
import { DIETS } from "./creature.ts";
import { needed } from "./figures.ts";
import { type FifthEdition, kit } from "./state.ts";

/** Pounds of food and gallons of water a day alike. */
export const RATIONS: Record<Size, number> = { tiny: 0.25, small: 1, medium: 1, large: 4, huge: 16, gargantuan: 64 };

/** Until its diet is known, its food comes from no store and is bought at the price of meat. */
export function rationsOf(
  { creature, food, water }: Animal<FifthEdition>["fifthEdition"],
  { rulings }: Rules<FifthEdition>,
): Need[] {
  const usual = RATIONS[needed(creature, "size")];
  const amount = food ?? usual;
  return [
    creature.diet ? { supply: creature.diet, amount } : { fee: "Food", coins: exact(amount).mul(rulings.meatPrice) },
    { supply: "water", amount: water ?? usual },
  ];
}

export const setDiet = kit.action({
  name: "set-diet",
  label: "Say what it eats",
  summary: "Hay for a grazer, which pasture also feeds, and meat for any other.",
  fields: { animal: kit.animal(), diet: field.choice("Diet", DIETS) },
  offered: ({ fifthEdition }) => !fifthEdition.creature.diet,
  run(play, { animal, diet }) {
    animal.fifthEdition.creature.diet = diet;
    play.tell("diet", say`${animal} eats ${diet}.`, { public: true });
  },
});

/** For a rule that begins to feed it. */
export function askDiet(play: Play<FifthEdition>, animal: Animal<FifthEdition>): void {
  if (animal.fifthEdition.creature.diet) return;
  play.ask({
    about: animal,
    topic: setDiet.name,
    question: say`What does ${animal} eat? Until you say, its food costs what meat does.`,
    choices: [
      choice("Meat", setDiet, { animal: animal.name, diet: "meat" }),
      choice("Hay", setDiet, { animal: animal.name, diet: "hay" }),
    ],
  });
}
