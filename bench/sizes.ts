import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { preview } from "vite";
import { launchOptions } from "../e2e/support/chromium.ts";
import { Menagerie } from "../e2e/support/menagerie.ts";
import { button, card, dialog } from "../e2e/support/test.ts";
import { number } from "../src/basics/words.ts";
import { RULESET_IDS, RULESETS, type RulesetId } from "../src/rulesets/list.ts";
import { type ReportRow, verdict } from "./report.ts";

const WEB = fileURLToPath(new URL("../dist/web", import.meta.url));
const MOST_KILOBYTES = 200;

/** What the app fetches in the background, a second or more later, is no part of the wait. A slow run must not count it. */
const NO_BACKGROUND_FETCHES = `{
  const later = setTimeout;
  window.setTimeout = (work, delay, ...rest) => (delay >= 1000 ? 0 : later(work, delay, ...rest));
}`;

interface Kilobytes {
  script: number;
  /** Styles, fonts and icons. */
  other: number;
}

function kilobytesOf(files: Iterable<string>): Kilobytes {
  const sums = { script: 0, other: 0 };
  for (const file of files)
    sums[file.endsWith(".js") ? "script" : "other"] += gzipSync(readFileSync(`${WEB}/${file}`)).length / 1000;
  return sums;
}

/** All that the page and its worker fetch, from an empty cache, up to each point of a first visit. */
async function firstVisit(
  browser: Browser,
  address: string,
  ruleset: RulesetId,
): Promise<Record<"screen" | "sheet" | "form", Kilobytes>> {
  const context = await browser.newContext({ serviceWorkers: "block" });
  await context.addInitScript(NO_BACKGROUND_FETCHES);
  const files = new Set<string>();
  context.on("request", (request) => {
    const [file] = /assets\/[^/#?]+/.exec(request.url()) ?? [];
    if (file) files.add(file);
  });
  const page = await context.newPage();
  await page.goto(address);
  const example = page.getByRole("button", { name: RULESETS[ruleset].name }).last();
  await example.waitFor();
  const screen = kilobytesOf(files);

  await example.click();
  await card(page, "Journal").waitFor();
  const sheet = kilobytesOf(files);

  await button(page, "+ Add an animal").press("Enter");
  await dialog(page).getByRole("textbox").first().waitFor();
  const form = kilobytesOf(files);
  await context.close();
  return { screen, sheet, form };
}

function rowOf(name: string, { script, other }: Kilobytes, more: string = ""): ReportRow {
  const goal = `target ${MOST_KILOBYTES} kB, ${verdict(script <= MOST_KILOBYTES)}`;
  const rest = `${number(other, 0)} kB of styles, fonts and icons`;
  return { name, note: `${number(script, 1)} kB of script, gzipped; ${goal}; ${more}${rest}` };
}

async function homeRows(browser: Browser, home: string, address: string, rulesets: RulesetId[]): Promise<ReportRow[]> {
  const rows: ReportRow[] = [];
  for (const ruleset of rulesets) {
    const { screen, sheet, form } = await firstVisit(browser, address, ruleset);
    if (rows.length === 0) rows.push(rowOf(`${home}: the first screen`, screen));
    const adding = `${number(form.script, 1)} kB with the form for a new animal; `;
    rows.push(rowOf(`${home}: the ${ruleset} example's first sheet`, sheet, adding));
  }
  return rows;
}

export async function sizeRows(): Promise<ReportRow[]> {
  const menagerie = new Menagerie();
  const browser = await chromium.launch(launchOptions);
  const site = await preview({ configFile: false, build: { outDir: WEB }, preview: { host: "127.0.0.1", port: 0 } });
  try {
    return [
      // The server runs the rules, so its page is the same for all of them.
      ...(await homeRows(browser, "Local server", await menagerie.serve(), ["valenor"])),
      ...(await homeRows(browser, "Static host", site.resolvedUrls?.local[0] ?? "", RULESET_IDS)),
    ];
  } finally {
    await Promise.all([browser.close(), site.close(), menagerie.dispose()]);
  }
}
