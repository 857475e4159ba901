import { link, paste, region, saved } from "./screens.ts";
import { button, card, dialog, expect, fill, goTo, newCampaign, openExample, send, test } from "./support/test.ts";

test("with no campaign, one search finds rules, rulings and creatures", async ({ app }) => {
  await goTo(app, "Rules");
  const search = app.getByRole("searchbox");
  await search.fill("WORKWEEK");
  await expect(card(app, /^Taming$/)).toBeVisible();
  await expect(card(app, "Commands")).toBeHidden();
  await expect(region(app, "Days in a workweek")).toContainText("In force: 5");
  await search.fill("giant eagle");
  await expect(button(app, /^Giant Eagle Cannot be trained.*language/)).toBeVisible();
  await expect(app.getByText("System Reference Document 5.1")).toBeVisible();
  await expect(app.getByText("Nothing matches")).toBeHidden();
  await search.fill("xyzzy");
  await expect(app.getByText("Nothing matches")).toBeVisible();
  await link(app, "Credits").click();
  await expect(card(app, "Credits")).toContainText(/SRD 5\.1.*game-icons\.net.*CC BY 3\.0/);
});

test("a price is previewed, refused if it is no number, and applies only from now on", async ({ app, menagerie }) => {
  await openExample(app, "Valenor");
  const ledger = await menagerie.run("ledger", "--csv");
  await goTo(app, "Rules");
  await link(app, "Prices and constants").click();
  const label = "Large kennel, a day (gp)";
  const price = region(app, label);
  await fill(price, { [label]: "dear" });
  await expect(price.getByRole("alert")).toContainText("must be a number");
  await expect(button(price, "Save")).toBeDisabled();
  await fill(price, { [label]: "3.5" });
  await expect(price.getByRole("row", { name: /Ash.*Upkeep a day 2\.48 gp 3\.98 gp/ })).toBeVisible();
  expect(await menagerie.run("rule")).toContain("kennel-large = 2");
  await price.getByLabel(label).press("Enter");
  await expect(price).toContainText("House rule");
  await expect(price.getByLabel(label)).toHaveValue("3.5");
  expect(await menagerie.run("ledger", "--csv")).toBe(ledger);
});

test("a built-in creature is changed in a form, and restored", async ({ app }) => {
  await newCampaign(app, "Valenor");
  await goTo(app, "Rules");
  await link(app, "Bestiary").click();
  await app.getByRole("searchbox").fill("dire wolf");
  await button(app, /^Dire Wolf/).click();
  await button(dialog(app), "Change").click();
  await expect(dialog(app).getByLabel("Hit dice", { exact: true })).toHaveValue("5");
  await send(app, { "Hit dice": "3" });
  await expect(dialog(app)).toContainText("Dire Wolf is changed");
  await dialog(app).locator("button.primary").click();
  await button(app, /^Dire Wolf Changed.*3 hit dice/).click();
  await expect(dialog(app)).toContainText("Bite");
  await button(dialog(app), "Restore the built-in figures").click();
  await expect(dialog(app)).toContainText("is removed");
  await dialog(app).locator("button.primary").click();
  await expect(button(app, /^Dire Wolf AC.*5 hit dice/)).toBeVisible();
});

test("house rules go to another campaign as a pack; a bad pack names its line and changes nothing", async ({
  app,
  menagerie,
}) => {
  await newCampaign(app, "Valenor", "First");
  await menagerie.run("rule", "taming-successes", "ten");
  await menagerie.run("do", "house-trick", "--name", "Guard");
  await goTo(app, "Rules");
  await link(app, "Packs").click();
  await expect(card(app, "House rules")).toContainText("Successes needed: Ten");
  await button(app, "Save a pack").click();
  await expect(dialog(app).getByRole("textbox")).toHaveValue(/Guard/);
  const pack = await saved(app, button(dialog(app), "Download"));
  await button(dialog(app), "Close").click();

  await link(app, "Campaigns").click();
  await newCampaign(app, "Valenor", "Second");
  await goTo(app, "Import");
  await paste(app, pack.replace("ten", "eleven"));
  const line = pack.split("\n").findIndex((text) => text.includes("taming-successes")) + 1;
  await expect(app.getByRole("alert")).toContainText(`line ${line}`);
  await expect(button(app, "Import")).toBeDisabled();
  await button(app, "Choose something else").click();
  await expect(app.getByLabel("Text to import")).toHaveValue(/eleven/);
  await paste(app, pack);
  await button(app, "Import 2").click();
  await link(app, "rules and tables").click();
  await link(app, "Tricks").click();
  await expect(button(app, /^Guard House/)).toBeVisible();
  await link(app, "Rulings").click();
  await expect(region(app, "Successes needed").getByLabel("In this campaign")).toHaveValue("ten");
});

test("naming the months changes every date", async ({ app }) => {
  await openExample(app, "Valenor");
  await goTo(app, "Rules");
  await link(app, "Calendar").click();
  await button(app, "Choose a calendar").click();
  await button(app, "Name the months").click();
  await button(dialog(app), /Add a row/).click();
  await send(app, { Name: "Thaw", Days: "40", "Starting year": "1204" });
  await expect(card(app, "The calendar")).toContainText("Today is 16 Thaw 1204");
});
