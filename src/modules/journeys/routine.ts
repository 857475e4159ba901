import {
  type Activity,
  DAY,
  HOUR,
  type Marching,
  type MarchPace,
  type TravelRules,
  type Weariness,
} from "../../kit.ts";
import { ladenWith, type Marcher, slowestOf } from "./loads.ts";
import type { Progress, Route } from "./state.ts";

export const PACES = { march: "March", forced: "Forced march (+2 mph)", double: "Double time (+4 mph)" } as const;
export const ACTIVITIES = { ...PACES, pasture: "Pasture", rest: "Rest", sleep: "Sleep" } as const;
export const LONGEST_JOURNEY = 365;
export const SETTING_OUT: Progress = { day: 0, watch: 0, miles: 0, marched: 0, grazed: 0 };

type Timing = Pick<TravelRules, "watchHours" | "extraMiles">;

export function isMarch(activity: Activity): activity is MarchPace {
  return activity in PACES;
}

export function watchesInDay({ watchHours }: Pick<Timing, "watchHours">): number {
  return Math.floor(DAY / HOUR / watchHours);
}

export function isOpenEnded({ days, miles }: Route): boolean {
  return days === undefined && miles === undefined;
}

export function hasArrived(route: Route, miles: number): boolean {
  return route.miles !== undefined && miles >= route.miles;
}

/** Marches first, then pasture, then sleep. Once the party has arrived it rests instead of marching. */
export function routineAt(watch: number, route: Route, miles: number): Activity {
  if (watch < route.marches) return hasArrived(route, miles) ? "rest" : route.pace;
  return watch < route.marches + route.grazing ? "pasture" : "sleep";
}

/** One who keeps up without walking is not tired by a march. */
export function wearinessAfter(
  marcher: Marching & { onFoot?: boolean },
  activity: Activity,
  marched: number,
): Weariness {
  return isMarch(activity) && !marcher.onFoot ? marcher.weariness : marcher.after(marcher.weariness, activity, marched);
}

/** The journey's count after a Watch that covered `miles`. */
export function progressAfter(
  before: Progress,
  activity: Activity,
  miles: number,
  route: Route,
  timing: Timing,
): Progress {
  const { day, watch, marched, grazed } = before;
  const covered = Math.min(before.miles + miles, route.miles ?? Number.POSITIVE_INFINITY);
  if (watch + 1 >= watchesInDay(timing)) return { ...SETTING_OUT, day: day + 1, miles: covered };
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
  const lastDay = (route.miles === undefined && route.days) || LONGEST_JOURNEY;
  return watch === 0 && (day >= lastDay || hasArrived(route, miles));
}

export interface Itinerary {
  /** From setting out. */
  days: number;
  miles: number;
  /** Miles and goods on each day still to come. */
  daily: { day: number; miles: number; goods: number }[];
  /** For each marcher, the first day on which it begins a march past its limit. */
  pastLimit: (number | undefined)[];
}

/** The rest of a journey by its routine, if no Watch is lost. `goodsOn` weighs the cargo and stores. */
export function itineraryOf(
  party: readonly Marcher[],
  route: Route,
  from: Progress,
  goodsOn: (daysAhead: number) => number,
  timing: Timing,
): Itinerary {
  const marchers = party.map((marcher) => ({ ...marcher }));
  const pastLimit: Itinerary["pastLimit"] = marchers.map(() => undefined);
  const daily: Itinerary["daily"] = [];
  let progress = from;
  while (!isOver(progress, route)) {
    const { day, marched } = progress;
    daily[day - from.day] ??= { day, miles: 0, goods: goodsOn(day - from.day) };
    const today = daily[day - from.day] as Itinerary["daily"][number];
    const activity = routineAt(progress.watch, route, progress.miles);
    let miles = 0;
    if (isMarch(activity)) {
      const laden = ladenWith(marchers, today.goods);
      for (const [index, { strains }] of laden.entries()) if (strains) pastLimit[index] ??= day;
      miles = slowestOf(marchers, laden) + timing.extraMiles[activity];
    }
    for (const marcher of marchers) marcher.weariness = wearinessAfter(marcher, activity, marched);
    const next = progressAfter(progress, activity, miles, route, timing);
    today.miles += next.miles - progress.miles;
    progress = next;
  }
  return { days: progress.day, miles: progress.miles, daily, pastLimit };
}
