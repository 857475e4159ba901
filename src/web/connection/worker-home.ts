import { expose, proxy } from "comlink";
import { RepositoryHost } from "../../host/host.ts";
import { keepCopy, mergeCopy, openCopy, saveCopy } from "../../storage/archive.ts";
import { BrowserRepository } from "../../storage/browser-repository.ts";
import type { Files } from "./connection.ts";
import "./faults.ts";

const repository = new BrowserRepository();
const host = new RepositoryHost(repository);

const files: Files = {
  save: (campaign) => saveCopy(host, campaign),
  open: (bytes) => openCopy(host, bytes),
  merge: (campaign, copy, options) => mergeCopy(host, campaign, copy, options),
  copy: (copy, name) => keepCopy(host, copy, name),
  partedCopies: async () => [],
  glance: (campaign) => host.glance(campaign),
  shelve: (campaign, shelf) => host.shelve(campaign, shelf),
  destroy: (campaign) => host.destroy(campaign),
  notices: async (campaign) => (await host.open(campaign)).notices,
  dismissNotices: async (campaign, read) => (await host.open(campaign)).dismissNotices(read),
  original: (campaign) => repository.original(campaign),
  changed: (campaign) => repository.changed(campaign),
};

const home = {
  host,
  files,
  watch: async (campaign: string, listener: () => void): Promise<() => void> =>
    proxy(await host.watch(campaign, () => void listener())),
};

export type WorkerHome = typeof home;

export function serveOn(port: MessagePort): void {
  expose(home, port);
}
