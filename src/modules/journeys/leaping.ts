import { addTo, DAY, type Due, isAnimal, number, type Play, say, type World } from "../../kit.ts";
import type { Company } from "./company.ts";
import { legAt, rounded } from "./country.ts";
import { aboutAll, closeDay, onEachOf, recordMarch } from "./diary.ts";
import { finish } from "./ending.ts";
import { marchingOf, travelRules } from "./figures.ts";
import { type DayAhead, daysAhead, type Outset } from "./itinerary.ts";
import type { Marcher } from "./loads.ts";
import { alikeIn, journeyUnderWay, type MarcherKinds, type Party } from "./party.ts";
import { outsetOf, provisionsHeld } from "./provisioning.ts";
import { endOfWatch, isMarch, isOver, lastDayOf, unorderedAt } from "./routine.ts";
import type { Journeys, JourneyUnderWay, Traveller } from "./state.ts";
import { eatsAlike, grazingTonight } from "./upkeep.ts";

// A day that leaves every traveller as it found them changes only the journey's own count. A run of those is played at
// once, so that its cost follows the kinds of traveller and not their number.

/** A longer run of like days has one line in the journal. */
const MOST_TOLD_SINGLY = 7;

/** Hidden animals set no pace, but they tire. */
function withUnseen(party: Party, goers: Traveller[], world: World<Journeys>): Party {
  const unseen = goers.filter((who) => isAnimal(who) && who.hidden);
  const marchers = unseen.map((animal): Marcher => {
    const bands = [{ name: "", from: 0, miles: Number.POSITIVE_INFINITY }];
    return { ...marchingOf(animal, world), bands, capacity: 0, carried: 0, onFoot: false, bears: false, unseen: true };
  });
  return { ...party, members: [...party.members, ...unseen], marchers: [...party.marchers, ...marchers] };
}

/** A day, or so many days alike taken as one. */
type Stretch = DayAhead & { days: number };

/** An ordinary march's one stone goes untold, as it does when it is slept off Watch by Watch. */
function tellTiring(
  play: Play<Journeys>,
  { marchers, members }: MarcherKinds,
  { peaks }: DayAhead,
  at: number,
  days: number,
): void {
  for (const hidden of [undefined, true]) {
    const groups = new Map<number, Traveller[]>();
    for (const [index, { weariness, unseen }] of marchers.entries()) {
      const gained = (peaks[index] as number) - weariness.exhaustion;
      if (gained > 1 && unseen === hidden) for (const who of members[index] ?? []) addTo(groups, gained, who);
    }
    for (const [gained, group] of groups) {
      const rise = `${number(gained)} ${travelRules(play).unit}`;
      play.tell("weariness", say`Exhaustion rises by ${rise} for ${group}${onEachOf(days)}, and is slept off.`, {
        public: true,
        at,
      });
    }
  }
}

/** The days after `today` that go just as it does, short of a change of ground and of the journey's last day. */
function repeatsOf(today: DayAhead, miles: number, most: number, { way, route }: Outset): Stretch | undefined {
  const { terrain, until } = legAt(way, miles);
  const room = Math.min(until, route.miles ?? until) - miles;
  const days = Math.min(
    most,
    lastDayOf(route) - today.day - 2,
    today.miles > 0 ? Math.floor(room / today.miles) - 1 : most,
  );
  if (!today.repeats || days <= MOST_TOLD_SINGLY) return undefined;
  const to = rounded(miles + days * today.miles);
  const walked = { steps: [{ terrain, until: to }], from: miles, to, spent: 1 };
  const marches = today.marches.slice(-1).map(({ at, pace }) => ({ at: at + days * DAY, pace, walked }));
  return { ...today, day: today.day + days, days, marches };
}

/** `meal` is the grazing by which the books are charging, which must hold on every one of these nights. */
function stretchesUntil(before: number, outset: Outset, meal: number): Stretch[] {
  const stretches: Stretch[] = [];
  const daysLeft = (day: number): number => (before - outset.from.startedAt) / DAY - day - 1;
  const ahead = daysAhead(outset);
  let { miles } = outset.from;
  for (let next = ahead.next(); !next.done; ) {
    const today = next.value;
    const fits = daysLeft(today.day) > 0 || (daysLeft(today.day) === 0 && today.restful);
    if (!fits || !today.steady || today.strained.length > 0 || (today.meal ?? meal) !== meal) break;
    miles = today.marches.at(-1)?.walked.to ?? miles;
    const more = repeatsOf(today, miles, Math.ceil(daysLeft(today.day)) - 1, outset);
    stretches.push(Object.assign(today, { days: 1 }), ...(more ? [more] : []));
    miles = more?.marches[0]?.walked.to ?? miles;
    next = ahead.next(more?.days);
  }
  return stretches;
}

/** The whole quiet days up to `before`, as one thing due, for a company in which nobody is down. */
export function quietDays(
  journey: JourneyUnderWay,
  company: Company,
  world: World<Journeys>,
  before: number,
): Due<Journeys, undefined> | undefined {
  const { route, underWay } = journey;
  const endOf = (day: number): number => underWay.startedAt + (day + 1) * DAY;
  const meddled = underWay.orders ?? underWay.ordered ?? underWay.idle ?? underWay.stillSince ?? underWay.stepped;
  if (underWay.watch > 0 || meddled !== undefined || endOf(underWay.day) > before) return undefined;
  const { goers, party } = company;
  // Such a day would be found not to be quiet in its very first Watch.
  const marches = isMarch(unorderedAt(0, route, underWay.miles));
  if (party.members.length === 0 || (marches && company.isOverloaded)) return undefined;

  const alike = alikeIn(withUnseen(party, goers, world));
  const outset = { ...outsetOf(journey, alike, provisionsHeld(journey, party, world), world), activityAt: unorderedAt };
  const stretches = stretchesUntil(before, outset, grazingTonight(journey, world));
  const last = stretches.at(-1);
  if (!last) return undefined;
  const { about } = aboutAll(goers);
  const miles = stretches.findLast(({ marches }) => marches.length > 0)?.marches.at(-1)?.walked.to ?? underWay.miles;
  const ends = isOver(last.day + 1, miles, route);
  const total = last.day + 1 - underWay.day;

  function run(play: Play<Journeys>): void {
    const own = journeyUnderWay(play) as JourneyUnderWay;
    for (const today of stretches) {
      const [{ days }, at] = [today, endOf(today.day)];
      for (const one of today.marches)
        recordMarch(play, own, one, outset.way.weather.name, { about, days, at: one.at });
      if (about || today === last) tellTiring(play, alike, today, at, about ? days : total);
      own.underWay.grazed = today.grazed;
      own.underWay.pastured = { day: play.today, watches: today.pastured };
      closeDay(play, own, { about, days, at });
    }
    own.underWay.nextAt = endOfWatch(underWay.startedAt, own.underWay.day, 0, outset.timing);
    if (ends) finish(play, own, own.underWay.day);
  }
  return {
    at: endOf(last.day),
    label: "Days on the road",
    run,
    narrow: !ends && (last.repeats || eatsAlike(journey, world)),
  };
}
