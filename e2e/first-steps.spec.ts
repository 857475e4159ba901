import { button, dialog, expect, goTo, newCampaign, openExample, PHONE, row, send, test } from "./support/test.ts";

test("an empty campaign offers to fill the purse, and a pack opens at its first animal", async ({ app }) => {
  await newCampaign(app, "Valenor");
  await button(app, "Put money in the purse").click();
  await dialog(app).getByLabel("Amount").fill("50");
  await send(app);
  await expect(app.getByRole("link", { name: "Purse: 50 gp" })).toBeVisible();
  await button(app, "+ Add an animal").click();
  await send(app, { Name: "Dog", Creature: "mastiff", "How many": "3" });
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Dog 1");
});

test("one tap never leaps years to a birthday", async ({ app }) => {
  await newCampaign(app, "Horses");
  await button(app, "Add the first handler").click();
  await send(app, { Name: "Bran", Age: "20" });
  await expect(app.getByRole("link", { name: /^Bran/ })).toBeVisible();
  await button(app, "Advance to next event").click();
  await expect(dialog(app)).toContainText("It is Day 0. Nothing is due for 31 years.");
  await button(dialog(app), "+1 week").click();
  await expect(button(app, "Day 7")).toBeVisible();
});

test("an event a few days off is one tap away", async ({ app }) => {
  await openExample(app, "Valenor");
  await button(app, "Advance to next event").click();
  await button(app, "Roll the rest").click();
  await expect(button(app, "Day 16")).toBeVisible();
});

test("Enter picks the action sought, and the focus outlives the button pressed", async ({ app }) => {
  await openExample(app, "Strife");
  await goTo(app, "Table");
  await button(app, "Start combat").press("Enter");
  await button(app, "Waive the roll").first().press("Enter");
  await expect(button(app, "Waive the roll")).toHaveCount(0);
  await expect(app.locator("main:focus-within")).toBeVisible();

  await button(app, "All actions").click();
  await expect(button(dialog(app), /^Record income/)).toBeVisible();
  await app.keyboard.type("income");
  await app.keyboard.press("Enter");
  await expect(dialog(app).getByRole("heading")).toHaveText("Record income");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a course that is started comes into sight", async ({ app }) => {
    await openExample(app, "Valenor");
    await app.getByRole("link", { name: /^Needle/ }).click();
    await button(app, /^Start a course/).evaluate((start) => start.scrollIntoView());
    await button(app, /^Start a course/).click();
    await expect(app.getByRole("heading", { name: /^Training/ })).toBeInViewport();
  });

  test("a herd is printed in batches", async ({ app }) => {
    await openExample(app, "Valenor");
    await button(app, "+ Add an animal").click();
    await send(app, { Name: "Dog", Creature: "mastiff", "How many": "37" });
    await expect(app.getByRole("heading", { level: 1 })).toHaveText("Dog 1");
    await goTo(app, "Print");
    await expect(app.locator(".printed-card")).toHaveCount(40);
    await app.getByLabel("Batch").selectOption("41 to 42 of 42");
    await expect(app.locator(".printed-card header h2")).toHaveText(["Dog 36", "Dog 37"]);
  });

  test("a crowded table can be searched", async ({ app }) => {
    await openExample(app, "Valenor");
    await button(app, "+ Add an animal").click();
    await send(app, { Name: "Dog", Creature: "mastiff", "Already a pet": true, "How many": "15" });
    await expect(app.getByRole("heading", { level: 1 })).toHaveText("Dog 1");
    await goTo(app, "Table");
    await app.getByLabel("Find an animal").fill("dog 14");
    await expect(row(app, "Dog 14")).toBeVisible();
    await expect(row(app, "Biscuit")).toHaveCount(0);
  });
});
