import { forField, InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { number } from "../../basics/words.ts";
import { checkedSpan, DAY, dateText, dayOf, HOUR, MINUTE, monthsAfter, WEEK, yearsAfter } from "../state/time.ts";
import type { Present } from "./calendar.ts";
import { dateOfDay, dayText, yearLength } from "./dates.ts";
import { type Days, monthMeant, namedDays } from "./named-dates.ts";

// The one reader of every date and span that a person types.

const LONGEST_TEXT = 200;
/** Far beyond any date that is let through, and short of where counting months would take long. */
const MOST_MONTHS = 100_000;

const UNITS: [pattern: RegExp, unit: "years" | "months" | number][] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, WEEK],
  [/^tendays?$/, 10 * DAY],
  [/^(mos?|mths?|months?)$/, "months"],
  [/^(y|yrs?|years?)$/, "years"],
];

const NEAR_DAYS = new Map([
  ["yesterday", -1],
  ["today", 0],
  ["tomorrow", 1],
]);

const tidied = (text: string): string => text.trim().replace(/\s+/g, " ").replaceAll("−", "-");

/** The moment so long after the present, or before it. Undefined if the text is no span. */
function afterSpan(text: string, { now, calendar }: Present, sign: 1 | -1 = 1): number | undefined {
  const span = { years: 0, months: 0, seconds: 0 };
  const rest = text
    .toLowerCase()
    .replace(/(?<![\d.,])\d{1,3}(,\d{3})+/g, (digits) => digits.replaceAll(",", ""))
    .replace(/(\d+(?:\.\d+)?|\ban? )(?: ?)([a-z]+)[ ,]*(?:and )?/g, (whole, digits: string, word: string) => {
      const [amount, unit] = [
        /\d/.test(digits) ? Number(digits) : 1,
        UNITS.find(([pattern]) => pattern.test(word))?.[1],
      ];
      if (unit === undefined) return whole;
      if (typeof unit === "number") span.seconds += Math.round(amount * unit);
      else span[unit] += amount;
      return "";
    });
  if (rest || !text) return undefined;
  if (Math.max(span.years, span.months) > MOST_MONTHS) return sign * Number.POSITIVE_INFINITY;
  // A part of a month or a year is that part of the next one.
  const moved = (from: number, amount: number, after: typeof yearsAfter): number => {
    const [whole, next] = [Math.floor(amount), Math.ceil(amount)].map((some) => after(from, sign * some, calendar));
    return (whole as number) + Math.round(((next as number) - (whole as number)) * (amount % 1));
  };
  return moved(moved(now, span.years, yearsAfter), span.months, monthsAfter) + sign * span.seconds;
}

/** A date with no year is in this one, unless it `leans` to the past or the future and this year's lies the other way. */
type Leaning = "past" | "future" | undefined;

function namedIn(text: string, { now, calendar }: Present, leans: Leaning): Days | undefined {
  if (!calendar) return undefined;
  const today = dayOf(now);
  const { year } = dateOfDay(today, calendar);
  const days = namedDays(text, year, calendar);
  if (days && leans === "past" && days.first > today) return namedDays(text, year - 1, calendar);
  return days && leans === "future" && days.last < today ? namedDays(text, year + 1, calendar) : days;
}

/** "Day 12", "12", "tomorrow", "3 days ago", "in 2 months", "next week". */
function countedDay(text: string, present: Present): number | undefined {
  const near = NEAR_DAYS.get(text.toLowerCase());
  if (near !== undefined) return dayOf(present.now) + near;
  const [, digits] = /^(?:day ?)?(-?\d{1,3}(?:,\d{3})+|-?\d+)$/i.exec(text) ?? [];
  if (digits) return Number(digits.replaceAll(",", "")) || 0;
  const spelt = text.replace(/^next (?=[a-z]+$)/i, "in 1 ").replace(/^last ([a-z]+)$/i, "1 $1 ago");
  const [, ahead, ago] = /^(?:in (.+)|(.+) ago)$/i.exec(spelt) ?? [];
  const moment = afterSpan(ahead ?? ago ?? "", present, ahead ? 1 : -1);
  return moment === undefined ? undefined : dayOf(moment);
}

