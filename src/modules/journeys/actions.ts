import {
  type Action,
  type Activity,
  allOptional,
  capitalised,
  count,
  DAY,
  field,
  forNow,
  InputError,
  isWithParty,
  moveTo,
  type Place,
  type Play,
  SHARED,
  say,
  WITH_THE_PARTY,
  type World,
} from "../../kit.ts";
import { travelRules } from "./figures.ts";
import { fallenOf, unfitToMarch } from "./halts.ts";
import { goersOf, isOnTheRoad, journeyUnderWay, type Party } from "./party.ts";
import { beyondTheGame, checkDay, inPlainSight, journeyOf, routeFields } from "./planning.ts";
import { assess } from "./provisioning.ts";
import { ACTIVITIES, isMarch, routineAt, SETTING_OUT, watchesInDay } from "./routine.ts";
import { type Journey, type Journeys, type JourneyUnderWay, kit, type Traveller } from "./state.ts";
import { suggestFigures } from "./suggestions.ts";
import { overloadOf, routeText, shortagesOf } from "./warnings.ts";
import { endOfWatch, finish } from "./watches.ts";

const isUnderWay = (world: World<Journeys>): boolean => journeyUnderWay(world) !== undefined;

function theJourney(world: World<Journeys>): JourneyUnderWay {
  const journey = journeyUnderWay(world);
  if (!journey) throw new InputError("No journey is under way. Set out first (set-out).");
  return journey;
}

/** The plan; with none, all who are with the party go a day at a time, on what the stores hold. */
function nextJourney(world: World<Journeys>): Journey {
  if (isUnderWay(world)) throw new InputError("The party has already set out.");
  return world.data.journeys.journey ?? journeyOf({ storesOnly: true }, world);
}

/** Gathers those who go, seats the riders, and leaves the other animals in town. */
function partWays(play: Play<Journeys>, journey: Journey, { riderOf }: Party): void {
  const members = goersOf(journey, play).flat();
  const goes = new Set(members.map(({ id }) => id));
  for (const who of members) if (!isWithParty(who, play)) moveTo(play, who, WITH_THE_PARTY.name);
  for (const animal of play.animals((one) => isWithParty(one, play))) {
    if (!goes.has(animal.id)) moveTo(play, animal, journey.leaveAt);
    animal.journeys.rider = riderOf.get(animal.id)?.id;
  }
}

export const setOut = kit.action({
  name: "set-out",
  label: "Set out",
  summary: "By the plan, buying what it needs and leaving the other animals in town; or with no plan, a day at a time.",
  fields: {},
  available: (world) => !isUnderWay(world),
  guards: (world) => overloadOf(assess(nextJourney(world), world), world),
  run(play) {
    const journey = nextJourney(play);
    const assessment = assess(journey, play);
    partWays(play, journey, assessment.party);
    for (const { supply, bought, daily } of assessment.provisions) {
      if (bought.gt(0)) play.run(SHARED.buySupplies, { supply: supply.name, quantity: bought.toFraction() });
      // A store that was never opened would be bought day by day, with no word to the GM.
      else if (daily.gt(0) && !play.stock(supply.name)) play.restock(`Set out with no ${supply.name}`, supply.name, 0);
    }
    const underWay = { ...SETTING_OUT, startedAt: play.now, nextAt: endOfWatch(SETTING_OUT, play.now, play) };
    play.data.journeys.journey = { ...journey, underWay };
    play.tell("set-out", say`The party sets out: ${routeText(journey.route)}.`, { public: true, tone: "good" });
    for (const text of shortagesOf(assessment, play))
      play.tell("short", [capitalised(text)], { public: true, tone: "warn" });
    suggestFigures(play, assessment.party, assessment.goods);
  },
});

export function routineNow({ route, underWay: { watch, miles } }: JourneyUnderWay): Activity {
  return routineAt(watch, route, miles);
}

/** With no activity, the Watch goes as if time merely passed. */
function spendWatch(play: Play<Journeys>, journey: JourneyUnderWay, activity: Activity | undefined): void {
  journey.underWay.orders = activity;
  play.pass(Math.max(0, journey.underWay.nextAt - play.now));
}

