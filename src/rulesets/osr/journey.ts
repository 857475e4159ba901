import { InputError } from "../../basics/errors.ts";
import { capitalised, count } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import { WITH_THE_PARTY } from "../../campaign/contract/places.ts";
import type { Due } from "../../campaign/contract/ruleset.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { DAY, HOUR } from "../../campaign/state/time.ts";
import { rollerFor } from "./checks.ts";
import { saveOf } from "./figures.ts";
import { planJourney, routeFields, routeText } from "./journey-planning.ts";
import {
  ACTIVITIES,
  type Activity,
  afterWatch,
  hasArrived,
  isMarch,
  isOver,
  ladenWith,
  PACES,
  type Pace,
  progressAfter,
  routineAt,
  SETTING_OUT,
  watchesInDay,
  watchMiles,
} from "./marching.ts";
import { goodsOf, isTravelling, type Party, partyOf } from "./party.ts";
import { assess, overloadOf, shortagesOf } from "./provisioning.ts";
import { type Beast, type Journey, kit, OPENLY, type Osr, type Progress } from "./shape.ts";

export type Travels = Required<Journey>;

const underWay = ({ data }: World<Osr>): boolean => data.journey?.underWay !== undefined;

function travelsOf({ data: { journey } }: World<Osr>): Travels {
  if (!journey?.underWay) throw new InputError("No journey is under way. Plan one (plan-journey), then set out.");
  return journey as Travels;
}

export function activityOf({ route, underWay: { orders, watch, miles } }: Travels): Activity {
  return orders ?? routineAt(watch, route, miles);
}

/** The last Watch of a day takes up any hours left over. */
function endOfWatch({ day, watch }: Progress, startedAt: number, world: World<Osr>): number {
  const isLast = watch + 1 >= watchesInDay(world.rulings);
  const end = startedAt + day * DAY + (isLast ? DAY : (watch + 1) * world.rulings.watchHours * HOUR);
  // Watches that a ruling has just shortened must still end after now.
  return Math.max(end, world.now + 1);
}

function finish(play: Play<Osr>, { route, underWay: { miles } }: Travels, days: number): void {
  for (const mount of play.animals((animal) => isTravelling(animal, play))) mount.data.rider = undefined;
  play.data.journey = undefined;
  const ending = route.to ? `The journey to ${route.to} ends` : "The journey ends";
  play.tell("journey-ended", say`${ending}: ${count(miles, "mile")} in ${count(days, "day")}.`, OPENLY);
}

/** The miles that a march covers: none if someone past the limit cannot go on. */
function march(play: Play<Osr>, journey: Travels, { members, marchers }: Party, pace: Pace): number {
  const laden = ladenWith(marchers, goodsOf(journey, play));
  for (const [index, member] of members.entries()) {
    if (!laden[index]?.strains) continue;
    const goesOn = rollerFor(play.roller, member.id).check(saveOf(member, "might", play));
    const text = goesOn
      ? "is past the limit, but struggles on"
      : "is past the limit and drops. The party rests for the Watch";
    play.tell("limit", say`${member} ${text}.`, { ...OPENLY, tone: goesOn ? "warn" : "bad" });
    if (!goesOn) return 0;
  }
  return watchMiles(laden, pace, play.rulings);
}

/** A Watch is played as it ends, with whoever and whatever is then with the party. */
function playWatch(play: Play<Osr>): void {
  const journey = travelsOf(play);
  const { route, underWay: before } = journey;
  const party = partyOf(journey, play);
  const intended = activityOf(journey);
  const miles = isMarch(intended) ? march(play, journey, party, intended) : 0;
  const activity = isMarch(intended) && miles === 0 ? "rest" : intended;

  party.marchers.forEach((marcher, index) => {
    Object.assign(party.members[index]?.data ?? {}, afterWatch(marcher, activity, before.marched, play.rulings));
  });
  const after = progressAfter(before, activity, miles, route, play.rulings);
  const { startedAt } = before;
  journey.underWay = { ...after, startedAt, nextAt: endOfWatch(after, startedAt, play) };

  if (isMarch(activity)) {
    const verb = { march: "marches", forced: "force-marches", double: "goes at double time for" }[activity];
    const arrives = hasArrived(route, after.miles) && !hasArrived(route, before.miles);
    const reached = arrives ? `and reaches ${route.to ?? "its goal"}` : `making ${count(after.miles, "mile")} in all`;
    const text = say`The party ${verb} ${count(after.miles - before.miles, "mile")}, ${reached}.`;
    play.tell("march", text, { ...OPENLY, tone: arrives ? "good" : "plain" });
  } else if (before.orders && activity === intended)
    play.tell("watch", say`The party gives a Watch to ${activity}.`, OPENLY);
  if (isOver(after, route)) finish(play, journey, after.day);
}

export function dueOnJourney(world: World<Osr>): Due<Osr, undefined>[] {
  if (!underWay(world)) return [];
  const journey = travelsOf(world);
  const label = `End of Watch ${journey.underWay.watch + 1}: ${ACTIVITIES[activityOf(journey)].toLowerCase()}`;
  return [{ at: journey.underWay.nextAt, label, public: true, run: playWatch }];
}

