import { memo, type ReactNode } from "react";
import { number, percent } from "../../basics/words.ts";
import type { Answer } from "../../campaign/contract/question.ts";
import type { Spread } from "../../odds/process.ts";
import { quantile } from "../../odds/spread.ts";
import { Segmented } from "../ui/Segmented.tsx";
import { Chart, SERIES_COLOURS } from "./Chart.tsx";
import { SET_UP_NAMES, VIEWS, type View } from "./link.ts";
import { alignedPoints, measureText, type Point, valueName } from "./measures.ts";
import { Numbers, type NumberTable } from "./Numbers.tsx";
import { drawSpread } from "./spread-chart.ts";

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
    likely !== undefined && `90% up to ${number(likely)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

interface SpreadCardProps {
  title: string;
  a: Spread;
  /** When two set-ups are compared. */
  b?: Spread;
  view: View;
}

/** Memoised, since a wide distribution is slow to draw and the screen renders at every key. */
const SpreadCard = memo(function SpreadCard({ title, a, b, view }: SpreadCardProps): ReactNode {
  const spreads = b ? [a, b] : [a];
  const series = alignedPoints(spreads.map(({ distribution }) => distribution));
  return (
    <section className="card">
      <h3>{title}</h3>
      <ul className="chart-key">
        {spreads.map((spread, index) => (
          <li key={SET_UP_NAMES[index]}>
            {b && (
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
            draw={(plot, width) => drawSpread(plot, width, title, series, view)}
          />
          <Numbers title={title} table={() => tableOf(title, series)} />
        </>
      )}
    </section>
  );
});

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
            title={valueName(name)}
            a={answers[0]?.values?.[name] as Spread}
            b={answers[1]?.values?.[name]}
            view={view}
          />
        ))}
      </div>
    </>
  );
}
