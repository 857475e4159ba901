import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { SERVER_MARK } from "../host/sharing.ts";

/** The built app. Its page is marked, so that it talks to this server and not to the browser's own storage. */
export function pages(webRoot: string): Hono {
  return new Hono()
    .use(compress())
    .on("GET", ["/", "/index.html"], async (c) => {
      const page = await readFile(join(webRoot, "index.html"), "utf8").catch(() => undefined);
      if (!page) return c.text('The app has not been built. Run "npm run build" and reload.', 503);
      return c.html(page.replace("<head>", `<head><meta name="${SERVER_MARK}">`));
    })
    .get("/assets/*", async (c, next) => {
      await next();
      // Their names change with their content.
      if (c.res.ok) c.header("Cache-Control", "max-age=31536000, immutable");
    })
    .get("*", serveStatic({ root: webRoot }));
}
