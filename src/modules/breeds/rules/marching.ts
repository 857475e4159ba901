import { type Activity, HOUR, type Marching, type MarchPace, MINUTE, type Weariness } from "../../../kit.ts";
import { isMarch } from "../../journeys/routine.ts";
import type { Breed } from "./breeds.ts";
import { BAND_NAMES, thresholdsOf } from "./load.ts";
import type { Rulings } from "./rulings.ts";

// Where a breed is left out, these are for a person.

export const TURN = 10 * MINUTE;
export const NIGHT_HOURS = 8;
export const EXTRA_MPH = { march: 0, forced: 2, double: 4 } as const;
export const FRESH: Weariness = { fatigue: 0, exhaustion: 0 };
const PEOPLE_MPH = [4, 2, 1];
const FORCED = 4;
const OBJECTS_ON_A_DOG = 3;

/** Miles a Watch when unencumbered, encumbered and overencumbered. What a breed leaves empty is marched as people do. */
export function milesOf(breed: Breed | undefined, { watchHours }: Rulings): number[] {
  const own = [breed?.marchLight, breed?.marchLaden, breed?.marchHeavy];
  return PEOPLE_MPH.map((mph, band) => own[band] ?? mph * watchHours);
}

/** The load that each stone of objects makes. */
const bulkOn = (breed: Breed | undefined): number => (breed?.family === "dog" ? OBJECTS_ON_A_DOG : 1);

/** Stones of exhaustion for one Watch on foot, after `marched` earlier ones that day. */
export function exhaustionFor(pace: MarchPace, marched: number, freeMarches: number, rulings: Rulings): number {
  if (pace === "double") return rulings.watchHours * (rulings.doubleTime === "two-an-hour" ? 2 : HOUR / TURN);
  return pace === "forced" || marched >= freeMarches ? FORCED : 1;
}

/** Each Turn clears a stone of fatigue, and each two hours asleep a stone of exhaustion. */
export function rested({ fatigue, exhaustion }: Weariness, turns: number, hoursAsleep: number): Weariness {
  return { fatigue: Math.max(0, fatigue - turns), exhaustion: Math.max(0, exhaustion - hoursAsleep / 2) };
}

export function marchingOf(
  breed: Breed | undefined,
  encumbrance: number,
  weariness: Weariness,
  rulings: Rulings,
): Marching {
  const [miles, { watchHours }] = [milesOf(breed, rulings), rulings];
  const bands = [0, ...thresholdsOf(encumbrance)].map((from, band) => ({
    name: BAND_NAMES[band] as string,
    from,
    miles: miles[Math.min(band, 2)] as number,
  }));
  const after = (before: Weariness, activity: Activity, marched: number): Weariness =>
    isMarch(activity)
      ? { ...before, exhaustion: before.exhaustion + exhaustionFor(activity, marched, breed ? 1 : 2, rulings) }
      : rested(before, (watchHours * HOUR) / TURN, activity === "sleep" ? watchHours : 0);
  return { bands, bulk: bulkOn(breed), weariness, after };
}
