import type { Locator, Page } from "@playwright/test";
import { RULESETS } from "../src/rulesets/list.ts";
import type { Menagerie } from "./support/menagerie.ts";
import {
  button,
  card,
  dialog,
  digest,
  expect,
  expectAccessible,
  fill,
  goTo,
  newCampaign,
  openExample,
  PHONE,
  row,
  send,
  tapDice,
  test,
} from "./support/test.ts";

test.use(PHONE);

/** Taps each in turn, and fails if the job may take fewer. */
async function within(most: number, ...taps: Locator[]): Promise<void> {
  expect(taps.length).toBeLessThanOrEqual(most);
  for (const target of taps) await target.click();
}

const link = (page: Page, name: string): Locator => page.getByRole("link", { name: new RegExp(`^${name}`) }).first();
const health = (within: Page | Locator, reading: string): Locator =>
  within.getByRole("img", { name: new RegExp(`: ${reading}$`) });

async function withBramble(app: Page, menagerie: Menagerie): Promise<void> {
  await newCampaign(app, RULESETS["5e"].name);
  await menagerie.run("do", "add-handler", "--name", "Kestrel");
  await menagerie.run("do", "add-animal", "--name", "Bramble", "--creature", "wolf", "--owner", "Kestrel");
  await link(app, "Bramble").click();
}

test("the first screen has health, defence and attacks; a bite or a save is one tap", async ({ app, menagerie }) => {
  await withBramble(app, menagerie);
  for (const part of [health(app, "11 of 11"), app.locator(".vitals").getByText("AC 13"), button(app, "Roll Bite")])
    await expect(part).toBeInViewport({ ratio: 1 });
  await within(1, button(app, /^Dex save/));
  await expect(digest(app)).toContainText("Dexterity");
  await within(1, button(app, "Roll Bite"));
  await expect(digest(app)).toContainText("to hit");
  await expectAccessible(app);
});

test("a player marks damage in two taps and takes a condition off in one, with no GM", async ({ app, menagerie }) => {
  await withBramble(app, menagerie);
  await menagerie.run("do", "add-condition", "--animal", "Bramble", "--condition", "Poisoned");
  await button(app, "More").click();
  await button(dialog(app), "Player's view").click();
  await button(app, "See as Kestrel").click();
  await expect(button(card(app, "Rolls"), "Disadvantage")).toHaveAttribute("aria-pressed", "true");
  await within(3, button(app, "Hurt"), button(dialog(app), "7"));
  await expect(health(app, "4 of 11")).toBeVisible();
  await within(1, button(app, "Remove Poisoned"));
  await expect(button(card(app, "Rolls"), "Straight")).toHaveAttribute("aria-pressed", "true");
});

test("seven animals fit one screen, and nothing moves as they are hurt", async ({ app, menagerie }) => {
  await withBramble(app, menagerie);
  await menagerie.run("do", "add-animal", "--creature", "mule", "--owner", "party", "--count", "6");
  await goTo(app, "Table");
  await app.locator(".screen-head button").click();
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Round 1");
  const places = () =>
    app
      .locator(".table-row button")
      .evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
  await expect(row(app, "Mule 6")).toBeInViewport({ ratio: 1 });
  const before = await places();

  await within(2, button(app, "Hurt or heal Bramble"), button(dialog(app), "6"));
  await menagerie.run("do", "add-condition", "--animal", "Bramble", "--condition", "Frightened");
  await expect(row(app, "Bramble")).toContainText(/Frightened.*5\/11/);
  await within(1, button(row(app, "Mule 1"), /^Hooves/));
  await expect(digest(app).locator(".result").first()).toBeInViewport();
  await expect(button(digest(app), "Undo this")).toBeInViewport();
  expect(await places()).toEqual(before);
});

test("a pet with three tricks is added in eight taps, and takes a risky command in two", async ({ app }) => {
  await openExample(app, "Valenor");
  const trick = (name: string): Locator => dialog(app).getByRole("checkbox", { name, exact: true });
  const form = dialog(app);
  await within(1, button(app, "+ Add an animal"));
  await expect(form.getByLabel("What is it?")).toBeFocused();
  await app.keyboard.type("mast");
  await within(
    3,
    form.getByRole("option", { name: /^Mastiff/ }),
    form.getByRole("radio", { name: "Tobin" }),
    form.getByLabel("Name", { exact: true }),
  );
  await app.keyboard.type("Moss");
  await expectAccessible(app);
  await within(4, trick("Stay"), trick("Heel"), trick("Fetch"), button(form, "Add Moss"));
  await expect(app.getByRole("heading", { level: 1 })).toHaveText("Moss");

  const commands = card(app, "Commands");
  await within(2, button(commands, "Risky"), button(commands, /^Fetch/));
  await expect(digest(app).locator(".result")).toBeVisible();
});

