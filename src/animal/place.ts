import { animalOrHandler, sharedAction, theSubject } from "../campaign/actions/shared.ts";
import type { Action } from "../campaign/contract/action.ts";
import { places, WITH_THE_PARTY } from "../campaign/contract/places.ts";
import { forNow, type Reason } from "../campaign/contract/reasons.ts";
import type { Play, World } from "../campaign/contract/world.ts";
import { isWithParty } from "../campaign/play/whereabouts.ts";
import { say } from "../campaign/state/phrase.ts";
import { type Animal, type Handler, isAnimal, type Parts, type Someone } from "../campaign/state/records.ts";
import { rulesFor } from "./health.ts";

export function isTravelling<S extends Parts>(who: Someone<S>, world: World<S>): boolean {
  return rulesFor(who, world).some(({ travelling }) => travelling?.(who, world));
}

/** Hunting, riding and fighting need it with the party. */
export function notWithParty<S extends Parts>(animal: Animal<S>, world: World<S>): Reason[] {
  if (isWithParty(animal, world)) return [];
  return [forNow(`${animal.name} is ${animal.away ?? `at ${world.placeOf(animal).name}`}, and not with the party.`)];
}

/** Why the two are not in one place. Anywhere in town is within reach, unless a journey has taken one of them. */
export function apart<S extends Parts>(
  animal: Animal<S>,
  handler: Handler<S> | undefined,
  world: World<S>,
): string | undefined {
  if (animal.away) return `${animal.name} is ${animal.away}.`;
  if (!handler) return undefined;
  const onTheRoad = isTravelling(animal, world);
  if (onTheRoad === isTravelling(handler, world)) return undefined;
  const [gone, left] = onTheRoad ? [animal, handler] : [handler, animal];
  return `${gone.name} is on the road, and ${left.name} is not.`;
}

export function moveTo<S extends Parts>(play: Play<S>, who: Someone<S>, place: string): void {
  who.place = place === WITH_THE_PARTY.name ? undefined : place;
  if (isAnimal(who)) who.away = undefined;
  play.tell("moved", who.place ? say`${who} is left at ${place}.` : say`${who} rejoins the party.`, { public: true });
  for (const rules of rulesFor(who, play)) rules.moved?.(play, who);
}

export const move: Action = sharedAction({
  label: "Move to a place",
  summary: "Each place has its routine: what is eaten there, and what it costs.",
  fields: { ...animalOrHandler, place: places.field("Place") },
  run: (play, { place, ...named }) => moveTo(play, theSubject(named), place.name),
});
