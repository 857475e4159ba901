import * as v from "valibot";
import { signed } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import { allOptional } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { kit, rulings } from "./rules.ts";
import { sheet } from "./sheet.ts";
import { instinct, skill, train, trainingOdds, trainingProject } from "./training.ts";

/** The ruleset that docs/writing-a-ruleset.md builds. It is not in the list of rulesets, so it is not shipped. */
export const pigeons = kit.ruleset({
  id: "pigeons",
  coin: "cp",
  credit: "An example, made up for the manual.",
  rulings,
  catalogs: [],
  secrets: { instinct: { label: "Instinct" } },
  stored: {
    version: 1,
    schemas: {
      animal: v.strictObject({ instinct: v.number(), homing: v.boolean() }),
      handler: v.strictObject({ skill: v.number() }),
      project: v.strictObject({ flights: v.number() }),
      world: v.strictObject({}),
    },
  },
  world: () => ({}),
  supplies: (rules) => [{ name: "seed", unit: "scoop", price: rules.rulings.seedPrice, grazed: true }],

  animal: {
    add: kit.addAnimal({
      fields: { instinct: instinct.optional().help("Left empty, it is rolled.") },
      suggestName: () => "Pigeon",
      create: (play, input) => ({
        kind: "Pigeon",
        data: {
          instinct: input.instinct ?? play.roller.total({ rule: "instinct", label: "Instinct", dice: "d3-2" }),
          homing: false,
        },
      }),
    }),
    edit: kit.editAnimal({
      fields: allOptional({ instinct, homing: field.flag("Knows the way home") }),
      current: ({ data }) => data,
      apply: (_, animal, input) => Object.assign(animal.data, input),
    }),
    standing({ data, projects }) {
      if (data.homing) return { status: "homing", badge: "Homing", tone: "good", line: "Pigeon" };
      return projects.length > 0
        ? { status: "training", badge: "Training", tone: "warn", line: "Pigeon" }
        : { status: "untrained", badge: "Untrained", tone: "plain", line: "Pigeon" };
    },
    sheet,
    upkeep: () => [{ supply: "seed", amount: 1 }],
    value: ({ data }) => (data.homing ? 20 : 2),
  },

  handler: {
    add: kit.addHandler({ fields: { skill: skill.or(0) }, create: (_, input) => ({ skill: input.skill }) }),
    edit: kit.editHandler({
      fields: allOptional({ skill }),
      current: ({ data }) => data,
      apply: (_, handler, input) => Object.assign(handler.data, input),
    }),
    line: ({ data }) => `Skill ${signed(data.skill)}`,
    sheet: () => [],
  },

  projects: { training: trainingProject },
  actions: { train },
  questions: { odds: { train: trainingOdds }, calc: {}, plan: {} },
  scene: { unit: "round", seconds: 6, startLabel: "Start a scene", cards: () => [] },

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

  example: {
    name: "The Loft",
    script: () => [
      { command: doing("add-handler", { name: "Wren", skill: 2 }) },
      { command: doing("add-animal", { name: "Slate", owner: "Wren", instinct: 1 }) },
      { command: doing("add-animal", { name: "Ember", owner: "Wren" }), dice: "1" },
      { command: doing("buy-supplies", { supply: "seed", quantity: 21 }) },
      { command: doing("train", { animal: "Slate" }) },
      { command: { type: "advance", span: "2d" }, dice: "4,5,1,2" },
    ],
  },
});
