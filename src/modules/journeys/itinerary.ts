import { type Activity, DAY, HOUR, type MarchPace, nextMidnight, type Weariness } from "../../kit.ts";
import { legAt, rounded, type Terrain, type Walk, type Way, walk } from "./country.ts";
import { ladenWith, type Marcher, slowestOf } from "./loads.ts";
import { FULL_GRAZING } from "./rations.ts";
import {
  effortOf,
  endOfWatch,
  isAsWeary,
  isMarch,
  isOver,
  type Timing,
  watchesInDay,
  wearinessAfter,
} from "./routine.ts";
import type { Progress, Route } from "./state.ts";

/** All that decides the rest of a journey, if no die is thrown and no Watch lost. */
export interface Outset {
  marchers: readonly Marcher[];
  route: Route;
  way: Way;
  timing: Timing;
  from: Progress & { startedAt: number; idle?: number };
  now: number;
  /** Where the party stands, and the Watches grazed since midnight. */
  here: Terrain;
  pastured: number;
  /** Each store's weight, and the weight that a day takes from it after so many Watches of grazing. */
  stores: readonly { weight: number; eaten: readonly number[] }[];
  activityAt(watch: number, route: Route, miles: number): Activity;
}

export interface DayAhead {
  day: number;
  marches: { at: number; pace: MarchPace; walked: Walk }[];
  miles: number;
  /** Cargo and stores as the day begins. */
  goods: number;
  terrain: Terrain;
  grazed: number;
  /** The Watches of grazing that count at its midnight, unless that is past, and those that count towards the next. */
  meal?: number;
  pastured: number;
  /** Those of the marchers who begin a march past their limit. */
  strained: number[];
  /** The most exhaustion that each has, and whether all end the day as they began it. */
  peaks: number[];
  steady: boolean;
  /** Its last Watch changes nothing. */
  restful: boolean;
  /** It ends just as it began but for the miles, so it will come again until the ground changes. */
  repeats: boolean;
}

/** The journey's days from here, Watch by Watch. Plans, forecasts and long advances all go by it. Given a number
 * after a day that `repeats`, it passes over so many more of the same. */
export function* daysAhead(outset: Outset): Generator<DayAhead, void, number | undefined> {
  const { route, way, timing, from, stores, activityAt } = outset;
  const marchers = outset.marchers.map((marcher) => ({ ...marcher }));
  const left = stores.map(({ weight }) => weight);
  const weighed = (): number => left.reduce((sum, weight) => sum + weight, route.cargo);
  let { day, watch, miles, marched, grazed } = from;
  let { here, pastured } = outset;
  let midnight = nextMidnight(outset.now);
  let share = Math.max(0, 1 - (from.idle ?? 0) / (timing.watchHours * HOUR));
  /** Each Watch's last weighing, which holds again after a steady day with the same goods. */
  let weighings: { goods: number; slowest: number; strained: number[] }[] = [];

  for (; watch > 0 || !isOver(day, miles, route); day++) {
    const [began, start] = [marchers.map(({ weariness }) => weariness), miles];
    const stood = here;
    const peaks = began.map(({ exhaustion }) => exhaustion);
    const today: DayAhead = {
      day,
      marches: [],
      miles,
      goods: weighed(),
      terrain: here,
      grazed,
      pastured,
      strained: [],
      peaks,
      steady: watch === 0,
      restful: false,
      repeats: false,
    };
    for (const last = Math.max(watch + 1, watchesInDay(timing)); watch < last; watch++, share = 1) {
      const [at, activity] = [endOfWatch(from.startedAt, day, watch, timing), activityAt(watch, route, miles)];
      today.restful = activity === "sleep";
      const grazes = Number(activity === "pasture" && !here.barren && !way.weather.barren);
      grazed += grazes;
      // Grazing counts towards the midnight by which it is over.
      if (at <= midnight) pastured += grazes;
      if (at >= midnight) {
        const meal = Math.min(FULL_GRAZING, pastured);
        for (const [index, { eaten }] of stores.entries())
          left[index] = Math.max(0, (left[index] as number) - (eaten[meal] as number));
        [today.meal, pastured] = [meal, at > midnight ? grazes : 0];
        midnight += DAY;
      }
      if (isMarch(activity)) {
        const goods = weighed();
        let weighing = weighings[watch];
        if (weighing?.goods !== goods) {
          const laden = ladenWith(marchers, goods);
          const strained = laden.flatMap(({ strains }, index) => (strains ? index : []));
          weighing = { goods, slowest: slowestOf(marchers, laden), strained };
          weighings[watch] = weighing;
        }
        const walked = walk(way, miles, share * effortOf(weighing.slowest, activity, route, timing), route.miles);
        today.terrain = legAt(way, (start + walked.to) / 2).terrain;
        today.marches.push({ at, pace: activity, walked });
        today.strained.push(...weighing.strained);
        here = walked.steps.at(-1)?.terrain ?? here;
        miles = walked.to;
      }
      for (let index = 0; index < marchers.length; index++) {
        const marcher = marchers[index] as Marcher;
        const was = marcher.weariness;
        marcher.weariness = wearinessAfter(marcher, marcher.onFoot || !!marcher.unseen, activity, marched);
        today.restful &&= isAsWeary(was, marcher.weariness);
        peaks[index] = Math.max(peaks[index] as number, marcher.weariness.exhaustion);
      }
      marched += Number(isMarch(activity));
    }
    today.steady &&= marchers.every(({ weariness }, index) => isAsWeary(weariness, began[index] as Weariness));
    if (!today.steady) weighings = [];
    const sameGround = here === stood && legAt(way, start) === legAt(way, miles);
    today.repeats =
      today.steady &&
      sameGround &&
      today.goods === weighed() &&
      today.pastured === pastured &&
      today.meal !== undefined;
    const skipped = (yield Object.assign(today, { miles: rounded(miles - start), grazed, pastured })) ?? 0;
    day += skipped;
    miles = rounded(miles + skipped * today.miles);
    midnight += skipped * DAY;
    [watch, marched, grazed] = [0, 0, 0];
  }
}

export interface Itinerary {
  /** From setting out. */
  days: number;
  miles: number;
  daily: DayAhead[];
  /** For each midnight to come, the Watches of grazing that count. */
  meals: number[];
}

export function itineraryOf(outset: Outset): Itinerary {
  const daily = [...daysAhead(outset)];
  const lastMarch = daily.findLast(({ marches }) => marches.length > 0)?.marches.at(-1);
  return {
    days: outset.from.day + daily.length,
    miles: lastMarch?.walked.to ?? outset.from.miles,
    daily,
    meals: daily.flatMap(({ meal }) => meal ?? []),
  };
}
