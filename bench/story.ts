import { statSync } from "node:fs";
import type { Page } from "@playwright/test";
import jpeg from "jpeg-js";
import { number } from "../src/basics/words.ts";
import { type Campaign, createCampaign, openCampaign } from "../src/index.ts";
import { link, type Tap, tapRows } from "./browser.ts";
import { longCampaign, saved } from "./campaigns.ts";
import { median, type ReportRow } from "./report.ts";

const ANIMALS = 500;
const SIDE = 512;
const ROUNDS = 7;

/** With about as much detail, and so as many bytes, as a photograph. */
function photograph(): Buffer {
  const shade = (at: number): number =>
    128 + 90 * Math.sin(((at >> 2) % SIDE) / 9 + (at >> 11) / 14 + (at % 4)) + Math.random() * 12;
  return jpeg.encode(
    { width: SIDE, height: SIDE, data: Uint8Array.from({ length: SIDE * SIDE * 4 }, (_, at) => shade(at)) },
    60,
  ).data;
}

async function pack(pictured: boolean): Promise<Campaign> {
  const campaign = await createCampaign("5e");
  const bytes = photograph();
  await campaign.do("add-handler", { name: "Keeper" });
  for (let n = 1; n <= ANIMALS; n++) {
    // The header's pixel density, so that each is a picture of its own.
    bytes.writeUInt16BE(n, 14);
    const picture = pictured ? `data:image/jpeg;base64,${bytes.toString("base64")}` : undefined;
    await campaign.do("add-animal", { name: `Wolf ${n}`, creature: "wolf", owner: "Keeper", picture });
  }
  return campaign;
}

/** In microseconds of this process's own time. */
async function timeOf(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    times.push(user + system);
  }
  return median(times);
}

const picturedTaps = (page: Page): Tap[] => [
  ["Open a card", link(page, /^Wolf 2\b/), "img.cover"],
  ["Go to the Table", link(page, /^Table/), ".table img.portrait"],
  ["Go to the Story", link(page, /^Story/), ".timeline img"],
  ["Go to the Animals", link(page, /^Animals/), ".rows img.portrait"],
];

const storyTaps = (page: Page): Tap[] => [
  ["Go to the Story", link(page, /^Story/), ".timeline .portrait"],
  ["Open one animal's story", link(page, /^Needle$/), ".story-head .portrait"],
  ["Go to the Animals", link(page, /^Animals/), ".rows"],
];

export async function storyRows(folder: string): Promise<ReportRow[]> {
  const long = await longCampaign("valenor", 100_000);
  const plain = await saved(await pack(false), folder, "plain");
  const withPictures = await pack(true);
  const pictured = await saved(withPictures, folder, "pictured");
  const opening = (file: string): Promise<number> => timeOf(async () => (await openCampaign(file)).show());
  return [
    { name: `Open ${ANIMALS} animals with no pictures`, ours: await opening(plain) },
    {
      name: `Open ${ANIMALS} animals with pictures`,
      ours: await opening(pictured),
      note: `${number(statSync(pictured).size / 1e6, 0)} MB`,
    },
    {
      name: "One animal's story, 100,000 entries",
      ours: await timeOf(() => long.view("story", { name: "Needle", last: 30 })),
    },
    { name: "Everyone's story, 100,000 entries", ours: await timeOf(() => long.view("story", { last: 30 })) },
    ...(await tapRows(withPictures, `${ANIMALS} animals with pictures`, picturedTaps)),
    ...(await tapRows(long, "100,000 entries", storyTaps)),
  ];
}
