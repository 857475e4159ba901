import type { Calendar, CalendarDate, Month } from "./calendar.ts";

// Between the campaign's day numbers and a calendar's dates. Nothing here walks the years, so any date costs the same.

const PLAIN_YEAR = 365;
export const PLAIN_MONTH = 30;

export const modulo = (value: number, by: number): number => ((value % by) + by) % by;

export const monthAt = ({ months }: Calendar, month: number): Month => months[month - 1] as Month;

export function daysIn({ days, leaps = [] }: Month, year: number): number {
  let all = days;
  for (const { every, offset = 0, days: more } of leaps) if ((year - offset) % every === 0) all += more;
  return Math.max(0, all);
}

/** The days that these months have had from the start of year 0 to the start of this one; negative before it. */
function daysBefore(months: readonly Month[], year: number): number {
  let all = 0;
  for (const { days, leaps = [] } of months) {
    all += days * year;
    for (const { every, offset = 0, days: more } of leaps)
      all += more * (Math.ceil((year - offset) / every) - Math.ceil(-offset / every));
  }
  return all;
}

function sinceYearZero(calendar: Calendar, { year, month, day }: CalendarDate): number {
  let days = daysBefore(calendar.months, year) + day - 1;
  for (let before = 1; before < month; before++) days += daysIn(monthAt(calendar, before), year);
  return days;
}

const measures = new WeakMap<Calendar, { start: number; meanYear: number }>();

function measuresOf(calendar: Calendar): { start: number; meanYear: number } {
  let known = measures.get(calendar);
  if (!known) {
    const mean = ({ days, leaps = [] }: Month): number =>
      leaps.reduce((sum, leap) => sum + leap.days / leap.every, days);
    const meanYear = calendar.months.reduce((sum, month) => sum + mean(month), 0);
    known = { start: sinceYearZero(calendar, calendar.start), meanYear };
    measures.set(calendar, known);
  }
  return known;
}

/** In days, on average. */
export function yearLength(calendar: Calendar | undefined): number {
  return calendar ? measuresOf(calendar).meanYear : PLAIN_YEAR;
}

export function dayOfDate(date: CalendarDate, calendar: Calendar): number {
  return sinceYearZero(calendar, date) - measuresOf(calendar).start;
}

export function dateOfDay(day: number, calendar: Calendar): CalendarDate {
  const { start, meanYear } = measuresOf(calendar);
  const days = start + day;
  let year = Math.floor(days / meanYear);
  while (daysBefore(calendar.months, year) > days) year--;
  while (daysBefore(calendar.months, year + 1) <= days) year++;
  let [month, rest] = [1, days - daysBefore(calendar.months, year)];
  while (month < calendar.months.length && rest >= daysIn(monthAt(calendar, month), year))
    rest -= daysIn(monthAt(calendar, month++), year);
  return { year, month, day: rest + 1 };
}

/** Counted from 0. Undefined on a day outside the week, or where there are no weeks. */
export function weekdayOf({ year, month, day }: CalendarDate, calendar: Calendar): number | undefined {
  const { months, weekdays = [], firstWeekday = 0 } = calendar;
  const { outsideWeek, startsOn } = monthAt(calendar, month);
  if (weekdays.length === 0 || outsideWeek) return undefined;
  const inWeek = (some: Month[]): Month[] => some.filter((one) => !one.outsideWeek);
  const thisYear = inWeek(months.slice(0, month - 1)).reduce((sum, one) => sum + daysIn(one, year), 0);
  const first = startsOn ?? firstWeekday + daysBefore(inWeek(months), year) + thisYear;
  return modulo(first + day - 1, weekdays.length);
}

