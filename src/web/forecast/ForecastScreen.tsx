import { type ReactNode, useEffect, useState } from "react";
import { capitalised, count, measured, number, percent, titled } from "../../basics/words.ts";
import { specsOf } from "../../campaign/contract/field.ts";
import type { AnimalForecast, Forecast, ForecastOptions } from "../../campaign/forecast.ts";
import { FORECAST_FIELDS } from "../../campaign/forecast-fields.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import { Fields } from "../forms/Fields.tsx";
import { intervalText, Shares } from "../odds/Shares.tsx";
import { Portrait } from "../pictures/Portrait.tsx";
import { hrefTo } from "../state/route.ts";
import { Form } from "../ui/Form.tsx";
import { Badge, Empty } from "../ui/Notices.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { useShowMore } from "../ui/ShowMore.tsx";
import { AmountCard } from "./AmountCard.tsx";
import { useForecast } from "./use-forecast.ts";
import "./forecast.css";

const SPANS: Record<string, string> = { "1w": "Week", "1mo": "Month", "3mo": "Season", "1y": "Year" };
const FIELDS = specsOf(FORECAST_FIELDS);
const MOST_BADGES = 6;
const AT_FIRST = { span: "1mo" };

function Outlook({ animal: { from, statuses, badges } }: { animal: AnimalForecast }): ReactNode {
  const finer = badges.length > statuses.length ? badges.slice(0, MOST_BADGES) : [];
  const [only, another] = statuses;
  return (
    <div className="outlook-chances">
      {only?.status === from && !another ? (
        finer.length === 0 && (
          <p className="muted">
            <Badge tone={only.tone}>{badges[0]?.badge}</Badge> in every trial
          </p>
        )
      ) : (
        <Shares shares={statuses.map(({ status, ...share }) => ({ ...share, label: titled(status) }))} />
      )}
      {finer.length > 0 && (
        <ul className="chart-key">
          {finer.map(({ badge, chance, interval }) => (
            <li key={badge}>
              {badge} <strong>{percent(chance)}</strong> <span className="muted">({intervalText(interval)})</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

function Animals({ animals, date }: { animals: AnimalForecast[]; date: string }): ReactNode {
  const changes = ({ from, statuses, badges }: AnimalForecast): number =>
    2 * Number(statuses.some(({ status }) => status !== from)) + Number(badges.length > 1);
  const { shown, more } = useShowMore(animals.toSorted((a, b) => changes(b) - changes(a)));
  return (
    <section className="card">
      <h2>The animals on {date}</h2>
      <ul className="outlook-animals">
        {shown.map((animal) => (
          <li key={animal.name}>
            <Portrait name={animal.name} kind={animal.kind} />
            <div className="outlook-name">
              <a href={hrefTo("animals", [animal.name])}>{animal.name}</a>
              <p className="muted small">Now {titled(animal.from).toLowerCase()}</p>
            </div>
            <Outlook animal={animal} />
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

function Results({ forecast: { purse, stores, animals, date } }: { forecast: Forecast }): ReactNode {
  if (animals.length === 0 && stores.length === 0 && purse.debt.chance === 0)
    return (
      <Empty title="No animals to follow" icon="forecast">
        Add one, and this shows what it will cost and how its projects may end.
      </Empty>
    );
  return (
    <>
      <div className="spreads">
        <AmountCard
          title="The purse"
          median={`${number(purse.median)} ${purse.coin}`}
          amount={purse}
          risk={{ ...purse.debt, label: "In debt" }}
        />
        {stores.map((store) => (
          <AmountCard
            key={store.supply}
            title={`${capitalised(store.supply)} in the stores`}
            median={measured(store.median, store.unit)}
            amount={store}
            risk={{ ...store.empty, label: "Run out" }}
          />
        ))}
      </div>
      {animals.length > 0 && <Animals animals={animals} date={date} />}
    </>
  );
}

function Forecasts(): ReactNode {
  const [values, setValues] = useState<RawInput>(AT_FIRST);
  const { forecast, of = 1, running, problem, outdated, start, cancel } = useForecast();
  const run = (options: RawInput): void => {
    setValues(options);
    start(options as unknown as ForecastOptions);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: the screen opens on a first forecast.
  useEffect(() => start(AT_FIRST), []);

  return (
    <div className="outlook">
      <Form className="card" onSubmit={() => run(values)}>
        <Segmented
          label="Usual spans"
          options={SPANS}
          value={String(values.span)}
          onChange={(span) => run({ ...values, span })}
        />
        <Fields fields={FIELDS} values={values} onChange={setValues} problem={problem} />
        <div className="row">
          <button type="submit" className="primary">
            Forecast
          </button>
          {running && (
            <button type="button" onClick={cancel}>
              Cancel
            </button>
          )}
        </div>
        {running && <progress aria-label="Trials played" value={forecast?.trials ?? 0} max={of} />}
        <p className="muted small">
          The campaign is played forward many times, and is not changed. Projects and queues run on, each decision takes
          its default, and nothing new is started.
        </p>
      </Form>
      {forecast && (
        <div className="stack">
          {outdated && <p className="banner warn">The campaign has changed since. Forecast again to take that in.</p>}
          <section className="card" aria-label="The forecast" aria-live="polite" aria-busy={running}>
            <p className="odds-sentence">{forecast.summary}</p>
            <p className="muted small">
              <Badge tone="warn">Simulated</Badge>{" "}
              {forecast.trials < of && `${running ? "So far" : "Cancelled after"} ${number(forecast.trials)} of `}
              {count(of, "trial")}, with seed {forecast.seed}. Brackets below hold 95% intervals, which more trials
              narrow.
            </p>
          </section>
          <Results forecast={forecast} />
        </div>
      )}
    </div>
  );
}

export default function ForecastScreen(): ReactNode {
  return (
    <div className="screen">
      <h1>Forecast</h1>
      <Forecasts />
    </div>
  );
}
