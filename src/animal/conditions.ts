import { InputError } from "../basics/errors.ts";
import { fold } from "../basics/words.ts";
import { animalOrHandler, sharedAction, theSubject } from "../campaign/actions/shared.ts";
import type { Actions } from "../campaign/contract/action.ts";
import { field } from "../campaign/contract/fields.ts";
import { say } from "../campaign/state/phrase.ts";
import type { Condition, Subject } from "../campaign/state/records.ts";

const without = ({ conditions }: Subject, name: string): Condition[] =>
  conditions.filter((other) => fold(other.name) !== fold(name));

export const conditionActions: Actions = {
  "add-condition": sharedAction({
    label: "Add a condition",
    summary: "A word on its sheet, such as Prone or Hungry. What it does is the GM's to say.",
    fields: { ...animalOrHandler, condition: field.name("Condition") },
    run(play, { condition, ...named }) {
      const who = theSubject(named);
      who.conditions = [...without(who, condition), { name: condition }];
      play.tell("condition", say`${who}: ${condition}.`, { public: true, tone: "warn" });
    },
  }),

  "remove-condition": sharedAction({
    label: "Remove a condition",
    summary: "It no longer applies.",
    offered: ({ conditions }) => conditions.length > 0,
    fields: { ...animalOrHandler, condition: field.name("Condition") },
    form: (_, { animal, handler }) => ({
      options: { condition: (animal ?? handler)?.conditions.map(({ name }) => ({ value: name, label: name })) ?? [] },
    }),
    run(play, { condition, ...named }) {
      const who = theSubject(named);
      const others = without(who, condition);
      if (others.length === who.conditions.length)
        throw new InputError(`${who.name} has no condition called "${condition}".`, "condition");
      who.conditions = others;
      play.tell("condition-ended", say`${who} is no longer ${condition}.`, { public: true });
    },
  }),
};
