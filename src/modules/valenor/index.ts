import { dropProject, isDown, onDemand, signed, workOf } from "../../kit.ts";
import { addAnimal, disownUntamed, withVerdict } from "./actions/adding.ts";
import { LIFTS, setAttitude, suffer, transferred } from "./actions/attitudes.ts";
import { command, endAttack, errands } from "./actions/commands.ts";
import { editAnimal } from "./actions/editing.ts";
import { delivery } from "./actions/errands.ts";
import { chooseTricks } from "./actions/picks.ts";
import { STAGES } from "./actions/projects.ts";
import { tame, train } from "./actions/training.ts";
import { isTame } from "./bonds.ts";
import { scene } from "./cards/scene.ts";
import { animalSheet, handlerSheet, standing } from "./cards/sheets.ts";
import { withTricks } from "./rules/bonuses.ts";
import { remarkOn } from "./rules/eligibility.ts";
import { tricks } from "./rules/tricks.ts";
import { animalPart, bond, kit, rulings, trainerFields, worldPart } from "./state.ts";
import { upkeep } from "./upkeep.ts";

const asking = onDemand(() => import("./questions/index.ts"));
const rulesText = onDemand(() => import("./cards/reference.ts"));

export const valenor = kit.module({
  id: "valenor",
  version: 1,
  standsApart: () => true,
  credit: '"Animal Training", a house rule of the Scourged Lands of Valenor campaign.',
  rulings,
  catalogs: [tricks],
  remarks: { creature: remarkOn },
  secrets: {
    progress: {
      label: "Its progress",
      hides: ["projects.*.data.successes", "projects.*.data.failures", "bonds.*.failures"],
      revealedAtFirst: true,
    },
  },
  world: { schema: worldPart, create: () => ({ commands: {} }) },
  bond,

  animal: {
    schema: animalPart,
    add: addAnimal,
    edit: editAnimal,
    standing,
    sheet: animalSheet,
    upkeep,
    figures: {
      companion: isTame,
      statBlock: ({ valenor }, world, soFar) =>
        soFar && valenor.tricks.length > 0 ? withTricks(soFar, valenor.tricks, world) : soFar,
    },
    transferred,
    hurt(play, animal) {
      if (isDown(animal, play)) animal.valenor.attacking = undefined;
    },
    departed(_, { valenor }) {
      valenor.attacking = undefined;
    },
    moved: (play, animal) => dropProject(workOf(animal, delivery, play) ?? { animal }),
  },

  handler: {
    ...kit.plainPart("valenor", { ...trainerFields, bonus: trainerFields.bonus.or(0) }),
    line: ({ valenor }) => `Animal Handling ${signed(valenor.bonus)}${valenor.nature ? " · Nature" : ""}`,
    sheet: handlerSheet,
  },

  projects: [STAGES.taming, STAGES.course, delivery],
  actions: [
    tame,
    train,
    chooseTricks,
    command,
    ...Object.values(errands),
    endAttack,
    ...Object.values(LIFTS),
    setAttitude,
    suffer,
  ],
  wraps: { "add-animal": withVerdict },
  get questions() {
    return asking().questions;
  },
  scene,
  reference: (rules) => rulesText().reference(rules),
  leaving: disownUntamed,
});
