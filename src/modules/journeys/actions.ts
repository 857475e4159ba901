import {
  allOptional,
  capitalised,
  count,
  DAY,
  field,
  InputError,
  isWithParty,
  moveTo,
  type Play,
  purseName,
  SHARED,
  say,
  WITH_THE_PARTY,
  type World,
  whosePurse,
  withinLimits,
} from "../../kit.ts";
import { rounded } from "./country.ts";
import { aboutTheParty, idsOf, routeText } from "./diary.ts";
import { distanceText } from "./distance.ts";
import { finish } from "./ending.ts";
import { travelRules } from "./figures.ts";
import { goersOf, isOnTheRoad, isUnderWay, journeyUnderWay, type Party, theJourney } from "./party.ts";
import { checkBearers, journeyOf, ridingFields, unfitToRide } from "./planning.ts";
import { assess } from "./provisioning.ts";
import { beyondTheGame, changed, paceOptions, routeFields, routeInput } from "./route.ts";
import { endOfWatch, SETTING_OUT } from "./routine.ts";
import { type Journey, type Journeys, type JourneyUnderWay, kit, type Leg } from "./state.ts";
import { suggestFigures } from "./suggestions.ts";
import { leftElsewhere, overloadOf, shortagesOf } from "./warnings.ts";

/** The plan; with none, all who are with the party go a day at a time, on what the stores hold. */
function nextJourney(world: World<Journeys>): Journey {
  if (isUnderWay(world)) throw new InputError("The party has already set out.");
  return world.data.journeys.journey ?? journeyOf({ storesOnly: true }, world);
}

/** Gathers those who go, seats the riders, and leaves the other animals in town. */
function partWays(play: Play<Journeys>, journey: Journey, { riderOf }: Party): void {
  const [members, left] = [goersOf(journey, play).flat(), leftElsewhere(journey, play)];
  const goes = new Set(members.map(({ id }) => id));
  for (const who of members) if (!isWithParty(who, play)) moveTo(play, who, WITH_THE_PARTY.name);
  for (const animal of play.animals((one) => isWithParty(one, play))) {
    if (!goes.has(animal.id)) moveTo(play, animal, journey.leaveAt);
    animal.journeys.rider = riderOf.get(animal.id)?.id;
  }
  const text = say`${left} ${left.length > 1 ? "are" : "is"} not with the party, and ${left.length > 1 ? "stay" : "stays"} behind.`;
  if (left.length > 0) play.tell("left-behind", text, { public: true, tone: "warn" });
}

export const setOut = kit.action({
  name: "set-out",
  label: "Set out",
  summary: "By the plan, buying what it needs and leaving the other animals in town; or with no plan, a day at a time.",
  fields: { purse: whosePurse.advanced().help("It pays for the provisions. Left empty, the party's.") },
  available: (world) => !isUnderWay(world),
  guards: (world) => overloadOf(assess(nextJourney(world), world), world),
  run(play, { purse }) {
    const journey = nextJourney(play);
    const assessment = assess(journey, play);
    partWays(play, journey, assessment.party);
    for (const { supply, bought, daily } of assessment.provisions) {
      if (bought.gt(0))
        play.run(SHARED.buySupplies, {
          supply: supply.name,
          quantity: bought.toFraction(),
          purse: purseName(purse, play),
        });
      // A store that was never opened would be bought day by day, with no word to the GM.
      else if (daily[journey.route.grazing]?.gt(0) && !play.stock(supply.name))
        play.restock(`Set out with no ${supply.name}`, supply.name, 0);
    }
    const nextAt = endOfWatch(play.now, 0, 0, travelRules(play));
    const underWay = { ...SETTING_OUT, startedAt: play.now, nextAt, pastured: { day: play.today, watches: 0 } };
    play.data.journeys.journey = { ...journey, animals: [], riders: {}, underWay };
    const text = say`The party sets out: ${routeText(journey.route, play)}.`;
    play.tell("set-out", text, { public: true, tone: "good", about: idsOf(journey, play) });
    for (const { text: shortage } of shortagesOf(assessment, play))
      play.tell("short", [capitalised(shortage)], { public: true, tone: "warn" });
    suggestFigures(play, assessment.party, assessment.goods);
  },
});

const { days, miles, hexes, legs, ...daily } = routeFields;

