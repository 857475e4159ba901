// A stub, for the same reason as connection/host.worker.ts.
addEventListener("message", async ({ data }: MessageEvent) => (await import("./forecasting.ts")).forecastFor(data));
