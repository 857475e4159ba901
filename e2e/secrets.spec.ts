import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { OPEN_TO_PLAYERS, ROUTES, requestFor } from "../test/server/routes.ts";
import { KEEP, makeKeep } from "./keep.ts";
import { Menagerie } from "./support/menagerie.ts";
import { expect, test } from "./support/test.ts";

/** Calls the server from within the page. */
function call(page: Page, key: string | undefined, { method, path, body }: ReturnType<typeof requestFor>) {
  return page.evaluate(
    async ([route, init]) => {
      const response = await fetch(route, init);
      const streams = response.headers.get("Content-Type") === "text/event-stream";
      if (streams) await response.body?.cancel();
      return { status: response.status, text: streams ? "" : await response.text() };
    },
    [`api/${path}`, { method, body, headers: key ? { Authorization: `Bearer ${key}` } : undefined }] as const,
  );
}

async function share(page: Page, menagerie: Menagerie) {
  const { origin, hash } = new URL(await menagerie.serve("--share"));
  const gm = hash.replace("#key=", "");
  await page.goto(origin);
  const { text } = await call(page, gm, requestFor("GET /campaigns/:campaign/links", KEEP));
  return { origin, gm, keys: JSON.parse(text).links.map(({ key }: { key: string }) => key) as string[] };
}

test("every route, with no key, a revoked key and another player's key", async ({ page, menagerie }) => {
  const act = await makeKeep(menagerie);
  await act("add-handler --name Isolde");
  await act("start-scene");
  const { gm, keys } = await share(page, menagerie);
  const [bran, isolde] = keys;
  await call(page, gm, requestFor("POST /campaigns/:campaign/links", KEEP));
  const before = readFileSync(join(menagerie.folder, KEEP), "utf8");

  for (const route of ROUTES) {
    const status = async (key: string | undefined, campaign: string) =>
      (await call(page, key, requestFor(route, campaign))).status;
    expect([await status(undefined, KEEP), await status(bran, "table")], route).toEqual([401, 401]);
    expect(await status(isolde, "table"), route).toBe(OPEN_TO_PLAYERS.includes(route) ? 200 : 403);
    if (route.includes(":campaign")) expect(await status(isolde, KEEP), route).toBe(403);
  }
  expect(readFileSync(join(menagerie.folder, KEEP), "utf8")).toBe(before);
});

/** Each screen, by its heading, and the view that it is drawn from. */
const TOUR = [
  ["animals/Warg", "Warg", "sheet"],
  ["table", "Table", "scene"],
  ["odds", "Odds", "answers"],
  ["ledger", "Ledger", "ledger"],
  ["journal", "Journal", "journal"],
  ["rules", "Rules", "rules"],
] as const;

/** Takes Bran's page round the app, and adds each request that it makes to `made`. Resolves to a way to ask as Bran. */
async function tourAsBran(page: Page, menagerie: Menagerie, secrets: string[], made: Set<string>) {
  const act = await makeKeep(menagerie);
  for (const words of secrets) await act(words);
  await act("tame --animal Warg --method force");
  await menagerie.run("advance", "1h", "--dice", "1,12");
  const { origin, keys } = await share(page, menagerie);

  const paths: string[] = [];
  page.on("request", (request) => {
    const path = /\/api\/(?!.*events)(.*)/.exec(request.url())?.[1];
    if (!path) return;
    paths.push(path);
    made.add(JSON.stringify({ method: request.method(), path, body: request.postData() ?? undefined }));
  });
  await page.goto("about:blank");
  await page.goto(`${origin}/#key=${keys[0]}`);
  await expect(page.getByText("Bran's view")).toBeVisible();
  for (const [screen, heading, view] of TOUR) {
    await page.goto(`${origin}/#/c/table/${screen}`);
    await expect(page.getByRole("main").getByRole("heading", { name: heading }).first()).toBeVisible();
    await expect(page.locator(".loading")).toHaveCount(0);
    await expect.poll(() => paths).toContain(`campaigns/table/query/${view}`);
  }
  return (request: string) => call(page, keys[0], JSON.parse(request));
}

test("two campaigns that differ only in secrets give a player the same responses", async ({
  page,
  context,
  menagerie,
}) => {
  test.slow();
  const second = new Menagerie();
  try {
    const made = new Set<string>();
    const plain = ["add-animal --name Warg --threat 2 --resolve 8 --methods force"];
    const secretive = [
      "add-animal --name Shade --species bear --hidden",
      "add-animal --name Warg --threat 2 --resolve 17 --methods cunning --gm-note cursed",
      "note --text A-secret",
    ];
    const one = await tourAsBran(page, menagerie, plain, made);
    const other = await tourAsBran(await context.newPage(), second, secretive, made);
    // Which requests a page gets round to before it moves on is a matter of timing, so each is put to both servers.
    for (const [, , view] of TOUR) expect([...made].join()).toContain(`query/${view}`);
    for (const request of [...made]) {
      const answer = await one(request);
      expect(answer.status, request).toBe(200);
      expect(await other(request), request).toEqual(answer);
    }
  } finally {
    await second.dispose();
  }
});
