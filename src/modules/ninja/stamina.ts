import { DAY, type World } from "../../kit.ts";
import type { Character, Ninja, Pet } from "./state.ts";

/** The source gives no length for a turn. */
export const TURN_SECONDS = 6;

/** The start of the turn or the day that follows `at`. */
export function refillAfter(at: number, { rulings, ruleset }: World<Ninja>): number {
  const period = rulings.staminaRefills === "day" ? DAY : ruleset.timing.seconds;
  return (Math.floor(at / period) + 1) * period;
}

export function staminaSpent({ ninja: { exertion } }: Pet | Character, world: World<Ninja>): number {
  return exertion && world.now < refillAfter(exertion.at, world) ? exertion.points : 0;
}

export function staminaLeft(who: Pet | Character, world: World<Ninja>): number {
  return Math.max(0, who.ninja.stamina - staminaSpent(who, world));
}

export function exert(who: Pet | Character, points: number, world: World<Ninja>): void {
  who.ninja.exertion = { at: world.now, points: staminaSpent(who, world) + points };
}

/** "this turn" or "today". */
export function untilRefill({ rulings }: World<Ninja>): string {
  return rulings.staminaRefills === "day" ? "today" : "this turn";
}
