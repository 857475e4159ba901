import type { Page } from "@playwright/test";
import { button } from "../e2e/support/test.ts";
import type { Campaign } from "../src/index.ts";
import { link, type Tap, tapRows } from "./browser.ts";
import { longCampaign } from "./campaigns.ts";
import { median, type ReportRow, timed } from "./report.ts";

const SIZE = "100,000 entries";
const ROUNDS = 9;

/** Each is given the round, so that no two calls ask the same. */
const VIEWS: Record<string, (campaign: Campaign, round: number) => Promise<unknown>> = {
  "A month": (campaign, round) => campaign.view("month", { day: `${round * 7} years ago` }),
  "The journal": (campaign, round) => campaign.view("journal", { last: 30 + round, mostEvents: 8 }),
  "A player's journal": (campaign, round) => campaign.view("journal", { last: 30 + round, mostEvents: 8, as: "Mira" }),
  "The journal of an early month": (campaign, round) =>
    campaign.view("journal", { from: 30 * round, to: 30 * round + 29, last: 30, mostEvents: 8 }),
  "A quiet animal's journal": (campaign, round) =>
    campaign.view("journal", { about: "Old Grim", last: 30 + round, mostEvents: 8 }),
  "The ledger, with its totals": (campaign, round) => campaign.view("ledger", { last: 100 + round }),
  "One payer's ledger": (campaign, round) => campaign.view("ledger", { payer: "party", from: round, last: 100 }),
};

/** A new entry comes before each, as in play. */
async function viewRows(campaign: Campaign): Promise<ReportRow[]> {
  const rows: ReportRow[] = [];
  for (const [name, view] of Object.entries(VIEWS)) {
    const times: number[] = [];
    for (let round = 0; round < ROUNDS; round++) {
      await campaign.do("income", { amount: 1 });
      times.push(await timed(() => view(campaign, round)));
    }
    rows.push({ name: `${name}, ${SIZE}`, ours: median(times) });
  }
  return rows;
}

const taps = (page: Page): Tap[] => [
  ["Open the month", page.getByTitle("Agenda and time"), ".days [aria-current]"],
  ["Turn the month", button(page, "The month before"), ".days:not(:has([aria-current]))"],
  ["Tap a day", page.locator(".day").first(), ".day-panel"],
  ["Close the month", button(page, "Close"), "body:not(:has(.month))"],
  ["Go to the Ledger", link(page, /^Ledger/), "table.ledger"],
  ["Narrow it to an animal", page.locator(".totals a").first(), ".cards:not(:has(.totals > :nth-child(2))) + .card"],
  ["Go to the Journal", link(page, /^Journal/), ".journal .entry"],
];

export async function calendarRows(): Promise<ReportRow[]> {
  const campaign = await longCampaign("valenor", 100_000);
  await campaign.do("set-calendar", { preset: "harptos" });
  return [...(await viewRows(campaign)), ...(await tapRows(campaign, SIZE, taps))];
}
