import { DAY, HOUR } from "../../campaign/state/time.ts";
import type { Breed } from "./breeds.ts";
import { type Band, bandOf, HAIR, limitOf, thresholdsOf } from "./load.ts";
import { TURN } from "./movement.ts";
import type { Rulings } from "./rulings.ts";
import type { Progress, Route } from "./shape.ts";

export const PACES = { march: "March", forced: "Forced march (+2 mph)", double: "Double time (+4 mph)" } as const;
export const ACTIVITIES = { ...PACES, pasture: "Pasture", rest: "Rest", sleep: "Sleep" } as const;
export type Pace = keyof typeof PACES;
export type Activity = keyof typeof ACTIVITIES;

export const LONGEST_JOURNEY = 365;
export const HOURS_TO_SLEEP_OFF = 2;
export const EXTRA_MPH = { march: 0, forced: 2, double: 4 } as const;
const PEOPLE_MPH = [4, 2, 1];
const FORCED = 4;

export interface Marcher {
  /** Miles a Watch when unencumbered, encumbered and overencumbered. Absent for a rider or a bird, who keep up. */
  miles?: readonly number[];
  /** Marches in a day before the next is forced. */
  freeMarches: number;
  encumbrance: number;
  /** Its own gear and any rider. */
  carried: number;
  fatigue: number;
  exhaustion: number;
  /** How much load a stone of the party's goods makes on it; 0 if it carries none. */
  bears: number;
}

export const FREE_MARCHES = { animal: 1, person: 2 } as const;

export function isMarch(activity: Activity): activity is Pace {
  return activity in PACES;
}

export function watchesInDay({ watchHours }: Rulings): number {
  return Math.floor(DAY / HOUR / watchHours);
}

/** With no breed, a person's. A band that a breed leaves empty is marched as people do. */
export function milesOf(breed: Breed | undefined, { watchHours }: Rulings): number[] {
  const own = [breed?.marchLight, breed?.marchLaden, breed?.marchHeavy];
  return PEOPLE_MPH.map((mph, band) => own[band] ?? mph * watchHours);
}

/** Marches first, then pasture, then sleep. Once the party has arrived it rests instead of marching. */
export function routineAt(watch: number, route: Route, miles: number): Activity {
  if (watch < route.marches) return hasArrived(route, miles) ? "rest" : route.pace;
  return watch < route.marches + route.grazing ? "pasture" : "sleep";
}

export function hasArrived(route: Route, miles: number): boolean {
  return route.miles !== undefined && miles >= route.miles;
}

function ownLoad({ carried, fatigue, exhaustion }: Marcher): number {
  return carried + fatigue + exhaustion;
}

/** The stone of goods that would bring it to a load at which it no longer makes `miles` a Watch. */
export function roomAt(miles: number, marcher: Marcher): number {
  if (marcher.bears === 0) return 0;
  const slower = marcher.miles?.findIndex((own) => own < miles) ?? -1;
  const threshold = slower < 0 ? limitOf(marcher.encumbrance) : (thresholdsOf(marcher.encumbrance)[slower - 1] ?? 0);
  return Math.max(0, threshold - ownLoad(marcher)) / marcher.bears;
}

/** The load that each takes of the party's goods, shared so that the slowest carrier goes as fast as it can. */
export function sharesOf(marchers: readonly Marcher[], goods: number): number[] {
  const paces = [...new Set(marchers.flatMap(({ miles, bears }) => (bears && miles) || []))].sort((a, b) => b - a);
  let rooms: number[] = [];
  let room = 0;
  for (const miles of [...paces, 0]) {
    rooms = marchers.map((marcher) => roomAt(miles, marcher));
    room = rooms.reduce((sum, one) => sum + one, 0);
    if (room > goods + HAIR * marchers.length) break;
  }
  if (room === 0) {
    rooms = marchers.map(({ bears, encumbrance }) => (bears ? encumbrance : 0));
    room = rooms.reduce((sum, one) => sum + one, 0) || 1;
  }
  return marchers.map(({ bears }, index) => (goods * (rooms[index] as number) * bears) / room);
}

export interface Laden {
  load: number;
  band: Band;
  /** On foot and past the limit, so that a march takes a Might save. A load that just reaches it can be carried. */
  strains: boolean;
  /** Absent for those who keep up. */
  miles?: number;
}

export function ladenWith(marchers: readonly Marcher[], goods: number): Laden[] {
  const shares = sharesOf(marchers, goods);
  return marchers.map((marcher, index) => {
    const load = ownLoad(marcher) + (shares[index] as number);
    const band = bandOf(load, marcher.encumbrance);
    const strains = marcher.miles !== undefined && load > limitOf(marcher.encumbrance) + HAIR;
    return { load, band, strains, miles: marcher.miles?.[Math.min(band, 2)] };
  });
}

