import { InputError } from "../basics/errors.ts";
import { camel, listed } from "../basics/words.ts";
import { sharedAction } from "../campaign/actions/shared.ts";
import type { Action } from "../campaign/contract/action.ts";
import { readFields } from "../campaign/contract/field.ts";
import { field } from "../campaign/contract/fields.ts";
import type { Module } from "../campaign/contract/module.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import { defaultRulings, EntryLookup } from "../campaign/play/rule-book.ts";
import type { Session } from "../campaign/play/session.ts";
import { say } from "../campaign/state/phrase.ts";
import type { Animal, Call } from "../campaign/state/records.ts";

/** Gives everyone who lacks it their part of a module, as if they had been added with nothing filled in. */
function bringIn(play: Session, module: Module): void {
  const key = camel(module.id);
  if (module.world && !(key in play.data)) Object.assign(play.data, { [key]: module.world.create() });
  const everyone = { handler: play.draft.values("handlers"), animal: play.roster() };
  for (const of of ["handler", "animal"] as const) {
    const { add, schema } = module[of] ?? {};
    if (!add || !schema) continue;
    const optional = Object.entries(add.fields).filter(([, { spec }]) => !spec.required);
    const input = readFields(Object.fromEntries(optional), {}, new EntryLookup(play));
    for (const { id } of everyone[of].filter((who) => !(key in who))) {
      const who = play.editable(id) as Animal;
      play.concerning(id, () => Object.assign(who, { [key]: add.create(play, who, input, true) }));
    }
  }
}

/** What a module keeps stays in the records, for the day when it is switched on again. What would call on it cannot. */
function checkUnneeded(play: Session, next: Ruleset): void {
  const isLost = ({ action }: Partial<Call>): boolean => action !== undefined && !(action in next.actions);
  const busy = play
    .roster()
    .find(({ projects, queue }) => projects.some(({ kind }) => !(kind in next.projects)) || queue.some(isLost));
  if (busy)
    throw new InputError(`${busy.name} has work under way by those rules. Finish or abandon it first.`, "remove");
  const waiting = play.draft.values("decisions").find(({ choices }) => choices.some(isLost));
  if (waiting) throw new InputError(`First answer this: ${play.words(waiting.question)}`, "remove");
}

export function switchingAction(ruleset: Ruleset): Action {
  const choices = ruleset.choices();
  const names = (label: string): ReturnType<typeof field.list<string, string>> =>
    field.list(field.text("Rules", { suggestions: choices.map(({ id }) => id) }), label);
  return sharedAction({
    label: "Switch rules on or off",
    summary: "Add aging, journeys or a way of training to the campaign, from now on.",
    gmOnly: true,
    available: () => choices.length > 0,
    fields: { add: names("Switch on").or([]), remove: names("Switch off").or([]) },
    run(play, { add, remove }) {
      const before = play.ruleset;
      const next = before.with(before.mixed(add, remove));
      const [gained, lost] = [
        next.modules.filter((one) => !before.modules.includes(one)),
        before.modules.filter((one) => !next.modules.includes(one)),
      ];
      if (gained.length + lost.length === 0)
        throw new InputError("That changes nothing. Name rules to switch on or off.", "add");
      checkUnneeded(play, next);
      for (const module of lost) module.leaving?.(play);
      play.draft.putSingle("modules", next.mix);
      play.draft.putSingle("rulings", { ...defaultRulings(next), ...play.draft.single("rulings") });
      for (const module of gained) bringIn(play, module);
      const named = (modules: Module[]): string =>
        listed(modules.flatMap(({ id }) => next.choices().find((one) => one.id === id)?.name ?? []));
      if (gained.length > 0)
        play.tell("rules", say`From now on the campaign plays by ${named(gained)} too.`, { public: true });
      if (lost.length > 0) play.tell("rules", say`The campaign no longer plays by ${named(lost)}.`, { public: true });
    },
  });
}
