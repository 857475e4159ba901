import { proxy, wrap } from "comlink";
import type { Host } from "../../host/host.ts";
import type { Connection, Files } from "./connection.ts";
import "./faults.ts";
import { reloadWhenIdle } from "./scripts.ts";
import { followed } from "./status.ts";
import type { WorkerHome } from "./worker-home.ts";

/** Held so that the browser never takes it for idle and ends it. */
let thread: Worker | undefined;

function startThread(port: MessagePort): void {
  thread = new Worker(new URL("../worker.ts", import.meta.url), { type: "module" });
  thread.postMessage(null, [port]);
  // It speaks here only to say that its script could not be had.
  for (const failure of ["error", "message"]) thread.addEventListener(failure, () => void reloadWhenIdle());
  // WebKit freezes the worker of a page that it keeps for Back. Frozen within a transaction, it would lock every other page out of the campaigns.
  addEventListener("pagehide", () => thread?.terminate());
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** The host runs in a worker, so that a long calculation never freezes the page. */
export function connectInBrowser(): Connection {
  // The port holds calls until the worker has loaded.
  const { port1, port2 } = new MessageChannel();
  startThread(port2);
  const worker = wrap<WorkerHome>(port1);
  const remote = worker.host as unknown as Host;
  const files = worker.files as unknown as Required<Files>;

  return {
    home: "browser",
    host: {
      campaigns: () => remote.campaigns(),
      create: (campaign) => remote.create(campaign),
      query: (target, name, args) => remote.query(target, name, args),
      submit: (seat, submission) => followed(remote.submit(seat, submission)),
      import: (campaign, sources, options, commit) => remote.import(campaign, sources, options, commit),
      async watch(campaign, listener) {
        const stop = await worker.watch(campaign, proxy(listener));
        return () => void stop();
      },
    },
    files,
    preload: () => worker.loadAllParts(),
  };
}
