import { InputError } from "../../basics/errors.ts";
import type { Actions } from "../contract/action.ts";
import { field } from "../contract/fields.ts";
import { answerEvent } from "../play/decisions.ts";
import { say } from "../state/phrase.ts";
import { animalOrHandler, sharedAction } from "./shared.ts";

/** Closing a decision, writing in the journal, and naming the campaign. */
export const noteActions: Actions = {
  dismiss: sharedAction({
    label: "Close a decision",
    summary: "Note it and do nothing about it.",
    forDeparted: true,
    offered: () => false,
    available: () => false,
    fields: { topic: field.text("Topic"), ...animalOrHandler },
    run(play, { topic, animal, handler }) {
      const decision = play.decision(animal ?? handler, topic);
      if (!decision) throw new InputError(`No decision called "${topic}" is waiting.`, "topic");
      play.settle(animal ?? handler, topic);
      const answer = decision.choices.find(({ action }) => !action)?.label ?? "None of these";
      play.events.push(answerEvent(decision, answer, play.now));
    },
  }),

  note: sharedAction({
    label: "Write in the journal",
    summary: "Something that happened, in your own words.",
    fields: { text: field.text("Text", { long: true }), public: field.flag("Players can read it") },
    run: (play, input) => play.tell("note", [input.text], { public: input.public }),
  }),

  "rename-campaign": sharedAction({
    label: "Rename the campaign",
    summary: "Its file keeps its name.",
    gmOnly: true,
    fields: { name: field.name() },
    run(play, { name }) {
      play.draft.putSingle("name", name);
      play.tell("campaign-renamed", say`The campaign is now called ${name}.`, { public: true });
    },
  }),
};