/** The same calendar, with its weeks turned so that this date, or the next that has a weekday, falls on `weekday`. */
export function withWeekday(calendar: Calendar, { year, month, day }: CalendarDate, weekday: number): Calendar {
  const { weekdays = [] } = calendar;
  if (weekdays.length === 0) return calendar;
  const months = calendar.months.map((one) => ({ ...one, startsOn: undefined }));
  // A festival outside the week stands for the day after it, which is a month of no days in its place.
  const outside = monthAt(calendar, month).outsideWeek;
  if (outside) months.splice(month - 1, 0, { name: "", days: 0, startsOn: undefined });
  const unturned = weekdayOf({ year, month, day: outside ? 1 : day }, { ...calendar, months, firstWeekday: 0 });
  return { ...calendar, firstWeekday: modulo(weekday - (unturned as number), weekdays.length) };
}

function seasonOf({ month, day }: CalendarDate, { seasons = [] }: Calendar): string | undefined {
  const inOrder = seasons.toSorted((a, b) => a.month - b.month || a.day - b.day);
  const begun = inOrder.findLast((season) => (season.month - month || season.day - day) <= 0);
  return (begun ?? inOrder.at(-1))?.name;
}

/** A day that the month lacks that year is taken as its last; for a leap festival, as the day before. */
function nearest(date: CalendarDate, calendar: Calendar): number {
  return dayOfDate({ ...date, day: Math.min(date.day, daysIn(monthAt(calendar, date.month), date.year)) }, calendar);
}

/** The same date in another year. */
export function addYears(day: number, years: number, calendar: Calendar | undefined): number {
  if (!calendar || years === 0) return day + years * PLAIN_YEAR;
  const date = dateOfDay(day, calendar);
  return nearest({ ...date, year: date.year + years }, calendar);
}

/** The same day of another month. Festivals do not count, and a festival's day goes as the end of the month before it. */
export function addMonths(day: number, months: number, calendar: Calendar | undefined): number {
  if (!calendar || months === 0) return day + months * PLAIN_MONTH;
  const allFestivals = calendar.months.every(({ festival, days }) => festival || days === 0);
  const date = dateOfDay(day, calendar);
  const counts = (): boolean => {
    const month = monthAt(calendar, date.month);
    return (allFestivals || !month.festival) && daysIn(month, date.year) > 0;
  };
  const [step, last] = [Math.sign(months), calendar.months.length];
  let left = Math.abs(months);
  if (!counts()) date.day = step > 0 ? Number.POSITIVE_INFINITY : 1;
  while (left > 0) {
    date.month += step;
    if (date.month < 1 || date.month > last)
      Object.assign(date, { year: date.year + step, month: step > 0 ? 1 : last });
    if (counts()) left--;
  }
  return nearest(date, calendar);
}

export const shownYear = (year: number, { noYearZero }: Calendar): number =>
  noYearZero && year <= 0 ? year - 1 : year;

export const shownDay = (day: number, { firstNumber = 1 }: Month): number => day + firstNumber - 1;

/** A festival of one day goes by its name alone. */
export function isOneDay({ festival, days, leaps = [] }: Month): boolean {
  return festival === true && leaps.reduce((sum, leap) => sum + leap.days, days) <= 1 && days <= 1;
}

/** "Day 15", or "3 Frostfall 1204" and "Midwinter 1492" once the months have names. */
export function dayText(day: number, calendar: Calendar | undefined): string {
  if (!calendar) return `Day ${day}`;
  const date = dateOfDay(day, calendar);
  const month = monthAt(calendar, date.month);
  const number = isOneDay(month) && date.day === 1 ? "" : `${shownDay(date.day, month)} `;
  return `${number}${month.name} ${shownYear(date.year, calendar)}`;
}

/** A day's date as it is shown, in parts. */
export interface DateParts {
  year: number;
  month: string;
  day: number;
  /** Absent on a day outside the week. */
  weekday?: string;
  season?: string;
}

export function partsOfDay(day: number, calendar: Calendar): DateParts {
  const date = dateOfDay(day, calendar);
  const month = monthAt(calendar, date.month);
  return {
    year: shownYear(date.year, calendar),
    month: month.name,
    day: shownDay(date.day, month),
    weekday: calendar.weekdays?.[weekdayOf(date, calendar) ?? -1],
    season: seasonOf(date, calendar),
  };
}
