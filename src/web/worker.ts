// The host and each forecast run in workers of their own. They share this entry, so that the rules are built and stored once.
// WebKit runs a worker's entry again for each chunk that imports it, so the entry holds nothing that a chunk could want.
addEventListener("message", async ({ data, ports: [port] }: MessageEvent) => {
  if (!port) return (await import("./forecast/forecasting.ts")).forecastFor(data);
  await import("./connection/worker-home.ts").then(
    ({ serveOn }) => serveOn(port),
    () => postMessage("failed"),
  );
});
