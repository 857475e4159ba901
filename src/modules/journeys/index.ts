import { type Handler, InputError, isWithParty, type Play } from "../../kit.ts";
import { changeRoutine, endJourney, guardingTheRoad, setOut, travel, watch } from "./actions.ts";
import { gear } from "./burdens.ts";
import { FEED, hasOwnTravel } from "./figures.ts";
import { reviewHalt } from "./halts.ts";
import { journeyCards } from "./page.ts";
import { dismount, isOnTheRoad, journeyUnderWay } from "./party.ts";
import { planJourney } from "./planning.ts";
import { animalPart, handlerPart, type Journeys, kit, worldPart } from "./state.ts";
import { setTravel, travelCard } from "./suggestions.ts";
import { upkeepOnTheRoad } from "./upkeep.ts";
import { nextWatch } from "./watches.ts";

const REFERENCE =
  "Our rule: a day on the road has three Watches of eight hours. One is marched, at the day's pace of the slowest, and each that is given to pasture covers a third of the fodder. The animals carry the stores and eat from them.";

/** One who comes to the party on the road goes on with it. One who leaves it leaves the saddle too. */
function followParty(play: Play<Journeys>, handler: Handler<Journeys>): void {
  const journey = journeyUnderWay(play);
  if (!isWithParty(handler, play)) dismount(play, handler);
  else if (journey) journey.people[handler.id] = true;
}

export const journeys = kit.module({
  id: "journeys",
  version: 1,
  world: { schema: worldPart, create: () => ({}) },
  supplies: (rules) => (hasOwnTravel(rules) ? [] : [FEED]),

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
    moved: followParty,
  },

  gear,
  due: nextWatch,
  review: reviewHalt,
  actions: [planJourney, setOut, travel, watch, changeRoutine, endJourney, setTravel],
  wraps: { move: guardingTheRoad },
  pages: { journey: { label: "Journey", cards: journeyCards } },
  milestones: { "journey-ended": "journey" },
  reference: (rules) =>
    hasOwnTravel(rules) ? [] : [{ title: "Journeys", order: 10, blocks: [{ type: "text", text: REFERENCE }] }],

  overview(world) {
    const journey = journeyUnderWay(world);
    return { journey: journey && { to: journey.route.to, miles: journey.underWay.miles, days: journey.underWay.day } };
  },

  leaving(play) {
    if (journeyUnderWay(play)) throw new InputError("A journey is under way. End it first (end-journey).", "remove");
    play.data.journeys.journey = undefined;
  },
});
