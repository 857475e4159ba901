import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Locator, type Page } from "@playwright/test";
import jpeg from "jpeg-js";
import { preview } from "vite";
import { launchOptions } from "../e2e/support/chromium.ts";
import { Menagerie } from "../e2e/support/menagerie.ts";
import { button, card, openExample, row } from "../e2e/support/test.ts";
import { number } from "../src/basics/words.ts";
import { longCampaign, saved } from "./campaigns.ts";
import { median, type ReportRow, timeText } from "./report.ts";

const WEB = fileURLToPath(new URL("../dist/web", import.meta.url));
const PICTURE_SIDE = 512;
const ROUNDS = 5;
const SLOWDOWN = 4;
const MOST_KILOBYTES = 200;
const MOST_MILLISECONDS = 100;

const SIZES = [
  { size: "500 animals with pictures", entries: 0, dogs: 494, pictures: true },
  { size: "5,000 animals", entries: 0, dogs: 4_994 },
  { size: "100,000 entries", entries: 100_000, dogs: 4 },
];

const verdict = (met: boolean): string => (met ? "met" : "MISSED");

/** All the script fetched, by the page and by its worker, up to the list of campaigns and then up to a first sheet. */
async function scriptRows(browser: Browser, home: string, address: string): Promise<ReportRow[]> {
  const context = await browser.newContext({ serviceWorkers: "block" });
  const files = new Set<string>();
  context.on("request", (request) => files.add(/assets\/[^/]+\.js$/.exec(request.url())?.[0] ?? ""));
  const kilobytes = (): number =>
    [...files].filter(Boolean).reduce((sum, file) => sum + gzipSync(readFileSync(`${WEB}/${file}`)).length, 0) / 1000;

  const page = await context.newPage();
  await page.goto(address);
  await button(page, /Valenor/)
    .first()
    .waitFor();
  const first = kilobytes();
  await openExample(page, "Valenor");
  await card(page, "Journal").waitFor();
  const [list, sheet] = [first, kilobytes()].map((size) => `${number(size, 0)} kB gzipped`);
  await context.close();
  return [
    {
      name: `Script before first use, ${home}`,
      note: `${list}; target ${MOST_KILOBYTES} kB, ${verdict(first <= MOST_KILOBYTES)}; ${sheet} with a Valenor sheet open`,
    },
  ];
}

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
  const site = await preview({ configFile: false, build: { outDir: WEB }, preview: { host: "127.0.0.1", port: 0 } });
  try {
    const address = await menagerie.serve();
    const rows = [
      ...(await scriptRows(browser, "from the local server", address)),
      ...(await scriptRows(browser, "from a static host", site.resolvedUrls?.local[0] ?? "")),
    ];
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
    await Promise.all([browser.close(), site.close(), menagerie.dispose()]);
  }
}
