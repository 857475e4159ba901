import {
  type Activity,
  approximately,
  count,
  exact,
  field,
  InputError,
  type Play,
  type Reasons,
  say,
  type World,
} from "../../kit.ts";
import { rounded } from "./country.ts";
import { aboutTheParty } from "./diary.ts";
import { FOOD, travelRules } from "./figures.ts";
import { fallenOf, unfitToMarch } from "./halts.ts";
import { isUnderWay, journeyUnderWay, membersOf, theJourney } from "./party.ts";
import { FULL_GRAZING } from "./rations.ts";
import { beyondTheGame, milesFrom, paceFrom, paceOptions, routeFields } from "./route.ts";
import { ACTIVITIES, hasArrived, inCamp, isMarch, routineAt, watchesInDay } from "./routine.ts";
import { type Journeys, type JourneyUnderWay, kit } from "./state.ts";
import { isBarren, terrainHere } from "./upkeep.ts";
import { march } from "./watches.ts";

// The ways to spend time on the road.

export function routineNow({ route, underWay: { watch, miles } }: JourneyUnderWay): Activity {
  return routineAt(watch, route, miles);
}

/** With no activity, the Watch goes as if time merely passed. */
function spendWatch(play: Play<Journeys>, { underWay }: JourneyUnderWay, activity: Activity | undefined): void {
  underWay.orders = activity;
  play.pass(Math.max(0, underWay.nextAt - play.now));
}

function spendWatches(play: Play<Journeys>, watches: number, activityOf: (nth: number) => Activity | undefined): void {
  for (let nth = 0; nth < watches && isUnderWay(play); nth++) spendWatch(play, theJourney(play), activityOf(nth));
}

const watchesLeft = (world: World<Journeys>): number =>
  Math.max(1, watchesInDay(travelRules(world)) - theJourney(world).underWay.watch);

function nothingToGraze(world: World<Journeys>): Reasons {
  const journey = journeyUnderWay(world);
  return [journey && isBarren(journey, world) && "There is nothing to graze here."];
}

export const watch = kit.action({
  name: "watch",
  label: "Play a Watch",
  summary: "The present part of the day, by the routine or spent as you say.",
  fields: { activity: field.choice("Spent on", ACTIVITIES).optional().help("Left empty, the routine.") },
  available: isUnderWay,
  guards(world, { activity }) {
    const journey = journeyUnderWay(world);
    if (activity === "pasture") return nothingToGraze(world);
    if (!journey || !isMarch(activity ?? routineNow(journey))) return [];
    const beyond = activity && isMarch(activity) ? beyondTheGame(journey.underWay.marched + 1, activity, world) : [];
    return [...beyond, ...unfitToMarch(journey, world)];
  },
  run(play, input) {
    const journey = theJourney(play);
    const { activity = routineNow(journey) } = input;
    if (input.activity === "pasture") journey.underWay.findsGrass = true;
    if (!isMarch(activity))
      play.tell("watch", say`The party gives a Watch to ${activity}.`, {
        public: true,
        ...aboutTheParty(journey, play),
      });
    spendWatch(play, journey, activity);
  },
});

/** Goes on by the routine until it has covered so many miles, and stops there, whatever the hour. */
function goOn(play: Play<Journeys>, journey: JourneyUnderWay, miles: number, mayMarch: () => boolean): void {
  const { route, underWay } = journey;
  const goal = rounded(underWay.miles + miles);
  while (isUnderWay(play) && underWay.miles < goal && !hasArrived(route, underWay.miles) && mayMarch()) {
    const activity = routineNow(journey);
    const left = underWay.nextAt - play.now;
    const walked = isMarch(activity) ? march(play, journey, activity, left, goal) : undefined;
    const taken = walked ? Math.round(left * walked.spent) : left;
    if (taken >= left) spendWatch(play, journey, inCamp(activity));
    else {
      underWay.idle = (underWay.idle ?? 0) + taken;
      play.pass(taken);
    }
    // One who has dropped ends the going.
    if (isMarch(activity) && !walked) return;
  }
}

