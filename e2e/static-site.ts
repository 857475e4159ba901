import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { test as base, expect } from "./support/test.ts";

const ROOT = join(import.meta.dirname, "../dist/web");
const SUB_PATH = "/games/menagerie";

interface Site {
  url: string;
  /** Makes the service worker differ, as a new release would. */
  release(): void;
  close(): void;
}

/** `site` is dist/web on a plain file server, under a sub-path. Any request that it cannot answer fails the test. */
export const test = base.extend<{ site: Site }>({
  site: async ({ context }, use) => {
    const faults: string[] = [];
    context.on("weberror", (fault) => faults.push(fault.error().message));
    context.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    let release = 0;
    const app = new Hono()
      .get(`${SUB_PATH}/sw.js`, (c) =>
        c.body(`${readFileSync(join(ROOT, "sw.js"))}\n// ${release}`, 200, { "Content-Type": "text/javascript" }),
      )
      .get(`${SUB_PATH}/*`, serveStatic({ root: ROOT, rewriteRequestPath: (path) => path.slice(SUB_PATH.length) }))
      .notFound((c) => {
        faults.push(`Asked for ${c.req.path}`);
        return c.body(null, 404);
      });
    const server = createServer(getRequestListener(app.fetch, { overrideGlobalObjects: false }));
    await once(server.listen(0, "127.0.0.1"), "listening");
    const close = () => server.close().closeAllConnections();
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}/`;
    await use({ url, close, release: () => void release++ });
    close();
    expect(faults).toEqual([]);
  },
});