export const watch = kit.action({
  name: "watch",
  label: "Play a Watch",
  summary: "The present part of the day, by the routine or spent as you say.",
  fields: { activity: field.choice("Spent on", ACTIVITIES).optional().help("Left empty, the routine.") },
  available: isUnderWay,
  guards(world, { activity }) {
    const journey = journeyUnderWay(world);
    if (!journey || !isMarch(activity ?? routineNow(journey))) return [];
    const beyond = activity && isMarch(activity) ? beyondTheGame(journey.underWay.marched + 1, activity, world) : [];
    return [...beyond, ...unfitToMarch(journey, world)];
  },
  run(play, input) {
    const journey = theJourney(play);
    const { activity = routineNow(journey) } = input;
    if (!isMarch(activity)) play.tell("watch", say`The party gives a Watch to ${activity}.`, { public: true });
    spendWatch(play, journey, activity);
  },
});

export const travel = kit.action({
  name: "travel",
  label: "Travel a day",
  summary: "One whole day on the road, by the routine.",
  fields: {},
  available: isUnderWay,
  guards(world) {
    const journey = journeyUnderWay(world);
    return journey && isMarch(routineAt(0, journey.route, journey.underWay.miles)) ? unfitToMarch(journey, world) : [];
  },
  run(play) {
    const journey = theJourney(play);
    // An overrule covers those who are down now, and not one who falls later in the day.
    const excused = new Set(fallenOf(journey, play).map(({ id }) => id));
    for (let left = watchesInDay(travelRules(play)); left > 0 && isUnderWay(play); left--) {
      const fit = fallenOf(journey, play).every(({ id }) => excused.has(id));
      spendWatch(play, journey, fit ? routineNow(journey) : undefined);
    }
  },
});

export const changeRoutine = kit.action({
  name: "change-routine",
  label: "Change the routine",
  summary: "How the days of the journey are spent from now on, who carries, and how far it goes.",
  fields: allOptional({
    ...routeFields,
    marches: field.integer("Marches a day", { min: 0, max: 24 }),
    days: routeFields.days.advanced(),
    miles: routeFields.miles.advanced(),
    covered: field.number("Miles covered so far", { min: 0, max: 100_000 }).advanced(),
    carriers: kit.animals("Carriers"),
  }),
  available: isUnderWay,
  form(world) {
    const { to, buying, ...values } = theJourney(world).route;
    return { values };
  },
  guards: (world, { marches = 1, pace = "march" }) => beyondTheGame(marches, pace, world),
  run(play, { carriers, covered, ...changes }) {
    const journey = theJourney(play);
    const { route, underWay } = journey;
    checkDay(Object.assign(route, changes), play);
    underWay.miles = covered ?? underWay.miles;
    if (underWay.miles > (route.miles ?? underWay.miles))
      throw new InputError(`The party has already covered ${count(underWay.miles, "mile")}.`, "miles");
    if (carriers) journey.carriers = inPlainSight(carriers, "carriers").map(({ id }) => id);
    const day = `${count(route.marches, "march", "marches")} and ${count(route.grazing, "Watch", "Watches")} of grazing`;
    const text = say`The journey is ${routeText(route)}, with ${count(underWay.miles, "mile")} behind. A day now has ${day}.`;
    play.tell("routine", text, { public: true });
  },
});

export const endJourney = kit.action({
  name: "end-journey",
  label: "End the journey",
  summary: "The party stops where it is, or drops its plan.",
  fields: {},
  available: ({ data }) => data.journeys.journey !== undefined,
  run(play) {
    if (play.data.journeys.journey && !isUnderWay(play)) {
      play.data.journeys.journey = undefined;
      return play.tell("journey-dropped", say`The journey is called off.`, { public: true });
    }
    const journey = theJourney(play);
    finish(play, journey, (play.now - journey.underWay.startedAt) / DAY);
  },
});

/** Nobody steps from town onto the road. */
export function guardingTheRoad(move: Action<Journeys>): Action<Journeys> {
  return {
    ...move,
    guards(world, input) {
      const who = (input.animal ?? input.handler) as Traveller | undefined;
      const joins = who && (input.place as Place).routine === "party" && isUnderWay(world) && !isOnTheRoad(who, world);
      const left =
        joins && !("away" in who && who.away) && forNow(`The party is on the road, and ${who.name} was left behind.`);
      return [...(move.guards?.(world, input) ?? []), left];
    },
  };
}
