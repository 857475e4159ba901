import {
  addTo,
  capitalised,
  type Due,
  type Id,
  isAnimal,
  listed,
  nextMidnight,
  number,
  type Play,
  type Rules,
  say,
  type TravelRules,
  type Weariness,
  type World,
} from "../../kit.ts";
import { isOnTheRoad } from "../journeys/party.ts";
import { EXTRA_MPH, NIGHT_HOURS, rested } from "./rules/marching.ts";
import { type Breeds, type Creature, OPENLY } from "./state.ts";

type Change = [who: Creature, from: Weariness, to: Weariness];

/**
 * Those who have the one stone of an ordinary march, which has yet to be told. If it is slept off within the same
 * command it never is, so that a herd's quiet days on the road do not name every animal.
 */
const untold = new WeakMap<object, Map<Id, Creature>>();

function changeText(from: Weariness, to: Weariness): string {
  const parts = (["fatigue", "exhaustion"] as const).flatMap((kind) =>
    from[kind] === to[kind]
      ? []
      : `${kind} ${to[kind] > from[kind] ? "rises" : "falls"} from ${number(from[kind])} to ${number(to[kind])} stone`,
  );
  return capitalised(listed(parts));
}

/** One line for all who changed alike. The hidden have their own, since players see no line that names one. */
function tellChanges(play: Play<Breeds>, changes: Change[]): void {
  for (const hidden of [false, true]) {
    const groups = new Map<string, Creature[]>();
    for (const [who, from, to] of changes)
      if ((isAnimal(who) && !!who.hidden) === hidden) addTo(groups, changeText(from, to), who);
    for (const [text, group] of groups) play.tell("weariness", say`${text} for ${group}.`, OPENLY);
  }
}

export function setWeariness(play: Play<Breeds>, changes: [Creature, Weariness][]): void {
  const marched = untold.get(play) ?? new Map<Id, Creature>();
  untold.set(play, marched);
  const told: Change[] = [];
  for (const [who, to] of changes) {
    const { fatigue, exhaustion } = who.breeds;
    if (fatigue === to.fatigue && exhaustion === to.exhaustion) continue;
    const from = { fatigue, exhaustion: marched.delete(who.id) ? 0 : exhaustion };
    if (fatigue === to.fatigue && from.exhaustion === 0 && to.exhaustion === 1) marched.set(who.id, who);
    else if (fatigue !== to.fatigue || from.exhaustion !== to.exhaustion) told.push([who, from, to]);
    Object.assign(who.breeds, to);
  }
  tellChanges(play, told);
}

export function tellUntoldWeariness(play: Play<Breeds>): void {
  const marched = [...(untold.get(play)?.values() ?? [])];
  tellChanges(
    play,
    marched.map((who) => [who, { ...who.breeds, exhaustion: 0 }, who.breeds]),
  );
}

export function travelRules({ rulings: { watchHours } }: Rules<Breeds>): TravelRules<Breeds> {
  const extraMiles = { march: 0, forced: EXTRA_MPH.forced * watchHours, double: EXTRA_MPH.double * watchHours };
  return { unit: "stone", watchHours, extraMiles, tire: setWeariness };
}

function sleepTheNight(play: Play<Breeds>, who: Creature): void {
  setWeariness(play, [[who, rested(who.breeds, who.breeds.fatigue, NIGHT_HOURS)]]);
}

/** Off the road, everyone is taken to sleep at night. On it, they sleep only in the Watches given to sleep. */
export function nightsSleep(who: Creature, world: World<Breeds>): Due<Breeds, Creature>[] {
  if (who.breeds.fatigue + who.breeds.exhaustion === 0 || isOnTheRoad(who, world)) return [];
  return [{ at: nextMidnight(world.now), label: "A night's sleep", public: true, run: sleepTheNight }];
}
