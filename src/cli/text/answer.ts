import { number, percent, titled } from "../../basics/words.ts";
import { forecastBars } from "../../campaign/contract/forecast-bars.ts";
import { type Answer, isChance } from "../../campaign/contract/question.ts";
import type { AmountForecast, Estimate, Forecast } from "../../campaign/forecast.ts";
import type { Spread } from "../../odds/process.ts";
import { quantile } from "../../odds/spread.ts";
import { styled } from "../terminal.ts";
import { bar, columns, indented, section } from "./layout.ts";

const BAR_WIDTH = 30;
const MOST_BARS = 24;

function spreadRow([name, { mean, distribution, interval }]: [string, Spread]): string[] {
  const at = (share: number): string => {
    const value = quantile(distribution, share);
    return value === undefined ? "" : number(value);
  };
  return [
    name,
    number(mean),
    at(0.5),
    at(0.9),
    interval ? `mean within ${number(interval[0])} to ${number(interval[1])}` : "",
  ];
}

function histogram([name, { distribution }]: [string, Spread]): string[] {
  const { labels, series } = forecastBars([{ label: name, tone: "plain", distribution }], number, MOST_BARS);
  const chances = series[0]?.chances ?? [];
  const tallest = Math.max(...chances);
  return section(
    titled(name),
    columns(chances.map((chance, index) => [labels[index], percent(chance), bar(chance / tallest, BAR_WIDTH)])),
  );
}

export function answerLines({
  summary,
  method,
  trials,
  outcomes = {},
  intervals,
  values = {},
  figures = {},
  tables = [],
  working,
}: Answer): string[] {
  const outcomeRows = Object.entries(outcomes).map(([name, chance]) => [
    name,
    percent(chance),
    intervals?.[name]?.map(percent).join(" to "),
    bar(chance, BAR_WIDTH),
  ]);
  const spreads = Object.entries(values);
  return [
    styled("bold", summary),
    ...(method === "simulated"
      ? [`Simulated${trials ? ` over ${number(trials)} trials` : ""}, with 95% intervals.`]
      : []),
    ...section("Outcomes", columns(outcomeRows)),
    ...section(
      "Figures",
      columns(
        Object.entries(figures).map(([name, value]) => [
          titled(name),
          isChance(name) ? percent(value) : number(value, 4),
        ]),
      ),
    ),
    ...section(
      "Spread",
      spreads.length > 0 ? columns(spreads.map(spreadRow), ["", "mean", "median", "9 in 10", ""]) : [],
    ),
    ...spreads.slice(0, 1).flatMap(histogram),
    ...tables.flatMap(({ title, columns: heading, rows }) => section(title, columns(rows, heading))),
    ...section("Working", indented(working)),
  ];
}

export function forecastLines({ summary, trials, seed, purse, stores, animals }: Forecast): string[] {
  const estimate = ({ chance, interval }: Estimate): string =>
    `${percent(chance)} (${interval.map(percent).join(" to ")})`;
  const amounts = ({ mean, low, median, high }: AmountForecast): string[] =>
    [mean, low, median, high].map((value) => number(value));
  const rows = [
    [`Purse (${purse.coin})`, ...amounts(purse), `in debt: ${estimate(purse.debt)}`],
    ...stores.map((store) => [
      `${titled(store.supply)} (${store.unit})`,
      ...amounts(store),
      `empty: ${estimate(store.empty)}`,
    ]),
  ];
  const fates = animals.map(({ name, badges }) => [
    name,
    badges.map((one) => `${one.badge} ${estimate(one)}`).join(", "),
  ]);
  return [
    styled("bold", summary),
    `Simulated over ${number(trials)} trials with seed ${seed}, with 95% intervals.`,
    ...section("Purse and stores", columns(rows, ["", "mean", "5%", "median", "95%", ""])),
    ...section("Animals", columns(fates)),
  ];
}
