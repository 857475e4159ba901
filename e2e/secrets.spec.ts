import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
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

/** Each screen, and a request that shows that it has been drawn. */
const TOUR = {
  "animals/Warg": /query\/sheet {"args":{"name":"Warg"/,
  table: /query\/scene/,
  odds: /query\/answers/,
  ledger: /query\/ledger/,
  journal: /query\/journal {"args":{"last"/,
  rules: /query\/rules/,
};

/** Every request that Bran's page makes on a tour of the app, with its answer. */
async function tourAsBran(browser: Browser, secrets: string[]) {
  const menagerie = new Menagerie();
  const page = await browser.newPage();
  try {
    const act = await makeKeep(menagerie);
    for (const words of secrets) await act(words);
    await act("tame --animal Warg --method force");
    await menagerie.run("advance", "1h", "--dice", "1,12");
    const { origin, keys } = await share(page, menagerie);

    const answers = new Map<string, string>();
    await page.route(/\/api\/(?!.*events)/, async (route) => {
      const [request, response] = [route.request(), await route.fetch()];
      answers.set(`${request.url().replace(origin, "")} ${request.postData()}`, await response.text());
      await route.fulfill({ response });
    });
    await page.goto(`${origin}/#key=${keys[0]}`);
    await expect(page.getByText("Bran's view")).toBeVisible();
    for (const [screen, view] of Object.entries(TOUR)) {
      await page.goto(`${origin}/#/c/table/${screen}`);
      await expect.poll(() => [...answers.keys()].join()).toMatch(view);
    }
    expect([...answers].filter(([, text]) => text.startsWith('{"message"'))).toEqual([]);
    await page.unrouteAll({ behavior: "wait" });
    return answers;
  } finally {
    await page.close();
    await menagerie.dispose();
  }
}

test("two campaigns that differ only in secrets give a player the same responses", async ({ browser }) => {
  test.slow();
  const one = await tourAsBran(browser, ["add-animal --name Warg --threat 2 --resolve 8 --methods force"]);
  const other = await tourAsBran(browser, [
    "add-animal --name Shade --species bear --hidden",
    "add-animal --name Warg --threat 2 --resolve 17 --methods cunning --gm-note cursed",
    "note --text A-secret",
  ]);
  // A page that has moved on may never get round to a request, so only those made on both tours compare.
  const both = [...one.keys()].filter((request) => other.has(request));
  for (const view of Object.values(TOUR)) expect(both.join()).toMatch(view);
  for (const request of both) expect(other.get(request), request).toBe(one.get(request));
});
