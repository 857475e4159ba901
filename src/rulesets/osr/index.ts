import { animalOdds, animalSums } from "./animal-questions.ts";
import { beastSheet } from "./animal-sheet.ts";
import { addAnimal, editAnimal, standingOf } from "./animals.ts";
import { breeds } from "./breeds.ts";
import { dueForBeast, dueForPerson } from "./calendar.ts";
import { calibrationCards } from "./calibration-page.ts";
import { playChaseRound } from "./chase.ts";
import { chaseActions } from "./chase-actions.ts";
import { script } from "./example.ts";
import { exertionActions } from "./exertion.ts";
import { worthOf } from "./figures.ts";
import { handlingActions } from "./handling.ts";
import { harmActions } from "./harm.ts";
import { dueOnJourney, journeyActions } from "./journey.ts";
import { journeyCards } from "./journey-page.ts";
import { marketActions, marketCards } from "./market.ts";
import { masteryActions, NEW_MASTER, projects } from "./mastery.ts";
import { ROUND } from "./movement.ts";
import { movementOdds, movementSums } from "./movement-questions.ts";
import { upkeepOf } from "./party.ts";
import { addPerson, editPerson, personLine, startingMoney } from "./people.ts";
import { personSheet } from "./person-sheet.ts";
import { plans } from "./plans.ts";
import { reference } from "./reference.ts";
import { ridingActions } from "./riding.ts";
import { roundActions } from "./rounds.ts";
import { rulings } from "./rulings.ts";
import { kit } from "./shape.ts";
import { stored } from "./stored.ts";
import { tableCards } from "./table-cards.ts";
import { suppliesUnder } from "./upkeep.ts";

export const osr = kit.ruleset({
  id: "osr",
  coin: "sp",
  credit: "“Horses, Dogs, and Falcons” and its companion posts on age and movement, from the blog Cubic Dystopias.",
  rulings,
  catalogs: [breeds],
  secrets: {},
  stored,
  world: () => ({}),
  supplies: (rules) => suppliesUnder(rules.rulings),
  animal: {
    add: addAnimal,
    edit: editAnimal,
    standing: standingOf,
    sheet: beastSheet,
    upkeep: upkeepOf,
    due: dueForBeast,
    value: worthOf,
    transferred: (play, animal) => play.settle(animal, NEW_MASTER),
    departed(_, { data }) {
      data.rider = undefined;
    },
  },
  handler: { add: addPerson, edit: editPerson, line: personLine, sheet: personSheet, due: dueForPerson },
  due: dueOnJourney,
  projects,
  actions: {
    ...marketActions,
    ...masteryActions,
    ...handlingActions,
    ...ridingActions,
    ...harmActions,
    ...journeyActions,
    ...roundActions,
    ...chaseActions,
    ...exertionActions,
    "starting-money": startingMoney,
  },
  questions: { odds: { ...animalOdds, ...movementOdds }, calc: { ...movementSums, ...animalSums }, plan: plans },
  scene: {
    unit: "round",
    seconds: ROUND,
    startLabel: "Start counting rounds",
    nextRound: playChaseRound,
    ended({ data }) {
      data.chase = data.strides = undefined;
    },
    cards: tableCards,
  },
  pages: {
    market: { label: "Market", cards: marketCards },
    journey: { label: "Journey", cards: journeyCards },
    calibration: { label: "Calibration", cards: calibrationCards },
  },
  reference,
  example: { name: "The Salt Road", script },
});
