import type { PlotOptions } from "@observablehq/plot";
import { number, percent } from "../../basics/words.ts";
import { barsOf, type HistogramBar } from "./bars.ts";
import { type Plot, percentTick, SERIES_COLOURS } from "./Chart.tsx";
import { SET_UP_NAMES, VIEWS, type View } from "./link.ts";
import type { Point } from "./measures.ts";

const NARROWEST_BAR = 7;
const MARGINS = 66;

/** One distribution, or two side by side, as bars. */
export function drawSpread(plot: Plot, width: number, title: string, series: Point[][], view: View): PlotOptions {
  const room = width - MARGINS;
  const { bars, slot, grouped } = barsOf(series, view, Math.floor(room / NARROWEST_BAR / series.length));
  const [low = 0, high = 0] = [bars[0]?.at, bars.at(-1)?.at];
  const pixels = room / ((high - low) / slot + 1);
  const thickness = (0.86 * slot) / series.length;
  const marks = series.flatMap((_, index) => {
    const left = ({ at }: HistogramBar): number => at - 0.43 * slot + index * thickness;
    const chance = ({ chances }: HistogramBar): number => chances[index] ?? 0;
    const labelled = pixels / series.length > 38 ? bars.filter((bar) => chance(bar) > 0) : [];
    const sides = { x1: left, x2: (bar: HistogramBar): number => left(bar) + thickness, y1: 0, y2: chance };
    return [
      plot.rectY(bars, { ...sides, fill: SERIES_COLOURS[index] }),
      plot.text(labelled, {
        x: (bar: HistogramBar) => left(bar) + thickness / 2,
        y: chance,
        dy: -9,
        text: (bar: HistogramBar) => (chance(bar) < 0.001 ? "<0.1%" : `${number(chance(bar) * 100, 1)}%`),
      }),
    ];
  });
  const tip = ({ from, to, chances }: HistogramBar): string => {
    const which =
      view === "exactly" && from < to
        ? `${number(from)} to ${number(to)}`
        : `${VIEWS[view]} ${number(view === "at-least" ? from : to)}`;
    return [
      which,
      ...chances.map((chance, index) => (series.length > 1 ? `${SET_UP_NAMES[index]}: ` : "") + percent(chance)),
    ].join("\n");
  };
  const fitEach = !grouped && pixels > 8 + 7 * number(high).length;
  return {
    x: {
      label: grouped ? `${title}, in groups of ${number(slot)}` : title,
      labelAnchor: "center",
      labelArrow: false,
      domain: [low - slot / 2, high + slot / 2],
      ticks: fitEach ? bars.map(({ at }) => at) : Math.min(bars.length, Math.floor(room / 60)),
      tickSize: 0,
      tickFormat: (value: number) => number(value),
    },
    y: {
      label: null,
      tickFormat: percentTick,
      ticks: 4,
      tickSize: 0,
      grid: true,
      zero: true,
      domain: view === "exactly" ? undefined : [0, 1],
    },
    marks: [
      ...marks,
      plot.ruleY([0]),
      plot.tip(bars, plot.pointerX({ x: "at", y: ({ chances }: HistogramBar) => Math.max(...chances), title: tip })),
    ],
  };
}
