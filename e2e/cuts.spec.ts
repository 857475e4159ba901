import type { Page } from "@playwright/test";
import { makeKeep } from "./keep.ts";
import { test as base } from "./static-site.ts";
import { button, dialog, digest, expect, expectAccessible, goTo, openExample, PHONE } from "./support/test.ts";
import { Wire } from "./support/wire.ts";

const date = (page: Page) => page.getByTitle("Agenda and time");
// The campaign's tile names the dog too, though not first.
const dog = (page: Page) => page.getByRole("link", { name: /^Dog 1/ }).first();
const waiting = (page: Page) => page.getByRole("list", { name: "Waiting to be sent" }).getByRole("listitem");
const SLOWLY = { timeout: 90_000 };

/** The GM's page is in a campaign, through a wire. */
const test = base.extend<{ wire: Wire }>({
  wire: async ({ page, menagerie }, use) => {
    await makeKeep(menagerie);
    const wire = new Wire(new URL(await menagerie.serve()));
    await page.goto(await wire.start());
    await page.locator("a.tile").click();
    await expect(dog(page)).toBeVisible();
    await use(wire);
    wire.close();
  },
});

test.use(PHONE);

test("actions made during a cut are shown, outlast the page, and happen once unless given up", async ({
  page,
  context,
  wire,
  menagerie,
}) => {
  wire.set("cut");
  for (const count of [1, 2, 3]) {
    await button(page, "+1 day").click();
    await expect(waiting(page)).toHaveCount(count);
  }
  await expectAccessible(page);
  await button(waiting(page).last(), "Stop trying").click();
  const address = page.url();
  await page.close();

  wire.set("up");
  const again = await context.newPage();
  await again.goto(address);
  await expect(date(again)).toContainText("Day 2");
  await again.reload();
  await expect(date(again)).toContainText("Day 2");
  expect(JSON.parse(await menagerie.run("show", "--json")).day).toBe(2);
});

test("the notice of a cut leaves the header in sight", async ({ page, wire }) => {
  wire.set("cut");
  const notice = page.getByRole("status").filter({ hasText: "Reconnecting" });
  await expect(notice).toBeVisible(SLOWLY);
  const [header, below] = await Promise.all([page.locator(".header").boundingBox(), notice.boundingBox()]);
  expect(below!.y).toBeGreaterThanOrEqual(header!.y + header!.height);
});

test("a second tap on Advance, in a dialog that a cut has kept open, passes no more time", async ({
  page,
  wire,
  menagerie,
}) => {
  await date(page).click();
  await dialog(page).getByLabel("Advance by").fill("3 days");
  wire.set("cut");
  await page.keyboard.press("Enter");
  await expect(waiting(page)).toHaveCount(1);
  await page.keyboard.press("Enter");
  wire.set("up");
  await expect(dialog(page)).toHaveCount(0, SLOWLY);
  // It waits its turn behind whatever else was sent.
  await button(page, "+1 day").click();
  await expect(digest(page)).toContainText("Advance 1 day", SLOWLY);
  expect(JSON.parse(await menagerie.run("show", "--json")).day).toBe(4);
});

test("an old action is not sent without asking", async ({ page, context, wire }) => {
  wire.set("cut");
  await button(page, "+1 day").click();
  await expect(waiting(page)).toHaveCount(1);
  const address = page.url();
  await page.close();
  wire.set("up");
  const again = await context.newPage();
  await again.clock.setFixedTime(Date.now() + 7 * 86_400_000);
  await again.goto(address);
  await expect(again.getByText("was still waiting")).toBeVisible();
  await expect(date(again)).toContainText("Day 0");
  await button(again, "Send").click();
  await expect(date(again)).toContainText("Day 1");
});

for (const state of ["silent", "deaf"] as const)
  test(`on a connection that goes ${state}, an action times out, is sent again, and happens once`, async ({
    page,
    wire,
    menagerie,
  }) => {
    test.slow();
    wire.set(state);
    await button(page, "+1 day").click();
    await expect(waiting(page)).toHaveText(/Advance 1 day/, SLOWLY);
    await expect(page.getByText("Time is passing")).toHaveCount(0);
    wire.set("up");
    await expect(digest(page)).toContainText("Advance 1 day", SLOWLY);
    await expect(date(page)).toContainText("Day 1", SLOWLY);
    expect(JSON.parse(await menagerie.run("show", "--json")).day).toBe(1);
  });

test("a dialog whose script cannot be fetched leaves the page up, and opens once the network is back", async ({
  page,
  wire,
}) => {
  // Or it might have been fetched ahead.
  await page.route("**/TimeDialog-*.js", (route) => route.abort());
  await page.reload();
  await expect(dog(page)).toBeVisible();
  wire.set("cut");
  await button(page, "+1 day").click();
  await date(page).click();
  await expect(page.getByText("That part of the app has to wait")).toBeVisible();
  await expect(dog(page)).toBeVisible();

  await page.unrouteAll();
  const reloaded = page.waitForEvent("load", SLOWLY);
  wire.set("up");
  await reloaded;
  await expect(date(page)).toContainText("Day 1");
  await date(page).click();
  await expect(dialog(page)).toContainText("Advance by");
});

test("when one tab takes an update, another finishes its dialog and then follows", async ({ page, context, site }) => {
  await page.goto(site.url);
  await openExample(page, "Ninja");
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null, undefined, SLOWLY);
  const other = await context.newPage();
  await other.goto(page.url());
  await date(other).click();
  await expect(dialog(other)).toBeVisible();

  site.release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await button(page, "Update now").click();
  await expect(other.getByText("This page needs reloading")).toBeVisible(SLOWLY);
  await Promise.all([other.waitForEvent("load"), other.keyboard.press("Escape")]);
  await goTo(other, "Ledger");
  await expect(other.getByRole("heading", { level: 1 })).toHaveText("Ledger");
});
