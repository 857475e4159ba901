import { InputError } from "../../basics/errors.ts";
import { fold } from "../../basics/words.ts";
import { dayText } from "../calendar/dates.ts";
import type { Campaign } from "../campaign.ts";
import type { Moment } from "../contract/commands.ts";
import { readField } from "../contract/field.ts";
import { field } from "../contract/fields.ts";
import { NO_NAMES } from "../play/rule-book.ts";
import type { Subject } from "../state/records.ts";
import { calendarOf, clockOf, type State } from "../state/state.ts";
import { DAY, dayOf } from "../state/time.ts";

const PAST_DAY = field.date("The day", { when: "past" });

function whyAbsent({ entries, listed }: Campaign, n: number): string {
  const entry = listed.find((one) => one.n === n);
  if (!entry) return `There is no entry ${n}; the journal has ${entries.length}.`;
  if (entry.type === "step") return `Entry ${n} has been undone, so it is not part of the story.`;
  if (entry.type === "fix" && entry.merged)
    return `Entry ${n} is a merge. Undo it, or correct an entry that it brought in.`;
  return `Entry ${n} is ${entry.type === "fix" ? "a correction. Undo it, or correct the entry it changed" : `an ${entry.type}, and has no dice or inputs`}.`;
}

/** Where an entry's first step stands in the story. */
export function placeOfEntry(campaign: Campaign, n: number, field: string): number {
  const place = campaign.steps.findIndex(({ origin }) => origin === n);
  if (place < 0) throw new InputError(whyAbsent(campaign, n), field);
  return place;
}

/** The number of a moment's day, which may have been given as a date. It is today at the latest. */
export function dayOfMoment({ state }: Campaign, { day = "" }: Moment): number {
  const lookup = { ...NO_NAMES, present: { now: clockOf(state), calendar: calendarOf(state) } };
  return readField("day", PAST_DAY, day, lookup) as number;
}

/** "day 12" within a sentence, or its date. */
export const dayWords = ({ state }: Campaign, day: number): string =>
  dayText(day, calendarOf(state)).replace(/^Day /, "day ");

/** How many steps are over by then. A day's moment comes just before the time that carries the day away. */
export function stepsBefore(campaign: Campaign, moment: Moment): number {
  const [{ steps }, { before }] = [campaign, moment];
  if (before !== undefined) {
    const place = placeOfEntry(campaign, before, "before");
    const itsDay = dayOf(steps[place]?.at ?? 0);
    const day = moment.day === undefined ? itsDay : dayOfMoment(campaign, moment);
    if (day === itsDay) return place;
    throw new InputError(
      `Entry ${before} was on ${dayWords(campaign, itsDay)}, not ${dayWords(campaign, day)}.`,
      "before",
    );
  }
  const day = dayOfMoment(campaign, moment);
  const found = steps.findIndex(({ until = 0 }) => until >= (day + 1) * DAY);
  return found < 0 ? steps.length : found;
}

/** The campaign as it then was, with everyone under today's name, which is how a correction names them. */
export function stateAt(campaign: Campaign, moment: Moment): State {
  const state = campaign.stateAfter(stepsBefore(campaign, moment));
  state.names.clear();
  for (const collection of ["animals", "handlers"] as const) {
    const records: Map<string, Subject> = state[collection];
    for (const [id, record] of records) {
      const { name } = campaign.state[collection].get(id) ?? record;
      records.set(id, { ...record, name });
      state.names.set(fold(name), id);
    }
  }
  return state;
}
