import { type FaceRules, faceChances } from "./faces.ts";

/** Dice of one kind thrown together: "4d6kh3". */
export interface DiceTerm {
  readonly kind: "dice";
  /** As it was written, and where. */
  readonly text: string;
  readonly start: number;
  /** Its place among the expression's dice terms, from 0. */
  readonly index: number;
  readonly count: number;
  readonly sides: number;
  /** How many dice count; `count` when none is dropped. */
  readonly keep: number;
  readonly keepsLowest: boolean;
  /** A die showing its top face is thrown again and added to itself. */
  readonly explodes: boolean;
  /** Absent for plain dice. For one that explodes they hold at each throw, and are only rerolls. */
  readonly faces: FaceRules | undefined;
  /** When set, the term counts the dice that reach this instead of adding them up. */
  readonly target: number | undefined;
}

/** A bare "/" rounds down; "floor" and "ceil" are divisions whose rounding was asked for by name. */
export type Operator = "+" | "-" | "*" | "/" | "floor" | "ceil" | ">=";

export interface Operation {
  readonly kind: "operation";
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
}

export type Expression = { readonly kind: "number"; readonly value: number } | DiceTerm | Operation;

export type Range = readonly [min: number, max: number];

/** Adding 0 turns a negative zero into a plain one. */
export function operate(operator: Operator, left: number, right: number): number {
  switch (operator) {
    case "+":
      return left + right;
    case "-":
      return left - right;
    case "*":
      return left * right + 0;
    case "ceil":
      return Math.ceil(left / right) + 0;
    case ">=":
      return left >= right ? 1 : 0;
    default:
      return Math.floor(left / right) + 0;
  }
}

/** The least and most a term can give, taking an exploding die to reach `exploded` at most. */
export function termRange({ keep, sides, explodes, faces, target }: DiceTerm, exploded: number): Range {
  const values = faces && [...faceChances(sides, faces).keys()];
  const bottom = values?.[0] ?? 1;
  const top = explodes ? exploded : (values?.at(-1) ?? sides);
  if (target === undefined) return keep === 0 ? [0, 0] : [keep * bottom, keep * top];
  return [target <= bottom ? keep : 0, target <= top ? keep : 0];
}

/** Every operator is monotonic in each side, so its extremes lie at the corners. */
export function operationRange(operator: Operator, [a, b]: Range, [c, d]: Range): Range {
  // Infinity times 0, or over Infinity, is not a number; another corner already holds that extreme.
  const corners = [operate(operator, a, c), operate(operator, a, d), operate(operator, b, c), operate(operator, b, d)];
  const known = corners.filter((corner) => !Number.isNaN(corner));
  return known.length === 0 ? [0, 0] : [Math.min(...known), Math.max(...known)];
}

export function termsOf(expression: Expression): DiceTerm[] {
  if (expression.kind === "operation") return [...termsOf(expression.left), ...termsOf(expression.right)];
  return expression.kind === "dice" ? [expression] : [];
}
