import { InputError } from "../../basics/errors.ts";
import { slug } from "../../basics/words.ts";
import type { Actions } from "../contract/action.ts";
import { field } from "../contract/fields.ts";
import type { Session } from "../play/session.ts";
import { say } from "../state/phrase.ts";
import { animalOrHandler, sharedAction } from "./shared.ts";

/** Decisions and the calendar. */
export const schedulingActions: Actions = {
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
      play.tell("dismissed", say`Noted: ${{ phrase: decision.question }}`);
    },
  }),

  "set-calendar": sharedAction({
    label: "Set the calendar",
    summary: "Name the months and give the date on which the campaign began. With no months, days are just counted.",
    gmOnly: true,
    fields: {
      months: field
        .rows("Months", { name: field.name(), days: field.integer("Days", { min: 1, max: 1_000 }).or(30) })
        .or([])
        .help("Each with its length, such as Thaw:30,Sowing:31."),
      year: field.integer("Starting year", { min: -100_000, max: 100_000 }).or(1),
      month: field.text("Starting month").optional().help("Its name or number. Left empty, the first."),
      day: field.integer("Starting day", { min: 1, max: 1_000 }).or(1),
    },
    form(world) {
      const calendar = (world as Session).draft.single("calendar");
      return {
        values: calendar && {
          ...calendar.start,
          months: calendar.months,
          month: calendar.months[calendar.start.month - 1]?.name,
        },
      };
    },
    run(play, { months, year, month: named = "1", day }) {
      const month =
        months.findIndex(({ name }, index) => slug(name) === slug(named) || String(index + 1) === named) + 1;
      const first = months[month - 1];
      if (months.length > 0 && !first) throw new InputError(`There is no month called "${named}".`, "month");
      if (first && day > first.days) throw new InputError(`${first.name} has only ${first.days} days.`, "day");
      play.draft.putSingle("calendar", first && { months, start: { year, month, day } });
      play.tell("calendar", say`Today is ${play.dayText(play.today)}.`, { public: true });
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
