import { basename } from "node:path";
import { chromium, type Locator, type Page } from "@playwright/test";
import jpeg from "jpeg-js";
import { launchOptions } from "../e2e/support/chromium.ts";
import { Menagerie } from "../e2e/support/menagerie.ts";
import { button, row } from "../e2e/support/test.ts";
import { longCampaign, saved } from "./campaigns.ts";
import { median, type ReportRow, timeText, verdict } from "./report.ts";

const PICTURE_SIDE = 512;
const ROUNDS = 5;
const SLOWDOWN = 4;
const MOST_MILLISECONDS = 100;

const SIZES = [
  { size: "500 animals with pictures", entries: 0, dogs: 494, pictures: true },
  { size: "5,000 animals", entries: 0, dogs: 4_994 },
  { size: "100,000 entries", entries: 100_000, dogs: 4 },
];

/** Microseconds from a click to the next frame, and to the frame in which `sign` has come onto the page. */
function tap(target: Locator, sign: string): Promise<number[]> {
  return target.evaluate(async (element: HTMLElement, wanted) => {
    const start = performance.now();
    const times: number[] = [];
    element.click();
    for (let shown = false; !shown; ) {
      await new Promise(requestAnimationFrame);
      shown = document.querySelector(wanted) !== null;
      await new Promise((resolve) => setTimeout(resolve));
      times.push((performance.now() - start) * 1000);
    }
    return [times[0] ?? 0, times.at(-1) ?? 0];
  }, sign);
}

export type Tap = [name: string, target: Locator, sign: string];

function tapRows(page: Page, size: string): Promise<ReportRow[]> {
  const link = (name: RegExp): Locator => page.getByRole("link", { name }).first();
  const taps: Tap[] = [
    ["Open a sheet", link(/^Biscuit/), ".sheet:not(:has(.forecast))"],
    ["Open a sheet with a forecast", link(/^Quarry/), ".forecast"],
    ["Open the keypad", button(page, "Type my die: Roll the week"), ".keys"],
    ["Tap a face", button(page, "7"), ".throw .face"],
    ["Advance five days", button(page, "Roll the rest"), ".digest .roll"],
    ["Undo", button(page, "Undo"), ".redo:enabled"],
    ["Go to the Table", link(/^Table/), ".table-row"],
    ["Roll a bite at the Table", button(row(page, "Biscuit"), /^Bite/), ".digest .result"],
    ["Open the damage pad", button(page, "Hurt or heal Juniper"), ".health-pad"],
    ["Mark damage", button(page, "1"), ".table:not(:has(dialog, .result))"],
    ["Take the damage back", button(page, "Undo"), ".redo:enabled"],
    ["Go to the Animals", link(/^Animals/), ".forecast"],
  ];
  return timedTaps(page, size, taps);
}

export async function timedTaps(page: Page, size: string, taps: readonly Tap[]): Promise<ReportRow[]> {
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

/** A JPEG as large as a campaign keeps them, and different for each number. */
function photograph(n: number): string {
  const data = Buffer.alloc(PICTURE_SIDE ** 2 * 4).map(
    (_, at) => ((at >> 2) % PICTURE_SIDE) * (1 + (at % 4)) + (at >> 11) + n,
  );
  data.writeUInt32LE(n * 8_000_000);
  return `data:image/jpeg;base64,${jpeg.encode({ width: PICTURE_SIDE, height: PICTURE_SIDE, data }, 70).data.toString("base64")}`;
}

export async function appRows(): Promise<ReportRow[]> {
  const menagerie = new Menagerie();
  const browser = await chromium.launch(launchOptions);
  try {
    const address = await menagerie.serve();
    const rows: ReportRow[] = [];
    for (const { size, entries, dogs, pictures } of SIZES) {
      const campaign = await longCampaign("valenor", entries);
      await campaign.do("add-animal", { name: "Quarry", creature: "dire wolf" });
      await campaign.do("add-handler", { name: "Wren" });
      await campaign.do("tame", { animal: "Quarry", handler: "Wren" });
      await campaign.do("add-animal", { name: "Dog", creature: "mastiff", pet: true, count: dogs });
      for (let n = 1; pictures && n <= dogs; n++)
        await campaign.do("set-picture", { animal: `Dog ${n}`, picture: photograph(n) });
      const key = basename(await saved(campaign, menagerie.folder, `herd-${dogs}`));
      const page = await browser.newPage();
      await page.goto(address);
      await page.locator(`a[href$="${key}"]`).click();
      rows.push(...(await tapRows(page, size)));
      await page.close();
    }
    return rows;
  } finally {
    await Promise.all([browser.close(), menagerie.dispose()]);
  }
}
