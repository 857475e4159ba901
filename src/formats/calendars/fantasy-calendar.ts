import { InputError } from "../../basics/errors.ts";
import type { Calendar, Month } from "../../campaign/calendar/calendar.ts";
import { daysIn, modulo, withWeekday } from "../../campaign/calendar/dates.ts";
import { yearNumbered } from "../../campaign/calendar/named-dates.ts";
import { at, type Loose, list, record, records } from "../loose.ts";
import { leapRules } from "./fantasy-leaps.ts";
import { lengthIn, nameIn, oddHours, type ReadCalendar, some, whole } from "./reading.ts";

// An export from fantasy-calendar.com. Its "timespans" are months, counted from 0; its days count from 1.

/** A month, with each leap day that stands outside it as a festival before or after. */
interface Timespan {
  months: Month[];
  /** Where the month itself is among them. */
  own: number;
  unused: (string | false)[];
}

function timespanIn(
  given: Loose,
  place: number,
  leapDays: Loose[],
  hasYearZero: boolean,
  weeksRunOn: boolean,
): Timespan {
  const name = nameIn(given.name, `Month ${place + 1}`);
  const length = lengthIn(given.length, name, 0);
  const every = Math.max(1, whole(given.interval, `The interval of ${name}`, 1));
  const cycle = { every, offset: modulo(whole(given.offset, `The offset of ${name}`, 0), every) };
  const festival = given.type === "intercalary" || undefined;
  const month: Month = {
    name,
    days: every === 1 ? length : 0,
    leaps: every === 1 || length === 0 ? undefined : [{ ...cycle, days: length }],
    festival,
    outsideWeek: festival,
    startsOn: weeksRunOn || festival ? undefined : 0,
  };
  const [before, after]: [Month[], Month[]] = [[], []];
  const unused = [list(given.week).length > 0 && `the weekdays that ${name} has to itself`];
  for (const leapDay of leapDays) {
    const called = nameIn(leapDay.name, "Leap day");
    const leaps = leapRules(leapDay, called, cycle, hasYearZero);
    const day = whole(leapDay.day, `The day of ${called}`, 0);
    if (leaps.length === 0) continue;
    if (leapDay.adds_week_day === true) unused.push(`the weekday that ${called} adds`);
    if (leapDay.intercalary !== true) month.leaps = [...(month.leaps ?? []), ...leaps];
    else {
      const yearly = leaps.length === 1 && leaps[0]?.every === 1;
      const own = {
        name: called,
        days: yearly ? 1 : 0,
        leaps: yearly ? undefined : leaps,
        festival: true,
        outsideWeek: true,
      };
      (day === 0 && !festival ? before : after).push(own);
      if (!festival && day > 0 && day < length)
        unused.push(`the place of ${called} within ${name} (it follows the month)`);
    }
  }
  return { months: [...before, month, ...after], own: before.length, unused };
}

/** Undefined if the data is not Fantasy-Calendar's. */
export function readFantasyCalendar(data: Loose): ReadCalendar | undefined {
  const [fixed, now] = [record(data.static_data), record(data.dynamic_data)];
  const year = record(fixed.year_data);
  if (!Array.isArray(year.timespans)) return undefined;

  const hasYearZero = at(fixed.settings, "year_zero_exists") === true;
  const leapDays = records(year.leap_days).toSorted((a, b) => Number(a.day ?? 0) - Number(b.day ?? 0));
  const timespans = year.timespans.map((given, place) => {
    const own = leapDays.filter(({ timespan }) => Number(timespan) === place);
    return timespanIn(record(given), place, own, hasYearZero, year.overflow !== false);
  });
  const months = timespans.flatMap((timespan) => timespan.months);
  const numbered = (place: unknown, what: string): { first: number; own: number } => {
    const timespan = timespans[whole(place, what, 0)];
    if (!timespan) throw new InputError(`${what} is not one of its months.`);
    const first = months.indexOf(timespan.months[0] as Month) + 1;
    return { first, own: first + timespan.own };
  };

  const seasons = records(at(fixed.seasons, "data"));
  const dated = at(fixed.seasons, "global_settings", "periodic_seasons") === false && seasons.length > 0;
  const weekdays = list(year.global_week).map((name, place) => nameIn(name, `Day ${place + 1}`));
  const calendar: Calendar = {
    name: nameIn(data.name, "") || undefined,
    months,
    start: {
      year: 1,
      month: numbered(now.timespan, "The present month").first,
      day: whole(now.day, "The present day", 1),
    },
    weekdays: weekdays.length > 0 ? weekdays : undefined,
    seasons: dated
      ? seasons.map((season) => ({
          name: nameIn(season.name, "Season"),
          month: numbered(season.timespan, "A season's month").own,
          day: Math.max(1, whole(season.day, "A season's day", 1)),
        }))
      : undefined,
    noYearZero: !hasYearZero || undefined,
  };
  const { start } = calendar;
  start.year = yearNumbered(whole(now.year, "The present year"), calendar);
  // Its days of the month count the festivals that we keep apart.
  for (const month of timespans[whole(now.timespan, "The present month", 0)]?.months.slice(0, -1) ?? []) {
    if (start.day <= daysIn(month, start.year)) break;
    start.day -= daysIn(month, start.year);
    start.month++;
  }

  const firstDay = { year: hasYearZero ? 0 : 1, month: 1, day: 1 };
  const eras = records(fixed.eras);
  return {
    format: "Fantasy-Calendar",
    calendar: withWeekday(calendar, firstDay, whole(year.first_day, "Its first weekday", 1) - 1),
    unused: [
      ...timespans.flatMap(({ unused }) => unused),
      some(data.events, "event"),
      some(fixed.moons, "moon"),
      eras.some(({ settings }) => at(settings, "ends_year") === true || at(settings, "restart") === true)
        ? "its eras, some of which cut a year short or number the years anew, so check today's date"
        : some(eras, "era"),
      !dated && some(seasons, "season that goes by its length", "seasons that go by their lengths"),
      some(at(fixed.cycles, "data"), "cycle"),
      at(fixed.seasons, "global_settings", "enable_weather") === true && "its weather",
      at(fixed.clock, "enabled") === true && oddHours(at(fixed.clock, "hours"), at(fixed.clock, "minutes")),
    ],
  };
}
