import type { DiceTerm, Expression } from "../dice/expression.ts";
import { faceChances } from "../dice/faces.ts";
import { Budget, binomial, type Chances, combine, consecutive, reaching } from "./chances.ts";

const OPERATIONS = 4e8;
/** Exploding dice are followed this far, which is too far to affect any digit that is reported. */
const NEGLIGIBLE = 1e-30;

/** The chance of each total of an expression. Throws TooBig where that would take more than a second or two. */
export function totalsOf(expression: Expression, budget: Budget = new Budget(OPERATIONS)): Chances {
  if (expression.kind === "number") return { values: [expression.value], chances: [1] };
  if (expression.kind === "dice") return termTotals(expression, budget);
  const left = totalsOf(expression.left, budget);
  const right = totalsOf(expression.right, budget);
  return expression.operator === "-"
    ? combine("+", left, negated(right), budget)
    : combine(expression.operator, left, right, budget);
}

function negated({ values, chances }: Chances): Chances {
  return { values: values.map((value) => 0 - value).reverse(), chances: chances.toReversed() };
}

function termTotals(term: DiceTerm, budget: Budget): Chances {
  if (term.keep === 0) return { values: [0], chances: [1] };
  if (term.target !== undefined) return successes(term, term.target);
  if (term.keep < term.count) {
    return term.keepsLowest
      ? negated(highest(negated(oneDie(term)), term, budget))
      : highest(oneDie(term), term, budget);
  }
  return term.explodes || term.faces ? repeated(oneDie(term), term.count, budget) : plainSum(term, budget);
}

function oneDie({ sides, explodes, faces }: DiceTerm): Chances {
  const table = faces && faceChances(sides, faces);
  if (table && !explodes) return { values: [...table.keys()], chances: [...table.values()] };
  const chanceOf = (face: number): number => (table ? (table.get(face) ?? 0) : 1 / sides);
  const dense: number[] = [];
  for (let reached = 1; reached / sides > NEGLIGIBLE; reached = explodes ? reached * chanceOf(sides) : 0) {
    for (let face = 1; face <= sides; face++) dense.push(explodes && face === sides ? 0 : reached * chanceOf(face));
  }
  return consecutive(1, dense);
}

function hitAndMiss(term: DiceTerm, target: number): [hit: number, miss: number] {
  if (!term.faces) return reaching(target, term.sides, term.explodes);
  const sums: [number, number] = [0, 0];
  const { values, chances } = oneDie(term);
  for (const [index, value] of values.entries()) sums[value >= target ? 0 : 1] += chances[index] as number;
  return sums;
}

function successes(term: DiceTerm, target: number): Chances {
  const { count, keep, keepsLowest } = term;
  const dense: number[] = new Array(keep + 1).fill(0);
  binomial(count, ...hitAndMiss(term, target)).forEach((chance, hits) => {
    (dense[keepsLowest ? Math.max(0, hits - (count - keep)) : Math.min(hits, keep)] as number) += chance;
  });
  return consecutive(0, dense);
}

/**
 * Adds one die at a time with a sliding window. Only the rising half is computed, and then mirrored:
 * on the falling half the window's subtraction would drown the small chances.
 */
function plainSum({ count, sides }: DiceTerm, budget: Budget): Chances {
  const width = count * (sides - 1) + 1;
  budget.spend((count * width) / 4);
  let before = new Float64Array(width);
  let after = new Float64Array(width);
  before[0] = 1;
  const share = 1 / sides;
  for (let dice = 1; dice <= count; dice++) {
    const last = dice * (sides - 1);
    let window = 0;
    for (let i = 0; i * 2 <= last; i++) {
      window += (before[i] as number) - (i >= sides ? (before[i - sides] as number) : 0);
      // Numbers near the smallest that a float can hold are very slow to work with.
      after[i] = after[last - i] = window < 1e-290 ? 0 : window * share;
    }
    [before, after] = [after, before];
  }
  return consecutive(count, before);
}

function repeated(die: Chances, count: number, budget: Budget): Chances {
  if (count === 1) return die;
  const half = repeated(die, count >> 1, budget);
  const even = combine("+", half, half, budget, NEGLIGIBLE);
  return count % 2 === 0 ? even : combine("+", even, die, budget, NEGLIGIBLE);
}

/** Deals out the faces from the highest down. `sums[n]` holds the totals so far when n dice have been dealt. */
function highest(die: Chances, { count, keep }: DiceTerm, budget: Budget): Chances {
  const lowest = die.values[0] as number;
  const span = (die.values.at(-1) as number) - lowest;
  budget.spend(die.values.length * keep * ((keep * keep * span) / 6 + count * 10));
  const sums = Array.from({ length: keep + 1 }, (_, dealt) => new Float64Array(dealt * span + 1));
  (sums[0] as Float64Array)[0] = 1;
  const below = [0];
  for (const chance of die.chances) below.push((below.at(-1) as number) + chance);

  for (let face = die.values.length - 1; face >= 0; face--) {
    const worth = (die.values[face] as number) - lowest;
    const possible = below[face + 1] as number;
    for (let dealt = keep - 1; dealt >= 0; dealt--) {
      const showing = binomial(
        count - dealt,
        (die.chances[face] as number) / possible,
        (below[face] as number) / possible,
      );
      const from = sums[dealt] as Float64Array;
      const wanted = keep - dealt;
      showing[wanted] = showing.slice(wanted).reduce((a, b) => a + b);
      for (let taken = 1; taken <= wanted; taken++) {
        const to = sums[dealt + taken] as Float64Array;
        const chance = showing[taken] as number;
        for (let i = dealt * worth; i < from.length; i++)
          (to[i + taken * worth] as number) += (from[i] as number) * chance;
      }
      for (let i = dealt * worth; i < from.length; i++) (from[i] as number) *= showing[0] as number;
    }
  }
  return consecutive(keep * lowest, sums[keep] as Float64Array);
}
