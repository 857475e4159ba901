import { type Operator, operate } from "../dice/expression.ts";

/** Thrown where an exact answer would take too much time or memory. The caller simulates instead. */
export class TooBig extends Error {}

/** A tail with less chance than this is cut from an answer. */
export const TAIL = 1e-12;

/** Smaller chances are dropped, as they are slow to work with. */
export const VANISHING = 1e-280;
/** An ending less likely than this may have lost digits to what was dropped, so it is not listed. */
export const LEAST_LISTED = 1e-250;

/** Ascending whole values, and the chance of each. */
export interface Chances {
  readonly values: readonly number[];
  readonly chances: readonly number[];
}

/** Counts the arithmetic done for one answer, so that no input can make it run long. */
export class Budget {
  constructor(private left: number) {}

  spend(operations: number): void {
    this.left -= operations;
    if (this.left < 0) throw new TooBig();
  }
}

const MOST_VALUES = 2_000_000;

/** From the chances of `first`, `first + 1` and so on, leaving out any not above `negligible`. */
export function consecutive(first: number, dense: ArrayLike<number>, negligible: number = 0): Chances {
  const values: number[] = [];
  const chances: number[] = [];
  for (let i = 0; i < dense.length; i++) {
    if ((dense[i] as number) <= negligible) continue;
    values.push(first + i);
    chances.push(dense[i] as number);
  }
  return { values, chances };
}

/** The chances of `left operator right`, for independent sides. */
export function combine(operator: Operator, left: Chances, right: Chances, budget: Budget, negligible = 0): Chances {
  const pairs = left.values.length * right.values.length;
  if (operator === "+" && pairs > 0) {
    const first = (left.values[0] as number) + (right.values[0] as number);
    const width = (left.values.at(-1) as number) + (right.values.at(-1) as number) - first + 1;
    if (width <= Math.min(MOST_VALUES, pairs * 8)) {
      budget.spend(pairs + width);
      return consecutive(first, denseSum(left, right, first, width), negligible);
    }
  }
  budget.spend(pairs * 100);
  const sums = new Map<number, number>();
  left.values.forEach((a, i) => {
    right.values.forEach((b, j) => {
      const value = operate(operator, a, b);
      sums.set(value, (sums.get(value) ?? 0) + (left.chances[i] as number) * (right.chances[j] as number));
    });
    if (sums.size > MOST_VALUES) throw new TooBig();
  });
  const values = [...sums.keys()].sort((a, b) => a - b);
  return { values, chances: values.map((value) => sums.get(value) as number) };
}

function denseSum(left: Chances, right: Chances, first: number, width: number): Float64Array {
  const dense = new Float64Array(width);
  const { values, chances } = right;
  for (let i = 0; i < left.values.length; i++) {
    const offset = (left.values[i] as number) - first;
    const chance = left.chances[i] as number;
    for (let j = 0; j < values.length; j++) {
      (dense[offset + (values[j] as number)] as number) += chance * (chances[j] as number);
    }
  }
  return dense;
}

/** The chance of each number of hits. `miss` is given apart from `hit` because 1 − hit would lose a tiny one. */
export function binomial(tries: number, hit: number, miss: number): number[] {
  // Working outward from the likeliest count avoids both overflow and underflow.
  const likeliest = Math.min(tries, Math.floor((tries + 1) * hit));
  const weights: number[] = new Array(tries + 1).fill(0);
  weights[likeliest] = 1;
  for (let k = likeliest; k < tries; k++) {
    weights[k + 1] = ((weights[k] as number) * (tries - k) * hit) / ((k + 1) * miss);
  }
  for (let k = likeliest; k > 0; k--) {
    weights[k - 1] = ((weights[k] as number) * k * miss) / ((tries - k + 1) * hit);
  }
  const sum = weights.reduce((a, b) => a + b);
  return weights.map((weight) => weight / sum);
}

/** The chances that one die reaches a target and that it falls short. */
export function reaching(target: number, sides: number, explodes: boolean): [hit: number, miss: number] {
  const explosions = explodes ? Math.max(0, Math.floor((target - 1) / sides)) : 0;
  const short = Math.max(0, Math.min(sides, target - 1 - explosions * sides));
  const hit = (sides - short) / sides ** (explosions + 1);
  return [hit, explosions === 0 ? short / sides : 1 - hit];
}
