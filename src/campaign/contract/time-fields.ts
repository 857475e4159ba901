import { InputError } from "../../basics/errors.ts";
import { count } from "../../basics/words.ts";
import type { Present } from "../calendar/calendar.ts";
import { dayText } from "../calendar/dates.ts";
import { parseDays, parseSpan } from "../calendar/parsing.ts";
import { DAY, dayOf } from "../state/time.ts";
import { Field, type Lookup, Misread } from "./field.ts";

/** Which days a date may name. Left out, any from the campaign's first on. */
export interface DateLimits {
  /** It may lie before the campaign began, and then reads to a number below 0. */
  early?: boolean;
  /** Today at the latest, or tomorrow at the earliest. */
  when?: "past" | "future";
}

const presentOf = ({ present = { now: 0 } }: Lookup): Present => present;

function typed(raw: unknown): string {
  if (typeof raw === "object") throw new Misread("must be a single value");
  return String(raw);
}

export function checkDay(day: number, { early, when }: DateLimits, { now, calendar }: Present): void {
  const [date, today] = [dayText(day, calendar), dayText(dayOf(now), calendar)];
  if (day < 0 && !early) throw new InputError(`${date} is before the campaign began, on ${dayText(0, calendar)}.`);
  if (when === "past" && day > dayOf(now)) throw new InputError(`${date} has not come yet: today is ${today}.`);
  if (when === "future" && day <= dayOf(now)) throw new InputError(`${date} is not ahead: today is ${today}.`);
}

/** Reads to the campaign's number for the day, which the journal keeps, so that it outlasts a change of calendar. */
export function dateField(label: string, limits: DateLimits = {}): Field<number, number | string> {
  return new Field(
    { kind: "date", label, required: true },
    (raw, lookup) => {
      const kept = lookup.fromJournal ? (raw as { onDay?: number }).onDay : undefined;
      const day = kept ?? parseDays(typed(raw), presentOf(lookup), limits.when).first;
      checkDay(day, limits, presentOf(lookup));
      return day;
    },
    (onDay: number) => ({ onDay }),
  );
}

/** A whole number of days, which may also be given as a span or as a date to come. */
export function daysField(whole: Field<number, number>): Field<number, number | string> {
  return new Field({ ...whole.spec, span: true }, (raw, lookup) => {
    if (typeof raw !== "string" || !/\p{L}|\d-/u.test(raw)) return whole.read(raw, lookup);
    const present = presentOf(lookup);
    const seconds = parseSpan(raw, { now: dayOf(present.now) * DAY, calendar: present.calendar });
    if (seconds % DAY !== 0) throw new Misread(`must be whole days, not ${count(seconds / DAY, "day")}`);
    return whole.read(seconds / DAY, lookup);
  });
}
