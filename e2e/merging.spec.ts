import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { KEEP, makeKeep } from "./keep.ts";
import { test } from "./static-site.ts";
import { button, dialog, expect, expectAccessible, goTo, openExample, PHONE, send } from "./support/test.ts";

const date = (page: Page) => page.getByTitle("Agenda and time");
const tile = (page: Page, name: string) =>
  page.getByRole("listitem").filter({ has: page.getByRole("heading", { name, exact: true }) });

async function choose(page: Page, name: string, choice: RegExp) {
  await button(tile(page, name), "Manage").click();
  await button(dialog(page), choice).click();
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each conflict is given an answer of its own", async ({ page, site, menagerie }) => {
    await makeKeep(menagerie);
    const [file, copy] = [KEEP, "phone.menagerie"].map((name) => join(menagerie.folder, name)) as [string, string];
    copyFileSync(file, copy);
    for (const name of ["Rex", "Pip"]) {
      await menagerie.run("-c", KEEP, "do", "add-handler", "--name", name);
      await menagerie.run("-c", copy, "do", "add-handler", "--name", name);
    }
    await page.goto(site.url);
    await page.getByLabel("Campaign file").setInputFiles(copy);
    await expect(button(page, "+1 day")).toBeVisible();
    await goTo(page, "Campaigns");
    await page.getByLabel("Campaign file").setInputFiles(file);
    const answer = (name: string, side: string) =>
      page.getByRole("group", { name: `its own ${name}` }).getByRole("radio", { name: side });
    await answer("Rex", "Here").check();
    await expect(button(dialog(page), "Merge")).toBeDisabled();
    await answer("Pip", "The other copy").check();
    await expect(button(dialog(page), "Merge")).toBeEnabled();
    await expect(answer("Rex", "Here")).toBeChecked();
    await expectAccessible(page);
    await button(page, "The other copy, for all").click();
    await expect(answer("Rex", "The other copy")).toBeChecked();
    await button(dialog(page), "Merge").click();
    await expect(button(page, "Undo")).toHaveAttribute("title", /Merged 2 entries/);
  });

  test("the laptop's file is merged, with its conflict asked about, and Undo takes it back", async ({
    page,
    site,
    menagerie,
  }) => {
    const act = await makeKeep(menagerie);
    const openFile = () => page.getByLabel("Campaign file").setInputFiles(join(menagerie.folder, KEEP));
    await act("add-handler --name Isolde");
    await page.goto(site.url);
    await openFile();
    await button(page, "+1 day").click();
    await expect(date(page)).toContainText("Day 1");
    await goTo(page, "Campaigns");
    await choose(page, "Keep", /^Rename/);
    await send(page, { Name: "Phone" });
    await expect(tile(page, "Phone")).toContainText(/Day 1.*Dog 1/);

    await act("rename-campaign --name Laptop");
    await menagerie.run("advance", "3d");
    await openFile();
    await expect(dialog(page)).toContainText(/conflict.*Phone.*Laptop/s);
    await expect(button(dialog(page), "Merge")).toBeDisabled();
    await page.getByRole("radio", { name: "The other copy" }).check();
    await expect(dialog(page)).toContainText(/2 entries come in.*Afterwards it is Day 3/s);
    await expectAccessible(page);
    await button(dialog(page), "Merge").click();
    await expect(date(page)).toContainText("Day 3");
    await expect(page).toHaveTitle(/Laptop/);
    await button(page, "Undo").click();
    await expect(date(page)).toContainText("Day 1");
  });
});

test("a sync tool's conflicted copy is offered, merged and put away", async ({ page, menagerie }) => {
  const act = await makeKeep(menagerie);
  const copy = "keep (Ann's conflicted copy 2026-03-01).menagerie";
  copyFileSync(join(menagerie.folder, KEEP), join(menagerie.folder, copy));
  await act("add-handler --name Isolde");
  await menagerie.run("-c", copy, "advance", "2d");
  await page.goto(await menagerie.serve());
  await page.locator("a.tile", { hasText: KEEP }).click();
  await button(page, "Merge…").click();
  await button(dialog(page), "Merge").click();
  await expect(date(page)).toContainText("Day 2");
  await button(page.getByRole("dialog", { name: "Merged" }), "Delete the copy").click();
  await expect(button(page, "Merge…")).toHaveCount(0);
  expect(existsSync(join(menagerie.folder, "deleted", copy))).toBe(true);
});

for (const home of ["server", "browser"])
  test(`a campaign is copied, archived, deleted and brought back, in the ${home}`, async ({
    page,
    site,
    menagerie,
  }) => {
    await page.goto(home === "server" ? await menagerie.serve() : site.url);
    await openExample(page, "Valenor");
    await goTo(page, "Campaigns");
    await choose(page, "Salt Marsh", /^Copy/);
    await send(page, { Name: "Trial" });
    await expect(tile(page, "Trial")).toContainText("Biscuit");
    await choose(page, "Salt Marsh", /^Archive/);
    await expect(page.getByText("Archived (1)")).toBeVisible();
    await expectAccessible(page);
    await choose(page, "Trial", /^Delete/);
    await expect(page.getByText("Trial was deleted")).toBeVisible();
    await button(page, "Undo").click();
    await choose(page, "Trial", /^Delete/);
    await page.getByText("Deleted (1)").click();
    await choose(page, "Trial", /^Delete for good/);
    await button(dialog(page), "Delete for good").click();
    await expect(page.getByText("Deleted (1)")).toHaveCount(0);
    await page.getByText("Archived (1)").click();
    await choose(page, "Salt Marsh", /^Restore/);
    await expect(page.getByText("Archived (1)")).toHaveCount(0);
    await tile(page, "Salt Marsh").getByRole("link").click();
    await expect(date(page)).toBeVisible();
  });
