import type { Roll } from "../../kit.ts";
import type { Ninja } from "./state.ts";

export const DAMAGE_A_FOOT = 1;

/** Chart 2-1, with weights in Carry points. The gaps between rows are the source's. */
export const FALLING_OBJECTS = [
  { from: 1, to: 5, dice: "1d4" },
  { from: 6, to: 10, dice: "1d4" },
  { from: 11, to: 15, dice: "1d4+2" },
  { from: 20, to: 35, dice: "1d6" },
  { from: 36, to: 50, dice: "1d6+2" },
  { from: 60, to: 80, dice: "1d8" },
  { from: 90, to: Number.POSITIVE_INFINITY, dice: "1d8+2" },
] as const;

type Row = (typeof FALLING_OBJECTS)[number];
type Gaps = Ninja["rulings"]["weightGaps"];

export function weightsOf({ from, to }: Row): string {
  return Number.isFinite(to) ? `${from}–${to}` : `${from} and up`;
}

function rowFor(weight: number, gaps: Gaps): Row {
  const row =
    gaps === "lower"
      ? FALLING_OBJECTS.findLast(({ from }) => from <= weight)
      : FALLING_OBJECTS.find(({ to }) => to >= weight);
  return row ?? FALLING_OBJECTS[0];
}

/** Says which row was used, for a weight that the chart skips. */
export function gapNote(weight: number, gaps: Gaps): string[] {
  const row = rowFor(weight, gaps);
  if (weight >= row.from && weight <= row.to) return [];
  return [`The chart skips a weight of ${weight}. By our ruling it uses the row for ${weightsOf(row)}.`];
}

/** The damage of the fall, plus one roll for the weight. */
export function objectRoll(feet: number, weight: number, gaps: Gaps): Roll {
  const modifiers = [{ label: "for the feet fallen", value: feet * DAMAGE_A_FOOT }];
  return { rule: "falling-object", label: "Falling object", dice: rowFor(weight, gaps).dice, modifiers, public: true };
}

/** "10 for the feet fallen, and 1d6+2 for a weight of 36–50." */
export function objectWorking(feet: number, weight: number, gaps: Gaps): string[] {
  const row = rowFor(weight, gaps);
  const sum = `${feet * DAMAGE_A_FOOT} for the feet fallen, and ${row.dice} for a weight of ${weightsOf(row)}.`;
  return [sum, ...gapNote(weight, gaps)];
}
