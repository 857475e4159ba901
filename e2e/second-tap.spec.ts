import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { RULESETS } from "../src/rulesets/list.ts";
import { expect, goTo, openExample, test } from "./support/test.ts";

const BUTTONS_ON_A_SCREEN = 6;

/** The page's clock is held, so that the gap between the taps is the same on any machine. */
async function tapTwice(page: Page, x: number, y: number, state: () => Promise<object>) {
  const settled = async () => {
    await page.waitForTimeout(300);
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    return state();
  };
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  await page.mouse.click(x, y);
  await page.waitForTimeout(200);
  await page.clock.runFor(270);
  const once = await settled();
  await page.mouse.click(x, y);
  await page.clock.resume();
  return [once, await settled()];
}

for (const { name } of Object.values(RULESETS))
  test(`a quick second tap on a button does nothing more: ${name}`, async ({ app, menagerie }) => {
    test.slow();
    await app.clock.install();
    await openExample(app, name);
    const file = readdirSync(menagerie.folder).find((one) => one.endsWith(".menagerie"))!;
    const entries = () => readFileSync(join(menagerie.folder, file), "utf8").split("\n").length;
    const state = async () => ({ entries: entries() });
    const first = entries();

    for (const screen of ["Animals", "Table"]) {
      await goTo(app, screen);
      const buttons = app.locator("main .card button:enabled, .decisions button:enabled").or(app.getByText("+1 day"));
      await expect(app.locator("main .card").first()).toBeVisible();
      for (let index = 0; index < Math.min(BUTTONS_ON_A_SCREEN, await buttons.count()); index++) {
        const target = buttons.nth(index);
        await target.hover();
        const [label, box] = [await target.innerText(), (await target.boundingBox())!];
        const [once, twice] = await tapTwice(app, box.x + box.width / 2, box.y + box.height / 2, state);
        expect(twice, label).toEqual(once);
        while (await app.getByRole("dialog").count()) await app.keyboard.press("Escape");
      }
    }
    expect(entries(), "some of the buttons act at once").toBeGreaterThan(first);
  });
