import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { count } from "../../basics/words.ts";
import type { Calendar } from "../../campaign/calendar/calendar.ts";
import { line, list } from "../loose.ts";

// What the readers of calendar files share.

/** `calendar.start` is the date that the file says it is now. */
export interface ReadCalendar {
  format: string;
  calendar: Calendar;
  /** What the file held that a calendar here has no place for: "2 moons". */
  unused: (string | false)[];
}

/** Both programs keep some numbers as text. `what` begins the sentence that says it is missing. */
export function whole(value: unknown, what: string, fallback?: number): number {
  const given = typeof value === "string" && value.trim() ? Number(value) : (value ?? "");
  if (given === "" && fallback !== undefined) return fallback;
  if (typeof given === "number" && Number.isInteger(given) && Math.abs(given) < 1e9) return given;
  throw new InputError(given === "" ? `${what} is missing.` : `${what} must be a whole number.`);
}

export function lengthIn(value: unknown, name: string, fallback?: number): number {
  const days = whole(value, `The length of ${name}`, fallback);
  if (days < 0) throw new InputError(`${name} cannot have ${days} days.`);
  return days;
}

export const nameIn = (value: unknown, fallback: string): string =>
  line(value).slice(0, LIMITS.nameLength).trim() || fallback;

/** "2 moons", or nothing if the list is empty. */
export function some(items: unknown, one: string, many?: string): string | false {
  return list(items).length > 0 && count(list(items).length, one, many);
}

export function oddHours(hours: unknown = 24, minutes: unknown = 60): string | false {
  return (
    (Number(hours) !== 24 || Number(minutes) !== 60) && `its day of ${line(hours)} hours of ${line(minutes)} minutes`
  );
}
