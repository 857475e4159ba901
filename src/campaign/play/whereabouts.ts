import type { World } from "../contract/world.ts";
import { type Animal, type Handler, isAnimal, type Parts } from "../state/records.ts";

export function isWithParty<S extends Parts>(who: Animal<S> | Handler<S>, world: World<S>): boolean {
  return !(isAnimal(who) && who.away) && world.placeOf(who).routine === "party";
}
