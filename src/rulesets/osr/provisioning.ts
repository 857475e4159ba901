import { exact, type Fraction } from "../../basics/exact.ts";
import { count, listed, number, percent } from "../../basics/words.ts";
import type { World } from "../../campaign/contract/world.ts";
import { DAY, dayOf } from "../../campaign/state/time.ts";
import { chanceOf } from "../../odds/dice.ts";
import { saveOf } from "./figures.ts";
import { HAIR, limitOf, stone } from "./load.ts";
import { hasArrived, LONGEST_JOURNEY, type Outlook, outlookOf, roomAt, SETTING_OUT } from "./marching.ts";
import { dailyRations, type Party, partyOf, storesCarried } from "./party.ts";
import type { Journey, Osr } from "./shape.ts";
import { FODDER, FULL_GRAZING, type Ration, totalOf } from "./upkeep.ts";

const MOST_NAMES = 6;

export interface Provision {
  supply: string;
  daily: Fraction;
  stock: Fraction;
  /** To be bought on setting out. */
  bought: Fraction;
  /** The weight of one ration. */
  weight: number;
}

/** How a journey, planned or under way, looks from here. */
export interface Assessment {
  party: Party;
  provisions: Provision[];
  outlook: Outlook;
  /** Cargo and stores, with what is to be bought, and the most that the carriers can take. */
  goods: number;
  room: number;
}

/** The whole days that a supply lasts. */
export function daysOf({ daily, stock, bought }: Provision): number {
  return daily.gt(0) ? stock.add(bought).div(daily).floor().valueOf() : Number.POSITIVE_INFINITY;
}

function weightAfter(days: number, provisions: readonly Provision[]): number {
  return provisions.reduce(
    (sum, { daily, stock, bought, weight }) =>
      sum + weight * Math.max(0, stock.add(bought).sub(daily.mul(days)).valueOf()),
    0,
  );
}

/** Whole days of whatever has weight, for as long as there is room; all the days of what has none. */
function stockedFor(days: number, held: readonly Provision[], room: number): Provision[] {
  const upTo = (heavyDays: number): Provision[] =>
    held.map((provision) => {
      const short = provision.daily.mul(provision.weight > 0 ? heavyDays : days).sub(provision.stock);
      return { ...provision, bought: short.gt(0) ? short : exact(0) };
    });
  let carried = days;
  while (carried > 0 && weightAfter(0, upTo(carried)) > room + HAIR) carried--;
  return upTo(carried);
}

/** 1 once midnight, when rations are eaten, has come within the journey's present day; its days need not begin then. */
function fedToday({ underWay }: Journey, { today }: World<Osr>): number {
  return underWay ? today - dayOf(underWay.startedAt) - underWay.day : 0;
}

export function assess(journey: Journey, world: World<Osr>): Assessment {
  const { route, underWay } = journey;
  const { rulings } = world;
  const party = partyOf(journey, world);
  const [used, stores] = [dailyRations(party, journey, world), storesCarried(journey, world)];
  const amountOf = (supply: string, among: Ration[]): Fraction =>
    among.find((ration) => ration.supply === supply)?.amount ?? exact(0);
  const held = [...new Set([...used, ...stores].map(({ supply }) => supply))].map((supply) => ({
    supply,
    daily: amountOf(supply, used),
    stock: amountOf(supply, stores),
    bought: exact(0),
    weight: totalOf("weight", [{ supply, amount: exact(1) }], rulings).valueOf(),
  }));
  const room = party.marchers.reduce((sum, marcher) => sum + roomAt(0, marcher), 0);

  const carrying = (provisions: Provision[]): Assessment => {
    const goodsOn = (days: number): number =>
      route.cargo + weightAfter(Math.max(0, days - fedToday(journey, world)), provisions);
    const outlook = outlookOf(party.marchers, route, underWay ?? SETTING_OUT, goodsOn, rulings);
    return { party, provisions, outlook, goods: goodsOn(0), room };
  };
  let assessment = carrying(held);
  if (underWay || !route.buying) return assessment;
  // More fodder means a slower march, and so more fodder.
  for (let days = 0; days < assessment.outlook.days; ) {
    days = assessment.outlook.days;
    assessment = carrying(stockedFor(days, held, room - route.cargo));
  }
  return assessment;
}

