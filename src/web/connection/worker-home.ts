import { expose, proxy } from "comlink";
import { RepositoryHost } from "../../host/host.ts";
import { BrowserRepository } from "../../storage/browser-repository.ts";
import type { Files } from "./connection.ts";
import "./faults.ts";
import { loadAllParts, loadingAsNeeded, loadSparingly, onDemand } from "../../basics/on-demand.ts";

const copies = onDemand(() => import("../../storage/copies.ts"));

loadSparingly();
const repository = new BrowserRepository();
const host = new RepositoryHost(repository);

const files: Files = {
  save: async (campaign) => (await loadingAsNeeded(copies)).saveCopy(host, campaign),
  open: async (bytes) => (await loadingAsNeeded(copies)).openCopy(host, bytes),
  merge: async (campaign, copy, options) => (await loadingAsNeeded(copies)).mergeCopy(host, campaign, copy, options),
  copy: async (copy, name) => (await loadingAsNeeded(copies)).keepCopy(host, copy, name),
  partedCopies: async () => [],
  glance: (campaign) => host.glance(campaign),
  setArchiveState: (campaign, shelf) => host.setArchiveState(campaign, shelf),
  destroy: (campaign) => host.destroy(campaign),
  notices: async (campaign) => (await host.open(campaign)).notices,
  dismissNotices: async (campaign, read) => (await host.open(campaign)).dismissNotices(read),
  original: (campaign) => repository.original(campaign),
  changed: (campaign) => repository.changed(campaign),
};

const home = {
  host,
  files,
  loadAllParts,
  watch: async (campaign: string, listener: () => void): Promise<() => void> =>
    proxy(await host.watch(campaign, () => void listener())),
};

export type WorkerHome = typeof home;

export function serveOn(port: MessagePort): void {
  expose(home, port);
}
