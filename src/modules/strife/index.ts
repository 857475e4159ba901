import { flag, onDemand } from "../../kit.ts";
import { addAnimal, animalLine, editAnimal, sizeOf, standing } from "./animals.ts";
import { codex } from "./codex.ts";
import { controlRolls } from "./control/cards.ts";
import { changeOfOwner, command, takeControl } from "./control/holding.ts";
import { callControl, controlRoll, regainControl } from "./control/rolling.ts";
import { combat, dailyRolls, noteHurt, reviewRolls, surroundings, wraps } from "./control/triggers.ts";
import { addAdvantage, addHandler, editHandler, endAdvantage, handlerLine } from "./handlers.ts";
import { isWild } from "./rules/animals.ts";
import { animalSheet, handlerSheet, tableCards } from "./sheets.ts";
import { animalPart, handlerPart, kit, rulings, secrets } from "./state.ts";
import { breakIn, consent, spareTime, tame, train } from "./training/actions.ts";
import { findAgain, react } from "./training/aftermath.ts";
import { nextAttempt, STAGES } from "./training/projects.ts";

const asking = onDemand(() => import("./question-list.ts"));
const rulesText = onDemand(() => import("./reference.ts"));

export const strife = kit.module({
  id: "strife",
  version: 1,
  standsApart: ({ strife }) => !strife.control,
  credit: 'Realm of Strife, "Animal Training & Companions" (realmofstrife.com).',
  rulings,
  catalogs: [codex],
  secrets,
  bond: { consent: flag },

  animal: {
    schema: animalPart,
    add: addAnimal,
    edit: editAnimal,
    standing,
    line: animalLine,
    sheet: animalSheet,
    rolls: controlRolls,
    due: nextAttempt,
    young: ({ strife: { threat, lacking } }) => (lacking ? {} : { threat: threat >> 1 }),
    figures: { size: sizeOf, companion: (animal) => !isWild(animal) },
    upkeep: ({ strife: { keep } }) => (keep ? [{ fee: "Keep", coins: keep }] : []),
    hurt: noteHurt,
    transferred: changeOfOwner,
    departed: (_, animal) => Object.assign(animal.strife, { control: undefined }),
  },
  handler: {
    schema: handlerPart,
    add: addHandler,
    edit: editHandler,
    line: handlerLine,
    sheet: handlerSheet,
    figures: { size: sizeOf },
  },

  projects: STAGES,
  actions: [
    ...[tame, breakIn, react, findAgain, consent, train, spareTime],
    ...[command, takeControl, controlRoll, callControl, regainControl, surroundings],
    ...[addAdvantage, endAdvantage],
  ],
  wraps,
  get questions() {
    return asking().questions;
  },
  scene: { ...combat, cards: tableCards },
  due: dailyRolls,
  review: reviewRolls,
  reference: (rules) => rulesText().reference(rules),
  milestones: { broken: ({ tone }) => tone === "good" && "learned", consent: ({ tone }) => tone === "good" && "tamed" },
});
