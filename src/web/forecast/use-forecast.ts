import { useEffect, useRef, useState } from "react";
import type { Forecast, ForecastOptions } from "../../campaign/forecast.ts";
import type { FieldProblem } from "../forms/Fields.tsx";
import { useCampaign, useConnection } from "../state/session.ts";
import type { ForecastJob, ForecastProgress } from "./forecasting.ts";

interface Progress {
  running: boolean;
  /** From the trials played so far, of `of`. */
  forecast?: Forecast;
  of?: number;
  problem?: FieldProblem;
}

interface Forecasting extends Progress {
  /** The campaign has changed since the forecast was begun. */
  outdated: boolean;
  start(options: ForecastOptions): void;
  /** Keeps what the trials so far have shown. */
  cancel(): void;
}

/** Runs a forecast in a worker of its own, so that it can be ended at any moment. */
export function useForecast(): Forecasting {
  const { host } = useConnection();
  const { seat, revision } = useCampaign();
  const worker = useRef<Worker>(undefined);
  const [progress, setProgress] = useState<Progress>({ running: false });
  const [begunAt, setBegunAt] = useState(revision);
  useEffect(() => () => worker.current?.terminate(), []);

  function start(options: ForecastOptions): void {
    worker.current?.terminate();
    const mine = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
    worker.current = mine;
    const report = (now: Progress): void => {
      if (worker.current === mine) setProgress(now);
      if (!now.running) mine.terminate();
    };
    const fail = (problem: FieldProblem): void => report({ running: false, problem });
    mine.onmessage = ({ data }: MessageEvent<ForecastProgress>) =>
      "forecast" in data ? report({ ...data, running: data.forecast.trials < data.of }) : fail(data);
    mine.onerror = () => fail({ message: "The forecast could not start. Reload the page and try again." });
    setBegunAt(revision);
    report({ running: true });
    host
      .query(seat, "snapshot", {})
      .then((snapshot) => mine.postMessage({ snapshot, options } satisfies ForecastJob), fail);
  }

  function cancel(): void {
    worker.current?.terminate();
    worker.current = undefined;
    setProgress((was) => ({ ...was, running: false }));
  }

  return { ...progress, outdated: begunAt !== revision, start, cancel };
}
