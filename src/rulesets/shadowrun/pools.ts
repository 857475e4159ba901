import { capitalised, count, signed, slug } from "../../basics/words.ts";
import type { Modifier, Pool, PoolResult, Roller } from "../../dice/roller.ts";
import { sumOf } from "../../dice/roller.ts";
import { exactSolver } from "../../odds/exact.ts";
import { type Critter, type Rulings, type Skills, WILLPOWER } from "./shape.ts";

export const USUAL_TARGET = 4;
const LOWEST_TARGET = 2;
const UNTRAINED: Modifier = { label: "untrained", value: 4 };

export const SPECIALIZATIONS = ["handling", "training", "raising"] as const;

/** A handler's dice for one test, where they come from, and what is added to the target. */
export interface Dice {
  size: number;
  source: string;
  modifiers: readonly Modifier[];
}

/** The best of the skill, a concentration in this animal and the specialization for this work. */
export function diceOf(
  skills: Skills,
  work: (typeof SPECIALIZATIONS)[number],
  kinds: readonly (string | undefined)[],
  modifier: number = 0,
): Dice {
  const modifiers = modifier === 0 ? [] : [{ label: "from the GM", value: modifier }];
  const ratings = [
    { size: skills.skill, source: "Veterinary Sciences" },
    ...skills.concentrations
      .filter(({ species }) => kinds.some((kind) => kind && slug(kind) === slug(species)))
      .map(({ species, rating }) => ({ size: rating, source: `${species} concentration` })),
    { size: skills[work] ?? 0, source: `${capitalised(work)} specialization` },
  ];
  const best = ratings.reduce((a, b) => (b.size > a.size ? b : a));
  return best.size > 0
    ? { ...best, modifiers }
    : { size: skills.attribute, source: "an attribute", modifiers: [UNTRAINED, ...modifiers] };
}

export function kindsOf({ kind, data }: Critter): (string | undefined)[] {
  return [kind, data.species];
}

export function targetOf({ modifiers }: Dice, base: number = USUAL_TARGET): number {
  return Math.max(LOWEST_TARGET, base + sumOf(modifiers));
}

/** "5 dice (Veterinary Sciences) against target 6 (4 +2 from the GM)". */
export function testText(dice: Dice, base: number = USUAL_TARGET): string {
  const added = dice.modifiers.map(({ label, value }) => ` ${signed(value)} ${label}`).join("");
  const source = dice.source && ` (${dice.source})`;
  return `${count(dice.size, "die", "dice")}${source} against target ${targetOf(dice, base)}${added && ` (${base}${added})`}`;
}

export function poolOf(rule: string, label: string, dice: Dice, audience: Pool["public"], base?: number): Pool {
  const from = dice.source && `, by ${dice.source}`;
  return { rule, label: label + from, size: dice.size, target: targetOf(dice, base), public: audience };
}

export function successesIn(result: PoolResult): number {
  return result === "disaster" ? 0 : result;
}

export type Response = "obeys" | "refuses" | "disaster";

/** A command under stress: one success is enough. */
export function commandTest(pool: Pool, roller: Roller): Response {
  const result = roller.pool(pool);
  if (result === "disaster") return result;
  return result > 0 ? "obeys" : "refuses";
}

export interface Contest {
  handler: Pool;
  animal: Pool;
}

/** `open` is false where the animal's Willpower, which both rolls show, is a secret. */
export function attackContest(dice: Dice, willpower: number, { attackTest }: Rulings, open: boolean = true): Contest {
  const opposed = attackTest === "opposed";
  const audience = open || WILLPOWER;
  const will = { size: willpower, source: "", modifiers: [] };
  return {
    handler: poolOf("attack", "Attack command", dice, audience, opposed ? willpower : USUAL_TARGET),
    animal: poolOf("willpower", "Its Willpower", will, audience, opposed ? dice.size : USUAL_TARGET),
  };
}

/** The order to attack, which is always rolled. A tie goes to the animal. */
export function attackTest({ handler, animal }: Contest, roller: Roller): Response {
  const ours = roller.pool(handler);
  const theirs = successesIn(roller.pool(animal));
  if (ours === "disaster") return ours;
  return ours > theirs ? "obeys" : "refuses";
}

export const OBEDIENCE = ["obeys", "refuses"] as const;

export function obedienceOf(response: Response): (typeof OBEDIENCE)[number] {
  return response === "obeys" ? response : "refuses";
}

export function chanceToObey(test: (roller: Roller) => Response): number {
  return exactSolver.once(OBEDIENCE, (roller) => obedienceOf(test(roller))).outcomes.obeys;
}
