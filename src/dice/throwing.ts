import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { number } from "../basics/words.ts";
import { type DiceTerm, type Expression, operate } from "./expression.ts";
import { countedAs, type FaceRules, shownBy } from "./faces.ts";
import type { Random } from "./random.ts";
import type { Check, Pool, PoolResult, RollOffResult } from "./roller.ts";

export interface ThrownDie {
  /** Which dice term of the expression it belongs to, from 0. */
  readonly term: number;
  readonly sides: number;
  readonly face: number;
  /** False when it was dropped or rolled again. */
  kept: boolean;
  /** True when it showed its top face and the next die listed is its second throw. */
  readonly exploded: boolean;
  /** The next die listed took its place. */
  readonly rerolled?: boolean;
}

/** Throws an expression's dice from left to right and returns its total. Each die is added to `thrown`, if given. */
export function throwDice(expression: Expression, random: Random, thrown?: ThrownDie[]): number {
  if (expression.kind === "dice") return throwTerm(expression, random, thrown);
  if (expression.kind === "number") return expression.value;
  const left = throwDice(expression.left, random, thrown);
  return operate(expression.operator, left, throwDice(expression.right, random, thrown));
}

function throwTerm(term: DiceTerm, random: Random, thrown: ThrownDie[] | undefined): number {
  if (term.keep < term.count) return throwAndKeep(term, random, thrown);
  let total = 0;
  for (let i = 0; i < term.count; i++) total += worth(term, throwDie(term, random, thrown));
  return total;
}

function worth({ target }: DiceTerm, value: number): number {
  if (target === undefined) return value;
  return value >= target ? 1 : 0;
}

function throwByRules(term: DiceTerm, rules: FaceRules, random: Random, thrown: ThrownDie[] | undefined): number {
  const { index, sides, explodes } = term;
  for (let first = true, value = 0; ; ) {
    const face = random.face(sides);
    const shown = shownBy(face, rules);
    const rerolled = (first || !rules.once) && rules.rerolls.includes(shown);
    const exploded = explodes && face === sides;
    thrown?.push({ term: index, sides, face, kept: !rerolled, exploded, rerolled });
    if (!rerolled) value += countedAs(shown, rules);
    if (!rerolled && !exploded) return value;
    first = exploded;
  }
}

function throwDie(term: DiceTerm, random: Random, thrown: ThrownDie[] | undefined): number {
  const { index, sides, explodes, faces } = term;
  if (faces) return throwByRules(term, faces, random, thrown);
  for (let value = 0; ; ) {
    const face = random.face(sides);
    const exploded = explodes && face === sides;
    thrown?.push({ term: index, sides, face, kept: true, exploded });
    value += face;
    if (!exploded) return value;
  }
}

function throwAndKeep(term: DiceTerm, random: Random, thrown: ThrownDie[] | undefined): number {
  let listed = thrown?.length ?? 0;
  const values: number[] = [];
  for (let i = 0; i < term.count; i++) values.push(throwDie(term, random, thrown));
  const sign = term.keepsLowest ? -1 : 1;
  let total = 0;
  for (let i = 0; i < values.length; i++) {
    const kept = ranksWithin(values, i, sign, term.keep);
    if (kept) total += worth(term, values[i] as number);
    for (let die = thrown?.[listed++]; die; die = die.exploded || die.rerolled ? thrown?.[listed++] : undefined)
      die.kept = kept && !die.rerolled;
  }
  return total;
}

/** Whether fewer than `keep` dice beat this one; of equal dice, the earlier wins. Quicker than sorting a handful. */
function ranksWithin(values: readonly number[], index: number, sign: number, keep: number): boolean {
  const own = sign * (values[index] as number);
  let better = 0;
  for (let i = 0; i < values.length && better < keep; i++) {
    const other = sign * (values[i] as number);
    if (other > own || (other === own && i < index)) better++;
  }
  return better < keep;
}

/** A 1 always fails, so no target is lower than 2. */
export function poolTarget(pool: Pool): number {
  return Math.max(2, pool.target);
}

export function poolSize({ size }: Pool): number {
  if (size > LIMITS.diceInTerm) throw new InputError(`The limit is ${number(LIMITS.diceInTerm)} dice in a pool.`);
  return Math.max(0, size);
}

/** A 6 is thrown again at once, before the next die, and only while that die is short of the target. */
export function throwPool(pool: Pool, random: Random): PoolResult {
  const target = poolTarget(pool);
  const size = poolSize(pool);
  let successes = 0;
  let ones = 0;
  for (let i = 0; i < size; i++) {
    let face = random.face(6);
    let value = face;
    if (face === 1) ones++;
    while (face === 6 && value < target) {
      face = random.face(6);
      value += face;
    }
    if (value >= target) successes++;
  }
  return size > 0 && ones === size ? "disaster" : successes;
}

export function passes(check: Check, total: number): boolean {
  return "atLeast" in check ? total >= check.atLeast : total <= check.atMost;
}

export function bandOf(total: number, steps: readonly number[]): number {
  let band = 0;
  while (band < steps.length && total >= (steps[band] as number)) band++;
  return band;
}

export function rollOffResult(ours: number, theirs: number): RollOffResult {
  if (ours === theirs) return "tie";
  return ours > theirs ? "win" : "loss";
}
