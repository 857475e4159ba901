import {
  type Activity,
  DAY,
  HOUR,
  type Marching,
  type MarchPace,
  type TravelRules,
  type Weariness,
} from "../../kit.ts";
import type { Progress, Route } from "./state.ts";

export const PACES = { march: "March", forced: "Forced march (+2 mph)", double: "Double time (+4 mph)" } as const;
export const ACTIVITIES = { ...PACES, pasture: "Pasture", rest: "Rest", sleep: "Sleep" } as const;
/** In a game with no paces of its own. Of 24 miles they make 18 and 30. */
const HASTE = { slow: 0.75, fast: 1.25 };
export const LONGEST_JOURNEY = 365;
export const SETTING_OUT: Progress = { day: 0, watch: 0, miles: 0, marched: 0, grazed: 0 };

export type Timing = Pick<TravelRules, "watchHours" | "extraMiles">;

export function isMarch(activity: Activity): activity is MarchPace {
  return activity === "march" || activity === "forced" || activity === "double";
}

export function watchesInDay({ watchHours }: Pick<Timing, "watchHours">): number {
  return Math.floor(DAY / HOUR / watchHours);
}

/** The last Watch of a day takes up any hours left over. */
export function endOfWatch(startedAt: number, day: number, watch: number, timing: Timing): number {
  return startedAt + day * DAY + (watch + 1 >= watchesInDay(timing) ? DAY : (watch + 1) * timing.watchHours * HOUR);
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

export const inCamp = (activity: Activity): Activity => (isMarch(activity) ? "rest" : activity);

/** As time merely passes. On an open-ended journey the party stays in camp until it is told to go. */
export function unorderedAt(watch: number, route: Route, miles: number): Activity {
  const usual = routineAt(watch, route, miles);
  return isOpenEnded(route) ? inCamp(usual) : usual;
}

/** The miles that a whole Watch would cover in the open, where the slowest makes `slowest`. */
export function effortOf(slowest: number, pace: MarchPace, { haste }: Route, { extraMiles }: Timing): number {
  return (slowest + extraMiles[pace]) * (haste ? HASTE[haste] : 1);
}

export const isAsWeary = (a: Weariness, b: Weariness): boolean =>
  a.fatigue === b.fatigue && a.exhaustion === b.exhaustion;

/** One who keeps up without walking is not tired by a march. */
export function wearinessAfter(marcher: Marching, walks: boolean, activity: Activity, marched: number): Weariness {
  return isMarch(activity) && !walks ? marcher.weariness : marcher.after(marcher.weariness, activity, marched);
}

export const lastDayOf = ({ days, miles }: Route): number => (miles === undefined && days) || LONGEST_JOURNEY;

/** A journey ends only with a day, so that its last night is slept and its last grazing counted. */
export function isOver(days: number, miles: number, route: Route): boolean {
  return days >= lastDayOf(route) || hasArrived(route, miles);
}
