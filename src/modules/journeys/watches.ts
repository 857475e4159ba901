import {
  type Activity,
  type Due,
  HAIR,
  HOUR,
  type MarchPace,
  type Play,
  say,
  type World,
  weightText,
} from "../../kit.ts";
import { Company, companyUntil } from "./company.ts";
import { type Walk, walk, wayOf } from "./country.ts";
import { aboutAll, closeDay, recordMarch } from "./diary.ts";
import { finish } from "./ending.ts";
import { travelRules } from "./figures.ts";
import { haltForFallen } from "./halts.ts";
import { quietDays } from "./leaping.ts";
import { roomOf, slowestOf } from "./loads.ts";
import { goodsOf, journeyUnderWay } from "./party.ts";
import { ACTIVITIES, effortOf, endOfWatch, isMarch, isOver, unorderedAt, watchesInDay } from "./routine.ts";
import type { Journeys, JourneyUnderWay, Traveller } from "./state.ts";
import { isBarren, pasturedToday, withPasture } from "./upkeep.ts";

function activityOf({ route, underWay: { orders, watch, miles } }: JourneyUnderWay): Activity {
  return orders ?? unorderedAt(watch, route, miles);
}

/** Where the game has no save for it, an overload costs nothing but what the GM says, so the GM must hear of it. */
function tellOfOverload(play: Play<Journeys>, strained: Traveller[], goods: number, room: number): void {
  const weights = `The cargo and stores weigh ${weightText(goods, play)}, and there is room for ${weightText(room, play)}.`;
  const aside = goods > room + HAIR ? { text: weights } : undefined;
  const telling = { public: true, tone: "warn", aside } as const;
  if (strained.length > 0)
    play.tell("limit", say`${strained} ${strained.length > 1 ? "march" : "marches"} past the limit.`, telling);
  else if (aside) play.tell("limit", say`The party has more than it can carry.`, telling);
}

/** The miles that the slowest makes in this Watch: none if someone is past the limit and cannot go on. */
function paceOf(play: Play<Journeys>, journey: JourneyUnderWay, company: Company): number {
  const { members, marchers } = company.party;
  const goods = goodsOf(journey, play);
  const laden = company.laden(goods);
  // One save does for the whole Watch.
  if (journey.underWay.stepped) return slowestOf(marchers, laden);
  for (const [index, member] of members.entries()) {
    const save = laden[index]?.strains && marchers[index]?.save?.();
    if (!save) continue;
    const goesOn = play.roller.check({ ...save, subject: member.id });
    const result = goesOn ? ", but struggles on" : " and drops. The party rests for the Watch";
    play.tell("limit", say`${member} is past the limit${result}.`, { public: true, tone: goesOn ? "warn" : "bad" });
    if (!goesOn) return 0;
  }
  const strained = members.filter((_, index) => laden[index]?.strains);
  if (!marchers.some(({ save }, index) => save && laden[index]?.strains))
    tellOfOverload(play, strained, goods, roomOf(marchers));
  return slowestOf(marchers, laden);
}

/** Marches for up to so many seconds, or to `goal`, and tells of it. Undefined if the party cannot go. */
export function march(
  play: Play<Journeys>,
  journey: JourneyUnderWay,
  pace: MarchPace,
  seconds: number,
  goal?: number,
  company: Company = new Company(journey, play),
): Walk | undefined {
  const { route, underWay } = journey;
  const slowest = seconds > 0 ? paceOf(play, journey, company) : 0;
  if (slowest === 0) return undefined;
  const [rules, way] = [travelRules(play), wayOf(route, play, underWay.ordered)];
  const effort = effortOf(slowest, pace, route, rules) * Math.min(1, seconds / (rules.watchHours * HOUR));
  const walked = walk(
    way,
    underWay.miles,
    effort,
    Math.min(goal ?? Number.POSITIVE_INFINITY, route.miles ?? Number.POSITIVE_INFINITY),
  );
  if (walked.to <= walked.from) return undefined;
  underWay.stepped = pace;
  recordMarch(play, journey, { pace, walked }, way.weather.name, aboutAll(company.goers));
  return walked;
}

/** A Watch is played as it ends, with whoever and whatever is then with the party. */
function playWatch(play: Play<Journeys>, known?: Company): void {
  const journey = journeyUnderWay(play);
  if (!journey) return;
  const { route, underWay } = journey;
  const company = known ?? new Company(journey, play);
  const [rules, intended] = [travelRules(play), activityOf(journey)];
  const idle = (underWay.idle ?? 0) + play.now - (underWay.stillSince ?? play.now);
  const seconds = rules.watchHours * HOUR - idle;
  // A march that was ordered has been through the guards.
  if (isMarch(intended) && (underWay.orders || company.isStanding || !haltForFallen(play, journey)))
    march(play, journey, intended, seconds, undefined, company);
  const grazes = intended === "pasture" && !isBarren(journey, play);
  company.tire(play, underWay.stepped ?? (isMarch(intended) ? "rest" : intended), underWay.marched);
  underWay.pastured = grazes ? withPasture(journey, play) : { day: play.today, watches: pasturedToday(journey, play) };
  underWay.marched += Number(underWay.stepped !== undefined);
  underWay.grazed += Number(grazes);
  if (++underWay.watch >= watchesInDay(rules)) closeDay(play, journey, aboutAll(company.goers));
  // Watches that a ruling has just shortened must still end after now.
  const nextAt = Math.max(play.now + 1, endOfWatch(underWay.startedAt, underWay.day, underWay.watch, rules));
  const stillSince = underWay.stillSince === undefined ? undefined : play.now;
  Object.assign(underWay, {
    nextAt,
    stillSince,
    orders: undefined,
    findsGrass: undefined,
    idle: undefined,
    stepped: undefined,
  });
  if (underWay.watch === 0 && isOver(underWay.day, underWay.miles, route)) finish(play, journey, underWay.day);
}

/** It changes nobody's rations, and cannot be the journey's last. */
function isUneventful(journey: JourneyUnderWay, world: World<Journeys>): boolean {
  const { route, underWay } = journey;
  const grazed = underWay.pastured?.watches ?? underWay.grazed;
  if (route.grazing > 0 || underWay.orders || grazed > 0) return false;
  if (underWay.watch + 1 < watchesInDay(travelRules(world))) return true;
  return !isMarch(activityOf(journey)) && !isOver(underWay.day + 1, underWay.miles, route);
}

/** Whole quiet days if there are any. Where dice rule those out, a Watch still need not look at everyone again. */
function leap(world: World<Journeys>, before: number): Due<Journeys, undefined> | undefined {
  const journey = journeyUnderWay(world);
  const at = journey?.underWay.nextAt ?? before;
  if (!journey || at >= before) return undefined;
  const company = companyUntil(before, journey, world);
  if (!company.isStanding) return undefined;
  const narrow = isUneventful(journey, world);
  const watch: Due<Journeys, undefined> = { at, label: "A Watch", narrow, run: (play) => playWatch(play, company) };
  return quietDays(journey, company, world, before) ?? watch;
}

export function nextWatch(world: World<Journeys>): Due<Journeys, undefined>[] {
  const journey = journeyUnderWay(world);
  if (!journey) return [];
  const label = `End of Watch ${journey.underWay.watch + 1}: ${ACTIVITIES[activityOf(journey)].toLowerCase()}`;
  return [{ at: journey.underWay.nextAt, label, public: true, run: (play) => playWatch(play), leap }];
}
