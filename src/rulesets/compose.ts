import { animalActions } from "../animal/actions.ts";
import { modulesEditing } from "../animal/editing.ts";
import { gearRules } from "../animal/gear/index.ts";
import { everyGame } from "../animal/index.ts";
import { calendarActions } from "../campaign/actions/calendar.ts";
import { houseRuleActions } from "../campaign/actions/house-rules.ts";
import { noteActions } from "../campaign/actions/notes.ts";
import { purseActions } from "../campaign/actions/purse.ts";
import { reminderActions } from "../campaign/actions/reminders.ts";
import type { Action, Actions } from "../campaign/contract/action.ts";
import type { Module, Questions } from "../campaign/contract/module.ts";
import { VERBS, type Verb } from "../campaign/contract/question.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import { switchingAction } from "./use-rules.ts";

const USUAL_TIMING = { unit: "round", seconds: 6, startLabel: "Start combat" };

type Given = Pick<Ruleset, "id" | "coin" | "mix" | "unused" | "with" | "mixed" | "choices">;

const byName = <Item extends { name: string }>(items: Item[]): Record<string, Item> =>
  Object.fromEntries(items.map((item) => [item.name, item]));

function groupsOf(ruleset: Ruleset): Record<string, Actions> {
  const { modules } = ruleset;
  const groups: Record<string, Actions> = {
    "By these rules": byName(modules.flatMap(({ actions = [] }) => actions)),
    ...animalActions(ruleset),
    "Journal and calendar": { ...noteActions, ...calendarActions, ...reminderActions },
    "Purse and stores": purseActions(ruleset),
    "House rules": { ...houseRuleActions(ruleset), "use-rules": switchingAction(ruleset) },
  };
  const finished = (name: string, action: Action): Action =>
    modules.reduce((inner, { wraps }) => wraps?.[name]?.(inner) ?? inner, action.name ? action : { ...action, name });
  return Object.fromEntries(
    Object.entries(groups).map(([heading, actions]) => [
      heading,
      Object.fromEntries(Object.entries(actions).map(([name, action]) => [name, finished(name, action)])),
    ]),
  );
}

/** A question whose name an earlier module has taken goes by its own module's too: "shadowrun-attack". */
function questionsOf(modules: readonly Module[], verb: Verb): Questions[Verb] {
  const all: Questions[Verb] = {};
  for (const { id, questions } of modules)
    for (const [name, question] of Object.entries(questions?.[verb] ?? {}))
      all[Object.hasOwn(all, name) ? `${id}-${name}` : name] = question;
  return all;
}

/** Gathers what these modules declare. */
export function compose(given: Given, own: readonly Module[]): Ruleset {
  const modules = [everyGame, ...own, gearRules];
  const merged = <Part>(part: (module: Module) => Part | undefined): Part =>
    Object.assign({}, ...[...own, everyGame, gearRules].map(part));
  let questions: Questions | undefined;
  let groups: Ruleset["groups"] | undefined;
  let actions: Actions | undefined;
  return {
    ...given,
    modules,
    rulings: merged(({ rulings }) => rulings),
    catalogs: [...own, everyGame].flatMap(({ catalogs = [] }) => catalogs),
    secrets: merged(({ secrets }) => secrets),
    pages: merged(({ pages }) => pages),
    projects: byName(modules.flatMap(({ projects = [] }) => projects)),
    timing: own.find(({ scene }) => scene?.timing)?.scene?.timing ?? USUAL_TIMING,
    editing: { animal: modulesEditing(modules, "animal"), handler: modulesEditing(modules, "handler") },
    get questions(): Questions {
      questions ??= Object.fromEntries(VERBS.map((verb) => [verb, questionsOf(modules, verb)])) as Questions;
      return questions;
    },
    // A question needs no action, so they are gathered when first wanted.
    get groups(): Ruleset["groups"] {
      groups ??= groupsOf(this);
      return groups;
    },
    get actions(): Actions {
      actions ??= Object.assign({}, ...Object.values(this.groups)) as Actions;
      return actions;
    },
  };
}
