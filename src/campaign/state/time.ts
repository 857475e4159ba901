import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { count, listed } from "../../basics/words.ts";
import type { Calendar, Present } from "../calendar/calendar.ts";
import { addMonths, addYears, dayText, yearLength } from "../calendar/dates.ts";

// The clock counts whole seconds from the start of day 0.
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
/** With no calendar. Ages and spans go by `yearsAfter`. */
const YEAR = 365 * DAY;

export function dayOf(at: number): number {
  return Math.floor(at / DAY);
}

/** The same date and hour, so many of the calendar's years on; or back, if negative. */
export function yearsAfter(at: number, years: number, calendar: Calendar | undefined): number {
  return at + (addYears(dayOf(at), years, calendar) - dayOf(at)) * DAY;
}

export function monthsAfter(at: number, months: number, calendar: Calendar | undefined): number {
  return at + (addMonths(dayOf(at), months, calendar) - dayOf(at)) * DAY;
}

/** Whole years of the calendar. */
export function yearsBetween(from: number, to: number, calendar: Calendar | undefined): number {
  let years = Math.floor((to - from) / (yearLength(calendar) * DAY));
  if (!calendar) return years;
  while (yearsAfter(from, years, calendar) > to) years--;
  while (yearsAfter(from, years + 1, calendar) <= to) years++;
  return years;
}

/** The first midnight after `at`. */
export function nextMidnight(at: number): number {
  return (dayOf(at) + 1) * DAY;
}

export function checkedSpan(seconds: number, { now, calendar }: Present): number {
  const { yearsInCommand } = LIMITS;
  if (seconds > yearsInCommand * YEAR && now + seconds > yearsAfter(now, yearsInCommand, calendar))
    throw new InputError(`One command covers at most ${yearsInCommand} years. Advance in parts.`, "span");
  return seconds;
}

/** "1 year and 3 days". Years are the calendar's, from the moment given; with no moment, it is told in days. */
export function spanText(seconds: number, from?: Present): string {
  const years = from && seconds >= DAY ? yearsBetween(from.now, from.now + seconds, from.calendar) : 0;
  const parts = years > 0 ? [count(years, "year")] : [];
  let rest = from && years > 0 ? from.now + seconds - yearsAfter(from.now, years, from.calendar) : seconds;
  for (const [unit, length] of Object.entries({ day: DAY, hour: HOUR, minute: MINUTE, second: 1 })) {
    if (rest >= length) parts.push(count(Math.floor(rest / length), unit));
    rest %= length;
  }
  return listed(parts) || "no time";
}

/** The day, with the time of day once any has passed. */
export function dateText(at: number, calendar: Calendar | undefined): string {
  const minutes = Math.floor((at - dayOf(at) * DAY) / MINUTE);
  const time = `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
  return dayText(dayOf(at), calendar) + (minutes ? `, ${time}` : "");
}
