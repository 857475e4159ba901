import type { Page } from "@playwright/test";
import jpeg from "jpeg-js";
import { button, row } from "../e2e/support/test.ts";
import { link, type Tap, tapRows } from "./browser.ts";
import { longCampaign } from "./campaigns.ts";
import type { ReportRow } from "./report.ts";

const PICTURE_SIDE = 512;

const SIZES = [
  { size: "500 animals with pictures", entries: 0, dogs: 493, pictures: true },
  { size: "5,000 animals", entries: 0, dogs: 4_993 },
  { size: "100,000 entries", entries: 100_000, dogs: 4 },
];

const taps = (page: Page): Tap[] => [
  ["Open a sheet", link(page, /^Biscuit/), ".sheet:not(:has(.forecast))"],
  ["Open a sheet with a forecast", link(page, /^Quarry/), ".forecast"],
  ["Open the keypad", button(page, "Type my die: Roll the week"), ".keys"],
  ["Tap a face", button(page, "7"), ".keypad-more > :first-child:enabled"],
  ["Advance five days", button(page, "Roll the rest"), ".digest .roll"],
  ["Undo", button(page, "Undo"), ".redo:enabled"],
  ["Go to the Table", link(page, /^Table/), ".table-row"],
  ["Roll a bite at the Table", button(row(page, "Biscuit"), /^Bite/), ".digest .result"],
  ["Open the damage pad", button(page, "Hurt or heal Juniper"), ".health-pad"],
  ["Mark damage", button(page, "1"), ".table:not(:has(dialog, .result))"],
  ["Take the damage back", button(page, "Undo"), ".redo:enabled"],
  ["Go to the Animals", link(page, /^Animals/), ".forecast"],
];

/** A JPEG as large as a campaign keeps them, and different for each number. */
function photograph(n: number): string {
  const data = Buffer.alloc(PICTURE_SIDE ** 2 * 4).map(
    (_, at) => ((at >> 2) % PICTURE_SIDE) * (1 + (at % 4)) + (at >> 11) + n,
  );
  data.writeUInt32LE(n * 8_000_000);
  return `data:image/jpeg;base64,${jpeg.encode({ width: PICTURE_SIDE, height: PICTURE_SIDE, data }, 70).data.toString("base64")}`;
}

export async function appRows(): Promise<ReportRow[]> {
  const rows: ReportRow[] = [];
  for (const { size, entries, dogs, pictures } of SIZES) {
    const campaign = await longCampaign("valenor", entries);
    // Two tamings fall due together, so that the keypad still has a die to ask for after the first.
    for (const [animal, handler] of Object.entries({ Quarry: "Wren", Stray: "Odo" })) {
      await campaign.do("add-animal", { name: animal, creature: "dire wolf" });
      await campaign.do("add-handler", { name: handler });
      await campaign.do("tame", { animal, handler });
    }
    await campaign.do("add-animal", { name: "Dog", creature: "mastiff", pet: true, count: dogs });
    for (let n = 1; pictures && n <= dogs; n++)
      await campaign.do("set-picture", { animal: `Dog ${n}`, picture: photograph(n) });
    rows.push(...(await tapRows(campaign, size, taps)));
  }
  return rows;
}
