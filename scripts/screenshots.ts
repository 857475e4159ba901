// Makes the pictures in docs/images from the example campaigns. Run `npm run build` first.
import { fileURLToPath } from "node:url";
import { type BrowserContextOptions, chromium, type Page } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.ts";
import { Menagerie } from "../e2e/support/menagerie.ts";
import { button, card, goTo, openExample } from "../e2e/support/test.ts";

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

async function openBramble(page: Page): Promise<void> {
  await openExample(page, "Fifth edition");
  await page.getByRole("link", { name: /^Bramble/ }).click();
}

const phone = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

try {
  // Before any campaign has been made.
  await picture("first-screen", phone, async () => {});
  await picture("laptop", { viewport: { width: 1340, height: 800 }, colorScheme: "light" }, async (page) => {
    await openExample(page, "Valenor");
    await card(page, "Journal").waitFor();
  });
  await picture("card", phone, openBramble);
  await picture("keypad", { ...phone, colorScheme: "dark" }, async (page) => {
    await openBramble(page);
    await button(page, /^Type my die/)
      .first()
      .click();
  });
  await picture("table", phone, async (page) => {
    await openExample(page, "Fifth edition");
    await goTo(page, "Table");
    await button(page, /^Start /)
      .first()
      .click();
  });
} finally {
  await browser.close();
  await menagerie.dispose();
}
