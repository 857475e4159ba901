import type { PlotOptions } from "@observablehq/plot";
import type { ReactNode } from "react";
import { number, percent } from "../../basics/words.ts";
import type { Answer } from "../../campaign/contract/question.ts";
import type { Spread } from "../../odds/process.ts";
import { quantile } from "../../odds/spread.ts";
import { Chart, type Plot, percentTick, SERIES_COLOURS } from "./Chart.tsx";
import { VIEWS, type View } from "./link.ts";
import { alignedPoints, measureText, nameText, type Point } from "./measures.ts";
import { Numbers, type NumberTable } from "./Numbers.tsx";
import { Segmented } from "./Segmented.tsx";

export const SET_UP_NAMES = ["A", "B"];

/** Tails this thin would be drawn as nothing, and would squeeze the rest. */
const UNSEEN = 0.001;
const MOST_BARS = 120;
const MOST_POINTS = 600;

/** The part worth drawing. Every value is kept where there are few. */
function visible(series: Point[][]): Point[][] {
  const all = series[0] ?? [];
  if (all.length <= 30) return series;
  const seen = (_: Point, index: number): boolean =>
    series.some((points) => {
      const point = points[index] as Point;
      const listed = points.at(-1)?.["at-most"] ?? 1;
      return point["at-most"] > UNSEEN * listed && point["at-most"] - point.exactly < (1 - UNSEEN) * listed;
    });
  const [first, last] = [all.findIndex(seen), all.findLastIndex(seen)];
  const stride = Math.ceil((last - first + 1) / MOST_POINTS);
  return series.map((points) => points.slice(first, last + 1).filter((_, index) => index % stride === 0));
}

function drawSpread(plot: Plot, width: number, title: string, series: Point[][], view: View): PlotOptions {
  const values = (series[0] ?? []).map(({ value }) => value);
  const gap = Math.min(...values.slice(1).map((value, index) => value - (values[index] as number)));
  const slot = Number.isFinite(gap) ? gap : 1;
  const [low = 0, high = 0] = [values[0], values.at(-1)];
  const slots = (high - low) / slot + 1;
  const bar = (0.86 * slot) / series.length;
  const roomy = (width - 60) / slots / series.length > 40;
  const marks = series.flatMap((points, index) => {
    const colour = SERIES_COLOURS[index];
    if (slots > MOST_BARS) {
      const curve = { x: "value", y: view, curve: "step" } as const;
      return [
        plot.areaY(points, { ...curve, fill: colour, fillOpacity: 0.3 }),
        plot.lineY(points, { ...curve, stroke: colour }),
      ];
    }
    const left = ({ value }: Point): number => value - 0.43 * slot + index * bar;
    const labelled = roomy ? points.filter((point) => point[view] > 0) : [];
    return [
      plot.rectY(points, {
        x1: left,
        x2: (point) => left(point) + bar,
        y2: view,
        y1: 0,
        fill: colour,
        ry2: slots < 40 ? 3 : 0,
      }),
      plot.text(labelled, {
        x: (point) => left(point) + bar / 2,
        y: view,
        dy: -9,
        text: (point: Point) => (point[view] < 0.001 ? "<0.1%" : `${number(point[view] * 100, 1)}%`),
      }),
    ];
  });
  const tip = (point: Point, at: number): string =>
    [
      `${VIEWS[view]} ${number(point.value)}`,
      ...series.map(
        (points, index) => `${series.length > 1 ? `${SET_UP_NAMES[index]}: ` : ""}${percent(points[at]?.[view] ?? 0)}`,
      ),
    ].join("\n");
  const ticks = (width - 60) / slots > 12 + 7 * number(high).length ? values : undefined;
  return {
    x: {
      label: title,
      labelAnchor: "center",
      labelArrow: false,
      domain: [low - slot / 2, high + slot / 2],
      ticks,
      tickSize: 0,
      tickFormat: (value: number) => number(value),
    },
    y: { label: null, tickFormat: percentTick, ticks: 4, tickSize: 0, grid: true, zero: true },
    marks: [...marks, plot.ruleY([0]), plot.tip(series[0], plot.pointerX({ x: "value", y: view, title: tip }))],
  };
}

function tableOf(title: string, series: Point[][]): NumberTable {
  const views = Object.keys(VIEWS) as View[];
  const heading = (view: View, index: number): string =>
    (series.length > 1 ? `${SET_UP_NAMES[index]}: ` : "") + VIEWS[view];
  return {
    columns: [title, ...series.flatMap((_, index) => views.map((view) => heading(view, index)))],
    rows: (series[0] ?? []).map(({ value }, at) => [
      { value, text: number(value) },
      ...series.flatMap((points) =>
        views.map((view) => ({ value: points[at]?.[view] ?? 0, text: percent(points[at]?.[view] ?? 0) })),
      ),
    ]),
  };
}

function digest({ mean, distribution, interval }: Spread): string {
  const [median, likely] = [quantile(distribution, 0.5), quantile(distribution, 0.9)];
  return [
    `average ${measureText(mean, false)}${interval ? ` (${interval.map((end) => number(end)).join(" to ")})` : ""}`,
    median !== undefined && `median ${number(median)}`,
    likely !== undefined && `nine times in ten ${number(likely)} or less`,
  ]
    .filter(Boolean)
    .join(" · ");
}

interface SpreadCardProps {
  title: string;
  /** One, or one for each set-up. */
  spreads: Spread[];
  view: View;
}

export function SpreadCard({ title, spreads, view }: SpreadCardProps): ReactNode {
  const series = alignedPoints(spreads.map(({ distribution }) => distribution));
  return (
    <section className="card">
      <h3>{title}</h3>
      <ul className="chart-key">
        {spreads.map((spread, index) => (
          <li key={SET_UP_NAMES[index]}>
            {spreads.length > 1 && (
              <>
                <i style={{ background: SERIES_COLOURS[index] }} /> <strong>{SET_UP_NAMES[index]}</strong>{" "}
              </>
            )}
            {digest(spread)}
          </li>
        ))}
      </ul>
      {(series[0]?.length ?? 0) > 1 && (
        <>
          <Chart
            label={`${title}: the chance of ${VIEWS[view].toLowerCase()} each value`}
            height={220}
            draw={(plot, width) => drawSpread(plot, width, title, visible(series), view)}
          />
          <Numbers title={title} table={() => tableOf(title, series)} />
        </>
      )}
    </section>
  );
}

interface SpreadsProps {
  answers: Answer[];
  view: View;
  onView(view: View): void;
}

/** A chart for each value that all these answers report. */
export function Spreads({ answers, view, onView }: SpreadsProps): ReactNode {
  const names = Object.keys(answers[0]?.values ?? {}).filter((name) => answers.every(({ values }) => values?.[name]));
  if (names.length === 0) return null;
  return (
    <>
      <div className="odds-subhead">
        <h2>The spread</h2>
        <Segmented label="Chance of" options={VIEWS} value={view} onChange={onView} />
      </div>
      <div className="spreads">
        {names.map((name) => (
          <SpreadCard
            key={name}
            title={nameText(name)}
            spreads={answers.map(({ values }) => values?.[name] as Spread)}
            view={view}
          />
        ))}
      </div>
    </>
  );
}
