import type { Actions } from "../campaign/contract/action.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import { addingActions } from "./adding.ts";
import { conditionActions } from "./conditions.ts";
import { editingActions } from "./editing.ts";
import { gearActions } from "./gear/index.ts";
import { growingActions } from "./growing.ts";
import { healthActions } from "./health.ts";
import { ownershipActions } from "./ownership.ts";
import { move } from "./place.ts";
import { setPicture } from "./portraits/choosing.ts";
import { projectActions } from "./projects/actions.ts";
import { sceneActions } from "./scenes.ts";
import { momentActions } from "./story/moments.ts";

/** What can be done for an animal or a handler in every game, under its headings. */
export function animalActions(ruleset: Ruleset): Record<string, Actions> {
  return {
    "Animals and handlers": {
      ...addingActions(ruleset),
      move,
      "set-picture": setPicture,
      ...ownershipActions(ruleset),
    },
    "At the table": { ...sceneActions(ruleset), ...healthActions(ruleset), ...conditionActions },
    Gear: gearActions,
    Projects: projectActions,
    "Its story": { ...momentActions, ...growingActions(ruleset) },
    "Notes, secrets and overrules": editingActions(ruleset),
  };
}
