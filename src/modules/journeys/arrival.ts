import { DAY, type World } from "../../kit.ts";
import { isKnown } from "./figures.ts";
import { journeyUnderWay, membersOf } from "./party.ts";
import { assess } from "./provisioning.ts";
import { isOpenEnded } from "./routine.ts";
import type { Journeys } from "./state.ts";

/** The end of the journey under way, as its strip has it. A pace that rests on a secret gives no date. */
export function arrival(world: World<Journeys>): { at: number; label: string }[] {
  const journey = journeyUnderWay(world);
  if (!journey || isOpenEnded(journey.route)) return [];
  const members = membersOf(journey, world).flat();
  if (!members.every((who) => isKnown(who, world))) return [];
  const { route, underWay } = journey;
  const at = underWay.startedAt + assess(journey, world).itinerary.days * DAY;
  return [
    { at: Math.max(at, underWay.nextAt), label: route.to ? `The journey to ${route.to} ends` : "The journey ends" },
  ];
}
