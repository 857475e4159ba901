import { appendFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser, Page } from "@playwright/test";
import { KEEP, makeKeep } from "./keep.ts";
import { launchOptions } from "./support/chromium.ts";
import type { Menagerie } from "./support/menagerie.ts";
import { button, dialog, expect, expectAccessible, fill, goTo, PHONE, send, tapDice, test } from "./support/test.ts";

const main = (page: Page) => page.getByRole("main");
const tap = (page: Page, label: string | RegExp) => button(main(page), label).first().click();
const requests = (page: Page) => page.getByRole("region", { name: "Requests" });

// Browsers trust loopback as they trust HTTPS. Under another name it is as bare as a home network.
const LAN_NAME = "table.test";
const args = [...(launchOptions.args ?? []), "--no-proxy-server", `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`];
test.use({ launchOptions: { ...launchOptions, args } });

test.afterEach(({ browser }) => Promise.all(browser.contexts().map((context) => context.close())));

/** Opens the only campaign as the GM, at the players' links. */
async function host(gm: Page, menagerie: Menagerie, ...flags: string[]) {
  const address = await menagerie.serve("--share", ...flags);
  await gm.goto(address);
  await gm.locator("a.tile").click();
  await expect(button(gm, "+1 day")).toBeVisible();
  await goTo(gm, "Share");
  return new URL(address);
}

async function joinAs(handler: string, gm: Page, browser: Browser, heard: string[] = []) {
  const page = await (await browser.newContext(PHONE)).newPage();
  page.on("response", async (response) => {
    if (/\/api\/(?!.*events)/.test(response.url())) heard.push(await response.text().catch(() => ""));
  });
  await page.goto(await gm.getByRole("textbox", { name: `Link for ${handler}` }).inputValue());
  await expect(page.getByText(`${handler}'s view`)).toBeVisible();
  return page;
}

test("a GM and two players play a scene", async ({ page: gm, browser, menagerie }) => {
  test.slow();
  const act = await makeKeep(menagerie);
  await act("add-handler --name Isolde --wisdom 4");
  await act("add-animal --name Needle --species hawk --owner Isolde --trained Hunting --control cunning");
  await act("add-animal --name Warg --threat 2 --resolve 8 --methods force --gm-note cursed-by-the-hag");
  await act("add-animal --name Shade --species bear --hidden");
  const { port } = new URL(await menagerie.serve());
  await menagerie.stop();
  await host(gm, menagerie, "--port", port, "--public-url", `http://${LAN_NAME}:${port}`);
  const heard: string[] = [];
  const bran = await joinAs("Bran", gm, browser, heard);
  const isolde = await joinAs("Isolde", gm, browser, heard);
  expect(await bran.evaluate(() => isSecureContext)).toBe(false);
  expect(bran.url()).not.toContain("key=");
  await expect(gm.getByText("At the table")).toHaveCount(2);
  await expectAccessible(gm);

  await test.step("the server rolls for Bran, and everyone sees it", async () => {
    for (const page of [gm, bran, isolde]) await goTo(page, "Table");
    await tap(gm, "Start combat");
    await button(bran.locator(".decision", { hasText: "Bran rolls" }), /^Roll for control/).click();
    for (const page of [gm, bran, isolde]) await expect(main(page)).toContainText(/Bran (holds|loses hold)/);
  });

  await test.step("once the GM allows it, Isolde types her own dice", async () => {
    await goTo(gm, "Share");
    await tap(gm, "They may type them");
    await expect(button(gm, "They may type them")).toHaveAttribute("aria-pressed", "true");
    await goTo(gm, "Table");
    await button(isolde.locator(".decision", { hasText: "Isolde rolls" }), /^Type my die/).click();
    await tapDice(isolde, 12, 1);
    for (const page of [gm, bran]) await expect(main(page)).toContainText("Isolde holds Needle");
  });

  await test.step("a half-filled form outlasts another's action", async () => {
    await button(bran, "Hurt or heal Dog 2").click();
    await fill(dialog(bran), { "What happened": "a goblin's arrow" });
    await tap(gm, "Next round");
    await expect(bran.getByRole("heading", { name: "Round 2" })).toBeAttached();
    await send(bran);
    await expect(main(gm)).toContainText("Dog 2 is hurt: a goblin's arrow");
    await tap(gm, "End the scene");
  });

  await test.step("what needs the GM is asked for, and accepted or refused", async () => {
    for (const page of [bran, isolde]) {
      await goTo(page, "Animals");
      await page.getByRole("link", { name: /Warg/ }).first().click();
      await tap(page, /^Force/);
      await expect(requests(page)).toContainText("Waiting for the GM");
    }
    const asked = (name: string) =>
      requests(gm)
        .getByRole("listitem")
        .filter({ hasText: `${name} asks` });
    await expect(asked("Bran")).toContainText(/Tame.*Warg.*Force/);
    await expectAccessible(gm);
    await expectAccessible(bran);
    await button(asked("Isolde"), "Refuse").click();
    await dialog(gm).getByRole("textbox").fill("Bran got there first.");
    await send(gm);
    await expect(requests(isolde)).toContainText(/refused.*Bran got there first/);
    await button(asked("Bran"), "Accept").click();
    await expect(requests(bran)).toContainText("The GM accepted");
    await expect(main(bran)).toContainText("Bran sets out to tame Warg");
    await expect(requests(gm).getByRole("listitem")).toHaveCount(0);
  });

  await test.step("a revoked link stops at once", async () => {
    await goTo(gm, "Share");
    await button(gm.getByRole("region", { name: "Isolde" }), "Revoke").click();
    await expect(isolde.getByText("This link no longer works")).toBeVisible();
    await gm.setViewportSize(PHONE.viewport);
    await expectAccessible(gm);
    await isolde.reload();
    await expect(isolde.locator("body")).toContainText("Ask the GM for a new one");
    await expect(isolde.locator("body")).not.toContainText("Needle");
  });

  expect(heard.join()).toContain("Warg");
  expect(heard.join()).not.toMatch(/cursed-by-the-hag|Shade|keep\.menagerie|39\.4/);
});

