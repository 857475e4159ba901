import { allOptional, field, projectBadge, signed } from "menagerie-rpg/kit";
import { sheet } from "./sheet.ts";
import { animalPart, handlerPart, instinct, kit, rulings, skill } from "./state.ts";
import { train, training, trainingOdds } from "./training.ts";

/** The module that docs/writing-a-ruleset.md builds. */
export const pigeons = kit.module({
  id: "pigeons",
  version: 1,
  credit: "An example, made up for the manual.",
  rulings,
  secrets: { instinct: { label: "Instinct", hides: ["pigeons.instinct"] } },
  supplies: (rules) => [{ name: "seed", unit: "scoop", price: rules.rulings.seedPrice, grazed: true }],

  animal: {
    schema: animalPart,
    add: kit.addAnimal({
      fields: { instinct: instinct.optional().help("Left empty, it is rolled.") },
      kindOf: () => "Pigeon",
      create: (play, _, input) => ({
        instinct: input.instinct ?? play.roller.total({ rule: "instinct", label: "Instinct", dice: "d3-2" }),
        homing: false,
      }),
    }),
    edit: kit.editAnimal({
      fields: allOptional({ instinct, homing: field.flag("Knows the way home") }),
      current: (animal) => animal.pigeons,
      apply: (_, animal, input) => Object.assign(animal.pigeons, input),
    }),
    standing({ pigeons, projects: [project] }) {
      if (pigeons.homing) return { status: "homing", badge: "Homing", tone: "good" };
      return project
        ? { status: "training", ...projectBadge(project) }
        : { status: "untrained", badge: "Untrained", tone: "plain" };
    },
    sheet,
    upkeep: () => [{ supply: "seed", amount: 1 }],
    figures: { health: () => 3, value: (animal) => (animal.pigeons.homing ? 20 : 2) },
  },

  handler: {
    schema: handlerPart,
    add: kit.addHandler({ fields: { skill: skill.or(0) }, create: (_, __, input) => ({ skill: input.skill }) }),
    edit: kit.editHandler({
      fields: allOptional({ skill }),
      current: (handler) => handler.pigeons,
      apply: (_, handler, input) => Object.assign(handler.pigeons, input),
    }),
    line: (handler) => `Skill ${signed(handler.pigeons.skill)}`,
  },

  projects: [training],
  actions: [train],
  questions: { odds: { train: trainingOdds } },

  reference: (rules) => [
    {
      title: "Training",
      blocks: [
        {
          type: "text",
          ruling: "flights",
          text: `Each day, roll 2d6 with skill and instinct against 9. It takes ${rules.rulings.flights} good flights.`,
        },
      ],
    },
  ],
});
