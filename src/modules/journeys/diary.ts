import { count, HAIR, type Id, listed, type MarchPace, type Play, type Rules, say, type World } from "../../kit.ts";
import { rounded, type Walk } from "./country.ts";
import { distanceText } from "./distance.ts";
import { goersOf } from "./party.ts";
import { hasArrived } from "./routine.ts";
import type { Journey, Journeys, JourneyUnderWay, Route, Traveller } from "./state.ts";

// What the journey keeps of its days, and what the journal says of them.

/** A larger herd's journals have only the setting out and the end, so that its days stay short. */
const MOST_IN_A_DAYS_ENTRY = 50;

const VERBS = { march: "marches", forced: "force-marches", double: "goes at double time for" };

/** When a thing happened, if not now, and in whose journals it stands. */
export interface DiaryOptions {
  at?: number;
  about?: Id[];
  /** It happened alike on so many days, which end then. */
  days?: number;
}

export const idsOf = (journey: Journey, world: World<Journeys>): Id[] =>
  goersOf(journey, world).flatMap((some) => some.map(({ id }) => id));

export const aboutAll = (goers: readonly Traveller[]): DiaryOptions =>
  goers.length <= MOST_IN_A_DAYS_ENTRY ? { about: goers.map(({ id }) => id) } : {};

export const aboutTheParty = (journey: Journey, world: World<Journeys>): DiaryOptions =>
  aboutAll(goersOf(journey, world).flat());

export function routeText({ to, days, miles, turnedAt = 0 }: Route, rules: Rules): string {
  const length = miles ? distanceText(miles - turnedAt, rules) : days ? count(days, "day") : "a day at a time";
  return to ? `${length} to ${to}` : length;
}

export function recordMarch(
  play: Play<Journeys>,
  { route, underWay }: JourneyUnderWay,
  { pace, walked: { steps, from, to } }: { pace: MarchPace; walked: Walk },
  weather: string,
  { days = 1, ...occasion }: DiaryOptions,
): void {
  underWay.trail ??= [];
  for (const { terrain, until } of steps) {
    const last = underWay.trail.at(-1);
    if (last && (last.terrain ?? "") === terrain.name) last.until = until;
    else underWay.trail.push({ terrain: terrain.name || undefined, until });
  }
  // A day is named for where it was halfway, however many marches it had.
  const halfway = (from - (underWay.today?.miles ?? 0) + to) / 2;
  const mostly = underWay.trail.find(({ until }) => until > halfway + HAIR)?.terrain;
  const miles = rounded((underWay.today?.miles ?? 0) + (to - from) / days);
  underWay.today = { doing: "march", miles, terrain: mostly, weather: weather || undefined };
  underWay.miles = to;

  const names = [...new Set(steps.map(({ terrain }) => terrain.name.toLowerCase()))];
  const crossed = names.some(Boolean) ? listed(names.map((name) => name || "open country")) : "";
  const way = `${distanceText(to - from, play)}${crossed && ` of ${crossed}`}${weather && ` (${weather.toLowerCase()})`}`;
  const arrives = hasArrived(route, to);
  const reached = arrives ? `and reaches ${route.to ?? "its goal"}` : `making ${distanceText(to, play)} in all`;
  const tone = arrives ? "good" : undefined;
  play.tell("march", [`The party ${VERBS[pace]} ${way}${days > 1 ? ` in ${count(days, "day")}` : ""}, ${reached}.`], {
    public: true,
    tone,
    ...occasion,
  });
}

export const onEachOf = (days: number): string => (days > 1 ? ` on each of ${count(days, "day")}` : "");

export function tellGrazing(play: Play<Journeys>, watches: number, { days = 1, ...occasion }: DiaryOptions): void {
  if (watches > 0)
    play.tell("grazed", say`The animals graze for ${count(watches, "Watch", "Watches")}${onEachOf(days)}.`, {
      public: true,
      ...occasion,
    });
}

/** Days that went alike are kept as one. */
export function closeDay(play: Play<Journeys>, { underWay }: JourneyUnderWay, occasion: DiaryOptions): void {
  const { days = 1 } = occasion;
  tellGrazing(play, underWay.grazed, occasion);
  const today = underWay.today ?? { doing: underWay.grazed > 0 ? "graze" : "camp", miles: 0 };
  underWay.log ??= [];
  const last = underWay.log.at(-1);
  const isAlike = last?.doing === today.doing && last.miles === today.miles && last.terrain === today.terrain;
  if (isAlike && last.weather === today.weather) last.days += days;
  else underWay.log.push({ ...today, days });
  underWay.day += days;
  underWay.watch = 0;
  underWay.marched = 0;
  underWay.grazed = 0;
  underWay.today = undefined;
}
