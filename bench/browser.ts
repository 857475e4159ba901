import { basename } from "node:path";
import { chromium, type Locator, type Page } from "@playwright/test";
import { launchOptions } from "../e2e/support/chromium.ts";
import { Menagerie } from "../e2e/support/menagerie.ts";
import type { Campaign } from "../src/index.ts";
import { saved } from "./campaigns.ts";
import { median, type ReportRow, timeText, verdict } from "./report.ts";

const ROUNDS = 5;
const SLOWDOWN = 4;
const MOST_MILLISECONDS = 100;

/** Microseconds from a click to the next frame, and to the frame in which `sign` has come onto the page. */
function tap(target: Locator, sign: string): Promise<number[]> {
  return target.evaluate(async (element: HTMLElement, wanted) => {
    const start = performance.now();
    const times: number[] = [];
    element.click();
    for (let shown = false; !shown; ) {
      await new Promise(requestAnimationFrame);
      shown = document.querySelector(wanted) !== null;
      if (performance.now() - start > 30_000) throw new Error(`The tap did not bring "${wanted}" onto the page.`);
      await new Promise((resolve) => setTimeout(resolve));
      times.push((performance.now() - start) * 1000);
    }
    return [times[0] ?? 0, times.at(-1) ?? 0];
  }, sign);
}

export type Tap = [name: string, target: Locator, sign: string];

export const link = (page: Page, name: RegExp): Locator => page.getByRole("link", { name }).first();

async function timedTaps(page: Page, size: string, taps: readonly Tap[]): Promise<ReportRow[]> {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  const times = taps.map((): number[][] => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [index, [, target, sign]] of taps.entries()) {
      await page.waitForTimeout(400);
      times[index]?.push(await tap(target, sign));
    }
  return taps.map(([name], index) => {
    const [paint = 0, result = 0] = [0, 1].map((which) => median((times[index] ?? []).map((pair) => pair[which] ?? 0)));
    const goal = `target ${MOST_MILLISECONDS} ms, ${verdict(paint <= MOST_MILLISECONDS * 1000)}`;
    return {
      name: `${name}, ${size}`,
      ours: paint,
      note: `to paint at ${SLOWDOWN}× slowdown; ${goal}; result in ${timeText(result)}`,
    };
  });
}

/** Serves a campaign, opens it in a browser, and times each tap. `size` describes it in the report. */
export async function tapRows(campaign: Campaign, size: string, taps: (page: Page) => Tap[]): Promise<ReportRow[]> {
  const menagerie = new Menagerie();
  const browser = await chromium.launch(launchOptions);
  try {
    const file = await saved(campaign, menagerie.folder, "timed");
    const page = await browser.newPage();
    await page.goto(await menagerie.serve());
    await page.locator(`a[href$="${basename(file)}"]`).click();
    return await timedTaps(page, size, taps(page));
  } finally {
    await Promise.all([browser.close(), menagerie.dispose()]);
  }
}
