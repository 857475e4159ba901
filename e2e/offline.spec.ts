import { join } from "node:path";
import type { Page } from "@playwright/test";
import { KEEP, makeKeep } from "./keep.ts";
import { test } from "./static-site.ts";
import { button, card, dialog, expect, fill, goTo, openExample, PHONE, send, tapDice } from "./support/test.ts";

/** Storing the whole app is two hundred fetches, one after another. */
const stored = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller !== null, undefined, { timeout: 75_000 });
const tap = (page: Page, label: string | RegExp) => button(page.getByRole("main"), label).first().click();

async function roll(page: Page, label: string, ...faces: number[]) {
  await tap(page, `Type my die: ${label}`);
  await tapDice(page, ...faces);
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an evening at the table with no signal and real dice", async ({ page: atHome, context, site, menagerie }) => {
    test.slow();
    await makeKeep(menagerie);
    await atHome.goto(site.url);
    await atHome.getByLabel("Campaign file").setInputFiles(join(menagerie.folder, KEEP));
    await expect(button(atHome, "+1 day")).toBeVisible();
    await goTo(atHome, "Table");
    await expect(button(atHome, "Start combat")).toBeVisible();
    await stored(atHome);
    await atHome.close();
    site.close();
    await context.setOffline(true);

    const page = await context.newPage();
    const main = page.getByRole("main");
    await test.step("it opens where it was left, and two taps lose the pack", async () => {
      await page.goto(site.url);
      await tap(page, "Start combat");
      await roll(page, "Roll for control", 3, 11);
      await expect(main).toContainText("Dog 1, Dog 2, Dog 3 and Dog 4 are out of control");
      await tap(page, "Next round");
      await expect(main).toContainText("Still out of control");
    });

    await test.step("the 3 was really an 8, and what followed is put right", async () => {
      await tap(page, /^Fix Control roll/);
      await send(page, { "Die 1": "8" });
      await button(page, "Apply").click();
      await expect(main).toContainText("Bran holds Dog 1");
      await expect(main).not.toContainText("Still out of control");
    });

    await test.step("a hurt dog brings a roll next round", async () => {
      await tap(page, "Dog 2 is hurt");
      await tap(page, "Next round");
      await expect(main).toContainText("Dog 2 was hurt last round");
      await roll(page, "Roll for control", 12, 1);
      await tap(page, "End the scene");
    });

    await test.step("a warg that secretly answers to Force", async () => {
      await goTo(page, "Animals");
      await tap(page, /Add an animal/);
      await fill(dialog(page), { Name: "Warg", Threat: "2", Resolve: "8" });
      await dialog(page)
        .getByRole("group", { name: /^Methods/ })
        .getByText("Force")
        .click();
      await send(page);
      await expect(page.getByRole("dialog")).toHaveCount(0);
      await goTo(page, "Table");
      await expect(main).toContainText("39.4%");
      await tap(page, /^Affection/);
      await roll(page, "Roll the hour", 12, 1);
      await expect(main).toContainText("does not answer to Affection");
    });

    await test.step("to the player it looks like any failure", async () => {
      await button(page.getByRole("navigation"), "More").click();
      await button(dialog(page), "Player's view").click();
      await button(page, "See as Bran").click();
      await expect(page.getByText("Bran's view")).toBeVisible();
      await expect(card(page, "Journal")).toContainText("Warg");
      await expect(page.locator("body")).not.toContainText(/39\.4%|not answer to|answers to Force/);
      await button(page, "Back to the GM's view").click();
    });

    await test.step("tamed and trained by Force", async () => {
      await tap(page, /^Wait for tomorrow/);
      await tap(page, /^Force/);
      for (let hour = 0; hour < 3; hour++) await roll(page, "Roll the hour", 12, 1);
      await tap(page, /^Force/);
      for (let week = 0; week < 3; week++) await roll(page, "Roll the week", 12, 1);
      await expect(main).toContainText("needs Animal Trainer rank 2");
    });

    await test.step("overruled into the pack, control drops to 11 in 16", async () => {
      await tap(page, /^Affection/);
      await dialog(page)
        .getByLabel(/Note for the journal/)
        .fill("It runs with the dogs.");
      await button(dialog(page), "Overrule").click();
      await expect(main).toContainText("68.8%");
    });

    await test.step("the tab is killed, and nothing is lost", async () => {
      await page.close();
      const again = await context.newPage();
      await again.goto(site.url);
      await expect(again.getByRole("main")).toContainText("It runs with the dogs.");
      await expect(again.getByRole("main")).toContainText("68.8%");
      for (const screen of ["Odds", "Ledger", "Journal", "Rules", "Forecast", "Import", "Share"]) {
        await goTo(again, screen);
        await expect(again.getByRole("heading", { level: 1 }).first()).toContainText(screen);
      }
    });
  });
});

test("two tabs stay in step, and neither overwrites the other", async ({ page, context, site }) => {
  await page.goto(site.url);
  await openExample(page, "Ninja");
  const other = await context.newPage();
  await other.goto(page.url());
  const date = (tab: Page) => tab.getByTitle("Agenda and time");
  const day = Number(/Day (\d+)/.exec(await date(other).innerText())?.[1]);
  await Promise.all(
    [page, other].map(async (tab) => {
      for (let taps = 0; taps < 3; taps++) await button(tab, "+1 day").dispatchEvent("click");
    }),
  );
  for (const tab of [page, other]) await expect(date(tab)).toContainText(`Day ${day + 6}`);
});

test("an update waits for a roll, and then for the word", async ({ page, site, menagerie }) => {
  await (await makeKeep(menagerie))("start-scene");
  await page.goto(site.url);
  await page.getByLabel("Campaign file").setInputFiles(join(menagerie.folder, KEEP));
  await stored(page);
  await tap(page, "Type my die: Roll for control");
  await tapDice(page, 3);

  site.release();
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect(page.getByText("A new version is ready")).toBeVisible();
  await tapDice(page, 11);
  await goTo(page, "Journal");
  await expect(page.getByRole("main")).toContainText("loses hold");

  await Promise.all([page.waitForEvent("load"), button(page, "Update now").click()]);
  await expect(page.getByRole("main")).toContainText("loses hold");
  await expect(page.getByText("A new version is ready")).toHaveCount(0);
});

test("the browser finds the app installable", async ({ page, context, site }) => {
  await page.goto(site.url);
  await stored(page);
  const { errors, data } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, display } = JSON.parse(data ?? "");
  expect(display).toBe("standalone");
  for (const { src } of icons) expect((await fetch(site.url + src)).headers.get("Content-Type")).toBe("image/png");
});