test("a killed server loses nothing it acknowledged, and what was on its way happens once", async ({
  page: gm,
  browser,
  menagerie,
}) => {
  await makeKeep(menagerie);
  const { port } = await host(gm, menagerie);
  const bran = await joinAs("Bran", gm, browser);
  const date = (page: Page) => page.getByTitle("Agenda and time");
  await button(gm, "+1 day").click();
  await expect(date(gm)).toContainText("Day 1");

  // The server stores the next day, and dies before its answer arrives.
  await gm.route(
    "**/submit",
    async (route) => {
      await route.fetch();
      await menagerie.stop("SIGKILL");
      await route.abort();
    },
    { times: 1 },
  );
  await button(gm, "+1 day").click();
  await expect(gm.getByRole("list", { name: "Waiting to be sent" })).toBeVisible();
  await expect(bran.getByText("Reconnecting")).toBeVisible();
  await button(gm, "+1 day").click();

  await menagerie.serve("--share", "--port", port);
  for (const page of [gm, bran]) {
    await expect(date(page)).toContainText("Day 3");
    await expect(page.getByText("Reconnecting")).toHaveCount(0);
  }
  await expect(gm.getByTitle("Saving and copies")).toHaveText("saved");
  expect(JSON.parse(await menagerie.run("log", "--json")).entries).toHaveLength(5);
});

test("the GM is told of a line that was cut off", async ({ page, menagerie }) => {
  await makeKeep(menagerie);
  appendFileSync(join(menagerie.folder, KEEP), '{"n":3,"id":"half');
  await page.goto(await menagerie.serve());
  await page.locator("a.tile").click();
  await expect(page.getByText("was cut off")).toBeVisible();
});

test("without the key, the page says what to open", async ({ page, menagerie }) => {
  await makeKeep(menagerie);
  const address = await menagerie.serve();
  await page.goto(new URL(address).origin);
  await expect(page.locator("body")).toContainText("lacks its key");
  await page.goto(address);
  await expect(page.locator("a.tile")).toContainText("Keep");
});

test("sharing is a switch; a player asks for time, which the GM sees wherever the page is, and undoes", async ({
  page: gm,
  context,
  browser,
  menagerie,
}) => {
  await makeKeep(menagerie);
  await gm.goto(await menagerie.serve());
  await gm.locator("a.tile").click();
  await goTo(gm, "Share");
  const sharing = gm.getByRole("switch", { name: "Share with the players" });
  await expect(sharing).not.toBeChecked();
  await sharing.click();
  const bran = await joinAs("Bran", gm, browser);

  await test.step("trying a player's link does not make the GM's next tab that player", async () => {
    const trial = await context.newPage();
    await trial.goto(await gm.getByRole("textbox", { name: "Link for Bran" }).inputValue());
    await expect(trial.getByText("Bran's view")).toBeVisible();
    await trial.close();
    const next = await context.newPage();
    await next.goto(gm.url());
    await expect(button(next, "+1 day")).toBeVisible();
    await next.close();
  });

  await gm.setViewportSize({ width: 360, height: 400 });
  await gm.getByRole("textbox", { name: "Link for Bran" }).scrollIntoViewIfNeeded();
  await bran.getByTitle("Agenda and time").click();
  await send(bran, { "Ask the GM to advance by": "3 days" });
  await button(gm, "Bran asks: Advance 3 days").click();
  await button(requests(gm), "Accept").click();
  await expect(requests(bran)).toContainText("The GM accepted");
  await button(gm.getByRole("banner"), "Undo").click();
  await expect(requests(bran)).toContainText("has since undone");

  await sharing.click();
  await expect(bran.getByText("Reconnecting")).toBeVisible();
  await sharing.click();
  await expect(bran.getByText("Reconnecting")).toHaveCount(0);
});

test("a link to some odds needs no key", async ({ page, menagerie }) => {
  await page.goto(`${new URL(await menagerie.serve()).origin}/#/odds`);
  await expect(page.locator(".odds-headline").first()).toContainText("%");
});
