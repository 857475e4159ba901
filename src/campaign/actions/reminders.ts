import { InputError } from "../../basics/errors.ts";
import { fold } from "../../basics/words.ts";
import type { Actions } from "../contract/action.ts";
import { field } from "../contract/fields.ts";
import type { WorldView } from "../play/world-view.ts";
import { say } from "../state/phrase.ts";
import { DAY } from "../state/time.ts";
import { sharedAction } from "./shared.ts";

const MOST_REMINDERS = 1_000;

export const reminderActions: Actions = {
  remind: sharedAction({
    label: "Add a reminder",
    summary: "It shows on the calendar, and time stops on that day to tell you.",
    gmOnly: true,
    // On the command, --on is the earlier day on which an action is inserted.
    fields: {
      text: field.text("What"),
      date: field.date("Date", { when: "future" }),
      public: field.flag("Players can see it"),
    },
    run(play, { text, date, public: open }) {
      const reminders = play.draft.single("reminders") ?? [];
      if (reminders.length >= MOST_REMINDERS)
        throw new InputError(`At most ${MOST_REMINDERS} reminders can wait at once.`);
      if (reminders.some((one) => one.at === date * DAY && fold(one.text) === fold(text)))
        throw new InputError("That day has this reminder already.", "text");
      play.draft.putSingle("reminders", [...reminders, { at: date * DAY, text, public: open || undefined }]);
      play.tell("reminder-added", say`For ${play.dayText(date)}: ${text}`, { public: open });
    },
  }),

  "remove-reminder": sharedAction({
    label: "Remove a reminder",
    summary: "Time will not stop for it.",
    gmOnly: true,
    available: (world) => !world.player && (world as WorldView).draft.single("reminders") !== undefined,
    fields: {
      date: field.date("Date", { when: "future" }),
      text: field.text("What").optional().help("Left empty, every reminder on that day."),
    },
    run(play, { date, text }) {
      const reminders = play.draft.single("reminders") ?? [];
      const removed = reminders.filter((one) => one.at === date * DAY && fold(one.text) === fold(text ?? one.text));
      if (removed.length === 0) throw new InputError(`${play.dayText(date)} has no such reminder.`, "date");
      const left = reminders.filter((one) => !removed.includes(one));
      play.draft.putSingle("reminders", left.length > 0 ? left : undefined);
      for (const one of removed)
        play.tell("reminder-removed", say`No longer for ${play.dayText(date)}: ${one.text}`, { public: one.public });
    },
  }),
};