export const changeRoutine = kit.action({
  name: "change-routine",
  label: "Change the routine",
  summary: "How the days of the journey are spent from now on, who carries and rides, and how far it goes.",
  fields: allOptional({
    ...daily,
    marches: field.integer("Marches a day", { min: 0, max: 24 }),
    carriers: kit.animals("Carriers"),
    ...ridingFields,
    to: field.name("Where to").advanced(),
    days: days.advanced(),
    miles: miles.advanced(),
    hexes: hexes.advanced(),
    legs: legs.advanced().help("From here on, in miles or in the campaign's hexes, such as plains:24,forest:12."),
    covered: field.number("Miles covered so far", { min: 0, max: 100_000 }).advanced(),
  }),
  available: isUnderWay,
  form: (world) => ({ derived: routeInput(theJourney(world).route, world), options: { pace: paceOptions(world) } }),
  guards: (world, input) => [
    ...unfitToRide(input, world),
    ...beyondTheGame(input.marches ?? 1, input.pace ?? "march", world),
  ],
  run(play, { carriers, covered, riders, onFoot, to, ...changes }) {
    const journey = theJourney(play);
    const { underWay } = journey;
    checkBearers(carriers ?? [], riders ?? []);
    const absent = [...(carriers ?? []), ...(riders ?? []).flatMap(({ rider, mount }) => [rider, mount])].find(
      (who) => !isOnTheRoad(who, play),
    );
    if (absent) throw new InputError(`${absent.name} is not on this journey.`, "carriers");
    underWay.miles = covered ?? underWay.miles;
    const route = changed({ ...journey.route, to: to ?? journey.route.to }, changes, underWay.miles, play);
    if (underWay.miles > (route.miles ?? underWay.miles))
      throw new InputError(
        `The party has already covered ${distanceText(underWay.miles, play)}. To go home, turn back.`,
        "miles",
      );
    withinLimits(play, [], () => {
      journey.route = { ...route, turnedAt: (route.turnedAt ?? 0) < (route.miles ?? 0) ? route.turnedAt : undefined };
      if (carriers) journey.carriers = carriers.map(({ id }) => id);
      for (const animal of riders || onFoot ? goersOf(journey, play)[0] : [])
        animal.journeys.rider = onFoot ? undefined : riders?.find(({ mount }) => mount.id === animal.id)?.rider.id;
    });
    const day = `${count(route.marches, "march", "marches")} and ${count(route.grazing, "Watch", "Watches")} of grazing`;
    const text = say`The journey is ${routeText(route, play)}, with ${distanceText(underWay.miles, play)} behind. A day now has ${day}.`;
    play.tell("routine", text, { public: true });
    if (carriers?.length) play.tell("routine", say`The goods go on ${carriers}.`, { public: true });
    if (onFoot) play.tell("routine", say`Everyone goes on foot.`, { public: true, ...aboutTheParty(journey, play) });
    else
      for (const { rider, mount } of riders ?? [])
        play.tell("mounted", say`${rider} rides ${mount}.`, { public: true });
  },
});

const daysOut = ({ underWay }: JourneyUnderWay, { now }: World<Journeys>): number => (now - underWay.startedAt) / DAY;

/** The way that it came since setting out or last turning, from the far end. */
function wayBack({ route: { turnedAt = 0 }, underWay: { trail = [], miles: covered } }: JourneyUnderWay): Leg[] {
  return trail
    .map(({ terrain }, index) => ({ terrain, began: Math.max(turnedAt, trail[index - 1]?.until ?? 0) }))
    .filter(({ began }, index) => began < Math.min(covered, trail[index]?.until ?? 0))
    .map(({ terrain, began }) => ({ terrain, until: rounded(2 * covered - began) }))
    .reverse();
}

export const turnBack = kit.action({
  name: "turn-back",
  label: "Turn back",
  summary: "The party makes for where it came from, by the way that it came.",
  fields: {},
  available: isUnderWay,
  run(play) {
    const journey = theJourney(play);
    const { route, underWay } = journey;
    const back = underWay.miles - (route.turnedAt ?? 0);
    if (back <= 0 && route.turnedAt) throw new InputError("The party has already turned back.");
    if (back <= 0) return finish(play, journey, daysOut(journey, play));
    journey.route = {
      ...route,
      to: route.from ?? (route.turnedAt ? undefined : "where it set out"),
      from: route.turnedAt ? undefined : "where it turned back",
      days: undefined,
      miles: rounded(underWay.miles + back),
      legs: wayBack(journey),
      turnedAt: underWay.miles,
    };
    const text = say`The party turns back: ${routeText(journey.route, play)}.`;
    play.tell("turned-back", text, { public: true, ...aboutTheParty(journey, play) });
  },
});

export const arrive = kit.action({
  name: "arrive",
  label: "Arrive",
  summary: "The party has come to a place, and the journey ends there.",
  fields: { at: field.name("Where").optional() },
  available: isUnderWay,
  form: (world) => ({ derived: { at: journeyUnderWay(world)?.route.to } }),
  run(play, { at }) {
    const journey = theJourney(play);
    finish(play, journey, daysOut(journey, play), at ?? journey.route.to ?? "its goal");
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
    finish(play, journey, daysOut(journey, play));
  },
});
