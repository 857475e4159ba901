import * as v from "valibot";
import { LIMITS } from "../../basics/limits.ts";

/** In each year whose number leaves `offset` when divided by `every`, a month gains so many days, or loses them. */
export interface LeapRule {
  every: number;
  offset?: number;
  days: number;
}

/** A month, or a festival that stands between two. */
export interface Month {
  name: string;
  /** In a common year. With none, it comes only in leap years. */
  days: number;
  /** They add up: the Gregorian February has +1 every 4 years, −1 every 100 and +1 every 400. */
  leaps?: LeapRule[];
  /** It does not count in "2 months". */
  festival?: boolean;
  /** Its days use up no weekday. */
  outsideWeek?: boolean;
  /** It begins on this weekday, counted from 0, whatever came before. */
  startsOn?: number;
  /** The number of its first day, where that is not 1. */
  firstNumber?: number;
}

/** Month and day count from 1, festivals among the months. There is always a year 0, whatever it is called. */
export interface CalendarDate {
  year: number;
  month: number;
  day: number;
}

export interface Calendar {
  name?: string;
  months: Month[];
  /** The date of day 0. */
  start: CalendarDate;
  weekdays?: string[];
  /** The weekday, counted from 0, on which year 0 began. */
  firstWeekday?: number;
  /** Each with the day on which it begins. */
  seasons?: { name: string; month: number; day: number }[];
  /** "DR". It may be typed after a year. */
  era?: string;
  /** The year before 1 is called −1. */
  noYearZero?: boolean;
}

/** A moment, and the calendar that it is told by. With none, days are just counted. */
export interface Present {
  readonly now: number;
  readonly calendar?: Calendar;
}

const whole = v.pipe(v.number(), v.safeInteger());
const from = (least: number): v.GenericSchema<number> => v.pipe(whole, v.minValue(least));
const name = v.pipe(v.string(), v.maxLength(LIMITS.nameLength));

export const calendarSchema: v.GenericSchema<Calendar> = v.strictObject({
  name: v.optional(name),
  months: v.array(
    v.strictObject({
      name,
      days: from(0),
      leaps: v.optional(v.array(v.strictObject({ every: from(1), offset: v.optional(whole), days: whole }))),
      festival: v.optional(v.boolean()),
      outsideWeek: v.optional(v.boolean()),
      startsOn: v.optional(from(0)),
      firstNumber: v.optional(from(0)),
    }),
  ),
  start: v.strictObject({ year: whole, month: from(1), day: from(1) }),
  weekdays: v.optional(v.array(name)),
  firstWeekday: v.optional(from(0)),
  seasons: v.optional(v.array(v.strictObject({ name, month: from(1), day: from(1) }))),
  era: v.optional(name),
  noYearZero: v.optional(v.boolean()),
});
