import { InputError } from "../../basics/errors.ts";
import { count, didYouMean, fold } from "../../basics/words.ts";
import type { Calendar, Month } from "./calendar.ts";
import { dayOfDate, daysIn, isOneDay, monthAt, shownDay, shownYear } from "./dates.ts";

// Dates that name a month or a season: "3 Sowing 1204", "Sowing 3rd, 1204", "Midwinter", "spring 1492", "1204-02-03".

/** The campaign's days that a date covers, both included. A month or a season covers many. */
export interface Days {
  first: number;
  last: number;
}

const SHORTEST_ABBREVIATION = 3;
const NUMBER = /^(-?\d{1,9})(?:st|nd|rd|th)?$/;

function wordsOf(text: string): string[] {
  const plain = fold(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f'’.]/g, "")
    .replaceAll("−", "-");
  return plain.split(/[\s,]+/).filter(Boolean);
}

interface Mention {
  index: number;
  /** The numbers on either side of it. */
  before: number[];
  after: number[];
}

function numbersIn(words: readonly string[]): number[] | undefined {
  const found = words.filter((word) => word !== "of" && word !== "the").map((word) => NUMBER.exec(word)?.[1]);
  return found.includes(undefined) ? undefined : found.map(Number);
}

/** The names that account for all but the numbers. A whole name goes before an abbreviation, and a longer before a shorter. */
function mentions(words: readonly string[], names: readonly { name: string }[]): Mention[] {
  const found = names.flatMap(({ name }, index) => {
    const own = wordsOf(name);
    return words.flatMap((word, at) => {
      const whole = own.every((part, place) => part === words[at + place]);
      if (!whole && !(word.length >= SHORTEST_ABBREVIATION && /^\D/.test(word) && own[0]?.startsWith(word))) return [];
      const [before, after] = [numbersIn(words.slice(0, at)), numbersIn(words.slice(at + (whole ? own.length : 1)))];
      if (!before || !after || before.length > 1 || before.length + after.length > 2) return [];
      // Where months are themselves numbers, the order in which dates are shown settles it.
      const fit = (whole ? 2 * own.length : 0) + Number(before.length === 1 && after.length === 1) * 1_000;
      return { index, before, after, fit };
    });
  });
  const best = Math.max(...found.map(({ fit }) => fit));
  return found.filter(({ fit }) => fit === best);
}

/** The year that is shown as this number. */
export function yearNumbered(shown: number, { noYearZero }: Calendar): number {
  if (noYearZero && shown === 0) throw new InputError("This calendar has no year 0.");
  return noYearZero && shown < 0 ? shown + 1 : shown;
}

/** Which day of its month a shown number is. With none, the first. */
export function dayNumbered(shown: number | undefined, month: Month, year: number, calendar: Calendar): number {
  const [length, first] = [daysIn(month, year), shownDay(1, month)];
  const day = shown === undefined ? 1 : shown - first + 1;
  if (day >= 1 && day <= length) return day;
  const when = month.leaps ? ` in ${shownYear(year, calendar)}` : "";
  if (length === 0) throw new InputError(`There is no ${month.name}${when}.`);
  if (first !== 1)
    throw new InputError(`The days of ${month.name} go from ${first} to ${shownDay(length, month)}${when}.`);
  throw new InputError(
    day < 1 ? "The days of a month count from 1." : `${month.name} has only ${count(length, "day")}${when}.`,
  );
}

function inMonth({ index, before, after }: Mention, thisYear: number, calendar: Calendar): Days {
  const month = monthAt(calendar, index + 1);
  const numbers = [...before, ...after];
  // "Sowing 3" is a day, and "Sowing 1204" a month.
  const [lone = 0, longest] = [numbers[0], shownDay(month.days + (month.leaps ? 1 : 0), month)];
  const noDay = before.length === 0 && numbers.length === 1 && (isOneDay(month) || lone > longest + 1 || lone < 1);
  const [shown, year] = noDay ? [undefined, lone] : numbers;
  const date = { year: year === undefined ? thisYear : yearNumbered(year, calendar), month: index + 1 };
  const first = dayOfDate({ ...date, day: dayNumbered(shown, month, date.year, calendar) }, calendar);
  return { first, last: shown === undefined ? first + daysIn(month, date.year) - 1 : first };
}

function inSeason({ index, after: [shown] }: Mention, thisYear: number, calendar: Calendar): Days {
  const year = shown === undefined ? thisYear : yearNumbered(shown, calendar);
  const starts = (of: number): number[] =>
    (calendar.seasons ?? []).map(({ month, day }) => dayOfDate({ year: of, month, day }, calendar));
  const first = starts(year)[index] as number;
  return { first, last: Math.min(...[...starts(year), ...starts(year + 1)].filter((day) => day > first)) - 1 };
}

/** Without a weekday before it or an era after it, which add nothing. */
function bare(words: string[], { weekdays = [], era = "" }: Calendar): string[] {
  const ending = wordsOf(era);
  const dated = ending.length > 0 && words.slice(-ending.length).join() === ending.join();
  const rest = dated ? words.slice(0, -ending.length) : words;
  const weekday = weekdays
    .map(wordsOf)
    .find((own) => /^\D/.test(own[0] ?? "") && own.every((word, at) => word === rest[at]));
  return rest.slice(weekday?.length ?? 0);
}

/** Undefined if it has the form of no such date. With no year, it is in `thisYear`. */
export function namedDays(text: string, thisYear: number, calendar: Calendar): Days | undefined {
  const { months, seasons = [] } = calendar;
  const [, year, number, day] = /^(-?\d{1,9})-(\d{1,3})-(\d{1,4})$/.exec(text)?.map(Number) ?? [];
  if (year !== undefined) {
    const month = months.filter(({ festival }) => !festival)[(number as number) - 1];
    if (!month) throw new InputError(`There is no month number ${number}.`);
    return inMonth({ index: months.indexOf(month), before: [day as number], after: [year] }, thisYear, calendar);
  }
  const typed = wordsOf(text);
  for (const words of [typed, bare(typed, calendar)]) {
    const [month, another] = mentions(words, months);
    if (month && another && another.index !== month.index) {
      const [one, other] = [month, another].map(({ index }) => monthAt(calendar, index + 1).name);
      const mend =
        one === other
          ? "Two months have that name, so give the day's number, such as Day 12."
          : `Say ${one} or ${other}.`;
      throw new InputError(`"${text}" could be in more than one month. ${mend}`);
    }
    const [season] = mentions(words, seasons).filter(({ before, after }) => before.length === 0 && after.length < 2);
    // "Spring" is the season, and not short for a month called Springrise.
    if (season && !(month && wordsOf(monthAt(calendar, month.index + 1).name).every((word) => words.includes(word))))
      return inSeason(season, thisYear, calendar);
    if (month) return inMonth(month, thisYear, calendar);
  }
  return undefined;
}

/** For an error: the month that a misspelt date may have meant. */
export function monthMeant(text: string, calendar: Calendar): string {
  const words = bare(wordsOf(text), calendar).filter((word) => !NUMBER.test(word));
  const names = calendar.months.map(({ name }) => name);
  return words.length === 0 || names.some((name) => fold(name) === words.join(" "))
    ? ""
    : didYouMean(words.join(" "), names);
}
