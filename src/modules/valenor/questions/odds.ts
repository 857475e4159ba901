import { count, field, type OddsAnswer, oddsAnswer, percent, prospectOf, SIZES, type Solution } from "../../../kit.ts";
import { DIETS } from "../../fifth-edition/creature.ts";
import { RATIONS } from "../../fifth-edition/feeding.ts";
import { checkFor, command, risk } from "../actions/commands.ts";
import { tame, train } from "../actions/training.ts";
import { attitudeOf, feelings, friendIn } from "../bonds.ts";
import { answerFor, checkText } from "../forecast.ts";
import { mostTricks, tricksPerCourse } from "../rules/lessons.ts";
import { commandCheck, OBEDIENCE, obedience } from "../rules/obedience.ts";
import { tricks } from "../rules/tricks.ts";
import { circumstances, kit, SUFFERINGS } from "../state.ts";
import { gpPerDay } from "../upkeep.ts";
import * as given from "./setup.ts";

const tameOdds = kit.question({
  label: "Tame an animal",
  summary: "The chance of taming it before it turns hostile, with the time and the cost.",
  fields: given.setupFields,
  example: { creature: "Dire Wolf", bonus: 7, reared: false },
  foretells: tame,
  answer(input, asked): OddsAnswer<"tamed" | "hostile"> {
    const setup = given.setupFrom(input, asked, given.handlerIn(input, asked));
    given.checkStart("taming", setup);
    return answerFor("taming", setup, asked.solver);
  },
});

const trainOdds = kit.question({
  label: "A course of tricks",
  summary: "How many days a course takes, starting over whenever it has failed too often.",
  fields: given.setupFields,
  example: { creature: "Wolf", bonus: 5 },
  foretells: train,
  answer(input, asked): OddsAnswer<"learned"> {
    const setup = given.setupFrom(input, asked, given.handlerIn(input, asked));
    // Of an animal that is still to be won, it asks about the course that would follow.
    const wild = setup.world && attitudeOf(setup.animal, setup.handler) === "indifferent";
    if (!wild) given.checkStart("course", setup);
    const answer = answerFor("course", setup, asked.solver);
    if (wild) answer.summary += " It must be tamed first.";
    return answer;
  },
});

const commandOdds = kit.question({
  label: "Give a command",
  summary: "The chance that a friendly animal does as it is told.",
  fields: {
    animal: given.setupFields.animal,
    handler: given.handlerFields.handler,
    bonus: given.handlerFields.bonus,
    risk,
    trick: tricks.field("Trick").optional().advanced(),
    attacking: field.flag("It is attacking").advanced(),
    suffering: field.choice("Suffering", SUFFERINGS).optional().advanced(),
  },
  example: { bonus: 3, risk: "minor" },
  foretells: command,
  answer(input, { solver, world }): OddsAnswer<(typeof OBEDIENCE)[number]> {
    const answer = (solution: Solution<string>, why: string): OddsAnswer =>
      oddsAnswer(solution, `It obeys ${percent(solution.outcomes.obeys as number)} of the time.`, [
        why,
        "Our ruling: DC 0, 10 or 20 by risk, a step higher once it is wary, with no mental modifiers and no Nature.",
      ]);
    const { suffering, attacking } = input;
    if (!input.animal || !world) {
      const check = commandCheck(given.trainerFrom(input, input.handler).bonus, input);
      const listens = suffering !== "refusing";
      const solution = solver.once(OBEDIENCE, (roller) => (listens ? obedience(check, roller) : "refuses"));
      return answer(solution, listens ? `${checkText(check)}.` : "It has suffered too much to listen.");
    }
    const handler = friendIn(world, { animal: input.animal, handler: input.handler });
    const animal = { ...input.animal, bonds: { ...input.animal.bonds }, valenor: { ...input.animal.valenor } };
    if (attacking) animal.valenor.attacking ??= "its target";
    if (suffering) feelings.change(animal, handler.id, { suffering });
    const order = { ...input, animal, handler: { ...handler, valenor: given.trainerFrom(input, handler) } };
    const { reasons, solution } = prospectOf(command, world, order, solver);
    return answer(solution as Solution<string>, reasons.join(" ") || `${checkText(checkFor(order))}.`);
  },
});

const upkeep = kit.question({
  label: "Upkeep",
  summary: "Food, water and kennel for a day.",
  fields: {
    size: field.choice("Size", SIZES),
    diet: field.choice("Diet", DIETS).or("meat"),
    doublings: circumstances.doublings,
    ownProperty: given.ownProperty,
  },
  example: { size: "large", diet: "meat" },
  answer({ size, diet, doublings, ownProperty }, { rules }) {
    const animal = { ...given.untrained({ name: "The animal", size, diet }), valenor: { tricks: [], doublings } };
    const taming = gpPerDay(animal, "taming", given.lodgingFor(ownProperty), rules);
    const course = gpPerDay(animal, "course", given.lodgingFor(ownProperty), rules);
    const ration = RATIONS[size];
    return {
      summary: `It costs ${rules.money(taming)} a day while it is tamed, and ${rules.money(course)} on a course.`,
      figures: { gpPerDay: taming, gpPerCourseDay: course, poundsOfFood: ration, gallonsOfWater: ration },
      working: [
        `${ration} lb of ${diet} at ${rules.money(rules.rulings[`${diet}Price`])}, and as many gallons of water at ${rules.money(rules.rulings.waterPrice)}.`,
        ownProperty ? "No kennel fee on your own property." : `Kennel: ${rules.money(taming - course)}.`,
      ],
    };
  },
});

const trickCount = kit.question({
  label: "How many tricks",
  summary: "What it learns at a time, and in all.",
  fields: { int: field.integer("Intelligence", { min: 1, max: 100 }) },
  example: { int: 3 },
  answer({ int }) {
    const figures = { perCourse: tricksPerCourse(int), maximum: mostTricks(int) };
    const caveat = ["At Intelligence 1 it can never be trained.", "At Intelligence 2, only a hand-reared one learns."];
    return {
      summary: `It learns ${count(figures.perCourse, "trick")} on taming and from each course, up to ${figures.maximum}.`,
      figures,
      working: ["5 + its Intelligence modifier at a time, and twice its score in all.", ...caveat.slice(int - 1, int)],
    };
  },
});

export const odds = { tame: tameOdds, train: trainOdds, command: commandOdds };
export const calc = { upkeep, tricks: trickCount };
