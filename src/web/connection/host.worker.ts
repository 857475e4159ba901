// WebKit runs a worker's entry again for each chunk that imports it, so the entry holds nothing that a chunk could want.
addEventListener("message", async ({ ports: [port] }: MessageEvent) =>
  (await import("./worker-home.ts")).serveOn(port as MessagePort),
);
