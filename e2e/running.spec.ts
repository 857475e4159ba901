import type { Page } from "@playwright/test";
import {
  button,
  card,
  dialog,
  digest,
  expect,
  fill,
  flip,
  goTo,
  openExample,
  send,
  tapDice,
  test,
} from "./support/test.ts";

const pips = (page: Page, name: string) => page.getByRole("img", { name });
const entry = (page: Page, text: string) => page.locator(".entry", { hasText: text }).first();
const date = (page: Page) => page.getByTitle("Agenda and time");

test.beforeEach(({ app }) => openExample(app, "Valenor"));

test.describe("Time", () => {
  test("the agenda says what is coming; an advance takes some typed dice and rolls the rest", async ({ app }) => {
    await date(app).click();
    await expect(dialog(app).getByRole("listitem").filter({ hasText: "Ash" })).toContainText("Day 20, in 5 days");
    await send(app, { "Advance by": "soon" });
    await expect(dialog(app).getByRole("alert")).toContainText("not a span of time");

    await send(app, { "Advance by": "30 days", "Take the defaults instead of stopping for decisions": true });
    await tapDice(app, 3);
    await expect(dialog(app).locator(".throw.current .face")).toHaveText("3");
    await button(app, "Take back").click();
    await tapDice(app, 19, 18);
    await button(app, "Roll the rest").click();
    await expect(date(app)).toHaveText("Day 45");
    await digest(app)
      .getByText(/along the way|more events/)
      .click();
    await expect(app.locator(".digest, dialog").locator(".roll", { hasText: "19 18" })).toBeVisible();
    await app.keyboard.press("Escape");

    await button(app, "Undo this").click();
    await expect(date(app)).toHaveText("Day 15");
  });

  test("a roll takes a total in place of its faces, if the dice can make it", async ({ app }) => {
    await button(app, "+1 day").click();
    for (const total of ["41", "16"]) {
      await button(app, "Type a total").click();
      await send(app, { "What does the d20 with advantage show? Bonuses are added for you.": total });
      if (total === "41") await expect(dialog(app).getByRole("alert")).toContainText("cannot total 41");
    }
    await expect(date(app)).toHaveText("Day 16");
    await goTo(app, "Journal");
    await expect(entry(app, "Advance 1 day")).toContainText(/\(16\).* = 14/);
  });

  test("with the app rolling, a double click is one day and the next tap another; the months can be named", async ({
    app,
  }) => {
    await flip(app, "Roll for me");
    await button(app, "+1 day").dblclick();
    await expect(date(app)).toHaveText("Day 16");
    await button(app, "+1 day").click();
    await expect(date(app)).toHaveText("Day 17");

    await date(app).click();
    await button(app, "Choose a calendar").click();
    await button(app, "Name the months").click();
    await button(app, "+ Add a row").click();
    await send(app, { Name: "Thaw" });
    await expect(date(app)).toContainText("18 Thaw");
  });

  test("several animals are moved at once, as one entry", async ({ app }) => {
    await button(app, "Select").click();
    for (const name of [/^Biscuit/, /^Needle/]) await app.getByRole("checkbox", { name }).check();
    await button(app, "Act on 2").click();
    await button(dialog(app), /^Move to a place/).click();
    await send(app, { Place: "Own property" });
    const moved = app.getByRole("checkbox", { name: /Own property/ });
    await expect(moved).toHaveCount(2);
    await button(app, "Undo").click();
    await expect(moved).toHaveCount(0);
  });
});

test("Purse and stores: income, stocked meat with the day it runs out, and each line traced to an animal", async ({
  app,
}) => {
  await goTo(app, "Ledger");
  await button(app, "Record income").click();
  await send(app, { "Amount (gp)": "100", "What for": "A bounty" });
  await expect(card(app, "Purse")).toContainText("245.72 gp");
  await expect(app.getByRole("row", { name: /A bounty/ })).toContainText("+100 gp");

  await button(app, "Stock the stores").click();
  await send(app, { Supply: "Meat", Quantity: "20" });
  await expect(card(app, "Stores")).toContainText(/20 lb.*runs out on Day \d+/);
  await button(app, "+1 day").click();
  await button(app, "Roll the rest").click();

  await fill(app, { About: "Ash" });
  await expect(app.getByRole("row", { name: /Kennel for Ash/ })).toContainText("16 days at 2 gp");
  await expect(app.getByRole("row", { name: /Meat for Ash.*from the stores/ })).toContainText("4 lb");
  await expect(app.getByRole("row", { name: /Needle/ })).toHaveCount(0);
});

