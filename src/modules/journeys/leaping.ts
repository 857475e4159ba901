import { addTo, count, DAY, type Due, number, type Play, say, type World } from "../../kit.ts";
import { aboutTheParty, closeDay, MOST_IN_A_DAYS_ENTRY, recordMarch } from "./diary.ts";
import { marchingOf, travelRules } from "./figures.ts";
import { fallenOf } from "./halts.ts";
import { type DayAhead, daysAhead } from "./itinerary.ts";
import type { Marcher } from "./loads.ts";
import { type Alike, alikeIn, goersOf, journeyUnderWay, type Party, partyOf } from "./party.ts";
import { outsetOf, provisionsHeld } from "./provisioning.ts";
import { endOfWatch, isOver, unorderedAt } from "./routine.ts";
import type { Journeys, JourneyUnderWay, Traveller } from "./state.ts";
import { grazingTonight } from "./upkeep.ts";

// A day that leaves every traveller as it found them changes only the journey's own count. A run of those is played at
// once, so that its cost follows the kinds of traveller and not their number.

/** Hidden animals set no pace, but they tire. */
function withUnseen(party: Party, journey: JourneyUnderWay, world: World<Journeys>): Party {
  const unseen = goersOf(journey, world)[0].filter(({ hidden }) => hidden);
  const marchers = unseen.map((animal): Marcher => {
    const bands = [{ name: "", from: 0, miles: Number.POSITIVE_INFINITY }];
    return { ...marchingOf(animal, world), bands, capacity: 0, carried: 0, onFoot: false, bears: false, unseen: true };
  });
  return { ...party, members: [...party.members, ...unseen], marchers: [...party.marchers, ...marchers] };
}

/** An ordinary march's one stone goes untold, as it does when it is slept off Watch by Watch. */
function tellTiring(
  play: Play<Journeys>,
  { marchers, members }: Alike,
  { peaks }: DayAhead,
  at: number,
  days: number,
): void {
  const groups = new Map<string, Traveller[]>();
  for (const [index, { weariness, unseen }] of marchers.entries()) {
    const gained = (peaks[index] as number) - weariness.exhaustion;
    if (gained > 1) for (const who of members[index] ?? []) addTo(groups, `${number(gained)} ${unseen}`, who);
  }
  const often = days > 1 ? ` on each of ${count(days, "day")}` : "";
  for (const [key, group] of groups) {
    const text = say`Exhaustion rises by ${key.split(" ")[0] as string} ${travelRules(play).unit} for ${group}${often}, and is slept off.`;
    play.tell("weariness", text, { public: true, at });
  }
}

/** The whole quiet days that end before `before`, as one thing due. */
export function quietDays(world: World<Journeys>, before: number): Due<Journeys, undefined> | undefined {
  const journey = journeyUnderWay(world);
  if (!journey) return undefined;
  const { route, underWay } = journey;
  const endOf = (day: number): number => underWay.startedAt + (day + 1) * DAY;
  const meddled = underWay.orders ?? underWay.ordered ?? underWay.idle ?? underWay.stillSince ?? underWay.stepped;
  if (underWay.watch > 0 || meddled !== undefined || endOf(underWay.day) >= before) return undefined;
  const party = partyOf(journey, world);
  if (party.members.length === 0 || fallenOf(journey, world).length > 0) return undefined;

  const alike = alikeIn(withUnseen(party, journey, world));
  const outset = { ...outsetOf(journey, alike, provisionsHeld(journey, party, world), world), activityAt: unorderedAt };
  // The books charge the same on every one of these nights.
  const meal = grazingTonight(journey, world);
  const days: DayAhead[] = [];
  let { miles } = underWay;
  for (const today of daysAhead(outset)) {
    miles = today.marches.at(-1)?.walked.to ?? miles;
    const isQuiet = today.steady && today.strained.length === 0 && (today.meal ?? meal) === meal;
    if (!isQuiet || endOf(today.day) >= before || isOver(today.day + 1, miles, route)) break;
    days.push(today);
  }
  const last = days.at(-1);
  if (!last) return undefined;
  const occasion = aboutTheParty(journey, world);

  function run(play: Play<Journeys>): void {
    const own = journeyUnderWay(play) as JourneyUnderWay;
    const few = party.members.length <= MOST_IN_A_DAYS_ENTRY;
    for (const today of days) {
      for (const one of today.marches)
        recordMarch(play, own, one, outset.way.weather.name, { ...occasion, at: one.at });
      if ((few || today === last) && today.peaks.some((peak) => peak > 1))
        tellTiring(play, alike, today, endOf(today.day), few ? 1 : days.length);
      own.underWay.grazed = today.grazed;
      own.underWay.pastured = { day: play.today, watches: today.pastured };
      closeDay(play, own, { ...occasion, at: endOf(today.day) });
    }
    own.underWay.nextAt = endOfWatch(underWay.startedAt, own.underWay.day, 0, outset.timing);
  }
  return { at: endOf(last.day), label: "Days on the road", run };
}
