import { expose, proxy } from "comlink";
import { ShelfHost } from "../../host/host.ts";
import { openCopy, saveCopy } from "../../storage/archive.ts";
import { BrowserShelf } from "../../storage/browser-shelf.ts";
import type { Files } from "./connect.ts";
import "./faults.ts";

const shelf = new BrowserShelf();
const host = new ShelfHost(shelf);

const files: Files = {
  save: (campaign) => saveCopy(host, campaign),
  open: (bytes) => openCopy(host, bytes),
  notices: async (campaign) => (await host.open(campaign)).notices,
  original: (campaign) => shelf.original(campaign),
  changed: (campaign) => shelf.changed(campaign),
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