/** The days of rations still to be eaten. */
export function daysToGo(journey: Journey, { outlook }: Assessment, world: World<Osr>): number {
  return Math.max(0, outlook.days - (journey.underWay?.day ?? 0) - fedToday(journey, world));
}

/** The weight of the fodder still needed, with and without grazing. */
export function fodderText(journey: Journey, assessment: Assessment, world: World<Osr>): string {
  const days = daysToGo(journey, assessment, world);
  const weightWith = (grazing: number): number => {
    const fodder = dailyRations(assessment.party, journey, world, grazing).filter(({ supply }) => supply === FODDER);
    return totalOf("weight", fodder, world.rulings).mul(days).valueOf();
  };
  const watches = Math.min(FULL_GRAZING, Math.max(1, journey.route.grazing));
  const span = `${count(days, "day")} ${days === 1 ? "needs" : "need"}`;
  if (weightWith(0) === 0) return "No fodder needs to be carried.";
  const grazing = watches === 1 ? "a Watch" : `${watches} Watches`;
  return `${span} ${stone(weightWith(0))} of fodder, or ${number(weightWith(watches), 1)} with ${grazing} of grazing a day.`;
}

function some(names: string[]): string {
  return listed(
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`] : names,
  );
}

function roomText({ party: { members, marchers }, room }: Assessment): string {
  const carriers = members.filter((_, index) => marchers[index]?.bears);
  const [only] = marchers.filter(({ bears }) => bears);
  if (!only) return "Nobody can carry stores";
  if (carriers.length === 1 && limitOf(only.encumbrance) === room)
    return `The limit for ${carriers[0]?.name} is ${stone(room)}`;
  return `${some(carriers.map(({ name }) => name))} can take ${stone(room)} of goods`;
}

/** Why the party cannot lift what it has, if it cannot. */
export function overloadOf(assessment: Assessment): string[] {
  const { goods, room } = assessment;
  return goods > room + HAIR ? [`${roomText(assessment)}, and the cargo and stores weigh ${stone(goods)}.`] : [];
}

/** Each supply that will not last, and the date on which the last of it is eaten. */
export function shortagesOf(journey: Journey, assessment: Assessment, world: World<Osr>): [Provision, string][] {
  const days = daysToGo(journey, assessment, world);
  return assessment.provisions
    .filter((provision) => daysOf(provision) < days)
    .map((provision) => {
      const lasts = daysOf(provision);
      const when = lasts === 0 ? "will not last today" : `runs out on ${world.date((world.today + lasts) * DAY)}`;
      return [provision, `the ${provision.supply} ${when}, ${count(days - lasts, "day")} short`];
    });
}

export function warningsOf(journey: Journey, assessment: Assessment, world: World<Osr>): string[] {
  const { route, underWay } = journey;
  const { party, outlook } = assessment;
  const forWantOfRoom = route.buying && !underWay;
  const warnings = [
    ...overloadOf(assessment),
    ...shortagesOf(journey, assessment, world).map(
      ([, text]) => `${forWantOfRoom ? `${roomText(assessment)}, so` : "As the stores stand,"} ${text}.`,
    ),
  ];

  const strained = party.members.flatMap((member, index) => (outlook.pastLimit[index] === undefined ? [] : [member]));
  const [first] = strained;
  if (first) {
    const day = Math.min(...outlook.pastLimit.filter((at) => at !== undefined)) - (underWay?.day ?? 0);
    const chance = strained.length === 1 ? ` (${percent(chanceOf(saveOf(first, "might", world)))})` : "";
    warnings.push(
      `${some(strained.map(({ name }) => name))} will begin a march past the limit on ${world.date((world.today + day) * DAY)}, and must make a Might save${chance} or the party loses the Watch.`,
    );
  }
  if (route.miles !== undefined && !hasArrived(route, outlook.miles))
    warnings.push(`After ${LONGEST_JOURNEY} days it will have gone only ${count(outlook.miles, "mile")}.`);
  else if (route.miles !== undefined && route.days !== undefined && outlook.days > route.days)
    warnings.push(`It will arrive ${count(outlook.days - route.days, "day")} late.`);
  return warnings;
}
