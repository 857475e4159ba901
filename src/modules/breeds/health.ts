import { field, healthOf, hurt, isDown, type Play, rollPoints, say, type World } from "../../kit.ts";
import { anyone, whoOf } from "./inputs.ts";
import { type Beast, type Breeds, type Creature, kit, OPENLY } from "./state.ts";

/** What becomes of a person at 0 HP is the GM's to say. */
export function dieIfDown(play: Play<Breeds>, beast: Beast): void {
  if (beast.gone || !isDown(beast, play)) return;
  play.tell("died", say`${beast} dies.`, { ...OPENLY, tone: "bad" });
  play.depart(beast, "died");
}

export function hpOf(who: Creature, world: World<Breeds>): { hp?: number; maxHp?: number } {
  const health = healthOf(who, world);
  return { hp: health?.current, maxHp: health?.maximum };
}

/** Either or both. What is left stays as it is, so far as the other allows. */
export function setHp(who: Creature, hp: number | undefined, maxHp: number | undefined): void {
  const before = who.breeds.maxHp;
  const full = hp === undefined ? maxHp : Math.max(hp, maxHp ?? before ?? 0);
  if (full === undefined) return;
  const left = hp ?? (before === undefined ? full : before - (who.damage ?? 0));
  who.breeds.maxHp = full;
  who.damage = Math.max(0, full - left) || undefined;
}

export const damage = kit.action({
  name: "damage",
  label: "Take damage",
  summary: "The same as Hurt. An animal dies at 0 HP.",
  fields: { ...anyone, amount: field.dice("Damage").help("A number, or dice such as 1d8.") },
  available: () => false,
  run: (play, input) => hurt(play, whoOf(input), rollPoints(play, "damage", input.amount, "amount")),
});

export const healingByAmount = kit.wrap({
  fields: { amount: field.dice("HP regained").optional().commandOnly() },
  run: (_, { amount, ...input }, heal) => heal({ points: amount, ...input }),
});
