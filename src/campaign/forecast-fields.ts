import { field } from "./contract/fields.ts";

/** Apart from the forecast itself, so that a form can show them without loading the engine. */
export const FORECAST_FIELDS = {
  span: field
    .text("How far ahead", { suggestions: ["1w", "1mo", "3mo", "1y", "10y"] })
    .help("Such as 30d, 2 months, or a date."),
  trials: field.integer("Trials", { min: 1, max: 100_000 }).or(1_000).advanced(),
  seed: field.text("Seed").or("1").advanced().help("The same seed gives the same forecast."),
};
