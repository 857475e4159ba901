import type { PlotOptions } from "@observablehq/plot";
import { number } from "../../basics/words.ts";
import type { Dial, Stop } from "./axes.ts";
import { type Plot, percentTick } from "./Chart.tsx";
import { type Measure, measureText } from "./measures.ts";
import type { Cell, NumberTable } from "./Numbers.tsx";

export interface SweepRange {
  dial: Dial;
  stops: Stop[];
}

/** `value` is absent where the rules refuse that input, or its answer has yet to come. */
export interface SweepPoint {
  x: Stop;
  y?: Stop;
  value?: number;
}

export interface Sweep {
  x: SweepRange;
  y?: SweepRange;
  measure: Measure;
  /** Row by row. */
  points: SweepPoint[];
}

type Known = SweepPoint & { value: number };

const known = ({ points }: Sweep): Known[] => points.filter((one): one is Known => Number.isFinite(one.value));

const shortText = (value: number, chance: boolean): string =>
  chance ? `${number(value * 100, 0)}%` : number(value, Math.abs(value) < 10 ? 1 : 0);

const widest = ({ stops }: SweepRange): number => 7 * Math.max(...stops.map(({ label }) => label.length));

function tipOf({ x, y, measure }: Sweep): (point: Known) => string {
  return (point) =>
    [
      `${x.dial.spec.label}: ${point.x.label}`,
      ...(y ? [`${y.dial.spec.label}: ${point.y?.label}`] : []),
      `${measure.label}: ${measureText(point.value, measure.chance)}`,
    ].join("\n");
}

/** An axis with a place for each stop. Labels that would collide are slanted, or thinned if they are numbers. */
function stopsAcross(range: SweepRange, room: number): Pick<PlotOptions, "x" | "marginBottom"> {
  const domain = range.stops.map(({ label }) => label);
  const crowding = Math.ceil((widest(range) + 8) / (room / domain.length));
  const slanted = crowding > 1 && !range.dial.numeric;
  const ticks = slanted ? domain : domain.filter((_, index) => index % crowding === 0);
  return {
    marginBottom: slanted ? Math.min(120, 44 + widest(range) * 0.6) : 42,
    x: { type: "band", domain, ticks, label: range.dial.spec.label, tickSize: 0, tickRotate: slanted ? -35 : 0 },
  };
}

/** One input: a curve if it is a number, and bars if it is a choice. */
export function drawCurve(plot: Plot, width: number, sweep: Sweep): PlotOptions {
  const { x: range, measure } = sweep;
  const data = known(sweep);
  const across = stopsAcross(range, width - 60);
  const at = { x: ({ x }: Known): string => x.label, y: "value" };
  const colour = "var(--good-fill)";
  const present = data.filter(({ x }) => String(x.value) === String(range.dial.value));
  const labelled = (width - 60) / range.stops.length > 36 ? data : present;
  return {
    ...across,
    marginTop: 26,
    x: { ...across.x, type: range.dial.numeric ? "point" : "band" },
    y: {
      label: null,
      grid: true,
      zero: true,
      ticks: 5,
      tickSize: 0,
      tickFormat: measure.chance ? percentTick : (value: number) => number(value),
    },
    marks: [
      range.dial.numeric
        ? [
            plot.areaY(data, { ...at, fill: colour, fillOpacity: 0.14 }),
            plot.lineY(data, { ...at, stroke: colour, strokeWidth: 2.5 }),
            plot.dot(data, { ...at, fill: colour, r: 3.5 }),
            plot.dot(present, { ...at, stroke: "var(--ink)", strokeWidth: 2, r: 6.5 }),
          ]
        : plot.barY(data, { ...at, fill: colour, ry2: 3 }),
      plot.text(labelled, { ...at, dy: -15, text: ({ value }: Known) => shortText(value, measure.chance) }),
      plot.ruleY([0]),
      plot.tip(data, plot.pointerX({ ...at, title: tipOf(sweep) })),
    ],
  };
}

export function drawHeatMap(plot: Plot, width: number, sweep: Sweep, rows: SweepRange): PlotOptions {
  const { measure } = sweep;
  const data = known(sweep);
  const values = data.map(({ value }) => value);
  const [low, high] = measure.chance ? [0, 1] : [Math.min(...values), Math.max(...values)];
  const heat = ({ value }: Known): number => (high > low ? (value - low) / (high - low) : 0.5);
  const marginLeft = Math.min(width * 0.4, 34 + widest(rows));
  const at = { x: ({ x }: Known) => x.label, y: ({ y }: Known) => y?.label };
  const across = stopsAcross(sweep.x, width - marginLeft);
  const room = (width - marginLeft) / sweep.x.stops.length;
  const figure = ({ value }: Known): string => shortText(value, measure.chance).replace(room < 36 ? "%" : "", "");
  const order = rows.stops.map(({ label }) => label);
  return {
    ...across,
    marginLeft,
    marginTop: 4,
    marginRight: 2,
    padding: 0.06,
    y: {
      type: "band",
      domain: rows.dial.numeric ? order.toReversed() : order,
      label: rows.dial.spec.label,
      tickSize: 0,
    },
    opacity: { type: "identity" },
    marks: [
      plot.cell(data, {
        ...at,
        fill: "var(--good-fill)",
        fillOpacity: (one: Known) => 0.06 + 0.94 * heat(one),
        r: 3,
        title: tipOf(sweep),
        tip: true,
      }),
      room >= 20
        ? plot.text(data, {
            ...at,
            text: figure,
            fontSize: room < 36 ? 10 : undefined,
            fill: (one: Known) => (heat(one) > 0.68 ? "var(--on-fill)" : "var(--ink)"),
          })
        : null,
    ],
  };
}

export function sweepTable({ x, y, measure, points }: Sweep): NumberTable {
  const cell = ({ value }: SweepPoint): Cell =>
    value === undefined ? "–" : { value, text: measureText(value, measure.chance) };
  const heading = ({ value, label }: Stop): Cell => (typeof value === "number" ? { value, text: label } : label);
  if (!y)
    return { columns: [x.dial.spec.label, measure.label], rows: points.map((one) => [heading(one.x), cell(one)]) };
  return {
    columns: [y.dial.spec.label, ...x.stops.map(({ label }) => `${x.dial.spec.label} ${label}`)],
    rows: y.stops.map((stop) => [heading(stop), ...points.filter((one) => one.y === stop).map(cell)]),
  };
}
