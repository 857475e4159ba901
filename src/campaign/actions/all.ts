import type { Ruleset } from "../contract/ruleset.ts";
import type { Actions } from "../play/calls.ts";
import { addingActions } from "./adding.ts";
import { editingActions } from "./editing.ts";
import { houseRuleActions } from "./house-rules.ts";
import { ownershipActions } from "./ownership.ts";
import { purseActions } from "./purse.ts";
import { sceneActions } from "./scenes.ts";
import { schedulingActions } from "./scheduling.ts";

interface Known {
  groups: Record<string, Actions>;
  actions: Actions;
}

const known = new WeakMap<Ruleset, Known>();

function gather(ruleset: Ruleset): Known {
  const found = known.get(ruleset);
  if (found) return found;
  const groups = {
    "By these rules": ruleset.actions,
    "Animals and handlers": { ...addingActions(ruleset), ...ownershipActions(ruleset) },
    "Projects and the calendar": schedulingActions,
    "Purse and stores": purseActions(ruleset),
    "At the table": sceneActions(ruleset),
    "Notes, secrets and overrules": editingActions(ruleset),
    "House rules": houseRuleActions(ruleset),
  };
  const gathered = { groups, actions: Object.assign({}, ...Object.values(groups), ruleset.actions) };
  known.set(ruleset, gathered);
  return gathered;
}

/** A ruleset's own actions, and those that every ruleset has. Its own win where a name is the same. */
export function actionsOf(ruleset: Ruleset): Actions {
  return gather(ruleset).actions;
}

/** The same actions under their headings. */
export function actionGroupsOf(ruleset: Ruleset): Record<string, Actions> {
  return gather(ruleset).groups;
}
