import { alike } from "../../basics/alike.ts";
import { InputError } from "../../basics/errors.ts";
import { count, listed } from "../../basics/words.ts";
import type { Calendar } from "../../campaign/calendar/calendar.ts";
import { checkCalendar } from "../../campaign/calendar/checking.ts";
import { dateOfDay, dayText } from "../../campaign/calendar/dates.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { TextFile } from "../../campaign/contract/formats.ts";
import { copied } from "../../campaign/state/patch.ts";
import { isJson, parseJson } from "../documents.ts";
import { record } from "../loose.ts";
import type { ImportPlan } from "../plan/plan.ts";
import { readFantasyCalendar } from "./fantasy-calendar.ts";
import type { ReadCalendar } from "./reading.ts";
import { readSimpleCalendar } from "./simple-calendar.ts";

/** By keys that no stat block has, so that a long bestiary is not parsed twice. */
export function isCalendar({ text }: TextFile): boolean {
  return /"(numberOfDays|year_data)"\s*:/.test(text) && isJson(text);
}

/** Both programs let a month have no days in any year. */
function withoutEmptyMonths(calendar: Calendar): Calendar {
  const { months, start, seasons } = calendar;
  const kept = months.filter(({ days, leaps }) => days > 0 || leaps);
  const renumbered = <Dated extends { month: number }>(date: Dated): Dated => ({
    ...date,
    month: date.month - months.slice(0, date.month - 1).filter((month) => !kept.includes(month)).length,
  });
  const within = seasons?.map(renumbered).filter(({ month }) => month <= kept.length);
  return { ...calendar, months: kept, start: renumbered(start), seasons: within };
}

export function readCalendar({ text }: Pick<TextFile, "text">): ReadCalendar {
  const data = record(parseJson(text).flat()[0]);
  const read = readFantasyCalendar(data) ?? readSimpleCalendar(data);
  if (!read) throw new InputError("It is no calendar from Simple Calendar or Fantasy-Calendar.");
  const calendar = copied(withoutEmptyMonths(read.calendar));
  checkCalendar(calendar);
  return { ...read, calendar };
}

function figuresOf({ months, weekdays = [], seasons = [] }: Calendar): string {
  const festivals = months.filter(({ festival }) => festival).length;
  const parts = {
    month: months.length - festivals,
    festival: festivals,
    weekday: weekdays.length,
    season: seasons.length,
  };
  return listed(Object.entries(parts).flatMap(([what, many]) => (many > 0 ? count(many, what) : [])));
}

/** Offers the file's calendar, with its present date as today's. Returns its format and what is not used of it. */
export function planCalendar(plan: ImportPlan, file: TextFile): { format: string; unused: string[] } | undefined {
  try {
    if (plan.rows.some(({ kind }) => kind === "calendar"))
      throw new InputError("A campaign has one calendar, and an earlier file gives it.");
    const { format, calendar, unused } = readCalendar(file);
    const { calendar: present, today } = plan.world;
    const same = present && alike({ ...present, start: dateOfDay(today, present) }, calendar);
    const row = {
      name: calendar.name ?? file.name.replace(/\.json$/i, ""),
      kind: "calendar",
      standing: same ? ("present" as const) : present ? ("changed" as const) : ("new" as const),
      note: `${figuresOf(calendar)}. Today is ${dayText(0, calendar)}.`,
    };
    plan.offer(row, doing("set-calendar", { imported: calendar }), file.name);
    return { format, unused: unused.filter((part) => part !== false) };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    plan.problems.push(`${file.name}: ${fault.message}`);
    return undefined;
  }
}
