import { addAnimal, editAnimal, standing } from "./animals.ts";
import { codex } from "./codex.ts";
import { changeOfOwner, combatEnds, combatStarts, controlActions, dailyRolls, letGo, roundStarts } from "./control.ts";
import { controlPlan } from "./control-plan.ts";
import { example } from "./example.ts";
import { addHandler, advantageActions, editHandler, handlerLine } from "./handlers.ts";
import { controlOdds, tameOdds, thresholdCalc, trainOdds } from "./questions.ts";
import { reference } from "./reference.ts";
import { kit, rulings, secrets } from "./shape.ts";
import { animalSheet, handlerSheet, tableCards } from "./sheets.ts";
import { stored } from "./stored.ts";
import { hourlyProject, tamingActions } from "./taming.ts";
import { tamingPlan } from "./taming-plan.ts";
import { trainingActions, trainingProject } from "./training.ts";

export const strife = kit.ruleset({
  id: "strife",
  coin: "gp",
  credit: 'Realm of Strife, "Animal Training & Companions" (realmofstrife.com).',
  rulings,
  catalogs: [codex],
  secrets,
  stored,
  world: () => ({}),

  animal: {
    add: addAnimal,
    edit: editAnimal,
    standing,
    sheet: animalSheet,
    upkeep: ({ data }) => (data.keep ? [{ fee: "Keep", coins: data.keep }] : []),
    transferred: changeOfOwner,
    departed: letGo,
  },
  handler: { add: addHandler, edit: editHandler, line: handlerLine, sheet: handlerSheet },
  due: dailyRolls,

  projects: { taming: hourlyProject, breaking: hourlyProject, training: trainingProject },
  actions: { ...tamingActions, ...trainingActions, ...controlActions, ...advantageActions },
  questions: {
    odds: { tame: tameOdds, train: trainOdds, control: controlOdds },
    calc: { threshold: thresholdCalc },
    plan: { control: controlPlan, tame: tamingPlan },
  },
  scene: {
    unit: "round",
    seconds: 6,
    startLabel: "Start combat",
    started: combatStarts,
    nextRound: roundStarts,
    ended: combatEnds,
    cards: tableCards,
  },
  reference,
  example,
});
