import { chanceOf, count, HAIR, listed, number, percent, shownWeight, type World, weightText } from "../../kit.ts";
import { legAt, wayOf } from "./country.ts";
import { distanceText } from "./distance.ts";
import { givenFigure, travelRules } from "./figures.ts";
import { cannotMarch, fallenOf } from "./halts.ts";
import { ladenWith, slowestOf } from "./loads.ts";
import { goersOf } from "./party.ts";
import { type Assessment, costOf, daysOf, type Provision } from "./provisioning.ts";
import { FULL_GRAZING, weightOf } from "./rations.ts";
import { effortOf, hasArrived, isOpenEnded, LONGEST_JOURNEY } from "./routine.ts";
import type { Journey, Journeys, Traveller } from "./state.ts";

const MOST_NAMES = 6;

export interface Warning {
  kind: "down" | "overload" | "short" | "strain" | "late" | "slow" | "going" | "left";
  text: string;
  /** The supply that is short, or who is down. */
  supply?: string;
  who?: Traveller;
}

export const dayFromNow = (days: number, world: World<Journeys>): string => world.dayText(world.today + days);

function someOf(travellers: readonly Traveller[]): string {
  const names = travellers.map(({ name }) => name);
  return listed(
    names.length > MOST_NAMES ? [...names.slice(0, MOST_NAMES - 1), `${names.length - MOST_NAMES + 1} more`] : names,
  );
}

/** The weight of the fodder still needed, with and without grazing. */
export function fodderText({ journey, provisions, daysToGo }: Assessment, world: World<Journeys>): string {
  const watches = Math.min(FULL_GRAZING, Math.max(1, journey.route.grazing));
  const fodder = provisions.filter(({ supply, daily }) => supply.grazed && daily[0]?.gt(0));
  const whole = fodder.reduce(
    (sum, { supply, daily }) =>
      sum +
      weightOf(supply)
        .mul(daily[0] ?? 0)
        .valueOf() *
        daysToGo,
    0,
  );
  if (whole === 0) return "Grazing would not lighten the load.";
  const need = `${weightText(whole, world)} of ${listed(fodder.map(({ supply }) => supply.name))}`;
  const less = number(shownWeight(whole * (1 - watches / FULL_GRAZING), world), 1);
  return `${count(daysToGo, "day needs", "days need")} ${need}, or ${less} with ${watches === 1 ? "a Watch" : `${watches} Watches`} of grazing a day.`;
}

function roomText({ party: { members, marchers }, room }: Assessment, world: World<Journeys>): string {
  const carriers = members.filter((_, index) => marchers[index]?.bears);
  const most = weightText(room, world);
  if (carriers.length === 0) return "Nobody can carry stores";
  const unladen = carriers.length === 1 && marchers.find(({ bears }) => bears)?.capacity === room;
  return unladen ? `The limit for ${someOf(carriers)} is ${most}` : `${someOf(carriers)} can take ${most} of goods`;
}

/** Why the party cannot lift what it has, if it cannot. */
export function overloadOf(assessment: Assessment, world: World<Journeys>): string[] {
  const { goods, room, party } = assessment;
  const own = party.members.flatMap((who, index) => {
    const { carried = 0, capacity = 0, onFoot } = party.marchers[index] ?? {};
    if (!onFoot || carried <= capacity + HAIR || givenFigure(who, "capacity", world) === undefined) return [];
    return `${who.name} has ${weightText(carried, world)} to carry, and a limit of ${weightText(capacity, world)}.`;
  });
  const all = `${roomText(assessment, world)}, and the cargo and stores weigh ${weightText(goods, world)}.`;
  return [...own.slice(0, MOST_NAMES), ...(goods > room + HAIR ? [all] : [])];
}

export const daysShort = (provision: Provision, { itinerary, daysToGo }: Assessment): number =>
  Math.max(0, daysToGo - daysOf(provision, itinerary));

/** Each supply that will not last, and the date on which the last of it is eaten. */
export function shortagesOf(assessment: Assessment, world: World<Journeys>): Warning[] {
  return assessment.provisions.flatMap((provision) => {
    const missing = daysShort(provision, assessment);
    if (missing === 0) return [];
    const lasts = assessment.daysToGo - missing;
    const when = lasts === 0 ? "will not last today" : `runs out on ${dayFromNow(lasts, world)}`;
    const short = isOpenEnded(assessment.journey.route) ? "" : `, ${count(missing, "day")} short`;
    return { kind: "short", text: `the ${provision.supply.name} ${when}${short}.`, supply: provision.supply.name };
  });
}

