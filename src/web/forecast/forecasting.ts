import { InputError } from "../../basics/errors.ts";
import type { Mix } from "../../campaign/contract/ruleset.ts";
import { type Forecast, Forecaster, type ForecastOptions } from "../../campaign/forecast.ts";
import type { Snapshot } from "../../campaign/queries.ts";
import type { State } from "../../campaign/state/state.ts";
import { registry } from "../../rulesets/registry.ts";

export interface ForecastJob {
  snapshot: Snapshot;
  options: ForecastOptions;
}

/** The forecast so far, out of `of` trials. */
export type ForecastProgress = { forecast: Forecast; of: number } | { message: string; field?: string };

/** Milliseconds between reports. */
const SLICE = 300;

async function play({ snapshot, options }: ForecastJob): Promise<void> {
  const collections = Object.entries(snapshot.state).map(([name, pairs]) => [name, new Map<string, unknown>(pairs)]);
  const state = Object.fromEntries(collections) as State;
  const forecaster = new Forecaster(
    await registry.mixedRuleset(snapshot.ruleset, state.campaign.get("modules") as Mix),
    state,
    options,
  );
  while (!forecaster.finished) {
    forecaster.playFor(SLICE);
    postMessage({ forecast: forecaster.result(), of: forecaster.trials } satisfies ForecastProgress);
  }
}

export function forecastFor(job: ForecastJob): void {
  play(job).catch((fault: Error) => {
    const field = fault instanceof InputError ? fault.field : undefined;
    postMessage({ message: fault.message, field } satisfies ForecastProgress);
  });
}