/** A bare "2 months" runs the way that the date leans. */
function spanAway(text: string, present: Present, leans: Leaning): Days | undefined {
  const moment = leans && afterSpan(text, present, leans === "future" ? 1 : -1);
  return moment === undefined ? undefined : { first: dayOf(moment), last: dayOf(moment) };
}

/** `time` is the seconds into the first day, where a time of day was given. */
function dateIn(text: string, present: Present, leans: Leaning): (Days & { time: number }) | undefined {
  const [, date = text, hours = 0, minutes = 0] = /^(.+?),? (?:at )?([01]?\d|2[0-3]):([0-5]\d)$/i.exec(text) ?? [];
  const day = countedDay(date, present);
  const days =
    day === undefined ? (spanAway(date, present, leans) ?? namedIn(date, present, leans)) : { first: day, last: day };
  if (days && Math.abs(days.first - dayOf(present.now)) > LIMITS.yearsAway * yearLength(present.calendar))
    throw new InputError(`A date can be at most ${number(LIMITS.yearsAway)} years from today.`);
  return days && { ...days, time: Number(hours) * HOUR + Number(minutes) * MINUTE };
}

/** A date as it is shown or commonly written, or a day's number, as the days that it covers. They may lie before day 0. */
export function parseDays(given: string | number, present: Present, leans?: Leaning): Days {
  const text = tidied(String(given));
  const days = text.length <= LONGEST_TEXT ? dateIn(text, present, leans) : undefined;
  if (days) return { first: days.first, last: days.last };
  const { now, calendar } = present;
  const mend =
    (calendar && monthMeant(text.slice(0, LONGEST_TEXT), calendar)) ||
    ` Write it as ${dayText(dayOf(now), calendar)}, or as "${leans === "future" ? "in 3 days" : "3 days ago"}".`;
  throw new InputError(`"${text.slice(0, 60)}" is not a date.${mend}`);
}

/** Either end may be left out. A month or a season is taken whole. */
export function parseRange(
  { from, to }: { from?: string | number; to?: string | number },
  present: Present,
): { from?: number; to?: number } {
  const end = (given: string | number | undefined, field: string): Days | undefined =>
    given === undefined || given === "" ? undefined : forField(field, () => parseDays(given, present, "past"));
  const [first, last] = [end(from, "from")?.first, end(to, "to")?.last];
  if (first !== undefined && last !== undefined && first > last) {
    const [start, finish] = [first, last].map((day) => dayText(day, present.calendar));
    throw new InputError(`The first day comes after the last: ${start} is later than ${finish}.`, "from");
  }
  return { from: first, to: last };
}

/** "25d", "1w 3d", "2 months", a number of days, or a date to come: the seconds from the present, by its calendar. */
export function parseSpan(given: string, present: Present): number {
  const text = tidied(given);
  const { now, calendar } = present;
  const readable = text.length <= LONGEST_TEXT;
  const end = readable ? afterSpan(text.replace(/^[\d,.]+$/, "$& days"), present) : undefined;
  if (end !== undefined && end > now) return checkedSpan(end - now, present);

  const target = text.replace(/^(to|until|till) /i, "");
  const date = readable && end === undefined && !/^-\d+$/.test(target) ? dateIn(target, present, "future") : undefined;
  if (!date) {
    const meant = calendar && readable ? monthMeant(target, calendar) : "";
    const mend = meant || " Give a number and a unit (30min, 8h, 5d, 2w, 2mo or 1y), or a date.";
    throw new InputError(`"${text.slice(0, 60)}" is not a span of time.${mend}`, "span");
  }
  const at = date.first * DAY + date.time;
  if (at <= now)
    throw new InputError(`${dateText(at, calendar)} is not ahead: it is now ${dateText(now, calendar)}.`, "span");
  return checkedSpan(at - now, present);
}