function strainOf({ journey, alike, itinerary: { daily } }: Assessment, world: World<Journeys>): string[] {
  const first = daily.find(({ strained }) => strained.length > 0);
  if (!first) return [];
  const strained = [...new Set(first.strained)].flatMap((index) => alike.members[index] ?? []);
  const start = `${someOf(strained)} will begin a march past the limit on ${dayFromNow(first.day - (journey.underWay?.day ?? 0), world)}`;
  const save = alike.marchers[first.strained[0] as number]?.save?.();
  if (!save) return [`${start}.`];

  const chance = strained.length === 1 ? ` (${percent(chanceOf(save))})` : "";
  return [`${start}, and must make a ${save.label}${chance} or the party loses the Watch.`];
}

function latenessOf({ journey: { route }, itinerary }: Assessment, world: World<Journeys>): string[] {
  if (route.miles === undefined) return [];
  if (!hasArrived(route, itinerary.miles))
    return [`After ${LONGEST_JOURNEY} days it will have gone only ${distanceText(itinerary.miles, world)}.`];
  const late = itinerary.days - (route.days ?? itinerary.days);
  return late > 0 ? [`It will arrive ${count(late, "day")} late.`] : [];
}

/** A march in the open as things stand and with nobody laden, and those who hold the party to it. */
export function paceOf(
  { journey: { route }, party, goods }: Assessment,
  world: World<Journeys>,
): { miles: number; unladen: number; setters: Traveller[] } {
  const { members, marchers } = party;
  const laden = ladenWith(marchers, goods);
  const slowest = slowestOf(marchers, laden);
  const best = slowestOf(
    marchers,
    laden.map((one, index) => ({ ...one, band: marchers[index]?.bands[0] ?? one.band })),
  );
  const [miles = 0, unladen = 0] = [slowest, best].map((pace) => effortOf(pace, route.pace, route, travelRules(world)));
  return {
    miles,
    unladen,
    setters: members.filter((_, index) => marchers[index]?.onFoot && laden[index]?.band.miles === slowest),
  };
}

function slownessOf(assessment: Assessment, world: World<Journeys>): string[] {
  const { miles, unladen, setters } = paceOf(assessment, world);
  if (miles >= unladen) return [];
  const [now, could] = [miles, unladen].map((pace) => distanceText(pace, world));
  return [`The load on ${someOf(setters)} holds the party to ${now} a march, where it could make ${could}.`];
}

/** The terrain just ahead and the weather, where they slow the march. */
function hardGoing(assessment: Assessment, world: World<Journeys>): string[] {
  const { route, underWay } = assessment.journey;
  const way = wayOf(route, world);
  const causes = [legAt(way, underWay?.miles ?? 0).terrain, way.weather];
  const share = causes.reduce((all, { pace }) => all * pace, 1);
  if (share >= 1 || hasArrived(route, underWay?.miles ?? 0)) return [];
  const names = causes.filter(({ pace }) => pace < 1).map(({ name }) => name.toLowerCase());
  const { miles } = paceOf(assessment, world);
  const [now, open] = [miles * share, miles].map((pace) => distanceText(pace, world));
  return [`In ${listed(names)} the party makes ${now} a march, and in the open ${open}.`];
}

/** For the screen alone, since a rule may not read the purse. */
export function debtOf(assessment: Assessment, world: World<Journeys>): string[] {
  const cost = costOf(assessment);
  if (world.player || cost.equals(0) || cost.lte(world.purse)) return [];
  return [`The provisions cost ${world.money(cost)}, and the purse holds ${world.money(world.purse)}.`];
}

/** The party's own animals that are somewhere else, and so do not go. */
export function leftElsewhere(journey: Journey, world: World<Journeys>): Traveller[] {
  const going = new Set(goersOf(journey, world)[0].map(({ id }) => id));
  return world.animals(
    ({ id, owner, place, hidden, away }) => !!owner && !!place && !hidden && !away && !going.has(id),
  );
}

export function warningsOf(assessment: Assessment, world: World<Journeys>): Warning[] {
  const { journey } = assessment;
  const cause =
    journey.route.buying && !journey.underWay ? `${roomText(assessment, world)}, so` : "As the stores stand,";
  const each = (kind: Warning["kind"], texts: string[]): Warning[] => texts.map((text) => ({ kind, text }));
  const overloads = overloadOf(assessment, world);
  const left = journey.underWay ? [] : leftElsewhere(journey, world);
  return [
    ...fallenOf(journey, world)
      .slice(0, MOST_NAMES)
      .map((who): Warning => ({ kind: "down", text: cannotMarch(who), who })),
    ...each("overload", overloads),
    ...shortagesOf(assessment, world).map((one) => ({ ...one, text: `${cause} ${one.text}` })),
    ...each("strain", strainOf(assessment, world)),
    ...each("late", latenessOf(assessment, world)),
    ...each("slow", overloads.length > 0 ? [] : slownessOf(assessment, world)),
    ...each("going", hardGoing(assessment, world)),
    ...each(
      "left",
      left.length > 0 ? [`${someOf(left)} ${left.length > 1 ? "are" : "is"} not with the party, and will not go.`] : [],
    ),
  ];
}
