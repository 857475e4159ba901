import { count, type Play, say } from "../../kit.ts";
import { aboutTheParty, idsOf, tellGrazing } from "./diary.ts";
import { distanceText } from "./distance.ts";
import { FOOD } from "./figures.ts";
import type { Journeys, JourneyUnderWay } from "./state.ts";
import { TRAVEL_FIGURES } from "./suggestions.ts";
import { pasturedToday } from "./upkeep.ts";

/** `reached` is the place, where the party says that it has come to one. */
export function finish(play: Play<Journeys>, journey: JourneyUnderWay, days: number, reached?: string): void {
  const { route, underWay } = journey;
  const [about, watches] = [idsOf(journey, play), pasturedToday(journey, play)];
  if (underWay.grazed > 0) tellGrazing(play, underWay.grazed, aboutTheParty(journey, play));
  for (const mount of play.animals(({ journeys }) => journeys.rider !== undefined)) mount.journeys.rider = undefined;
  const earlier = play.data.journeys.ended;
  const grazers = watches > 0 ? Object.fromEntries(about.map((id) => [id, true as const])) : earlier?.grazers;
  play.data.journeys = { ended: { watches: watches + (earlier?.watches ?? 0), grazers: grazers ?? {} } };
  play.settle(undefined, TRAVEL_FIGURES);
  // People eat from the stores only on the road.
  play.settle(undefined, `stores-${FOOD}`);
  const ending = reached ? `The party arrives at ${reached}` : `The journey ${route.to ? `to ${route.to} ` : ""}ends`;
  const text = say`${ending}: ${distanceText(underWay.miles, play)} in ${count(days, "day")}.`;
  play.tell("journey-ended", text, { public: true, tone: reached ? "good" : undefined, about });
}