test("words that name no creature make one's own, and leaving the search picks nothing", async ({ app }) => {
  await openExample(app, "Valenor");
  await button(app, "+ Add an animal").click();
  await dialog(app).getByLabel("What is it?").fill("Wol");
  await dialog(app).getByLabel("Name", { exact: true }).click();
  await send(app, { Name: "Odd" });
  await expect(app.locator(".sheet-banner p")).toHaveText("Wol");
});

test("one Edit changes its name, looks, note and figures, and one Undo takes it all back", async ({
  app,
  menagerie,
}) => {
  await withBramble(app, menagerie);
  await button(app, "Edit").click();
  await fill(dialog(app), { Name: "Briar", Looks: "one ear", Note: "Hates boats.", "Hit points": "many" });
  await send(app);
  await expect(dialog(app).getByLabel("Hit points", { exact: true })).toHaveAccessibleDescription(/whole number/);
  await expectAccessible(app);
  await send(app, { "Hit points": "24" });
  await expect(app.locator(".sheet-banner")).toContainText(/Briar.*Wolf · Kestrel's · one ear/);
  await expect(health(app, "24 of 24")).toBeVisible();
  await expect(card(app, "Notes")).toContainText("Hates boats.");
  await button(app, "Undo").click();
  await expect(app.locator(".sheet-banner")).toContainText(/Bramble.*Wolf · Kestrel's$/);
  await expect(health(app, "11 of 11")).toBeVisible();
});

test("Back closes the keypad, then its form, and then leaves the card in one step", async ({ app, menagerie }) => {
  await withBramble(app, menagerie);
  const dialogs = app.getByRole("dialog");
  await button(app, "Hurt").click();
  await send(app, { "Another number, or dice": "1d4+2" });
  await expect(dialogs).toHaveCount(2);
  for (const left of [1, 0]) {
    await app.goBack();
    await expect(dialogs).toHaveCount(left);
  }
  await expect(health(app, "11 of 11")).toBeVisible();

  await button(app, "Hurt").click();
  await send(app, { "Another number, or dice": "1d4+2" });
  await button(app, "Type a total").click();
  await dialog(app).getByRole("spinbutton").fill("3");
  await send(app);
  await expect(health(app, "6 of 11")).toBeVisible();
  await app.evaluate(() => history.back());
  await expect(button(app, "+ Add an animal")).toBeVisible();
});

test("a 6 that must be thrown again is asked for in words", async ({ app }) => {
  await openExample(app, "Shadowrun");
  await link(app, "Bolt").click();
  await button(app, "Actions").click();
  await button(dialog(app), /^Success test/).click();
  await send(app, { "Target modifier": "4" });
  await tapDice(app, 6);
  await expect(dialog(app)).toContainText("Throw that 6 again");
  await tapDice(app, 2);
  await expect(dialog(app)).toContainText("Tap die 2 of 4");
});

test("a month's taming is the first thing seen, with its rolls folded", async ({ app }) => {
  await openExample(app, "Valenor");
  await link(app, "Ash").click();
  await expect(app.locator(".sheet .card h2").first()).toHaveText(/^Taming/);
  await button(app, /^Day/).click();
  await send(app, { "Advance by": "20d" });
  for (const day of [16, 20, 25, 30]) {
    await expect(dialog(app)).toContainText(`Day ${day}`);
    await (day === 16 ? tapDice(app, 20, 20) : tapDice(app, 20));
  }
  await expect(digest(app).locator(".events li").first()).toContainText(/Ash.* tame/);
  await expect(digest(app).locator(".face").first()).toBeHidden();
});

test("Enter picks the action of that very name", async ({ app }) => {
  await openExample(app, "Valenor");
  await button(app, "More").click();
  await button(dialog(app), "All actions").click();
  await expect(button(dialog(app), /^Record income/)).toBeVisible();
  await dialog(app).getByRole("searchbox").fill("Rename");
  await app.keyboard.press("Enter");
  await expect(dialog(app).getByRole("heading")).toHaveText("Rename");
});

for (const { name } of Object.values(RULESETS))
  test(`the card and the Table are accessible on a phone: ${name}`, async ({ app }) => {
    await openExample(app, name);
    await app.locator(".rows a").first().click();
    await expect(app.locator(".vitals")).toBeVisible();
    await expectAccessible(app);
    await goTo(app, "Table");
    await button(app, /^Hurt or heal/)
      .first()
      .waitFor();
    await expectAccessible(app);
  });
