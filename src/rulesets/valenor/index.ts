import { add, standing } from "./animals.ts";
import { admit, markReared, setAttitude, suffer, transferred } from "./attitudes.ts";
import { creatures } from "./bestiary.ts";
import { scene } from "./command-cards.ts";
import { command, endAttack, errands, heal, hurt } from "./commands.ts";
import { edit } from "./editing.ts";
import { deliveryProject } from "./errands.ts";
import { script } from "./example.ts";
import { handler } from "./handlers.ts";
import { chooseTricks } from "./picks.ts";
import { planBestiary } from "./plan-bestiary.ts";
import { planTricks } from "./plan-tricks.ts";
import { calc, odds } from "./questions.ts";
import { reference } from "./reference.ts";
import { kit, rulings, SECRETS } from "./shape.ts";
import { sheet } from "./sheet.ts";
import { stored } from "./stored.ts";
import { tame, tamingProject } from "./taming.ts";
import { courseProject, train } from "./training.ts";
import { tricks } from "./tricks.ts";
import { supplies, upkeep } from "./upkeep.ts";

export const valenor = kit.ruleset({
  id: "valenor",
  coin: "gp",
  credit:
    '"Animal Training", a house rule of the Scourged Lands of Valenor campaign. Creature figures are from the SRD 5.1.',
  rulings,
  catalogs: [tricks, creatures],
  secrets: SECRETS,
  stored,
  world: () => ({ commands: {} }),
  supplies,
  animal: { add, edit, standing, sheet, upkeep, transferred },
  handler,
  projects: { taming: tamingProject, course: courseProject, delivery: deliveryProject },
  actions: {
    tame,
    train,
    "choose-tricks": chooseTricks,
    command,
    ...errands,
    "end-attack": endAttack,
    hurt,
    heal,
    "mark-reared": markReared,
    admit,
    "set-attitude": setAttitude,
    suffer,
  },
  questions: { odds, calc, plan: { tricks: planTricks, bestiary: planBestiary } },
  scene,
  reference,
  example: { name: "Salt Marsh", script },
});
