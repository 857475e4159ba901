import { field } from "./contract/fields.ts";

/** Apart from the forecast itself, so that a form can show them without loading the engine. */
export const FORECAST_FIELDS = {
  span: field.text("How far ahead", { suggestions: ["1w", "30d", "90d", "1y", "10y"] }).help("Such as 30d, 6w or 1y."),
  trials: field.integer("Trials", { min: 1, max: 100_000 }).or(1_000).advanced(),
  seed: field.text("Seed").or("1").advanced().help("The same seed gives the same forecast."),
};