/** Gathers those who go, and leaves the rest in town. A month with a new master stops counting if the two are parted. */
function partWays(play: Play<Osr>, journey: Journey, going: Beast[]): void {
  const goes = new Set(going.map(({ id }) => id));
  const withParty = (animal: Beast): boolean => play.placeOf(animal).routine === "party";
  const send = (animals: Beast[], place: string): void => {
    if (animals.length > 0) play.run("move", { animal: animals.map(({ name }) => name), place });
  };
  const staying = play.animals((animal) => withParty(animal) && !goes.has(animal.id));
  send(
    going.filter((animal) => !withParty(animal)),
    WITH_THE_PARTY.name,
  );
  send(staying, journey.leaveAt);

  for (const animal of play.animals()) {
    const { rider = "" } = animal.data;
    animal.data.rider = goes.has(animal.id)
      ? journey.riders[animal.id]
      : rider in journey.people
        ? undefined
        : animal.data.rider;
    const month = animal.projects.find(({ kind, pausedAt }) => kind === "mastering" && pausedAt === undefined);
    if (month && goes.has(animal.id) !== (month.handler ?? "") in journey.people)
      play.run("pause", { animal: animal.name, project: month.kind });
  }
}

const setOut = kit.action({
  label: "Set out",
  summary: "Buys the provisions that can be carried, leaves the other animals in town, and starts the first Watch.",
  fields: {},
  available: (world) => world.data.journey !== undefined && !underWay(world),
  run(play) {
    const { journey } = play.data;
    if (!journey) throw new InputError("Plan a journey first (plan-journey).");
    if (journey.underWay) throw new InputError("The party has already set out.");
    const assessment = assess(journey, play);
    play.refuse(overloadOf(assessment));
    const shortages = shortagesOf(journey, assessment, play);
    partWays(play, journey, assessment.party.animals);
    for (const { supply, bought, daily } of assessment.provisions) {
      if (bought.gt(0)) play.run("buy-supplies", { supply, quantity: bought.toFraction() });
      // A store that was never opened would be bought day by day, with no word to the GM.
      else if (daily.gt(0) && !play.stock(supply)) play.restock(`Set out with no ${supply}`, supply, 0);
    }
    journey.underWay = { ...SETTING_OUT, startedAt: play.now, nextAt: endOfWatch(SETTING_OUT, play.now, play) };
    play.tell("set-out", say`The party sets out: ${routeText(journey.route)}.`, { ...OPENLY, tone: "good" });
    for (const [, text] of shortages) play.tell("short", say`${capitalised(text)}.`, { ...OPENLY, tone: "warn" });
  },
});

const watch = kit.action({
  label: "Play a Watch",
  summary: "The present Watch, by the routine or spent as you say.",
  fields: { activity: field.choice("Spent on", ACTIVITIES).optional().help("Left empty, the routine.") },
  available: underWay,
  run(play, { activity }) {
    const journey = travelsOf(play);
    journey.underWay.orders = activity ?? activityOf(journey);
    play.pass(Math.max(0, journey.underWay.nextAt - play.now));
  },
});

const changeRoutine = kit.action({
  label: "Change the routine",
  summary: "How the days of the journey are spent from now on, who carries, and how far it goes.",
  fields: {
    marches: field.integer("Marches a day", { min: 0, max: 24 }).optional(),
    grazing: routeFields.grazing.optional(),
    pace: field.choice("Pace", PACES).optional(),
    cargo: routeFields.cargo.optional(),
    dry: routeFields.dry.optional(),
    days: routeFields.days.optional().advanced(),
    miles: routeFields.miles.optional().advanced(),
    covered: field.number("Miles covered so far", { min: 0, max: 100_000 }).optional().advanced(),
    carriers: kit.animals("Carriers").optional(),
  },
  available: underWay,
  form({ data: { journey } }) {
    const { marches, grazing, pace, cargo, dry, days, miles } = journey?.route ?? {};
    return { values: { marches, grazing, pace, cargo, dry, days, miles } };
  },
  run(play, { carriers, covered, ...changes }) {
    const journey = travelsOf(play);
    const { marches, grazing } = Object.assign(journey.route, changes);
    if (marches + grazing > watchesInDay(play.rulings))
      throw new InputError(`A day has only ${watchesInDay(play.rulings)} Watches.`, "marches");
    if (covered !== undefined) journey.underWay.miles = covered;
    if (carriers) journey.carriers = carriers.map(({ id }) => id);
    const day = `${count(marches, "march", "marches")} and ${count(grazing, "Watch", "Watches")} of grazing`;
    play.tell(
      "routine",
      say`The journey is ${routeText(journey.route)}, with ${count(journey.underWay.miles, "mile")} behind. A day now has ${day}.`,
      OPENLY,
    );
  },
});

const endJourney = kit.action({
  label: "End the journey",
  summary: "The party stops where it is, or drops its plan.",
  fields: {},
  available: ({ data }) => data.journey !== undefined,
  run(play) {
    if (play.data.journey && !underWay(play)) {
      play.data.journey = undefined;
      return play.tell("journey-dropped", say`The journey is called off.`, OPENLY);
    }
    const journey = travelsOf(play);
    finish(play, journey, (play.now - journey.underWay.startedAt) / DAY);
  },
});

export const journeyActions = {
  "plan-journey": planJourney,
  "set-out": setOut,
  watch,
  "change-routine": changeRoutine,
  "end-journey": endJourney,
};
