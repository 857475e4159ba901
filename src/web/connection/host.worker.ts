// WebKit runs a worker's entry again for each chunk that imports it, so the entry holds nothing that a chunk could want.
addEventListener("message", ({ ports: [port] }: MessageEvent) =>
  import("./worker-home.ts").then(
    ({ serveOn }) => serveOn(port as MessagePort),
    () => postMessage("failed"),
  ),
);
