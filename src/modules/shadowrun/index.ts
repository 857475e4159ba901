import { onDemand } from "../../kit.ts";
import { activityDue, danger, endCombat, standDown } from "./actions/activities.ts";
import { command, raise, test } from "./actions/commands.ts";
import { addAnimal, editAnimal } from "./actions/figures.ts";
import { course, missDays, train } from "./actions/training.ts";
import { healingBoxes, reactToWound, wound } from "./actions/wounds.ts";
import { rollsOf, sceneCards } from "./cards/commands.ts";
import { handlerLine, handlerSheet } from "./cards/handler.ts";
import { animalLine, animalSheet, standing } from "./cards/sheet.ts";
import { abilities } from "./rules/abilities.ts";
import { species } from "./rules/species.ts";
import { DEADLY, woundText } from "./rules/wounds.ts";
import { animalPart, kit, rulings, skillFields } from "./state.ts";

const asking = onDemand(() => import("./questions/index.ts"));
const rulesText = onDemand(() => import("./reference.ts"));

export const shadowrun = kit.module({
  id: "shadowrun",
  version: 1,
  standsApart: () => true,
  credit: `"Animal Training and Handling", a fan's house rules for Shadowrun, adapted from an AD&D ranger's handbook.`,
  rulings,
  catalogs: [abilities, species],
  secrets: {
    capacity: { label: "How much it can learn", hides: ["shadowrun.capacity"] },
    course: {
      label: "Its courses' rolls and lengths",
      hides: [...["days", "learns", "target"].map((key) => `shadowrun.courses.*.${key}`), "projects.course.nextAt"],
    },
    willpower: { label: "Its Willpower", hides: ["shadowrun.willpower"], revealedAtFirst: true },
  },
  health: { label: "Health", describe: woundText, public: true },

  animal: {
    schema: animalPart,
    add: addAnimal,
    edit: editAnimal,
    standing,
    line: animalLine,
    sheet: animalSheet,
    rolls: rollsOf,
    figures: {
      health: (_, __, hitPoints) => hitPoints ?? DEADLY,
      defence: ({ shadowrun: { body } }, _, soFar) => soFar ?? (body ? { label: "Body", value: body } : undefined),
    },
    due: activityDue,
    hurt: reactToWound,
  },
  handler: { ...kit.plainPart("shadowrun", skillFields), line: handlerLine, sheet: handlerSheet },

  projects: [course],
  actions: [train, missDays, command, standDown, danger, wound, test, raise],
  wraps: { heal: healingBoxes },
  get questions() {
    return asking().questions;
  },
  scene: { timing: { unit: "turn", seconds: 3, startLabel: "Start combat" }, cards: sceneCards, ended: endCombat },
  reference: (rules) => rulesText().reference(rules),
});
