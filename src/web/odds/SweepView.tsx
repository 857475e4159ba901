import type { ReactNode } from "react";
import { count } from "../../basics/words.ts";
import { Badge, Empty, Loading } from "../ui/Notices.tsx";
import { type Dial, dialsOf, endsOf, isRuling, stopsOf, turned } from "./axes.ts";
import { Chart } from "./Chart.tsx";
import { Controls } from "./Controls.tsx";
import { type Axis, inputOf } from "./link.ts";
import { measuresOf } from "./measures.ts";
import { Numbers } from "./Numbers.tsx";
import { drawCurve, drawHeatMap, type Sweep, type SweepRange, sweepTable } from "./sweep-charts.ts";
import { useAnswers } from "./use-answers.ts";
import type { ViewProps } from "./view-props.ts";

const MOST_ON_A_CURVE = 41;
const MOST_ON_A_SIDE = 16;

interface AxisPickerProps {
  label: string;
  dials: Dial[];
  dial: Dial | undefined;
  axis: Axis | undefined;
  /** What picking no input means, where that can be. */
  none?: string;
  onChange(axis: Axis | undefined): void;
}

function AxisPicker({ label, dials, dial, axis, none, onChange }: AxisPickerProps): ReactNode {
  const options = (some: Dial[]): ReactNode =>
    some.map(({ key, spec }) => (
      <option key={key} value={key}>
        {spec.label}
      </option>
    ));
  return (
    <div className="sweep-axis">
      <label className="field">
        <span>{label}</span>
        <select
          value={dial?.key ?? ""}
          onChange={({ target }) => onChange(target.value ? { key: target.value } : undefined)}
        >
          {none && <option value="">{none}</option>}
          {options(dials.filter((one) => !isRuling(one)))}
          {dials.some(isRuling) && <optgroup label="Rulings">{options(dials.filter(isRuling))}</optgroup>}
        </select>
      </label>
      {dial?.numeric &&
        (["from", "to"] as const).map((end, index) => (
          <label key={end} className="field">
            <span>
              <span className="visually-hidden">{dial.spec.label} </span>
              {end}
            </span>
            <input
              type="number"
              step="any"
              value={axis?.[end] ?? ""}
              placeholder={String(endsOf(dial, axis ?? {})[index])}
              onChange={({ target }) => onChange({ ...axis, key: dial.key, [end]: target.value || undefined })}
            />
          </label>
        ))}
    </div>
  );
}

function SweepChart({ sweep }: { sweep: Sweep }): ReactNode {
  const { x, y, measure } = sweep;
  const title = `${measure.label} by ${x.dial.spec.label}${y ? ` and ${y.dial.spec.label}` : ""}`;
  return (
    <div className="stack">
      <h2>{title}</h2>
      <Chart
        label={title}
        height={y ? 90 + 30 * Math.max(4, y.stops.length) : 340}
        draw={(plot, width) => (y ? drawHeatMap(plot, width, sweep, y) : drawCurve(plot, width, sweep))}
      />
      <Numbers title={title} table={() => sweepTable(sweep)} />
    </div>
  );
}

/** One input varied as a curve, or two as a heat map. */
export function SweepView({ asking, rulings, enquiry, change }: ViewProps): ReactNode {
  const { a } = enquiry;
  const dials = dialsOf(asking.question.fields, rulings, a);
  const across = dials.find(({ key }) => key === enquiry.x?.key) ?? dials[0];
  const others = dials.filter((dial) => dial !== across);
  const down = others.find(({ key }) => key === enquiry.y?.key);
  const most = down ? MOST_ON_A_SIDE : MOST_ON_A_CURVE;
  const rangeOf = (dial: Dial, axis: Axis | undefined): SweepRange => ({
    dial,
    stops: stopsOf(dial, axis ?? {}, most),
  });
  const [x, y] = [across && rangeOf(across, enquiry.x), down && rangeOf(down, enquiry.y)];

  const places = (y?.stops ?? [undefined]).flatMap((row) =>
    (x?.stops ?? []).map((column) => {
      const setUp = turned(y && row ? turned(a, y.dial, row) : a, across as Dial, column);
      return { x: column, y: row, input: inputOf(setUp) };
    }),
  );
  const { answers: results, stale } = useAnswers(
    asking,
    places.map(({ input }) => input),
    true,
  );
  if (!x) return <Empty title="Nothing to sweep">This question has no number or choice to vary. Try Compare.</Empty>;

  const found = results.map((result) => ("answer" in result ? measuresOf(result.answer) : []));
  const measures = [...new Map(found.flat().map((one) => [one.key, one])).values()];
  const measure = measures.find(({ key }) => key === enquiry.measure) ?? measures[0];
  const points = places.map((place, index) => ({
    ...place,
    value: stale ? undefined : found[index]?.find(({ key }) => key === measure?.key)?.value,
  }));
  const problems = stale ? [] : results.filter((result) => "problem" in result);
  const simulated = results.some((result) => "answer" in result && result.answer.method === "simulated");
  const working = stale || results.length < places.length;

  return (
    <div className="odds-layout">
      <section className="card odds-headline" aria-label="The sweep" aria-busy={working}>
        <div className="sweep-axes">
          <AxisPicker
            label="Vary"
            dials={dials}
            dial={across}
            axis={enquiry.x}
            onChange={(axis) => change({ x: axis })}
          />
          <AxisPicker
            label="And also"
            none="Nothing else"
            dials={others}
            dial={down}
            axis={enquiry.y}
            onChange={(axis) => change({ y: axis })}
          />
          {measures.length > 1 && (
            <label className="field">
              <span>Show</span>
              <select value={measure?.key} onChange={({ target }) => change({ measure: target.value })}>
                {measures.map(({ key, label }) => (
                  <option key={key} value={key}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          )}
        </div>
        {measure ? <SweepChart sweep={{ x, y, measure, points }} /> : working && <Loading />}
        {working && <progress aria-label="Answers so far" value={stale ? 0 : results.length} max={places.length} />}
        {simulated && (
          <p className="small muted">
            <Badge tone="warn">Simulated</Badge> Some of these were too big to solve exactly.
          </p>
        )}
        {problems[0] && (
          <p className="banner warn">
            No answer for {problems.length} of {count(places.length, "set-up")}. {problems[0].problem}
          </p>
        )}
      </section>
      <Controls title="Set-up" {...{ asking, rulings }} setUp={a} onChange={(setUp) => change({ a: setUp })} />
    </div>
  );
}
