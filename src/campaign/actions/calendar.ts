import * as v from "valibot";
import { alike } from "../../basics/alike.ts";
import { forField, InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { didYouMean, slug } from "../../basics/words.ts";
import { keepAge } from "../calendar/ages.ts";
import { type Calendar, type CalendarDate, calendarSchema, type Month } from "../calendar/calendar.ts";
import { checkCalendar, checkMonth } from "../calendar/checking.ts";
import { dateOfDay, dayOfDate, monthAt, partsOfDay, shownDay, shownYear, withWeekday } from "../calendar/dates.ts";
import { dayNumbered, yearNumbered } from "../calendar/named-dates.ts";
import { parseDays } from "../calendar/parsing.ts";
import { leapsEvery, PRESET_NAMES, presetCalendar } from "../calendar/presets.ts";
import type { Actions } from "../contract/action.ts";
import { Field, type Fields, Misread, type Values } from "../contract/field.ts";
import { field } from "../contract/fields.ts";
import type { Session } from "../play/session.ts";
import { copied } from "../state/patch.ts";
import { say } from "../state/phrase.ts";
import { isAnimal } from "../state/records.ts";
import { sharedAction } from "./shared.ts";

const DAYS = { min: 1, max: LIMITS.daysInMonth };
const YEARS = { min: -LIMITS.yearsAway, max: LIMITS.yearsAway };
const KINDS = { month: "Month", festival: "Festival, outside the week", "festival-in-week": "Festival, in the week" };

/** A calendar that an import has read, which may hold more than the other fields can say. */
const imported = new Field<Calendar>({ kind: "text", label: "An imported calendar", required: true }, (raw) => {
  if (v.is(calendarSchema, raw)) return copied(raw);
  throw new Misread('is made by "menagerie import"');
});

const ownFields = {
  months: field
    .rows("Months", {
      name: field.name(),
      days: field.integer("Days", { ...DAYS, min: 0 }).or(30),
      leapDays: field.integer("More in a leap year", { min: -DAYS.max, max: DAYS.max }).optional().advanced(),
      kind: field.choice("Kind", KINDS).optional().advanced(),
    })
    .optional()
    .help("For a calendar of your own. Each with its length, such as Thaw:30,Sowing:31."),
  weekdays: field.list(field.name(), "Weekdays").optional().advanced(),
  weekday: field.name("Weekday of the starting day").optional().advanced().help("Left empty, the first."),
  leapYears: field
    .list(field.integer("Years", { min: 2, max: YEARS.max }), "A leap year every so many years")
    .optional()
    .advanced()
    .help("Such as 4. With 4,100,400, not every 100th year but every 400th. Left empty, 4."),
  leapFrom: field.integer("Counted from the year", YEARS).optional().advanced(),
  seasons: field
    .rows("Seasons", {
      name: field.name(),
      month: field.name("Begins in"),
      day: field.integer("On its day", DAYS).or(1),
    })
    .optional()
    .advanced(),
};

const startFields = {
  year: field.integer("Starting year", YEARS).optional().help("The date on which the campaign began."),
  month: field.text("Starting month").optional().help("Its name or number. Left empty, the first."),
  day: field.integer("Starting day", { ...DAYS, min: 0 }).optional(),
};

function placeOf(named: string, names: readonly string[], what: string, key: string): number {
  const byName = names.findIndex((name) => slug(name) === slug(named));
  const place = byName >= 0 ? byName : names.findIndex((_, index) => String(index + 1) === named);
  if (place >= 0) return place;
  throw new InputError(`There is no ${what} called "${named}".${didYouMean(named, names)}`, key);
}

/** A festival takes no number. */
function monthNamed(named: string, months: readonly Month[], key: string): number {
  const numbered = /^\d+$/.test(named) && !months.some(({ name }) => name === named);
  const among = months.filter(({ festival }) => !(numbered && festival));
  const names = among.map(({ name }) => name);
  return months.indexOf(among[placeOf(named, names, "month", key)] as Month) + 1;
}

function ownCalendar({
  months: rows = [],
  weekdays,
  leapYears,
  leapFrom,
  seasons,
}: Values<typeof ownFields>): Calendar {
  const cycle = leapYears?.length ? leapYears : [4];
  if (
    cycle.some(
      (years, index) => index > 0 && (years % (cycle[index - 1] as number) !== 0 || years === cycle[index - 1]),
    )
  )
    throw new InputError("Each number of years must be a multiple of the one before, as in 4,100,400.", "leapYears");
  if (leapYears?.length && !rows.some(({ leapDays }) => leapDays))
    throw new InputError("Say which month gains days in a leap year, as in Thaw:30:1.", "months");
  const months = rows.map(({ name, days, leapDays, kind = "month" }) => ({
    name,
    days,
    leaps: leapDays ? leapsEvery(cycle, leapDays, leapFrom) : undefined,
    festival: kind !== "month" || undefined,
    outsideWeek: kind === "festival" || undefined,
  }));
  months.forEach(checkMonth);
  return {
    months,
    start: { year: 1, month: 1, day: 1 },
    weekdays: weekdays?.length ? weekdays : undefined,
    seasons: seasons?.length
      ? seasons.map((one) => ({ ...one, month: monthNamed(one.month, months, "seasons") }))
      : undefined,
  };
}

function startOf({ year, month, day }: Values<typeof startFields>, calendar: Calendar): CalendarDate {
  const date = {
    year: year === undefined ? calendar.start.year : yearNumbered(year, calendar),
    month: month === undefined ? 1 : monthNamed(month, calendar.months, "month"),
  };
  return { ...date, day: forField("day", () => dayNumbered(day, monthAt(calendar, date.month), date.year, calendar)) };
}

/** The same calendar, begun so that the campaign's day `today` has this date. */
function datedFrom(date: CalendarDate, today: number, calendar: Calendar): Calendar {
  return { ...calendar, start: dateOfDay(dayOfDate(date, calendar) - today, calendar) };
}

function adopt(play: Session, calendar: Calendar | undefined): void {
  for (const who of play.everyone()) {
    const aged = { bornAt: who.bornAt, birthday: who.birthday };
    keepAge(aged, isAnimal(who) && who.gone?.how === "died" ? who.gone.at : play.now, play.calendar, calendar);
    if (aged.bornAt !== who.bornAt || aged.birthday !== who.birthday)
      Object.assign(play.editable(who.id) as object, aged);
  }
  play.draft.putSingle("calendar", calendar && copied(calendar));
  play.tell("calendar", say`Today is ${play.dayText(play.today)}.`, { public: true });
}

/** The form's values for a calendar, as far as its fields can say it. */
function valuesOf(calendar: Calendar): Values<typeof ownFields> & Values<typeof startFields> {
  const { months, weekdays, seasons, start } = calendar;
  const leaps = months.find((month) => month.leaps)?.leaps;
  const weekday = weekdays && Array.from(weekdays, (_, day) => partsOfDay(day, calendar).weekday).find(Boolean);
  return {
    months: months.map(({ name, days, leaps: own, festival, outsideWeek }) => ({
      name,
      days,
      leapDays: own?.[0]?.days,
      kind: outsideWeek ? "festival" : festival ? "festival-in-week" : undefined,
    })),
    weekdays,
    weekday,
    leapYears: leaps?.map(({ every }) => every),
    leapFrom: leaps?.[0]?.offset,
    seasons: seasons?.map((season) => ({ ...season, month: monthAt(calendar, season.month).name })),
    year: shownYear(start.year, calendar),
    month: monthAt(calendar, start.month).name,
    day: shownDay(start.day, monthAt(calendar, start.month)),
  };
}

function fitsTheForm(calendar: Calendar): boolean {
  try {
    return !calendar.noYearZero && alike(copied(ownCalendar(valuesOf(calendar)).months), calendar.months);
  } catch {
    return false;
  }
}

export const calendarActions: Actions = {
  "set-calendar": sharedAction({
    label: "Set the calendar",
    summary:
      "A well-known calendar, or months of your own. With neither, days are just counted. Everyone keeps their age.",
    gmOnly: true,
    fields: {
      preset: field.choice("A well-known calendar", PRESET_NAMES).optional().commandOnly(),
      ...ownFields,
      ...startFields,
      imported: imported.optional().commandOnly(),
    },
    form: ({ calendar }, given) =>
      calendar && !given.preset && !given.imported
        ? {
            values: valuesOf(calendar),
            hint: fitsTheForm(calendar)
              ? undefined
              : "This calendar has rules that the form cannot hold, and they would be lost.",
          }
        : {},
    run(play, input) {
      const { preset, months, weekday, year, month, day } = input;
      const known = preset ? presetCalendar(preset) : input.imported;
      const firstGiven = (fields: Fields): string | undefined =>
        Object.keys(fields).find((key) => String(input[key as keyof typeof input] ?? ""));
      const own = firstGiven(ownFields);
      if (known && own) throw new InputError("Give either a well-known calendar or the parts of your own.", own);
      // A form whose months have all been removed still sends the rest, and means that days are just counted.
      if (!known && !months && (own || firstGiven(startFields)))
        throw new InputError(
          `Name the months too. To change only the date, use "Set today's date" (set-date).`,
          "months",
        );
      if (!known && !months?.length) return adopt(play, undefined);

      let calendar = known ?? ownCalendar(input);
      const dated = [year, month, day].some((part) => part !== undefined);
      if (dated || !known) calendar = { ...calendar, start: startOf(input, calendar) };
      checkCalendar(calendar);
      // A calendar that brings its own date is telling today's.
      if (known && !dated) calendar = datedFrom(calendar.start, play.today, calendar);
      const { weekdays = [], start } = calendar;
      if (!known)
        calendar = withWeekday(calendar, start, weekday ? placeOf(weekday, weekdays, "weekday", "weekday") : 0);
      adopt(play, calendar);
    },
  }),

  "set-date": sharedAction({
    label: "Set today's date",
    summary: "No time passes: today is called by this date, and every other day follows from it.",
    gmOnly: true,
    available: ({ calendar }) => calendar !== undefined,
    fields: { today: field.text("Today is") },
    form: (world) => ({ values: { today: world.date(world.now).replace(/, \d+:\d+$/, "") } }),
    run(play, { today }) {
      const { calendar } = play;
      if (!calendar) throw new InputError("Set a calendar first.");
      forField("today", () => {
        const redated = datedFrom(dateOfDay(parseDays(today, play).first, calendar), play.today, calendar);
        checkCalendar(redated);
        adopt(play, redated);
      });
    },
  }),
};
