import type { Roll, Roller } from "../../dice/roller.ts";
import type { Ninja } from "./shape.ts";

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

export function fallDamage(feet: number): number {
  return feet;
}

export function rowFor(weight: number, gaps: Gaps): Row {
  const row =
    gaps === "lower"
      ? FALLING_OBJECTS.findLast(({ from }) => from <= weight)
      : FALLING_OBJECTS.find(({ to }) => to >= weight);
  return row ?? FALLING_OBJECTS[0];
}

/** Says which row was used, for a weight that the chart skips. */
export function gapNote(weight: number, gaps: Gaps): string | undefined {
  const row = rowFor(weight, gaps);
  if (weight >= row.from && weight <= row.to) return undefined;
  return `The chart skips a weight of ${weight}. By our ruling (weight-gaps: ${gaps}) it uses the row for ${weightsOf(row)}.`;
}

/** The damage of the fall, plus one roll for the weight. */
export function objectDamage(feet: number, weight: number, gaps: Gaps, roller: Roller): number {
  const roll: Roll = {
    rule: "falling-object",
    label: "Falling object",
    dice: rowFor(weight, gaps).dice,
    modifiers: [{ label: "for the feet fallen", value: fallDamage(feet) }],
    public: true,
  };
  return roller.total(roll);
}
