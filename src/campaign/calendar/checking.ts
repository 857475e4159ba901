import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { number } from "../../basics/words.ts";
import type { Calendar, Month } from "./calendar.ts";
import { daysIn, monthAt, shownDay, yearLength } from "./dates.ts";
import { dayNumbered } from "./named-dates.ts";

const MOST_LEAP_RULES = 50;

/** A month's length changes only in the years that a rule names, so those and a common year are enough to try. */
export function checkMonth(month: Month): void {
  const { name, days, leaps = [], firstNumber = 1 } = month;
  if (!name.trim() || /\p{Cc}/u.test(name)) throw new InputError("Each month needs a name.");
  if (leaps.length > MOST_LEAP_RULES) throw new InputError(`${name} has over ${MOST_LEAP_RULES} rules for leap years.`);
  if (Math.max(days, firstNumber, ...leaps.map((leap) => Math.abs(leap.days))) > LIMITS.daysInMonth)
    throw new InputError(`A month has at most ${number(LIMITS.daysInMonth)} days, and ${name} has more.`);
  for (const { every, offset = 0 } of leaps) {
    if (every > LIMITS.yearsAway)
      throw new InputError(`${name} must leap at least once in ${number(LIMITS.yearsAway)} years.`);
    for (const year of [offset, offset + every]) {
      const gained = leaps.reduce(
        (sum, leap) => sum + ((year - (leap.offset ?? 0)) % leap.every === 0 ? leap.days : 0),
        0,
      );
      if (days + gained < 0) throw new InputError(`In some years ${name} would have fewer than no days.`);
    }
  }
  if (days === 0 && !leaps.some((leap) => leap.days > 0)) throw new InputError(`${name} has no days in any year.`);
}

/** Refuses a calendar by which some day could not be told. */
export function checkCalendar(calendar: Calendar): void {
  const { months, weekdays = [], seasons = [], start } = calendar;
  const lists = { months, weekdays, seasons };
  for (const [what, list] of Object.entries(lists))
    if (list.length > LIMITS.calendarParts)
      throw new InputError(`A calendar has at most ${number(LIMITS.calendarParts)} ${what}.`);
  months.forEach(checkMonth);
  if (
    yearLength({ ...calendar, start: { year: 0, month: 1, day: 1 } }) < 1 ||
    months.every((month) => daysIn(month, 1) === 0)
  )
    throw new InputError("A year needs at least one day.");
  for (const { name, month } of seasons)
    if (month > months.length) throw new InputError(`${name} begins in a month that the calendar does not have.`);
  if (Math.abs(start.year) > LIMITS.yearsAway)
    throw new InputError(`The year can be at most ${number(LIMITS.yearsAway)}.`);
  if (start.month < 1 || start.month > months.length)
    throw new InputError("Its date is in a month that it does not have.");
  const month = monthAt(calendar, start.month);
  dayNumbered(shownDay(start.day, month), month, start.year, calendar);
}