test.describe("Fix the past", () => {
  test("a corrected die is previewed, applied, kept beside the original and undone", async ({ app }) => {
    await button(entry(app, "Ash shies"), /^Fix/).click();
    await send(app, { "Die 1": "14" });
    await expect(dialog(app).getByRole("row", { name: /Ash.*Successes/ })).toContainText("2 of 53 of 5");
    await button(app, "Apply").click();
    await expect(pips(app, "Successes: 3 of 5")).toBeVisible();

    const corrected = entry(app, "Ash shies");
    await expect(corrected).toContainText("corrected");
    await corrected.getByText("As it first stood").click();
    await expect(corrected.getByText("Ash shies")).toBeVisible();
    await button(app, "Undo").click();
    await expect(pips(app, "Successes: 2 of 5")).toBeVisible();
  });

  test("striking an entry names the later action that it makes impossible", async ({ app }) => {
    await goTo(app, "Journal");
    await button(entry(app, "Add an animal: Juniper"), /^Fix/).click();
    await button(app, "Strike it out").click();
    await expect(dialog(app).locator(".banner")).toContainText(/No longer possible.*Juniper/);
    await button(app, "Apply").click();
    await expect(app.locator(".entry.struck")).toContainText("Add an animal: Juniper");
    await expect(entry(app, "Teach tricks")).toContainText("lapsed");
  });

  test("a forgotten action goes in on its day, and asks for the dice that it needs", async ({ app, menagerie }) => {
    // The example's handlers both have their days full.
    await menagerie.run("do", "add-handler", "--name", "Wren", "--on", "12");
    await menagerie.run(..."do set-attitude --animal Needle --handler Wren --attitude friendly --on 12".split(" "));
    await goTo(app, "Journal");
    await expect(entry(app, "Inserted on day 12").first()).toBeVisible();
    await button(app, "Insert earlier").click();
    await button(dialog(app), /^Teach tricks/).click();
    await send(app, { "On day": "14", Animal: "Needle", Handler: "Wren" });
    await tapDice(app, 17);
    await button(app, "Apply").click();
    await expect(entry(app, "Inserted on day 14")).toContainText("Needle");
    await expect(entry(app, "Advance 2 days")).toContainText(/Needle.*d20 17/);
  });
});

test.describe("Overrule", () => {
  test("a refusal gives its reason, and the journal marks the overrule with its note", async ({ app }) => {
    await app.getByRole("link", { name: /^Old Grim/ }).click();
    await expect(app.getByRole("heading", { level: 1 })).toHaveText("Old Grim");
    await button(app, "Actions").click();
    await fill(dialog(app), { "Find an action": "tame" });
    await button(dialog(app), /^Tame /).click();
    await send(app, { Handler: "Tobin" });
    await expect(dialog(app).locator(".reasons")).toContainText(/infan/);
    await send(app, { "Note for the journal, if you overrule": "He saved its life" });
    await expect(card(app, "Taming with Tobin")).toBeVisible();
    await expect(entry(app, "overruled")).toContainText("He saved its life");
  });

  test("a figure left alone when another was set by hand still follows a correction", async ({ app }) => {
    await button(app, "Edit").click();
    await send(app, { Failures: "2" });
    await button(entry(app, "Ash shies"), /^Fix/).click();
    await send(app, { "Die 1": "14" });
    await button(app, "Apply").click();
    await expect(pips(app, "Successes: 3 of 5")).toBeVisible();
    await expect(pips(app, "Failures: 2 of 3")).toBeVisible();
  });

  test("a die can be overruled to a number that it does not have", async ({ app }) => {
    await button(entry(app, "Ash shies"), /^Fix/).click();
    await send(app, { "Die 1": "25" });
    await expect(dialog(app).getByRole("alert")).toContainText("cannot show 25");
    await dialog(app).getByText("Overrule the result").click();
    await send(app, { "Note for the journal": "Divine favour" });
    await button(app, "Apply").click();
    await expect(entry(app, "Divine favour")).toContainText(/overruled.*d20 25/);
  });

  test("any number can be set by hand, with a reason", async ({ app }) => {
    await button(app, "Edit").click();
    await expect(dialog(app).getByLabel("Successes")).toHaveValue("2");
    await send(app, { Successes: "4", Reason: "A week of montage" });
    await expect(pips(app, "Successes: 4 of 5")).toBeVisible();
    await expect(entry(app, "overruled")).toContainText("A week of montage");
  });
});
