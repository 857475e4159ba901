import { count, DAY, exactSolver, HAIR, listed, number, percent, type World } from "../../kit.ts";
import { travelRules } from "./figures.ts";
import { cannotMarch, fallenOf } from "./halts.ts";
import { weightText } from "./loads.ts";
import { type Assessment, dailyRations, daysOf } from "./provisioning.ts";
import { FULL_GRAZING, totalOf } from "./rations.ts";
import { hasArrived, isOpenEnded, LONGEST_JOURNEY } from "./routine.ts";
import type { Journeys, Route, Traveller } from "./state.ts";

const MOST_NAMES = 6;

export function routeText({ to, days, miles }: Route): string {
  const length = miles ? count(miles, "mile") : days ? count(days, "day") : "a day at a time";
  return to ? `${length} to ${to}` : length;
}

export const dayFromNow = (days: number, world: World<Journeys>): string => world.date((world.today + days) * DAY);

function some(travellers: Traveller[]): string {
  const names = travellers.map(({ name }) => name);
  return listed(
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`] : names,
  );
}

/** The weight of the fodder still needed, with and without grazing. */
export function fodderText({ journey, party, daysToGo }: Assessment, world: World<Journeys>): string {
  const watches = Math.min(FULL_GRAZING, Math.max(1, journey.route.grazing));
  const fodder = dailyRations(party, 0, false, world).filter(({ supply }) => supply.grazed);
  const whole = totalOf("weight", fodder).mul(daysToGo).valueOf();
  if (whole === 0) return "Grazing would not lighten the load.";
  const need = `${weightText(whole, travelRules(world).unit)} of ${listed(fodder.map(({ supply }) => supply.name))}`;
  const grazing = `${number(whole * (1 - watches / FULL_GRAZING), 1)} with ${watches === 1 ? "a Watch" : `${watches} Watches`}`;
  return `${count(daysToGo, "day needs", "days need")} ${need}, or ${grazing} of grazing a day.`;
}

function roomText({ party: { members, marchers }, room }: Assessment, world: World<Journeys>): string {
  const carriers = members.filter((_, index) => marchers[index]?.bears);
  const most = weightText(room, travelRules(world).unit);
  if (carriers.length === 0) return "Nobody can carry stores";
  const unladen = carriers.length === 1 && marchers.find(({ bears }) => bears)?.capacity === room;
  return unladen ? `The limit for ${some(carriers)} is ${most}` : `${some(carriers)} can take ${most} of goods`;
}

/** Why the party cannot lift what it has, if it cannot. */
export function overloadOf(assessment: Assessment, world: World<Journeys>): string[] {
  const { goods, room } = assessment;
  if (goods <= room + HAIR) return [];
  return [
    `${roomText(assessment, world)}, and the cargo and stores weigh ${weightText(goods, travelRules(world).unit)}.`,
  ];
}

/** Each supply that will not last, and the date on which the last of it is eaten. */
export function shortagesOf({ journey, provisions, daysToGo }: Assessment, world: World<Journeys>): string[] {
  return provisions.flatMap((provision) => {
    const lasts = daysOf(provision);
    if (lasts >= daysToGo) return [];
    const when = lasts === 0 ? "will not last today" : `runs out on ${dayFromNow(lasts, world)}`;
    const short = isOpenEnded(journey.route) ? "" : `, ${count(daysToGo - lasts, "day")} short`;
    return `the ${provision.supply.name} ${when}${short}.`;
  });
}

function strainOf({ journey, party, itinerary: { pastLimit } }: Assessment, world: World<Journeys>): string[] {
  const strained = party.members.filter((_, index) => pastLimit[index] !== undefined);
  if (strained.length === 0) return [];
  const day = Math.min(...pastLimit.filter((at) => at !== undefined)) - (journey.underWay?.day ?? 0);
  const start = `${some(strained)} will begin a march past the limit on ${dayFromNow(day, world)}`;
  const save = party.marchers[pastLimit.findIndex((at) => at !== undefined)]?.save?.();
  if (!save) return [`${start}.`];
  const { made } = exactSolver.once(["made", "failed"], (roller) => (roller.check(save) ? "made" : "failed")).outcomes;
  const chance = strained.length === 1 ? ` (${percent(made)})` : "";
  return [`${start}, and must make a ${save.label}${chance} or the party loses the Watch.`];
}

function latenessOf({ journey: { route }, itinerary }: Assessment): string[] {
  if (route.miles === undefined) return [];
  if (!hasArrived(route, itinerary.miles))
    return [`After ${LONGEST_JOURNEY} days it will have gone only ${count(itinerary.miles, "mile")}.`];
  const late = itinerary.days - (route.days ?? itinerary.days);
  return late > 0 ? [`It will arrive ${count(late, "day")} late.`] : [];
}

export function warningsOf(assessment: Assessment, world: World<Journeys>): string[] {
  const { route, underWay } = assessment.journey;
  const cause = route.buying && !underWay ? `${roomText(assessment, world)}, so` : "As the stores stand,";
  return [
    ...fallenOf(assessment.journey, world).slice(0, MOST_NAMES).map(cannotMarch),
    ...overloadOf(assessment, world),
    ...shortagesOf(assessment, world).map((shortage) => `${cause} ${shortage}`),
    ...strainOf(assessment, world),
    ...latenessOf(assessment),
  ];
}
