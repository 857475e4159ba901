import { abilities } from "./abilities.ts";
import { danger, due, standDown } from "./activities.ts";
import { add, edit, standing } from "./animals.ts";
import { scene } from "./command-cards.ts";
import { command, raise } from "./commands.ts";
import { script } from "./example.ts";
import { handler } from "./handlers.ts";
import { curriculum } from "./plan.ts";
import { odds } from "./questions.ts";
import { reference } from "./reference.ts";
import { kit, rulings, SECRETS } from "./shape.ts";
import { sheet } from "./sheet.ts";
import { species } from "./species.ts";
import { stored } from "./stored.ts";
import { courseProject, missDays, train } from "./training.ts";
import { heal, wound } from "./wounds.ts";

export const shadowrun = kit.ruleset({
  id: "shadowrun",
  coin: "nuyen",
  credit:
    "\"Animal Training and Handling\", a fan's house rules for Shadowrun, adapted from an AD&D ranger's handbook.",
  rulings,
  catalogs: [abilities, species],
  secrets: SECRETS,
  stored,
  world: () => ({}),
  animal: { add, edit, standing, sheet, due },
  handler,
  projects: { course: courseProject },
  actions: { train, "miss-days": missDays, command, "stand-down": standDown, danger, wound, heal, raise },
  questions: { odds, calc: {}, plan: { curriculum } },
  scene,
  reference,
  example: { name: "Redmond Kennels", script },
});
