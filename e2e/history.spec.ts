import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  button,
  card,
  dialog,
  expect,
  expectAccessible,
  fill,
  goTo,
  openExample,
  PHONE,
  send,
  test,
} from "./support/test.ts";

const entry = (page: any, text: string) => page.getByRole("listitem").filter({ hasText: text }).first();

test("a folder of format-1 campaigns opens, says so, and a taming goes on from where it was", async ({
  page,
  menagerie,
}) => {
  cpSync(join(import.meta.dirname, "../test/released/fixtures/1"), menagerie.folder, { recursive: true });
  await page.goto(await menagerie.serve());
  await page.getByRole("link", { name: /Half Tamed/ }).click();
  await expect(page.getByText(/upgraded.*taming.menagerie.format-1.bak/)).toBeVisible();
  await button(page, "Got it").click();
  await page.getByRole("link", { name: /^Ash/ }).click();
  await expect(card(page, "Taming with Mira")).toContainText("Next check on day 20");
  await menagerie.run("-c", "taming.menagerie", "advance", "15d", "--dice", "20,20,20,20,20");
  await expect(page.getByRole("link", { name: /^Ash/ })).toContainText("Tamed");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the GM is told when an older copy takes the file's place, and nothing is lost", async ({ app, menagerie }) => {
    await openExample(app, "Valenor");
    const file = join(menagerie.folder, "salt-marsh.menagerie");
    const older = readFileSync(file);
    await menagerie.run("do", "rename-campaign", "--name", "Fresh Marsh");
    await expect(app.getByText("Fresh Marsh")).toBeVisible();
    // In one step, as a sync tool does it.
    writeFileSync(`${file}.part`, older);
    renameSync(`${file}.part`, file);
    await expect(app.getByText(/replaced by an older copy/)).toBeVisible();
    await expectAccessible(app);
    expect(await menagerie.run("show")).toContain("Fresh Marsh");
  });
});

test("a mastiff that is corrected into a pony eats hay", async ({ app }) => {
  await openExample(app, "Valenor");
  await button(app, "+ Add an animal").click();
  await fill(dialog(app), { Name: "Dobbin", Creature: "Mastiff" });
  await expect(dialog(app).getByLabel("Diet")).toHaveValue("meat");
  await send(app);
  await goTo(app, "Journal");
  await button(entry(app, "Add an animal: Dobbin"), /^Fix/).click();
  await send(app, { Creature: "Pony" });
  await expect(dialog(app).getByRole("row", { name: /Diet/ }).first()).toContainText(/Meat.*Hay/i);
  await button(app, "Apply").click();
  await expect(entry(app, "enters the story")).toContainText("Dobbin (Pony)");
});

test("a forgotten action goes in before the sale of its animal, on the same day", async ({ app, menagerie }) => {
  await openExample(app, "Valenor");
  await menagerie.run("do", "sell", "--animal", "Biscuit", "--price", "9");
  const { day } = JSON.parse(await menagerie.run("show", "--json"));
  await goTo(app, "Journal");
  await button(app, "Insert earlier").click();
  await button(dialog(app), /^Move to a place/).click();
  await fill(dialog(app), { "On day": String(day), Animal: "Biscuit", Place: "Stables" });
  const order = dialog(app).getByLabel("Order");
  await order.selectOption({ label: (await order.getByText(/Sell: Biscuit/).textContent())! });
  await send(app);
  await button(app, "Apply").click();
  await expect(entry(app, "Inserted before entry")).toContainText("Biscuit is left at Stables");
});