export const travel = kit.action({
  name: "travel",
  label: "Travel",
  summary:
    "One whole day on the road by the routine, or else so many miles or hexes. Its terrain, weather and pace hold for it alone.",
  fields: {
    terrain: routeFields.terrain.optional(),
    weather: routeFields.weather.optional(),
    pace: routeFields.pace.optional(),
    hexes: routeFields.hexes.optional(),
    miles: routeFields.miles.optional(),
  },
  available: isUnderWay,
  form: (world) => ({ options: { pace: paceOptions(world) } }),
  guards(world, { pace = "march" }) {
    const journey = journeyUnderWay(world);
    const marches = journey && isMarch(routineAt(0, journey.route, journey.underWay.miles));
    return [...beyondTheGame(1, pace, world), ...(marches ? unfitToMarch(journey, world) : [])];
  },
  run(play, { terrain, weather, pace, ...distance }) {
    const journey = theJourney(play);
    const { route, underWay } = journey;
    const [miles, usual] = [milesFrom(distance, play), { pace: route.pace, haste: route.haste }];
    if (miles && !isMarch(routineAt(0, route, underWay.miles)))
      throw new InputError(
        route.marches > 0 ? "The party has arrived." : "The routine has no march in it. Change it first.",
      );
    // An overrule covers those who are down now, and not one who falls later in the day.
    const excused = new Set(fallenOf(journey, play).map(({ id }) => id));
    const isFit = (): boolean => fallenOf(journey, play).every(({ id }) => excused.has(id));
    underWay.ordered = { terrain: terrain?.name, weather: weather?.name };
    Object.assign(route, pace && paceFrom(pace));
    if (miles) goOn(play, journey, miles, isFit);
    else spendWatches(play, watchesInDay(travelRules(play)), () => (isFit() ? routineNow(journey) : undefined));
    underWay.ordered = undefined;
    Object.assign(route, usual);
  },
});

export const camp = kit.action({
  name: "camp",
  label: "Make camp",
  summary: "No more marching until the journey's next day. The animals graze as the routine has them.",
  fields: {},
  available: isUnderWay,
  run(play) {
    const journey = theJourney(play);
    play.tell("camp", say`The party makes camp.`, { public: true, ...aboutTheParty(journey, play) });
    journey.underWay.today ??= { doing: "camp", miles: 0 };
    spendWatches(play, watchesLeft(play), () => inCamp(routineNow(journey)));
  },
});

export const graze = kit.action({
  name: "graze",
  label: "Graze",
  summary: "The animals are put to grass in place of the march, and the party camps until the journey's next day.",
  fields: {},
  available: isUnderWay,
  guards: nothingToGraze,
  run(play) {
    const journey = theJourney(play);
    const { underWay } = journey;
    spendWatches(play, watchesLeft(play), () => {
      underWay.findsGrass = underWay.grazed < FULL_GRAZING || undefined;
      return underWay.findsGrass ? "pasture" : "sleep";
    });
  },
});

export const forage = kit.action({
  name: "forage",
  label: "Forage",
  summary:
    "A whole day without a march, in which each person looks for food. From then on the people's food is counted.",
  fields: {
    found: field
      .amount("Rations found", { min: 0, max: 10_000 })
      .optional()
      .help("Left empty, each rolls the terrain's dice."),
  },
  available: isUnderWay,
  run(play, { found }) {
    const journey = theJourney(play);
    const [, people] = membersOf(journey, play);
    if (people.length === 0) throw new InputError("It takes a person to forage.");
    const roll = { rule: "forage", label: "Rations found", dice: terrainHere(journey, play).forage, public: true };
    const days =
      found ?? people.reduce((sum, { id }) => sum + Math.max(0, play.roller.total({ ...roll, subject: id })), 0);
    play.restock("Foraged", FOOD, days);
    const haul = exact(days).gt(0) ? `${count(approximately(days), "ration")} of food` : "nothing";
    play.tell("foraged", say`The party forages, and finds ${haul}.`, { public: true, ...aboutTheParty(journey, play) });
    const watches = watchesInDay(travelRules(play));
    spendWatches(play, watches, () => {
      journey.underWay.today ??= { doing: "forage", miles: 0 };
      return inCamp(routineNow(journey));
    });
  },
});
