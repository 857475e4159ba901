import { capitalised, count, dayOf, listed, type RoadDay, type World } from "../../kit.ts";
import { terrainNamed } from "./country.ts";
import { briefDistance } from "./distance.ts";
import type { DayAhead } from "./itinerary.ts";
import { type Assessment, daysOf } from "./provisioning.ts";
import { isOpenEnded } from "./routine.ts";
import type { Journey, Journeys, LoggedDay } from "./state.ts";

/** So many are drawn on each side of today, and the rest as one. */
const MOST_BEHIND = 10;
const MOST_AHEAD = 12;

const HALTS = { camp: "Camp", graze: "Grazing", forage: "Foraging" };

type Drawn = Pick<RoadDay, "label" | "picture" | "note">;

function drawn({ doing, miles, terrain: name, weather }: LoggedDay, world: World<Journeys>): Drawn {
  if (doing !== "march") return { label: HALTS[doing], picture: doing };
  const label = [name, briefDistance(miles, world)].filter(Boolean).join(" · ");
  return { label, picture: terrainNamed(name, world).picture, note: weather };
}

const dateOf = ({ underWay }: Journey, day: number, world: World<Journeys>): string =>
  world.dayText(dayOf(underWay?.startedAt ?? world.now) + day);

export function daysBehind(journey: Journey, world: World<Journeys>): RoadDay[] {
  const { log = [], day: today = 0 } = journey.underWay ?? {};
  const shown = log.flatMap((run) => Array<LoggedDay>(run.days).fill(run)).slice(-MOST_BEHIND);
  const first = today - shown.length;
  const earlier: RoadDay = {
    when: "behind",
    date: dateOf(journey, 0, world),
    label: count(first, "earlier day"),
    picture: "more",
  };
  return [
    ...(first > 0 ? [earlier] : []),
    ...shown.map(
      (one, index): RoadDay => ({ when: "behind", date: dateOf(journey, first + index, world), ...drawn(one, world) }),
    ),
  ];
}

/** By the first day that goes without: "No feed". */
function lacks({ provisions, itinerary }: Assessment): Map<DayAhead, string[]> {
  const fed = itinerary.daily.filter(({ meal }) => meal !== undefined);
  const lacking = new Map<DayAhead, string[]>();
  for (const provision of provisions) {
    const day = fed[daysOf(provision, itinerary)];
    if (day) lacking.set(day, [...(lacking.get(day) ?? []), provision.supply.name]);
  }
  return lacking;
}

/** Today, the days to come and the goal. Of an open-ended journey only today is known. */
export function daysToCome(assessment: Assessment, world: World<Journeys>): RoadDay[] {
  const { journey, itinerary } = assessment;
  const { route, underWay } = journey;
  const lacking = lacks(assessment);
  const alarmOn = (days: DayAhead[]): string | undefined => {
    const supplies = days.flatMap((day) => lacking.get(day) ?? []);
    return supplies.length > 0 ? `No ${listed(supplies, "or")}` : undefined;
  };
  const tile = (day: DayAhead, index: number): RoadDay => {
    const sofar = index === 0 ? underWay?.today : undefined;
    const miles = (sofar?.miles ?? 0) + (isOpenEnded(route) ? 0 : day.miles);
    const terrain = sofar?.terrain ?? (day.terrain.name || undefined);
    const planned: LoggedDay =
      miles > 0
        ? { doing: "march", miles, terrain, weather: sofar?.weather ?? route.weather }
        : { doing: "camp", miles };
    const look: Drawn =
      isOpenEnded(route) && miles === 0 ? { label: "Today", picture: "onward" } : drawn(planned, world);
    return {
      when: index === 0 && underWay ? "today" : "ahead",
      date: dateOf(journey, day.day, world),
      ...look,
      alarm: alarmOn([day]),
    };
  };
  if (isOpenEnded(route)) return itinerary.daily.slice(0, 1).map(tile);
  const shown = itinerary.daily.length > MOST_AHEAD + 1 ? MOST_AHEAD : itinerary.daily.length;
  const rest = itinerary.daily.slice(shown);
  const more = (first: DayAhead): RoadDay => ({
    when: "ahead",
    date: dateOf(journey, first.day, world),
    label: count(rest.length, "more day"),
    picture: "more",
    alarm: alarmOn(rest),
  });
  return [
    ...itinerary.daily.slice(0, shown).map(tile),
    ...rest.slice(0, 1).map(more),
    {
      when: "ahead",
      date: dateOf(journey, itinerary.days, world),
      label: capitalised(route.to ?? "journey's end"),
      picture: "goal",
    },
  ];
}
