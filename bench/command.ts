import { spawnSync } from "node:child_process";
import { copyFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import manifest from "../package.json" with { type: "json" };
import { number } from "../src/basics/words.ts";
import { foundryActor } from "../src/modules/fifth-edition/formats/write/foundry.ts";
import { RULESET_IDS } from "../src/rulesets/list.ts";
import { endlessCourses, herd, longCampaign, saved } from "./campaigns.ts";
import { bookOfCreatures } from "./formats.ts";
import { median, type ReportRow } from "./report.ts";

const COMMAND = resolve(manifest.bin.menagerie);
const RUNS = 15;
const REPORT_PEAK_MEMORY = `data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))`;

/** It is given no settings: one such as NODE_EXTRA_CA_CERTS slows Node on both sides alike and flatters the ratio. */
function spawned(program: string, args: string[]): { microseconds: number; stderr: string } {
  const env = { PATH: process.env.PATH };
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, { env, encoding: "utf8", maxBuffer: 1 << 30 });
  if (status !== 0) throw new Error(`${args.join(" ")} failed: ${stderr}`);
  return { microseconds: (performance.now() - start) * 1000, stderr };
}

const node = (args: string[]): ReturnType<typeof spawned> => spawned(process.execPath, args);

/** What it costs this large process to start any program at all would flatter the ratio too, so it is taken off both sides. */
function besideBareNode(name: string, args: (run: number) => string[]): ReportRow {
  const runs = Array.from({ length: RUNS }, (_, run) => [
    node([COMMAND, ...args(run)]),
    node(["-e", "0"]),
    spawned("true", []),
  ]);
  const [ours = 0, bare = 0, starting = 0] = [0, 1, 2].map((side) =>
    median(runs.map((run) => run[side]?.microseconds ?? 0)),
  );
  return { name, ours: ours - starting, peer: { name: "node -e 0", microseconds: bare - starting }, within: 3 };
}

export async function commandRows(folder: string): Promise<ReportRow[]> {
  const rows = [
    besideBareNode("roll", (run) => ["roll", `2d20kh1+${run}`]),
    besideBareNode("odds valenor tame", (run) => [
      "odds",
      "valenor",
      "tame",
      "--creature",
      "dire wolf",
      "--bonus",
      `${run}`,
    ]),
  ];
  for (const ruleset of RULESET_IDS)
    for (const entries of ruleset === "valenor" ? [20, 1_000] : [1_000]) {
      const campaign = await longCampaign(ruleset, entries);
      const { name: animal = "" } = (await campaign.show()).animals[0] ?? {};
      const file = await saved(campaign, folder, `${ruleset}-${entries}`);
      const commands: Record<string, (run: number) => string[]> = {
        "show NAME": () => ["show", animal],
        advance: () => ["advance", "1d"],
        show: () => ["show"],
        log: () => ["log"],
        ...(ruleset === "valenor" && {
          do: (run: number) => ["do", "income", "--amount", `${run}`],
          undo: () => ["undo"],
          ledger: () => ["ledger"],
        }),
      };
      for (const [name, args] of Object.entries(commands))
        rows.push(
          besideBareNode(`${ruleset}, ${number(entries)} entries: ${name}`, (run) => ["-c", file, ...args(run)]),
        );
    }
  return rows;
}

/** The largest jobs, each in a process of its own, for its peak memory. */
export async function largeCommandRows(folder: string): Promise<ReportRow[]> {
  const long = await saved(await longCampaign("valenor", 100_000), folder, "long");
  const crowded = await saved(await herd("osr", 5_000), folder, "crowded");
  const some = await saved(await herd("osr", 200), folder, "some");
  const valenor = await saved(await herd("valenor", 2), folder, "valenor");
  const hopeless = await saved(await endlessCourses(28), folder, "hopeless");
  const book = join(folder, "book.json");
  writeFileSync(book, JSON.stringify(bookOfCreatures().map(foundryActor)));
  const jobs: [name: string, file: string, args: string[]][] = [
    ["100,000 entries: show", long, ["show"]],
    ["100,000 entries: advance 1d", long, ["advance", "1d"]],
    ["100,000 entries: ledger --csv", long, ["ledger", "--csv"]],
    ["5,000 animals: show", crowded, ["show"]],
    ["5,000 animals: advance 100y", crowded, ["advance", "100y", "--through"]],
    ["import a book of 3,000 Foundry actors", valenor, ["import", book]],
    ["100,000 dice in one advance", hopeless, ["advance", "10y"]],
    ["200 animals: advance 10y", some, ["advance", "10y", "--through"]],
  ];
  return jobs.map(([name, file, args]) => {
    const copy = join(folder, "copy.menagerie");
    copyFileSync(file, copy);
    const { microseconds, stderr } = node(["--import", REPORT_PEAK_MEMORY, COMMAND, "-c", copy, ...args]);
    return { name, ours: microseconds, note: `${number(Number(stderr) / 1024, 0)} MB at most` };
  });
}