/** Miles in one Watch, at the pace of the slowest. Birds on their own go as people do. */
export function watchMiles(laden: readonly Laden[], pace: Pace, rulings: Rulings): number {
  const slowest = laden.reduce((least, { miles }) => Math.min(least, miles ?? least), Number.POSITIVE_INFINITY);
  const miles = Number.isFinite(slowest) ? slowest : (milesOf(undefined, rulings)[0] as number);
  return miles + EXTRA_MPH[pace] * rulings.watchHours;
}

/** Stones of exhaustion for one Watch on foot, after `marched` earlier ones that day. */
export function exhaustionFor(pace: Pace, marched: number, freeMarches: number, rulings: Rulings): number {
  if (pace === "double") return rulings.watchHours * (rulings.doubleTime === "two-an-hour" ? 2 : HOUR / TURN);
  return pace === "forced" || marched >= freeMarches ? FORCED : 1;
}

/** What a Watch leaves of someone's fatigue and exhaustion. */
export function afterWatch(
  { fatigue, exhaustion, miles, freeMarches }: Marcher,
  activity: Activity,
  marched: number,
  rulings: Rulings,
): { fatigue: number; exhaustion: number } {
  if (isMarch(activity))
    return { fatigue, exhaustion: exhaustion + (miles ? exhaustionFor(activity, marched, freeMarches, rulings) : 0) };
  const slept = activity === "sleep" ? rulings.watchHours / HOURS_TO_SLEEP_OFF : 0;
  return {
    fatigue: Math.max(0, fatigue - (rulings.watchHours * HOUR) / TURN),
    exhaustion: Math.max(0, exhaustion - slept),
  };
}

export const SETTING_OUT: Progress = { day: 0, watch: 0, miles: 0, marched: 0, grazed: 0 };

/** The journey's count after a Watch that covered `miles`. */
export function progressAfter(
  { day, watch, miles: before, marched, grazed }: Progress,
  activity: Activity,
  miles: number,
  route: Route,
  rulings: Rulings,
): Progress {
  const covered = Math.min(before + miles, route.miles ?? Number.POSITIVE_INFINITY);
  if (watch + 1 >= watchesInDay(rulings)) return { ...SETTING_OUT, day: day + 1, miles: covered };
  return {
    day,
    watch: watch + 1,
    miles: covered,
    marched: marched + (isMarch(activity) ? 1 : 0),
    grazed: grazed + (activity === "pasture" ? 1 : 0),
  };
}

/** A journey ends only with a day, so that its last night is slept and its last grazing counted. */
export function isOver({ day, watch, miles }: Progress, route: Route): boolean {
  const lastDay = route.miles === undefined ? (route.days ?? 1) : LONGEST_JOURNEY;
  return watch === 0 && (day >= lastDay || hasArrived(route, miles));
}

export interface Outlook {
  /** From setting out. */
  days: number;
  miles: number;
  /** Miles and goods on each day still to come. */
  daily: { day: number; miles: number; goods: number }[];
  /** For each marcher, the first day on which it begins a march past its limit. */
  pastLimit: (number | undefined)[];
}

/** The rest of a journey by its routine, if every Might save is made. `goodsOn` weighs the cargo and stores. */
export function outlookOf(
  party: readonly Marcher[],
  route: Route,
  from: Progress,
  goodsOn: (daysAhead: number) => number,
  rulings: Rulings,
): Outlook {
  const marchers = party.map((marcher) => ({ ...marcher }));
  const pastLimit: Outlook["pastLimit"] = marchers.map(() => undefined);
  const daily: Outlook["daily"] = [];
  let progress = from;
  while (!isOver(progress, route)) {
    const { day, marched } = progress;
    daily[day - from.day] ??= { day, miles: 0, goods: goodsOn(day - from.day) };
    const today = daily[day - from.day] as Outlook["daily"][number];
    const activity = routineAt(progress.watch, route, progress.miles);
    let miles = 0;
    if (isMarch(activity)) {
      const laden = ladenWith(marchers, today.goods);
      laden.forEach((one, index) => {
        if (one.strains) pastLimit[index] ??= day;
      });
      miles = watchMiles(laden, activity, rulings);
    }
    for (const marcher of marchers) Object.assign(marcher, afterWatch(marcher, activity, marched, rulings));
    const next = progressAfter(progress, activity, miles, route, rulings);
    today.miles += next.miles - progress.miles;
    progress = next;
  }
  return { days: progress.day, miles: progress.miles, daily, pastLimit };
}
