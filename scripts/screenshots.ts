// Makes the pictures in docs/images from the example campaigns. Run `npm run build` first.
import { fileURLToPath } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.ts";
import { Menagerie } from "../e2e/support/menagerie.ts";
import { button, card, goTo, openExample, tapDice } from "../e2e/support/test.ts";

const menagerie = new Menagerie();
const browser = await chromium.launch(launchOptions);
const address = await menagerie.serve();

async function picture(
  name: string,
  device: BrowserContextOptions,
  pose: (page: Page) => Promise<void>,
): Promise<void> {
  const page = await browser.newPage({ ...device, reducedMotion: "reduce" });
  await page.goto(address);
  await pose(page);
  await page.mouse.move(0, 0);
  // The portraits and fonts come after the words.
  await page.waitForTimeout(1_500);
  await page.screenshot({ path: fileURLToPath(new URL(`../docs/images/${name}.png`, import.meta.url)) });
}

try {
  await picture("laptop", { viewport: { width: 1340, height: 800 }, colorScheme: "light" }, async (page) => {
    await openExample(page, "Valenor");
    await card(page, "Journal").waitFor();
  });
  const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };
  await picture("card", { ...phone, colorScheme: "light" }, async (page) => {
    await openExample(page, "Fifth edition");
    await page.getByRole("link", { name: /^Bramble/ }).click();
  });
  await picture("phone", { ...phone, colorScheme: "dark" }, async (page) => {
    await openExample(page, "Strife");
    await goTo(page, "Table");
    await button(page, "Start combat").click();
    await button(card(page, "Bran's pack"), /^Type my die/).click();
    await tapDice(page, 3);
  });
} finally {
  await browser.close();
  await menagerie.dispose();
}
