import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { Menagerie } from "./menagerie.ts";

export { expect };

/** For `test.use`. */
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const test = base.extend<{ menagerie: Menagerie; app: Page }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  menagerie: async ({}, use) => {
    const menagerie = new Menagerie();
    await use(menagerie);
    await menagerie.dispose();
  },

  /** The GM's page, at the empty list of campaigns. An uncaught error or a breach of the page's policy fails the test. */
  app: async ({ page, menagerie }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (fault) => faults.push(fault.message));
    page.on("console", (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    await page.goto(await menagerie.serve());
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** A button by its whole name, or by a pattern. */
export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** The dialog on top. */
export function dialog(page: Page): Locator {
  return page.getByRole("dialog").last();
}

export function card(page: Page, title: string | RegExp): Locator {
  return page.locator(".card", { has: page.getByRole("heading", { name: title }) }).first();
}

/** From the list of campaigns. `ruleset` is its name as shown, such as "Valenor". */
export async function openExample(page: Page, ruleset: string): Promise<void> {
  await page.getByRole("button", { name: ruleset }).last().click();
  await expect(button(page, "+1 day")).toBeVisible();
}

export async function newCampaign(page: Page, ruleset: string, name = "Test"): Promise<void> {
  await button(page, "New campaign").click();
  await dialog(page).getByLabel("Name", { exact: true }).fill(name);
  await page.getByRole("radio", { name: ruleset }).check();
  await button(page, "Create the campaign").click();
  await expect(button(page, "+1 day")).toBeVisible();
}

/** Goes to a screen by the rail, a tab, or a phone's More. */
export async function goTo(page: Page, screen: string): Promise<void> {
  const navigation = page.getByRole("navigation", { name: "Screens" });
  await navigation.getByRole("link").first().waitFor();
  const link = navigation.getByRole("link", { name: screen, exact: true });
  if (await link.isVisible()) return link.click();
  await button(navigation, "More").click();
  await dialog(page).getByRole("link", { name: screen, exact: true }).click();
}

/** An animal's row at the Table. */
export function row(page: Page, name: string): Locator {
  return page.getByRole("listitem", { name, exact: true });
}

/** Flips one of the switches under More. */
export async function flip(page: Page, name: string): Promise<void> {
  await button(page.getByRole("navigation", { name: "Screens" }), "More").click();
  await dialog(page).getByRole("switch", { name }).click();
  await button(dialog(page), "Close").click();
}

/** The form for a new animal asks for these in its own words. */
const WHAT_IT_IS = ["Creature", "Species", "Breed", "Kind"];

/** An input by its label, brought out from under More if need be. */
async function inputFor(within: Page | Locator, label: string): Promise<Locator> {
  const labelled = within.getByLabel(label, { exact: true });
  const asked = within.getByLabel("What is it?");
  await (WHAT_IT_IS.includes(label) ? labelled.or(asked) : labelled).first().waitFor({ state: "attached" });
  if (WHAT_IT_IS.includes(label) && (await asked.count()) > 0) return asked;
  const shown = labelled.filter({ visible: true });
  if ((await shown.count()) === 0)
    await labelled.first().evaluate((one) => one.closest("details")?.setAttribute("open", ""));
  return shown;
}

/** Fills fields by their labels, whatever their kind. */
export async function fill(within: Page | Locator, values: Record<string, string | boolean>): Promise<void> {
  for (const [label, value] of Object.entries(values)) {
    if (label === "Owner" && (await within.getByLabel("What is it?").count()) > 0) {
      await within.getByRole("radio", { name: String(value), exact: true }).check();
      continue;
    }
    const input = await inputFor(within, label);
    if (typeof value === "boolean") await input.setChecked(value);
    else if (await input.evaluate(({ tagName }) => tagName === "SELECT")) await input.selectOption({ label: value });
    else {
      await input.fill(value);
      if ((await input.getAttribute("role")) === "combobox") await input.press("Enter");
    }
  }
}

/** Fills the open form and sends it. */
export async function send(page: Page, values: Record<string, string | boolean> = {}): Promise<void> {
  await fill(dialog(page), values);
  await dialog(page).locator("[type=submit]").click();
}

/** Taps faces on the keypad. */
export async function tapDice(page: Page, ...faces: number[]): Promise<void> {
  for (const face of faces) await button(page.getByRole("group", { name: /^Face of the d/ }), String(face)).click();
}

/** Checks the page as it stands with axe, and that it does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize()!.width,
  );
}

/** What the last command came to. */
export function digest(page: Page): Locator {
  return page.getByRole("complementary", { name: "What happened" });
}
