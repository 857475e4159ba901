import {
  DAY,
  type Handler,
  InputError,
  isWithParty,
  nextMidnight,
  onDemand,
  type Play,
  referenceCard,
} from "../../kit.ts";
import { arrive, changeRoutine, endJourney, setOut, turnBack } from "./actions.ts";
import { arrival } from "./arrival.ts";
import { gear } from "./burdens.ts";
import { terrains, weathers } from "./country.ts";
import { camp, forage, graze, travel, watch } from "./days.ts";
import { inHexes, roadRulings, rulings } from "./distance.ts";
import { FEED, foodSupply, hasOwnTravel } from "./figures.ts";
import { reviewHalt } from "./halts.ts";
import { dismount, isOnTheRoad, journeyUnderWay } from "./party.ts";
import { planJourney } from "./planning.ts";
import { assess } from "./provisioning.ts";
import { animalPart, handlerPart, type Journeys, kit, worldPart } from "./state.ts";
import { setTravel, travelCard } from "./suggestions.ts";
import { endOfLastDay, foodOnTheRoad, upkeepOnTheRoad } from "./upkeep.ts";
import { nextWatch } from "./watches.ts";
import { wraps } from "./wraps.ts";

const journeyPage = onDemand(() => import("./page.ts"));

const REFERENCE =
  "Our rule: a day on the road has three Watches of eight hours. One is marched, at the day's pace of the slowest (a quarter less if slow, and a quarter more if fast), and each that is given to pasture covers a third of the fodder. The animals carry the stores and eat from them.";

/** One who comes to the party on the road goes on with it. One who leaves it leaves the saddle too. */
function followParty(play: Play<Journeys>, handler: Handler<Journeys>): void {
  const journey = journeyUnderWay(play);
  if (!isWithParty(handler, play)) dismount(play, handler);
  else if (journey) journey.people[handler.id] = true;
}

export const journeys = kit.module({
  id: "journeys",
  version: 1,
  standsApart: ({ journeys }, { data }) => !data.journeys.journey && !journeys.rider,
  world: { schema: worldPart, create: () => ({}) },
  rulings,
  catalogs: [terrains, weathers],
  supplies: (rules) => [...(hasOwnTravel(rules) ? [] : [FEED]), foodSupply(rules)],
  provisionedUntilNow(world) {
    const journey = journeyUnderWay(world);
    if (!journey) return world.data.journeys.ended !== undefined;
    // Only its last day can be without a midnight to come.
    const { startedAt, day } = journey.underWay;
    return startedAt + (day + 1) * DAY < nextMidnight(world.now) && assess(journey, world).daysToGo === 0;
  },

  animal: {
    schema: animalPart,
    add: kit.addAnimal({ fields: {}, create: () => ({}) }),
    sheet: travelCard,
    travelling: isOnTheRoad,
    adjustUpkeep: upkeepOnTheRoad,
    moved(play, animal) {
      if (!isWithParty(animal, play)) animal.journeys.rider = undefined;
    },
    departed(_, animal) {
      animal.journeys.rider = undefined;
    },
  },

  handler: {
    schema: handlerPart,
    add: kit.addHandler({ fields: {}, create: () => ({}), added: followParty }),
    sheet: travelCard,
    travelling: isOnTheRoad,
    upkeep: foodOnTheRoad,
    moved: followParty,
  },

  gear,
  due: (world) => [...nextWatch(world), ...endOfLastDay(world)],
  expected: arrival,
  review: reviewHalt,
  actions: [
    planJourney,
    setOut,
    travel,
    camp,
    graze,
    forage,
    watch,
    turnBack,
    arrive,
    changeRoutine,
    endJourney,
    setTravel,
  ],
  wraps,
  pages: {
    journey: { label: "Journey", icon: "journey", everyday: true, cards: (world) => journeyPage().journeyCards(world) },
  },
  milestones: { "journey-ended": "journey" },
  reference: (rules) => (hasOwnTravel(rules) ? [] : [referenceCard("Journeys", [REFERENCE], { order: 10 })]),

  overview(world) {
    const journey = journeyUnderWay(world);
    if (!journey) return {};
    const { miles, day: days } = journey.underWay;
    const hexes = inHexes(world) ? miles / roadRulings(world).hexMiles : undefined;
    return { journey: { to: journey.route.to, miles, hexes, days } };
  },

  leaving(play) {
    if (journeyUnderWay(play)) throw new InputError("A journey is under way. End it first (end-journey).", "remove");
    play.data.journeys = {};
  },
});
