import type { World } from "../../campaign/contract/world.ts";
import { type Body, type Ninja, TURN_SECONDS } from "./shape.ts";

function turnOf({ now }: World<Ninja>): number {
  return Math.floor(now / TURN_SECONDS);
}

/** Stamina refills with each turn, so only what was used in this one counts. */
function staminaUsed({ exertion }: Body, world: World<Ninja>): number {
  return exertion?.turn === turnOf(world) ? exertion.points : 0;
}

export function staminaLeft(body: Body, world: World<Ninja>): number {
  return Math.max(0, body.stamina - staminaUsed(body, world));
}

export function exert(body: Body, points: number, world: World<Ninja>): void {
  body.exertion = { turn: turnOf(world), points: staminaUsed(body, world) + points };
}

export function healthLeft({ health, damage }: Body): number {
  return Math.max(0, health - damage);
}

export function isDown(body: Body): boolean {
  return healthLeft(body) === 0;
}
