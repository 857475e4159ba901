import { type Action, forNow, type Module, type Place, withinLimits } from "../../kit.ts";
import { isOnTheRoad, isUnderWay, journeyUnderWay } from "./party.ts";
import type { Journeys, Traveller } from "./state.ts";

/** Nobody steps from town onto the road. */
function guardingTheRoad(move: Action<Journeys>): Action<Journeys> {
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

/** What is stocked on the road must be carried. */
function carried(stocking: Action<Journeys>): Action<Journeys> {
  return { ...stocking, run: (play, input, rolled) => withinLimits(play, [], () => stocking.run(play, input, rolled)) };
}

/** No miles are made in the time that it takes. */
function standingStill(action: Action<Journeys>): Action<Journeys> {
  return {
    ...action,
    run(play, input, rolled) {
      const underWay = journeyUnderWay(play)?.underWay;
      if (!underWay || underWay.stillSince !== undefined) return action.run(play, input, rolled);
      underWay.stillSince = play.now;
      action.run(play, input, rolled);
      underWay.idle = (underWay.idle ?? 0) + play.now - underWay.stillSince || undefined;
      underWay.stillSince = undefined;
    },
  };
}

export const wraps: Module<Journeys>["wraps"] = {
  move: guardingTheRoad,
  "buy-supplies": carried,
  ...Object.fromEntries(["rest", "use-skill", "fight"].map((name) => [name, standingStill])),
};
