import { addTo } from "../../basics/grouping.ts";
import { listed } from "../../basics/words.ts";
import { birthdayName, birthdaysIn } from "../calendar/ages.ts";
import type { Calendar } from "../calendar/calendar.ts";
import { dateOfDay, daysIn, isOneDay, modulo, monthAt, PLAIN_MONTH, partsOfDay, weekdayOf } from "../calendar/dates.ts";
import type { Tone } from "../contract/sheet.ts";
import type { JournalEvent, Step } from "../journal/entries.ts";
import { firstStepReaching } from "../journal/searching.ts";
import type { WorldView } from "../play/world-view.ts";
import { idsIn } from "../state/phrase.ts";
import { type Animal, type Handler, isAnimal } from "../state/records.ts";
import { DAY, dayOf } from "../state/time.ts";
import { comingUp } from "./agenda.ts";
import { isSeen } from "./events.ts";

const MOST_ON_A_DAY = 12;
const COLUMNS = { plain: 10, most: 12 };
/** Bookkeeping, which would put a mark on nearly every day. */
const UNMARKED = new Set(["time", "roll", "debt", "reminder-added", "reminder-removed"]);

/** Something that happened on a day, or is due on it. */
export interface DayItem {
  text: string;
  /** Whom it concerns first. A handler has no kind. */
  about?: { name: string; kind?: string };
  tone?: Tone;
  due?: boolean;
  reminder?: boolean;
  /** For the GM: players do not see it. */
  secret?: boolean;
}

export interface MonthDay {
  /** The campaign's number for it, below 0 before it began. */
  day: number;
  date: string;
  /** Its number in the month, or a festival's name. */
  label: string;
  weekday?: string;
  /** What stands out comes first. */
  items: DayItem[];
  more?: number;
}

export interface MonthView {
  /** "Eleint 1492", or "Day 0 to Day 29" while days are just counted. */
  title: string;
  season?: string;
  /** How many days make a row, their names if they have any, and how many places stay empty before the first day. */
  columns: number;
  weekdays?: string[];
  blanks: number;
  days: MonthDay[];
  /** The festivals of one day that follow it. */
  festivals: MonthDay[];
  /** A day in the month before, and one in the month after. */
  previous: number;
  next: number;
}

/** A month's days are `first` to `last`, and festival days run on to `end`. */
function pageOf(day: number, calendar: Calendar | undefined): { first: number; last: number; end: number } {
  if (!calendar) {
    const first = day - modulo(day, PLAIN_MONTH);
    return { first, last: first + PLAIN_MONTH - 1, end: first + PLAIN_MONTH - 1 };
  }
  const hasMonths = calendar.months.some((month) => !isOneDay(month) && month.days > 0);
  const isFestival = (one: number): boolean => hasMonths && isOneDay(monthAt(calendar, dateOfDay(one, calendar).month));
  let within = day;
  while (isFestival(within)) within--;
  const date = dateOfDay(within, calendar);
  const first = within - date.day + 1;
  const last = first + daysIn(monthAt(calendar, date.month), date.year) - 1;
  let end = last;
  while (isFestival(end + 1)) end++;
  return { first, last, end };
}

const named = (who: Animal | Handler | undefined): DayItem["about"] =>
  who && { name: who.name, kind: isAnimal(who) ? who.kind : undefined };

function happenings(steps: readonly Step[], first: number, end: number, world: WorldView): Map<number, JournalEvent[]> {
  const byDay = new Map<number, JournalEvent[]>();
  for (let index = firstStepReaching(steps, first * DAY); index < steps.length; index++) {
    const { at, events } = steps[index] as Step;
    if (dayOf(at) > end) break;
    for (const event of events)
      if (!UNMARKED.has(event.kind) && isSeen(event, world)) addTo(byDay, dayOf(event.at), event);
  }
  return byDay;
}

function happened(event: JournalEvent, world: WorldView): DayItem {
  const subjects = idsIn(event.text).map((id) => world.subject(id));
  return {
    text: world.words(event.text),
    about: named(subjects.find(isAnimal) ?? subjects[0]),
    tone: event.tone,
    secret: !world.asAnyPlayer().admits(event.public, subjects) || undefined,
  };
}

/** Each thing's next step, and every birthday still to come. */
function dueFrom(first: number, end: number, world: WorldView): Map<number, DayItem[]> {
  const byDay = new Map<number, DayItem[]>();
  if (end < world.today) return byDay;
  const told = new Set<string>();
  const add = (at: number, label: string, who: Animal | Handler | undefined, more: Partial<DayItem>): void => {
    const day = dayOf(Math.max(at, world.now));
    if (day < first || day > end || told.has(`${day} ${who?.id} ${label}`)) return;
    told.add(`${day} ${who?.id} ${label}`);
    addTo(byDay, day, { text: who ? `${who.name}: ${label}` : label, about: named(who), due: true, ...more });
  };
  for (const who of [...world.animals(), ...world.handlers()])
    for (const { age, at } of birthdaysIn(who, first, end, world))
      if (at > world.now) add(at, birthdayName(age), who, { secret: !world.asAnyPlayer().knows(who) || undefined });
  for (const { at, label, who, secret, reminder } of comingUp(world)) add(at, label, who, { secret, reminder });
  return byDay;
}

/** The month that this day is in, with what happened and what is due, as the viewer may know them. */
export function monthView(steps: readonly Step[], world: WorldView, day: number): MonthView {
  const { calendar } = world;
  const { first, last, end } = pageOf(day, calendar);
  const [past, due] = [happenings(steps, first, end, world), dueFrom(first, end, world)];
  const parts = Array.from({ length: end - first + 1 }, (_, place) => calendar && partsOfDay(first + place, calendar));
  const days = parts.map((date, place): MonthDay => {
    const one = first + place;
    const [events = [], coming = []] = [past.get(one), due.get(one)];
    const standsOut = ({ tone = "plain" }: JournalEvent): boolean => tone !== "plain";
    const chosen = [
      ...events.filter(standsOut).slice(0, MOST_ON_A_DAY),
      ...events.filter((event) => !standsOut(event)).slice(0, MOST_ON_A_DAY),
    ];
    const items = [...coming, ...chosen.map((event) => happened(event, world))].slice(0, MOST_ON_A_DAY);
    return {
      day: one,
      date: world.dayText(one),
      label: date && one > last ? date.month : String(date?.day ?? one),
      weekday: date?.weekday,
      items,
      more: events.length + coming.length - items.length || undefined,
    };
  });

  const [opening] = parts;
  const week = opening?.weekday === undefined ? [] : (calendar?.weekdays ?? []);
  const byWeek = calendar !== undefined && week.length > 1 && week.length <= COLUMNS.most;
  const seasons = [...new Set(parts.slice(0, last - first + 1).flatMap((date) => date?.season?.toLowerCase() ?? []))];
  return {
    title: opening ? `${opening.month} ${opening.year}` : `${world.dayText(first)} to ${world.dayText(last)}`,
    season: listed(seasons, "to") || undefined,
    columns: byWeek ? week.length : COLUMNS.plain,
    // Weekdays that are only numbered would repeat the days' own numbers.
    weekdays: byWeek && !/^\d/.test(week[0] as string) ? week : undefined,
    blanks: byWeek ? (weekdayOf(dateOfDay(first, calendar), calendar) as number) : 0,
    days: days.slice(0, last - first + 1),
    festivals: days.slice(last - first + 1),
    previous: first - 1,
    next: end + 1,
  };
}
