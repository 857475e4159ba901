import type { Worker } from "node:worker_threads";
import { getRequestListener } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError, Refusal } from "../basics/errors.ts";
import { SerialQueue } from "../basics/serial-queue.ts";
import { RepositoryHost } from "../host/host.ts";
import { linkTo } from "../host/sharing.ts";
import { FolderRepository } from "../storage/folder-repository.ts";
import { EVERYWHERE, LOOPBACK, ownAddress, playersAddresses, readPublicUrl, sameSiteOnly } from "./addresses.ts";
import { api, type Home } from "./api.ts";
import { Keyring } from "./keyring.ts";
import { isFromHere, Listener } from "./listening.ts";
import { upgradeLinks } from "./old-links.ts";
import { PAGE_POLICY } from "./page-policy.ts";
import { pages } from "./pages.ts";
import { QueryRunner } from "./query-runner.ts";
import { SharedCampaign } from "./shared-campaign.ts";

/** The same port each time keeps players' links and the browser's settings good. */
const USUAL_PORTS = [7420, 7421, 7422, 7423, 0];

/** A file can be swapped while nobody has the app open. */
const LOOK_OVER_MS = 1_000;

const HEADERS = Object.entries({
  "Content-Security-Policy": `${PAGE_POLICY}; frame-ancestors 'none'`,
  "Cross-Origin-Resource-Policy": "same-origin",
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "Cache-Control": "no-store",
});

export interface ServeOptions {
  /** A campaign file, or a folder of them. */
  path: string;
  /** The built app. */
  webRoot: string;
  /** 0 takes any that is free. */
  port?: number;
  /** Starts with sharing on, which gives each handler a link, and listens on the local network unless `host` says otherwise. */
  share?: boolean;
  /** The address to listen on. */
  host?: string;
  /** Where a proxy offers this server. It implies sharing, but not listening beyond this machine. */
  publicUrl?: string;
  /** Starts a thread that runs `serveJobs`. Without one, long work holds up the table. */
  startWorker?(): Worker;
  /** Is told what the GM should know of a campaign's file. */
  onNotice?(notice: string): void;
}

export interface Serving {
  /** With the GM's key. */
  url: string;
  /** The players' links for the campaign that changed last. None unless shared. */
  links(): Promise<{ handler: string; url: string }[]>;
  close(): Promise<void>;
}

function explain(fault: Error, c: Context): Response {
  if (fault instanceof HTTPException) return c.json({ message: fault.message }, fault.status);
  if (fault instanceof InputError) return c.json({ message: fault.message, field: fault.field }, 400);
  if (fault instanceof Refusal && fault.open) return c.json({ message: fault.message }, 400);
  if (!c.req.raw.signal.aborted) console.error(fault);
  return c.json({ message: "Something went wrong in the server. Its terminal has the details." }, 500);
}

export async function serve(options: ServeOptions): Promise<Serving> {
  const { path, webRoot, port, share } = options;
  const publicUrl = options.publicUrl === undefined ? undefined : readPublicUrl(options.publicUrl);
  const repository = new FolderRepository(path);
  const host = new RepositoryHost(repository, (key, notice) => options.onNotice?.(`${key}: ${notice}`));
  const keyring = new Keyring(repository.folder);
  const runner = new QueryRunner(repository.folder, options.startWorker);
  const listener = new Listener();
  const sharedCampaigns = new Map<string, SharedCampaign>();
  const hostFor = (on: boolean): string => options.host ?? (on && (share || !publicUrl) ? EVERYWHERE : LOOPBACK);
  const openKeys = (): Promise<void> => keyring.keep().then(() => upgradeLinks(keyring, host));
  let shared = share || publicUrl !== undefined;
  const switching = new SerialQueue();
  if (shared) await openKeys();

  async function switchSharing(on: boolean): Promise<void> {
    if (on) await openKeys();
    await listener.moveTo(hostFor(on));
    shared = on;
    for (const sharedCampaign of sharedCampaigns.values()) sharedCampaign.switched(on);
  }

  const home: Home = {
    host,
    keyring,
    runner,
    isShared: () => shared,
    addresses: () => (shared ? playersAddresses(listener.host, listener.port, publicUrl) : []),
    async share(on, from) {
      if (hostFor(on) === LOOPBACK && listener.host !== LOOPBACK && !isFromHere(from))
        throw new InputError(
          "That would cut this device off too. Switch sharing off on the computer that runs Menagerie.",
        );
      return switching.take(() => switchSharing(on));
    },
    async sharedCampaign(key) {
      const open = await host.open(key);
      const known = sharedCampaigns.get(key);
      const sharedCampaign = known?.open === open ? known : new SharedCampaign(key, open, keyring, runner);
      sharedCampaigns.set(key, sharedCampaign);
      return sharedCampaign;
    },
  };

  const app = new Hono()
    .use((c, next) => {
      for (const [name, value] of HEADERS) c.header(name, value);
      return next();
    })
    .use(sameSiteOnly(listener, publicUrl))
    .route("/api", api(home))
    .route("/", pages(webRoot))
    .onError(explain);
  listener.server.on("request", getRequestListener(app.fetch));
  await listener.listen(hostFor(shared), port === undefined ? USUAL_PORTS : [port]);
  const lookingOver = setInterval(() => host.lookOver(), LOOK_OVER_MS).unref();

  return {
    url: linkTo(ownAddress(listener.host, listener.port), keyring.gmKey),
    async links() {
      const [address] = home.addresses();
      const latest = (await host.campaigns()).find(({ problem, shelf }) => !problem && !shelf);
      if (!address || !latest) return [];
      const invitations = await (await home.sharedCampaign(latest.key)).invitations();
      return invitations.flatMap(({ handler, key }) => (key ? { handler, url: linkTo(address, key) } : []));
    },
    async close() {
      await Promise.all([listener.close(), runner.close()]);
      clearInterval(lookingOver);
      await host.lookOver();
    },
  };
}
