import { forNow, type Module, type Place, withinLimits } from "../../kit.ts";
import { isOnTheRoad, isUnderWay, journeyUnderWay } from "./party.ts";
import { type Journeys, kit, type Traveller } from "./state.ts";

/** Nobody steps from town onto the road. */
const guardingTheRoad = kit.wrap({
  guards(world, input: { animal?: Traveller; handler?: Traveller; place: Place }) {
    const who = input.animal ?? input.handler;
    const joins = who && input.place.routine === "party" && isUnderWay(world) && !isOnTheRoad(who, world);
    return [
      joins && !("away" in who && who.away) && forNow(`The party is on the road, and ${who.name} was left behind.`),
    ];
  },
});

/** What is stocked on the road must be carried. */
const carried = kit.wrap({ run: (play, _, stock) => withinLimits(play, [], stock) });

/** No miles are made in the time that it takes. */
const standingStill = kit.wrap({
  run(play, _, act) {
    const underWay = journeyUnderWay(play)?.underWay;
    if (!underWay || underWay.stillSince !== undefined) return act();
    underWay.stillSince = play.now;
    act();
    underWay.idle = (underWay.idle ?? 0) + play.now - underWay.stillSince || undefined;
    underWay.stillSince = undefined;
  },
});

export const wraps: Module<Journeys>["wraps"] = {
  move: guardingTheRoad,
  "buy-supplies": carried,
  ...Object.fromEntries(["rest", "use-skill", "fight"].map((name) => [name, standingStill])),
};
