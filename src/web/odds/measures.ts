import { kebab, number, percent, titled } from "../../basics/words.ts";
import { type Answer, isChance } from "../../campaign/contract/question.ts";
import type { Distribution } from "../../odds/process.ts";
import { ascending } from "../../odds/spread.ts";
import type { View } from "./link.ts";

/** One number of an answer, which can be compared or swept. */
export interface Measure {
  key: string;
  label: string;
  value: number;
  chance: boolean;
  /** When simulated. */
  interval?: [number, number];
}

/** "gpPerDay" → "gp per day": a coin's abbreviation takes no capital. */
function nameText(name: string): string {
  const words = kebab(name).replace(/-/g, " ");
  return /^[^aeiouy ]+( |$)/.test(words) ? words : titled(name);
}

/** A value named for a coin is what something costs. */
export function valueName(name: string): string {
  return /^[^aeiouy]{2}$/.test(name) ? `Cost in ${name}` : nameText(name);
}

/** Outcomes, averages, then figures. A sole outcome says nothing, and is left out. */
export function measuresOf({ outcomes = {}, intervals, values = {}, figures = {} }: Answer): Measure[] {
  const chances = Object.keys(outcomes).length > 1 ? Object.entries(outcomes) : [];
  return [
    ...chances.map(([name, value]) => ({
      key: `outcome-${name}`,
      label: titled(name),
      value,
      chance: true,
      interval: intervals?.[name],
    })),
    ...Object.entries(values).map(([name, { mean, interval }]) => ({
      key: `mean-${name}`,
      label: `Average ${valueName(name).toLowerCase()}`,
      value: mean,
      chance: false,
      interval,
    })),
    ...Object.entries(figures).map(([name, value]) => ({
      key: name,
      label: nameText(name),
      value,
      chance: isChance(name),
    })),
  ];
}

export function measureText(value: number | null, chance: boolean): string {
  // An endless mean crosses the wire as null.
  const size = value ?? Number.POSITIVE_INFINITY;
  return chance ? percent(size) : number(size, Math.abs(size) < 1_000 ? 2 : 0);
}

export type Point = { value: number } & Record<View, number>;

/** Chance that the distribution does not list, a cut tail or a course that never ends, lies above every value. */
export function pointsOf(distribution: Distribution): Point[] {
  let below = 0;
  const points = ascending(distribution).map(([value, exactly]): Point => {
    below += exactly;
    return { value, exactly, "at-most": Math.min(1, below), "at-least": 0 };
  });
  // Summed from the top, so that a tiny tail is not lost in 1 − x.
  let above = below < 1 - 1e-9 ? 1 - below : 0;
  for (const point of points.toReversed()) {
    above += point.exactly;
    point["at-least"] = Math.min(1, above);
  }
  return points;
}

/** Several distributions on the values that any of them takes. */
export function alignedPoints(distributions: Distribution[]): Point[][] {
  const zeros = Object.fromEntries(distributions.flatMap(Object.keys).map((value) => [value, 0]));
  return distributions.map((distribution) => pointsOf({ ...zeros, ...distribution }));
}
