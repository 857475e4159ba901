import type { PlotOptions } from "@observablehq/plot";
import type { ReactNode } from "react";
import { number, percent } from "../../basics/words.ts";
import type { AmountForecast, Estimate } from "../../campaign/forecast.ts";
import { Chart, type Plot } from "../odds/Chart.tsx";
import { Numbers, type NumberTable } from "../odds/Numbers.tsx";
import { intervalText } from "../odds/Shares.tsx";

type Path = AmountForecast["path"];

function drawPath(plot: Plot, width: number, path: Path): PlotOptions {
  const every = Math.ceil(((Math.max(...path.map(({ date }) => date.length)) * 7 + 24) * path.length) / width);
  const dates = new Map(path.map(({ day, date }) => [day, date]));
  const tip = ({ date, low, median, high }: Path[number]): string =>
    `${date}\n${number(median)}${low === high ? "" : ` (${number(low)} to ${number(high)})`}`;
  return {
    marginLeft: 54,
    marginRight: 30,
    marginBottom: 26,
    x: {
      label: null,
      ticks: [...dates.keys()].filter((_, index) => index % every === 0),
      tickFormat: (day: number) => dates.get(day) ?? "",
    },
    y: {
      label: null,
      grid: true,
      zero: true,
      nice: true,
      ticks: 4,
      tickSize: 0,
      tickFormat: (value: number) => number(value),
    },
    marks: [
      plot.areaY(path, { x: "day", y1: "low", y2: "high", fill: "var(--good-fill)", fillOpacity: 0.25 }),
      plot.ruleY([0]),
      plot.lineY(path, { x: "day", y: "median", stroke: "var(--accent)", strokeWidth: 2.5 }),
      plot.tip(path, plot.pointerX({ x: "day", y: "median", title: tip })),
    ],
  };
}

function tableOf(path: Path): NumberTable {
  return {
    columns: ["Date", "Low (5%)", "Median", "High (95%)"],
    rows: path.map(({ date, low, median, high }) => [
      date,
      ...[low, median, high].map((value) => ({ value, text: number(value) })),
    ]),
  };
}

interface AmountCardProps {
  title: string;
  /** With its unit. */
  median: string;
  amount: AmountForecast;
  /** What there is to fear, and its chance. */
  risk: Estimate & { label: string };
}

/** The purse or one store, from now to the end of the span. */
export function AmountCard({ title, median, amount, risk }: AmountCardProps): ReactNode {
  const { low, high, mean, interval = [mean, mean], path } = amount;
  const [least, most] = interval.map((end) => number(end));
  return (
    <section className="card">
      <h2>{title}</h2>
      <p>
        <span className={`figure${amount.median < 0 ? " owing" : ""}`}>{median}</span>
        {low < high && (
          <span className="muted">
            {" "}
            · {number(low)} to {number(high)} nine times in ten
          </span>
        )}
      </p>
      <ul className="chart-key">
        <li>
          {risk.label} <strong>{percent(risk.chance)}</strong>{" "}
          <span className="muted">({intervalText(risk.interval)})</span>
        </li>
        {least !== most && (
          <li>
            Average <strong>{number(mean)}</strong>{" "}
            <span className="muted">
              ({least} to {most})
            </span>
          </li>
        )}
      </ul>
      <Chart
        label={`${title} over time: the median, and the band that holds nine trials in ten`}
        height={200}
        draw={(plot, width) => drawPath(plot, width, path)}
      />
      <Numbers title={title} table={() => tableOf(path)} />
    </section>
  );
}
