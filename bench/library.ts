import { readFileSync } from "node:fs";
import { number } from "../src/basics/words.ts";
import { openCampaign, plan } from "../src/index.ts";
import { RULESET_IDS } from "../src/rulesets/list.ts";
import { herd, longCampaign, saved } from "./campaigns.ts";
import { median, type ReportRow, timed } from "./report.ts";

const RUNS = 5;

async function openingRows(folder: string): Promise<ReportRow[]> {
  const rows: ReportRow[] = [];
  for (const entries of [10_000, 100_000]) {
    const file = await saved(await longCampaign("valenor", entries), folder, `long-${entries}`);
    const parse = (): unknown =>
      readFileSync(file, "utf8")
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line));
    const [ours, theirs]: [number[], number[]] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      ours.push(await timed(async () => (await openCampaign(file)).show()));
      theirs.push(await timed(parse));
    }
    const peer = { name: "reading and parsing", microseconds: median(theirs) };
    const opening = { name: `open ${number(entries)} entries`, ours: median(ours), peer, within: 3 };
    const [fewer] = rows;
    rows.push(opening);
    if (!fewer) continue;
    rows.push({
      ...opening,
      name: "  ten times the entries",
      peer: { name: "a tenth as many", microseconds: fewer.ours ?? 0 },
      within: 12,
      note: `reading and parsing alone take ${number(peer.microseconds / (fewer.peer?.microseconds ?? 1), 1)}×`,
    });

    const campaign = await openCampaign(file);
    await campaign.do("add-animal", { name: "Newcomer", creature: "cat" });
    const works: Record<string, () => unknown> = {
      "advance a day": () => campaign.advance("1d"),
      undo: async () => [await campaign.undo(), await campaign.show()],
      "the journal's last page": () => campaign.view("journal", { last: 50 }),
      "a player's journal": () => campaign.view("journal", { last: 50, as: "Mira" }),
      "a player's journal again": () => campaign.view("journal", { last: 50, as: "Mira" }),
      "a quiet animal's journal": () => campaign.view("journal", { last: 50, about: "Newcomer" }),
      "another's journal": () => campaign.view("journal", { last: 50, about: "Mira" }),
      "the ledger's last page": () => campaign.view("ledger", { last: 200 }),
      "the ledger's last page again": () => campaign.view("ledger", { last: 200 }),
      "preview a fix 1,000 entries back": () => campaign.fix(entries - 1_000, { strike: true }, { preview: true }),
      "correct the opening purse": () => campaign.fix(1, { input: { amount: 500 } }),
      "preview a fix at the start": () => campaign.fix(20, { strike: true }, { preview: true }),
    };
    for (const [name, work] of Object.entries(works)) rows.push({ name: `  then ${name}`, ours: await timed(work) });
  }
  return rows;
}

async function herdRows(): Promise<ReportRow[]> {
  const rows: ReportRow[] = [];
  for (const ruleset of RULESET_IDS) {
    for (const [animals, span] of [
      [200, "10y"],
      [2_000, "10y"],
      [200, "100y"],
    ] as const) {
      const campaign = await herd(ruleset, animals);
      rows.push({
        name: `${ruleset}: advance ${number(animals)} animals ${span}`,
        ours: await timed(() => campaign.advance(span, { through: true })),
      });
    }
    const campaign = await herd(ruleset, 5_000);
    const works: Record<string, () => unknown> = {
      "the list": () => campaign.show(),
      "a sheet": () => campaign.show("Beast 2500"),
      "a day": () => campaign.advance("1d"),
      "start a scene and draw it": async () => [await campaign.do("start-scene"), await campaign.view("scene")],
    };
    for (const [name, work] of Object.entries(works))
      rows.push({ name: `${ruleset}, 5,000 animals: ${name}`, ours: await timed(work) });
  }
  return rows;
}

async function planRows(): Promise<ReportRow[]> {
  const methods = ["force", "dominance", "will", "affection", "insight", "cunning"] as const;
  const works: Record<string, (run: number) => unknown> = {
    "plan valenor tricks": (run) =>
      plan("valenor", "tricks", { creature: "ape", bonus: 4 + run, want: "help,attack,heel", within: 60 }),
    "plan valenor bestiary": (run) => plan("valenor", "bestiary", { bonus: 4 + run }),
    "plan strife control, 12 animals and 6 methods": (run) =>
      plan("strife", "control", {
        stats: methods.map((method, index) => `${method}=${8 + ((index + run) % 7)}`).join(","),
        animals: Array.from({ length: 12 }, (_, index) => `${index % 5}:${methods.join("+")}`).join(","),
        rank: 2,
      }),
    "plan osr caravan": (run) => plan("osr", "caravan", { cargo: 150 + run, miles: 200, days: 14 }),
  };
  const rows: ReportRow[] = [];
  for (const [name, work] of Object.entries(works)) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await timed(() => work(run)));
    rows.push({ name, ours: median(times) });
  }
  const campaign = await longCampaign("osr", 30);
  return [
    ...rows,
    {
      name: "forecast the osr example, 1,000 trials of a year",
      ours: await timed(() => campaign.forecast({ span: "1y" })),
    },
  ];
}

export async function libraryRows(folder: string): Promise<ReportRow[]> {
  return [...(await openingRows(folder)), ...(await herdRows()), ...(await planRows())];
}
