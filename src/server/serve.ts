import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { HTTPException } from "hono/http-exception";
import { InputError, Refusal } from "../basics/errors.ts";
import { RepositoryHost } from "../host/host.ts";
import type { OpenCampaign } from "../host/open-campaign.ts";
import { linkTo } from "../host/sharing.ts";
import { codeOf } from "../storage/disk.ts";
import { FolderRepository } from "../storage/folder-repository.ts";
import { EVERYWHERE, LOOPBACK, ownAddress, playersAddresses, readPublicUrl, sameSiteOnly } from "./addresses.ts";
import { api, type Home } from "./api.ts";
import { Keyring } from "./keyring.ts";
import { upgradeLinks } from "./old-links.ts";
import { PAGE_POLICY } from "./page-policy.ts";
import { pages } from "./pages.ts";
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
  /** Gives each handler a link, and listens on the local network unless `host` says otherwise. */
  share?: boolean;
  /** The address to listen on. */
  host?: string;
  /** Where a proxy offers this server. It implies sharing, but not listening beyond this machine. */
  publicUrl?: string;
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
  console.error(fault);
  return c.json({ message: "Something went wrong in the server. Its terminal has the details." }, 500);
}

async function listen(server: Server, host: string, ports: number[]): Promise<void> {
  for (const port of ports) {
    try {
      await once(server.listen(port, host), "listening");
      return;
    } catch (fault) {
      if (codeOf(fault) !== "EADDRINUSE")
        throw new InputError(`Could not listen on ${host}, port ${port}: ${(fault as Error).message}`);
    }
  }
  throw new InputError(`Port ${ports[0]} is in use. Choose another with --port, or leave it out.`);
}

export async function serve(options: ServeOptions): Promise<Serving> {
  const { path, webRoot, port, share, host: bound = share ? EVERYWHERE : LOOPBACK } = options;
  const publicUrl = options.publicUrl === undefined ? undefined : readPublicUrl(options.publicUrl);
  const shared = share || publicUrl !== undefined;
  const repository = new FolderRepository(path);
  const host = new RepositoryHost(repository, (key, notice) => options.onNotice?.(`${key}: ${notice}`));
  const keyring = await Keyring.open(shared ? repository.folder : undefined);
  await upgradeLinks(keyring, host);
  const server = createServer();
  const portInUse = (): number => (server.address() as AddressInfo).port;

  const sharedCampaigns = new WeakMap<OpenCampaign, SharedCampaign>();
  const home: Home = {
    host,
    keyring,
    addresses: shared ? () => playersAddresses(bound, portInUse(), publicUrl) : undefined,
    async sharedCampaign(key) {
      const open = await host.open(key);
      const sharedCampaign = sharedCampaigns.get(open) ?? new SharedCampaign(key, open, keyring);
      sharedCampaigns.set(open, sharedCampaign);
      return sharedCampaign;
    },
  };

  const app = new Hono()
    .use((c, next) => {
      for (const [name, value] of HEADERS) c.header(name, value);
      return next();
    })
    .use(sameSiteOnly(bound, publicUrl))
    .route("/api", api(home))
    .route("/", pages(webRoot))
    .onError(explain);
  server.on("request", getRequestListener(app.fetch));
  await listen(server, bound, port === undefined ? USUAL_PORTS : [port]);
  const lookingOver = setInterval(() => host.lookOver(), LOOK_OVER_MS).unref();

  return {
    url: linkTo(ownAddress(bound, portInUse()), keyring.gmKey),
    async links() {
      const [address] = home.addresses?.() ?? [];
      const latest = (await host.campaigns()).find(({ problem, shelf }) => !problem && !shelf);
      if (!address || !latest) return [];
      const invitations = await (await home.sharedCampaign(latest.key)).invitations();
      return invitations.flatMap(({ handler, key }) => (key ? { handler, url: linkTo(address, key) } : []));
    },
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
      clearInterval(lookingOver);
      await host.lookOver();
    },
  };
}
