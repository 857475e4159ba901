import type { Page } from "@playwright/test";
import {
  button,
  card,
  dialog,
  digest,
  expect,
  expectAccessible,
  flip,
  goTo,
  openExample,
  PHONE,
  test,
} from "./support/test.ts";

/** Presses Tab until the focus is on the control with this text or label. */
async function tabTo(page: Page, name: RegExp): Promise<void> {
  for (let presses = 0; presses < 200; presses++) {
    await page.keyboard.press("Tab");
    const focused = await page.evaluate(() => {
      const element = document.activeElement;
      return element === document.body ? "" : (element?.ariaLabel ?? element?.textContent ?? "");
    });
    if (name.test(focused)) return;
  }
  throw new Error(`The keyboard never reaches ${name}.`);
}

test("a roll and a form need only the keyboard, and the focus comes back", async ({ app }) => {
  await expect(button(app, /Valenor/)).toBeVisible();
  await tabTo(app, /Valenor/);
  await app.keyboard.press("Enter");
  await expect(card(app, "Taming with Mira")).toBeVisible();

  await tabTo(app, /^Type my die/);
  await app.keyboard.press("Enter");
  await expect(dialog(app)).toBeVisible();
  await app.keyboard.type("170");
  await expect(dialog(app).locator(".keypad-about")).toContainText("Juniper");
  await app.keyboard.press("Escape");
  await expect(button(app, "Type my die: Roll the week")).toBeFocused();
  await expect(button(app, "Day 15")).toBeVisible();

  await tabTo(app, /^\+ Add an animal/);
  await app.keyboard.press("Enter");
  await expect(dialog(app).getByLabel("What is it?")).toBeFocused();
  await app.keyboard.type("wolf");
  await app.keyboard.press("ArrowDown");
  await app.keyboard.press("Enter");
  await expect(dialog(app).getByLabel("What is it?")).toHaveValue("Dire Wolf");
  await app.keyboard.press("Tab");
  await app.keyboard.press("Tab");
  await app.keyboard.type("Fang");
  await app.keyboard.press("Enter");
  await expect(digest(app)).toContainText(/Fang \(Dire wolf\)/i);
});

for (const [device, colorScheme] of [
  ["laptop", "light"],
  ["phone", "dark"],
] as const)
  test.describe(`on a ${device}, ${colorScheme}`, () => {
    test.use({ ...(device === "phone" && PHONE), colorScheme });

    test("every screen and dialog is clean under axe", async ({ app }) => {
      const check = async (sign: string) => {
        await expect(app.locator(sign).first()).toBeVisible();
        await expectAccessible(app);
      };
      await check(".tile");
      await openExample(app, "Valenor");
      await check(".rows a");
      await app.getByRole("link", { name: /^Ash/ }).click();
      await check(".entry");
      await button(app, "Edit").click();
      await check("dialog .fields");
      await app.keyboard.press("Escape");
      await button(app, "Type my die: Roll the week").click();
      await check(".keys");
      await button(app, "Roll the rest").click();
      await check(".digest");

      for (const [screen, sign] of Object.entries({
        Table: ".table-row",
        Ledger: ".ledger",
        Journal: ".journal .entry",
      })) {
        await goTo(app, screen);
        await check(sign);
      }
    });

    test("the other rulesets' sheets and scenes are clean too, in the other theme", async ({ app }) => {
      await flip(app, "Dark");
      for (const ruleset of device === "phone" ? ["Strife", "Falcons"] : ["Shadowrun", "Ninja"]) {
        await app.goto(new URL("/#/", app.url()).href);
        await app.keyboard.press("Escape");
        await openExample(app, ruleset);
        await expect(app.locator("html")).toHaveCSS("color-scheme", colorScheme === "dark" ? "light" : "dark");
        await app.locator(".rows a").first().click();
        await expect(card(app, "Journal")).toBeVisible();
        await expectAccessible(app);
        await goTo(app, "Table");
        await app.locator(".screen-head .primary").click();
        await expect(digest(app)).toContainText(/begins|starts/);
        await expectAccessible(app);
      }
    });
  });
