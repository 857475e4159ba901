import {
  type Activity,
  count,
  DAY,
  type Due,
  HAIR,
  HOUR,
  type MarchPace,
  type Play,
  say,
  type Weariness,
  type World,
} from "../../kit.ts";
import { marchingOf, travelRules } from "./figures.ts";
import { haltForFallen } from "./halts.ts";
import { ladenWith, roomOf, slowestOf, weightText } from "./loads.ts";
import { goersOf, goodsOf, isOnTheRoad, journeyUnderWay, type Party, partyOf } from "./party.ts";
import {
  ACTIVITIES,
  hasArrived,
  isMarch,
  isOpenEnded,
  isOver,
  progressAfter,
  routineAt,
  watchesInDay,
  wearinessAfter,
} from "./routine.ts";
import type { Journeys, JourneyUnderWay, Progress, Traveller } from "./state.ts";
import { TRAVEL_FIGURES } from "./suggestions.ts";

const VERBS = { march: "marches", forced: "force-marches", double: "goes at double time for" };

/** On an open-ended journey the party stays in camp until it is told to go. */
function activityOf({ route, underWay: { orders, watch, miles } }: JourneyUnderWay): Activity {
  const usual = routineAt(watch, route, miles);
  return orders ?? (isMarch(usual) && isOpenEnded(route) ? "rest" : usual);
}

/** The last Watch of a day takes up any hours left over. */
export function endOfWatch({ day, watch }: Progress, startedAt: number, world: World<Journeys>): number {
  const rules = travelRules(world);
  const end = startedAt + day * DAY + (watch + 1 >= watchesInDay(rules) ? DAY : (watch + 1) * rules.watchHours * HOUR);
  // Watches that a ruling has just shortened must still end after now.
  return Math.max(end, world.now + 1);
}

export function finish(play: Play<Journeys>, { route, underWay: { miles } }: JourneyUnderWay, days: number): void {
  const travellers = play.animals((animal) => isOnTheRoad(animal, play));
  for (const mount of travellers) mount.journeys.rider = undefined;
  play.data.journeys.journey = undefined;
  play.settle(undefined, TRAVEL_FIGURES);
  const ending = route.to ? `The journey to ${route.to} ends` : "The journey ends";
  play.tell("journey-ended", say`${ending}: ${count(miles, "mile")} in ${count(days, "day")}.`, {
    public: true,
    company: travellers.map(({ id }) => id),
  });
}

/** Where the game has no save for it, an overload costs nothing but what the GM says, so the GM must hear of it. */
function tellOfOverload(play: Play<Journeys>, strained: Traveller[], goods: number, room: number): void {
  const { unit } = travelRules(play);
  const weights = `The cargo and stores weigh ${weightText(goods, unit)}, and there is room for ${weightText(room, unit)}.`;
  const aside = goods > room + HAIR ? { text: weights } : undefined;
  const telling = { public: true, tone: "warn", aside } as const;
  if (aside && strained.length === 0) play.tell("limit", say`The party has more than it can carry.`, telling);
  if (strained.length > 0)
    play.tell("limit", say`${strained} ${strained.length > 1 ? "march" : "marches"} past the limit.`, telling);
}

/** The miles that a march covers: none if someone is down, or is past the limit and cannot go on. */
function march(play: Play<Journeys>, journey: JourneyUnderWay, { members, marchers }: Party, pace: MarchPace): number {
  // A march that was ordered has been through the guards.
  if (!journey.underWay.orders && haltForFallen(play, journey)) return 0;
  const goods = goodsOf(journey, play);
  const laden = ladenWith(marchers, goods);
  for (const [index, member] of members.entries()) {
    const save = laden[index]?.strains && marchers[index]?.save?.();
    if (!save) continue;
    const goesOn = play.roller.check({ ...save, subject: member.id });
    const result = goesOn ? ", but struggles on" : " and drops. The party rests for the Watch";
    play.tell("limit", say`${member} is past the limit${result}.`, { public: true, tone: goesOn ? "warn" : "bad" });
    if (!goesOn) return 0;
  }
  if (members.length === 0) return 0;
  const strained = members.filter((_, index) => laden[index]?.strains);
  if (!marchers.some(({ save }, index) => save && laden[index]?.strains))
    tellOfOverload(play, strained, goods, roomOf(marchers));
  return slowestOf(marchers, laden) + travelRules(play).extraMiles[pace];
}

/** A Watch is played as it ends, with whoever and whatever is then with the party. */
function playWatch(play: Play<Journeys>): void {
  const journey = journeyUnderWay(play);
  if (!journey) return;
  const { route, underWay: before } = journey;
  const [rules, intended] = [travelRules(play), activityOf(journey)];
  // Only a march needs the loads weighed.
  const party = isMarch(intended) ? partyOf(journey, play) : undefined;
  const miles = party ? march(play, journey, party, intended as MarchPace) : 0;
  const activity = isMarch(intended) && miles === 0 ? "rest" : intended;
  const after = progressAfter(before, activity, miles, route, rules);
  journey.underWay = { ...after, startedAt: before.startedAt, nextAt: endOfWatch(after, before.startedAt, play) };

  if (isMarch(activity)) {
    const arrives = hasArrived(route, after.miles) && !hasArrived(route, before.miles);
    const reached = arrives ? `and reaches ${route.to ?? "its goal"}` : `making ${count(after.miles, "mile")} in all`;
    const text = say`The party ${VERBS[activity]} ${count(after.miles - before.miles, "mile")}, ${reached}.`;
    play.tell("march", text, { public: true, tone: arrives ? "good" : "plain" });
  }
  const marchers = new Map(party?.members.map(({ id }, index) => [id, party.marchers[index]]));
  const changes = goersOf(journey, play)
    .flat()
    .map((who): [Traveller, Weariness] => [
      who,
      wearinessAfter(marchers.get(who.id) ?? { ...marchingOf(who, play), onFoot: true }, activity, before.marched),
    ]);
  rules.tire(play, changes);
  if (isOver(after, route)) finish(play, journey, after.day);
}

export function nextWatch(world: World<Journeys>): Due<Journeys, undefined>[] {
  const journey = journeyUnderWay(world);
  if (!journey) return [];
  const label = `End of Watch ${journey.underWay.watch + 1}: ${ACTIVITIES[activityOf(journey)].toLowerCase()}`;
  return [{ at: journey.underWay.nextAt, label, public: true, run: playWatch }];
}
