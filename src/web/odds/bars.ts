import type { View } from "./link.ts";
import type { Point } from "./measures.ts";

/** Tails this thin would be drawn as nothing, and would squeeze the rest. */
const UNSEEN = 0.001;
const FEW_VALUES = 30;

/** The values from `from` to `to`, drawn about `at`, with a chance for each series. */
export interface HistogramBar {
  at: number;
  from: number;
  to: number;
  chances: number[];
}

interface Bars {
  bars: HistogramBar[];
  /** The distance between neighbouring bars. */
  slot: number;
  grouped: boolean;
}

/** The least of 1, 2, 5, 10 and their like that is no less than `least`. */
export function roundStep(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
}

function withoutTails(series: Point[][]): Point[][] {
  const [all = []] = series;
  if (all.length <= FEW_VALUES) return series;
  const seen = (_: Point, index: number): boolean =>
    series.some((points) => {
      const point = points[index] as Point;
      const listed = points.at(-1)?.["at-most"] ?? 1;
      return point["at-most"] > UNSEEN * listed && point["at-most"] - point.exactly < (1 - UNSEEN) * listed;
    });
  const [first, last] = [all.findIndex(seen), all.findLastIndex(seen)];
  return series.map((points) => points.slice(first, last + 1));
}

/** A bar for each value, or for each group of values where more than `most` would be needed. The series share their values. */
export function barsOf(aligned: Point[][], view: View, most: number): Bars {
  const series = withoutTails(aligned);
  const values = (series[0] ?? []).map(({ value }) => value);
  const span = (values.at(-1) ?? 0) - (values[0] ?? 0);
  const gap = values.reduce(
    (least, value, index) => Math.min(least, value - (values[index - 1] ?? Number.NEGATIVE_INFINITY)),
    span || 1,
  );
  const grouped = span / gap > most;
  const slot = grouped ? roundStep(span / most) : gap;
  // A group of whole numbers, 10 to 14, is centred on 12.
  const middle = values.every(Number.isInteger) ? (slot - 1) / 2 : slot / 2;
  const bars: HistogramBar[] = [];
  for (const [index, value] of values.entries()) {
    const at = grouped ? Math.floor(value / slot + 1e-9) * slot + middle : value;
    const chances = series.map((points) => points[index]?.[view] ?? 0);
    const bar = bars.at(-1);
    if (bar?.at !== at) {
      bars.push({ at, from: value, to: value, chances });
      continue;
    }
    bar.to = value;
    if (view === "at-most") bar.chances = chances;
    if (view === "exactly") bar.chances = bar.chances.map((sum, which) => sum + (chances[which] ?? 0));
  }
  return { bars, slot, grouped };
}
