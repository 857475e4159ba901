import { listed, number } from "../basics/words.ts";

/** What is done to each die of a term before any is kept or counted. Rerolls come first, then the least and most. */
export interface FaceRules {
  /** A Fate die is thrown as a d3 and shows −1, 0 or 1. */
  readonly fate: boolean;
  /** The values that are thrown again, ascending. */
  readonly rerolls: readonly number[];
  /** The second throw stands, whatever it is. */
  readonly once: boolean;
  readonly least: number;
  readonly most: number;
}

export function shownBy(face: number, rules: FaceRules | undefined): number {
  return rules?.fate ? face - 2 : face;
}

export function countedAs(shown: number, { least, most }: FaceRules): number {
  return Math.min(most, Math.max(least, shown));
}

/** The chance of each value that one die can end with, ascending. */
export function faceChances(sides: number, rules: FaceRules): Map<number, number> {
  const again = new Set(rules.rerolls);
  const chances = new Map<number, number>();
  for (let face = 1; face <= sides; face++) {
    const shown = shownBy(face, rules);
    const stands = again.has(shown) ? 0 : 1;
    const chance = rules.once ? (stands + again.size / sides) / sides : stands / (sides - again.size);
    const value = countedAs(shown, rules);
    if (chance > 0) chances.set(value, (chances.get(value) ?? 0) + chance);
  }
  return chances;
}

function valuesText(values: readonly number[]): string {
  const [first = 0, last = 0] = [values[0], values.at(-1)];
  const run = values.length > 2 && last - first === values.length - 1;
  return run
    ? `${number(first)} to ${number(last)}`
    : listed(
        values.map((value) => number(value)),
        "or",
      );
}

/** Rollers differ over these marks, so the working says how they were read. */
export function faceRulesText({ fate, rerolls, once, least, most }: FaceRules): string[] {
  return [
    fate && "each die shows −1, 0 or 1",
    rerolls.length > 0 && `${valuesText(rerolls)} is rolled again ${once ? "once" : "every time"}`,
    Number.isFinite(least) && `a die below ${number(least)} counts as ${number(least)}`,
    Number.isFinite(most) && `a die above ${number(most)} counts as ${number(most)}`,
  ].filter((text) => text !== false);
}
