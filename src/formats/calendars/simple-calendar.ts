import { InputError } from "../../basics/errors.ts";
import { listed } from "../../basics/words.ts";
import type { Calendar, Month } from "../../campaign/calendar/calendar.ts";
import { daysIn, modulo, withWeekday } from "../../campaign/calendar/dates.ts";
import { leapsEvery } from "../../campaign/calendar/presets.ts";
import { at, isRecord, type Loose, line, list, record, records } from "../loose.ts";
import { lengthIn, nameIn, oddHours, type ReadCalendar, some, whole } from "./reading.ts";

// Simple Calendar, a module for Foundry VTT: one of its predefined calendars, or an export of its first or second version.

/** The first version's export, as the second has it. It counted months and days from 1. */
function fromVersionOne(data: Loose): Loose {
  const less = (value: unknown, what: string): number => whole(value, what, 1) - 1;
  const { month, day, ...date } = record(data.currentDate);
  return {
    currentDate: { ...date, month: less(month, "The present month"), day: less(day, "The present day") },
    seasons: records(data.seasonSettings).map((season) => ({
      ...season,
      startingMonth: less(season.startingMonth, "A season's month"),
      startingDay: less(season.startingDay, "A season's day"),
    })),
    ...{ leapYear: data.leapYearSettings, months: data.monthSettings, weekdays: data.weekdaySettings },
    ...{ moons: data.moonSettings, time: data.timeSettings, year: data.yearSettings },
  };
}

function leapCycle({ rule = "none", customMod }: Loose): number[] {
  if (rule === "gregorian") return [4, 100, 400];
  if (rule !== "custom" && rule !== "none")
    throw new InputError(`Its rule for leap years, "${line(rule).slice(0, 40)}", is not known.`);
  const every = rule === "custom" ? Math.abs(whole(customMod, "The number of years between leap years")) : 0;
  return every > 0 ? [every] : [];
}

function monthIn(given: Loose, place: number, cycle: number[], from: number, weekdays: number): Month {
  const name = nameIn(given.name, `Month ${place + 1}`);
  const days = lengthIn(given.numberOfDays, name);
  const more = lengthIn(given.numberOfLeapYearDays, name, days) - days;
  const festival = given.intercalary === true || undefined;
  const offset = whole(given.numericRepresentationOffset, `The first day of ${name}`, 0);
  const pinned = weekdays > 0 && line(given.startingWeekday) !== "";
  if (offset < -1) throw new InputError(`The days of ${name} are numbered from below 0.`);
  return {
    name,
    days,
    leaps: more !== 0 && cycle.length > 0 ? leapsEvery(cycle, more, from) : undefined,
    festival,
    outsideWeek: (festival && given.intercalaryInclude !== true) || undefined,
    startsOn: pinned ? modulo(whole(given.startingWeekday, `The first weekday of ${name}`) - 1, weekdays) : undefined,
    firstNumber: offset === 0 ? undefined : offset + 1,
  };
}

/**
 * Its weeks are counted from its "year zero". Where leap years are counted from a later year than 0, it takes year 0 for
 * a leap year whether or not it is, and misses a year zero that is one, so its weekdays are matched by the same slips.
 */
function withItsWeeks(calendar: Calendar, year: Loose, cycle: number[], from: number): Calendar {
  const zero = whole(year.yearZero, "Its year zero", 0);
  const leap = { name: "", days: 0, leaps: leapsEvery(cycle, 1, from) };
  const leapDays = calendar.months.reduce(
    (sum, { leaps, outsideWeek }) => sum + (outsideWeek ? 0 : (leaps?.[0]?.days ?? 0)),
    0,
  );
  const slip = Number(zero === 0) - Number(daysIn(leap, zero) > 0 && zero <= from);
  const weekday = whole(year.firstWeekday, "Its first weekday", 0) + slip * leapDays;
  return withWeekday(calendar, { year: zero, month: 1, day: 1 }, weekday);
}

/** Undefined if the data is not Simple Calendar's. */
export function readSimpleCalendar(data: Loose): ReadCalendar | undefined {
  const all = data.monthSettings ? [fromVersionOne(data)] : records(data.calendars ?? data.calendar ?? data);
  const [given, ...others] = all.filter(({ months }) => records(months).some((month) => "numberOfDays" in month));
  if (!given) return undefined;

  const [leapYear, year, now] = [record(given.leapYear), record(given.year), record(given.currentDate)];
  const [cycle, from] = [leapCycle(leapYear), whole(leapYear.startingYear, "The year that leap years count from", 0)];
  const weekdays = list(given.weekdays).map((one, place) => nameIn(at(one, "name"), `Day ${place + 1}`));
  const seasons = records(given.seasons).map((season) => ({
    name: nameIn(season.name, "Season"),
    month: Math.max(0, whole(season.startingMonth, "A season's month", 0)) + 1,
    day: Math.max(0, whole(season.startingDay, "A season's day", 0)) + 1,
  }));
  const calendar: Calendar = {
    name: nameIn(given.name, "").replace(/^Default$/, "") || undefined,
    months: list(given.months).map((month, place) => monthIn(record(month), place, cycle, from, weekdays.length)),
    start: {
      year: whole(now.year ?? year.numericRepresentation, "The present year"),
      month: whole(now.month, "The present month", 0) + 1,
      day: whole(now.day, "The present day", 0) + 1,
    },
    weekdays: weekdays.length > 0 ? weekdays : undefined,
    seasons: seasons.length > 0 ? seasons : undefined,
    era: nameIn(year.postfix, "") || undefined,
  };
  const notes = isRecord(data.notes) ? Object.values(data.notes).flatMap(list) : data.notes;
  return {
    format: "Simple Calendar",
    calendar: withItsWeeks(calendar, year, cycle, from),
    unused: [
      others.length > 0 &&
        `its other calendars (${listed(others.slice(0, 5).map(({ name }) => nameIn(name, "unnamed")))})`,
      some(notes, "note"),
      some(given.moons, "moon"),
      some(year.yearNames, "name for years", "names for years"),
      records(given.seasons).some(({ sunriseTime }) => sunriseTime) && "the times of sunrise and sunset",
      Number(now.seconds) >= 3_600 && "its time of day",
      oddHours(at(given.time, "hoursInDay"), at(given.time, "minutesInHour")),
    ],
  };
}
