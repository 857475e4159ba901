import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { KEEP, makeKeep } from "./keep.ts";
import { test } from "./static-site.ts";
import { button, dialog, expect, expectAccessible, goTo, openExample, PHONE } from "./support/test.ts";

const status = (page: Page) => page.getByTitle("Saving and copies");
const date = (page: Page) => page.getByTitle("Agenda and time");

async function openFile(page: Page, path: string) {
  await expect(date(page).or(page.getByLabel("Campaign file")).first()).toBeAttached();
  if (await date(page).isVisible()) await goTo(page, "Campaigns");
  await page.getByLabel("Campaign file").setInputFiles(path);
}

async function enter(page: Page) {
  await dialog(page).getByRole("link").click();
  await expect(date(page)).toBeVisible();
}

test("a campaign goes between the browser and the command, and diverged copies are both kept", async ({
  page,
  site,
  menagerie,
}) => {
  const file = join(menagerie.folder, KEEP);
  const act = await makeKeep(menagerie);
  await page.goto(site.url);
  await openFile(page, file);
  await button(page, "+1 day").click();
  await expect(date(page)).toContainText("Day 1");

  await status(page).click();
  await expect(dialog(page)).toContainText("lacks your latest changes");
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save a copy").click()]);
  expect(download.suggestedFilename()).toBe(KEEP);
  await download.saveAs(file);
  await expect(dialog(page)).toContainText("has every change");
  await page.keyboard.press("Escape");

  await menagerie.run("advance", "2d");
  await openFile(page, file);
  await expect(dialog(page)).toContainText("Brought forward");
  await enter(page);
  await expect(date(page)).toContainText("Day 3");

  await button(page, "+1 day").click();
  await expect(date(page)).toContainText("Day 4");
  await act("add-handler --name Isolde");
  await openFile(page, file);
  await expect(dialog(page)).toContainText(/own ways at entry 5 \(Day 3\).*Advance 1 day.*Isolde/s);
  await button(dialog(page), "Keep both apart").click();
  await button(dialog(page), "Keep both").click();
  await expect(page.getByRole("main")).toContainText("Isolde");

  writeFileSync(file, readFileSync(file, "utf8").replace('{"n":2,', ""));
  await openFile(page, file);
  await expect(dialog(page)).toContainText("Line 3");
  await expect(page.locator("a.tile")).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the header gives the age of the last copy", async ({ page, site }) => {
    await page.goto(site.url);
    await openExample(page, "Valenor");
    await expect(status(page)).toContainText("no copy");
    await status(page).click();
    await button(page, "Save a copy").click();
    await expect(dialog(page)).toContainText("just now");
    await expectAccessible(page);
    await page.clock.setFixedTime(Date.now() + 15.5 * 86_400_000);
    await page.reload();
    await expect(status(page)).toContainText("15 days");
    await expectAccessible(page);
  });
});

test("a linked file is kept up to date, and is left alone once something else has spoiled it", async ({
  page,
  site,
}) => {
  // A test cannot work the system's file dialog, so the choice falls on a file in the browser's private folder.
  await page.addInitScript(() => {
    const pick = async () => (await navigator.storage.getDirectory()).getFileHandle("a.menagerie", { create: true });
    Object.assign(window, { showSaveFilePicker: pick });
  });
  const content = (replacement?: string) =>
    page.evaluate(async (text) => {
      const handle: FileSystemFileHandle = await (window as any).showSaveFilePicker();
      if (text) await new Blob([text]).stream().pipeTo(await handle.createWritable());
      return (await handle.getFile()).text().catch(() => "");
    }, replacement);

  await page.goto(site.url);
  await openExample(page, "Ninja");
  await status(page).click();
  await button(page, "Save to a new file…").click();
  await expect(dialog(page)).toContainText("Every change is written to a.menagerie");
  await page.keyboard.press("Escape");
  const [before, dayBefore] = [await content(), await date(page).innerText()];
  const lines = before.split("\n").length;
  await button(page, "+1 day").click();
  await expect.poll(async () => (await content()).split("\n").length).toBe(lines + 1);

  await expect(date(page)).not.toHaveText(dayBefore);
  await content(`${await content()}${JSON.stringify({ n: lines, id: "from the command", time: "", type: "undo" })}\n`);
  await page.reload();
  await expect(button(page, "Redo")).toBeEnabled();
  await expect(date(page)).toHaveText(dayBefore);

  await expect(async () => {
    await content("A shopping list\n");
    await button(page, "+1 day").click();
    await expect(status(page)).toContainText("copy failed", { timeout: 3_000 });
  }).toPass();
  expect(await content()).toBe("A shopping list\n");
});

test("a write that fails is said loudly, and can be tried again", async ({ page, site }) => {
  await page.goto(site.url);
  await openExample(page, "Ninja");
  const before = await date(page).innerText();
  await page.workers()[0]?.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      IDBObjectStore.prototype.put = put;
      throw new DOMException("No room", "QuotaExceededError");
    };
  });
  await button(page, "+1 day").click();
  await expect(dialog(page)).toContainText("storage is full");
  await expect(status(page)).toHaveText("not saved");
  await expect(date(page)).toHaveText(before);
  await button(page, "Try again").click();
  await expect(date(page)).not.toHaveText(before);
  await expect(page.getByText("was not saved")).toHaveCount(0);
});
