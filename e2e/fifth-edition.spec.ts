import type { Page } from "@playwright/test";
import {
  button,
  card,
  dialog,
  digest,
  expect,
  expectAccessible,
  openExample,
  PHONE,
  send,
  tapDice,
  test,
} from "./support/test.ts";

test.use(PHONE);

async function openCard(app: Page, name: string): Promise<void> {
  await openExample(app, "Fifth edition");
  await app
    .getByRole("link", { name: new RegExp(`^${name}`) })
    .first()
    .click();
}

const expectHealth = (app: Page, reading: string) =>
  expect(app.getByRole("img", { name: `Hit points: ${reading}` })).toBeVisible();

test("a Multiattack is rolled with real dice, and a critical hit asks for twice as many", async ({ app }) => {
  await openCard(app, "Old Grim");
  await expect(card(app, "Traits")).toContainText("rely on smell");
  await button(card(app, "Rolls"), /^Type my di/)
    .first()
    .click();
  await tapDice(app, 20, 6, 3, 1);
  await expect(digest(app)).toContainText("25 to hit, 13 piercing damage");
  await expect(digest(app)).toContainText("miss");
});

test("a wolf falls, makes a death save, is stabilized, and is whole after a night", async ({ app }) => {
  await openCard(app, "Fen");
  await button(app, "Hurt").click();
  await button(dialog(app), "7").click();
  await button(card(app, "Rolls"), /^Type my di.*Death save/i).click();
  await tapDice(app, 4);
  await expect(app.getByRole("img", { name: "Death saves failed: 1 of 3" })).toBeVisible();
  await expectAccessible(app);
  await button(app, "Stabilize").click();
  await expect(app.getByText(/Stable\. It comes round/)).toBeVisible();
  await button(app, "+1 day").click();
  await expectHealth(app, "11 of 11");
});

test("a long rest heals a companion and ends its poisoning", async ({ app }) => {
  await openCard(app, "Bramble");
  await expect(app.locator(".vitals")).toContainText("17 of 26 hit points");
  await button(app, "Rest").click();
  await send(app);
  await expectHealth(app, "26 of 26");
  await expect(button(app, /^Remove Poisoned/)).toBeHidden();
});

test("a save with advantage takes two taps, and the next is straight again", async ({ app }) => {
  await openCard(app, "Fen");
  await button(app, "Use my own dice for these").click();
  await button(app, "Advantage on the next of these").click();
  await button(app, "Dex save +2").click();
  await tapDice(app, 3, 15);
  await expect(digest(app)).toContainText("Dexterity save: 17");
  await button(digest(app), "Dismiss").click();
  await button(app, "Dex save +2").click();
  await tapDice(app, 3);
  await expect(digest(app)).toContainText("Dexterity save: 5");
});

test("a condition and its rounds are given with no typing", async ({ app }) => {
  await openCard(app, "Fen");
  await button(app, "+ Condition").click();
  await button(dialog(app), "Prone").click();
  await button(dialog(app), "2 rounds").click();
  await expectAccessible(app);
  await send(app);
  await expect(button(app, /^Remove Prone/)).toContainText("2 rounds");
});

test("the keypad hears a number that is typed the moment it appears", async ({ app }) => {
  await openCard(app, "Fen");
  await app.evaluate(() => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector("dialog .keys")) return;
      watcher.disconnect();
      dispatchEvent(new KeyboardEvent("keydown", { key: "2" }));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
  await button(app, "Use my own dice for these").click();
  await button(app, "Con save +1").click();
  await expect(button(app, "It is 2")).toBeVisible();
  await app.keyboard.press("0");
  await expect(digest(app)).toContainText("Constitution save: 21");
});

test("among a Valenor pet's commands, the way to real dice is joined to its own button", async ({ app }) => {
  await openExample(app, "Valenor");
  await app.getByRole("link", { name: /^Biscuit/ }).click();
  const commands = card(app, "Commands");
  await button(commands, "Attack").click();
  await expect(button(commands, "Type my die: Heel")).toHaveText("");
});
