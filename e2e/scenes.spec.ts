import type { Page } from "@playwright/test";
import {
  button,
  card,
  dialog,
  digest,
  expect,
  expectAccessible,
  goTo,
  openExample,
  PHONE,
  row,
  send,
  tapDice,
  test,
} from "./support/test.ts";

test.use(PHONE);

async function sitDown(page: Page, ruleset: string): Promise<void> {
  await openExample(page, ruleset);
  await goTo(page, "Table");
}

test("strife: two taps lose the pack, a correction wins it back, and a wound raises the next roll", async ({ app }) => {
  await sitDown(app, "Strife");
  await button(app, "Start combat").click();
  const waiting = app.getByRole("region", { name: "Waiting decisions" });
  await button(waiting, /^Type my die/).click();
  await tapDice(app, 3);
  await expect(dialog(app).locator(".throw")).toHaveText([/Bran: d12 \+13.*total 16/, /d12 \+8/]);
  await tapDice(app, 11);
  const pack = card(app, "Bran's pack");
  await expect(pack.getByText("Loose")).toHaveCount(4);

  await button(digest(app), "Dismiss").click();
  await button(card(app, "Journal"), /^Fix/).first().click();
  await send(app, { "Die 1": "8" });
  await button(app, "Apply").click();
  await expect(pack).toContainText("Under control");

  await button(pack, "Rook is hurt").click();
  await button(app, "Next round").click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Round 2");
  await expect(waiting).toContainText("Rook");
  await app.reload();
  await expect(waiting).toContainText("Rook");
});

test("shadowrun: a command under stress takes a pool of real dice, and a wound is one tap", async ({ app }) => {
  await sitDown(app, "Shadowrun");
  await button(app, "Start combat").click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Turn 1");
  await row(app, "Bolt").getByRole("link").click();
  const dog = app.getByRole("main");
  await button(dog, "Type my die: Come").click();
  await expect(button(app, "Type a total")).toBeDisabled();
  await tapDice(app, 2, 3, 5, 1, 2, 3);
  await expect(digest(app).locator(".face")).toHaveText(["2", "3", "5", "1", "2", "3"]);
  await expect(digest(app).locator(".badge.good")).toBeVisible();

  await button(digest(app), "Dismiss").click();
  await button(dog, /^Moderate/).click();
  await expect(dog.getByRole("img", { name: /^Health.*: 7 of 10/ })).toBeVisible();
  await button(app, "Undo this").click();
  await expect(dog.getByRole("img", { name: /^Health.*: 10 of 10/ })).toBeVisible();
});

test("ninja: a command is Odds & Evens on a real d4, and damage shows at once", async ({ app }) => {
  await sitDown(app, "Ninja");
  await row(app, "Hayate").getByRole("link").click();
  const hawk = app.getByRole("main");
  await button(hawk, /^Type my die: Command, calling even/).click();
  await tapDice(app, 2);
  await expect(digest(app)).toContainText("Hayate obeys");
  await expect(hawk.getByRole("img", { name: /^Obedience.*: 6 of 9/ })).toBeVisible();

  await goTo(app, "Table");
  await button(app, "Next turn").click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Turn 2");
  await button(app, "Hurt or heal Kuro").click();
  await button(dialog(app), "3").click();
  await expect(row(app, "Kuro")).toContainText("7/18");
  await button(app, "End the scene").click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Table");
});

test("a long date and a long list fit a phone, and going back returns to the row", async ({ app, menagerie }) => {
  await openExample(app, "Valenor");
  await menagerie.run("do", "set-calendar", "--months", "Highharvestide:30", "--year", "1492");
  await menagerie.run("do", "add-animal", "--name", "Dog", "--creature", "mastiff", "--count", "20");
  const row = app.getByRole("link", { name: /^Dog 19/ });
  await row.click();
  await expect(app.getByRole("heading", { level: 1 })).toBeFocused();
  await expectAccessible(app);
  await app.getByRole("link", { name: "All animals" }).click();
  await expect(row).toBeInViewport();
});
