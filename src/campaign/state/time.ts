import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { count, listed } from "../../basics/words.ts";
import type { Calendar } from "./records.ts";

// The clock counts whole seconds from the start of day 0.
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;
export const YEAR = 365 * DAY;

const UNITS: [pattern: RegExp, seconds: number][] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, WEEK],
  [/^(y|yrs?|years?)$/, YEAR],
];

export function dayOf(at: number): number {
  return Math.floor(at / DAY);
}

/** Whole years since birth. */
export function ageOf({ bornAt }: { bornAt?: number }, now: number): number | undefined {
  return bornAt === undefined ? undefined : Math.floor((now - bornAt) / YEAR);
}

/** The first midnight after `at`. */
export function nextMidnight(at: number): number {
  return (dayOf(at) + 1) * DAY;
}

/** "25d", "1w 3d", "2 hours" → seconds. */
export function parseSpan(text: string): number {
  const unreadable = (): InputError =>
    new InputError(`"${text}" is not a span of time. Give a number and a unit: 30min, 8h, 5d, 2w or 1y.`, "span");
  let seconds = 0;
  const rest = text
    .slice(0, 100)
    .toLowerCase()
    .replace(/(\d+(?:\.\d+)?) *([a-z]+)[ ,]*(?:and +)?/g, (_, amount: string, unit: string) => {
      const length = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
      if (!length) throw unreadable();
      seconds += Math.round(Number(amount) * length);
      return "";
    });
  if (rest.trim() || text.length > 100 || seconds === 0) throw unreadable();
  return checkedSpan(seconds);
}

export function checkedSpan(seconds: number): number {
  if (seconds > LIMITS.yearsInCommand * YEAR)
    throw new InputError(`One command covers at most ${LIMITS.yearsInCommand} years. Advance in parts.`, "span");
  return seconds;
}

/** "1 year and 3 days". */
export function spanText(seconds: number): string {
  const parts: string[] = [];
  let rest = seconds;
  for (const [unit, length] of Object.entries({ year: YEAR, day: DAY, hour: HOUR, minute: MINUTE, second: 1 })) {
    if (rest >= length) parts.push(count(Math.floor(rest / length), unit));
    rest %= length;
  }
  return listed(parts) || "no time";
}

/** "Day 15", or "3 Frostfall 1204" once the months have names. */
export function dayText(day: number, calendar: Calendar | undefined): string {
  if (!calendar) return `Day ${day}`;
  const { months, start } = calendar;
  const daysIn = (some: Calendar["months"]): number => some.reduce((sum, month) => sum + month.days, 0);
  const sinceNewYear = daysIn(months.slice(0, start.month - 1)) + start.day - 1 + day;
  const year = start.year + Math.floor(sinceNewYear / daysIn(months));
  let rest = sinceNewYear % daysIn(months);
  const month = months.find(({ days }) => {
    if (rest < days) return true;
    rest -= days;
    return false;
  });
  return `${rest + 1} ${month?.name} ${year}`;
}

/** The day, with the time of day once any has passed. */
export function dateText(at: number, calendar: Calendar | undefined): string {
  const minutes = Math.floor((at % DAY) / MINUTE);
  const time = `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
  return dayText(dayOf(at), calendar) + (minutes ? `, ${time}` : "");
}
