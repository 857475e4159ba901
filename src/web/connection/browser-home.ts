import { proxy, wrap } from "comlink";
import type { Host } from "../../host/host.ts";
import type { Connection, Files } from "./connect.ts";
import "./faults.ts";
import { keepForOffline } from "./offline.ts";
import { followed } from "./status.ts";
import type { WorkerHome } from "./worker.ts";

/** The host runs in a worker, so that a long calculation never freezes the page. */
export function connectInBrowser(): Connection {
  const worker = wrap<WorkerHome>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }));
  const remote = worker.host as unknown as Host;
  const files = worker.files as unknown as Required<Files>;
  void keepForOffline();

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
    files: {
      save: (campaign) => files.save(campaign),
      open: (bytes) => files.open(bytes),
      changed: (campaign) => files.changed(campaign),
    },
  };
}
