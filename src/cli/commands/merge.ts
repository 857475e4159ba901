import { readFileSync } from "node:fs";
import { type Command, Option } from "commander";
import { Refusal } from "../../basics/errors.ts";
import type { Campaign } from "../../campaign/campaign.ts";
import type { MergeOptions } from "../../campaign/merge/merge.ts";
import { explained } from "../../storage/disk.ts";
import { openGivenCampaign } from "../campaign-file.ts";
import { markSaved, print } from "../terminal.ts";
import { firstLines, section } from "../text/layout.ts";
import { reportLines } from "../text/report.ts";

const MOST_LINES = 20;

const few = (lines: readonly string[]): string[] => firstLines(lines, MOST_LINES);

/** The file is only read, so one of an older format is upgraded in memory. */
async function copyIn(path: string): Promise<Campaign> {
  const { campaignIn } = await import("../../storage/copies.ts");
  try {
    return (await campaignIn(readFileSync(path))).campaign;
  } catch (fault) {
    const worded = explained(fault, "open", path);
    if (worded === fault && fault instanceof Error) fault.message = `${path}: ${fault.message}`;
    throw worded;
  }
}

async function merge(
  path: string,
  { dryRun, ...options }: MergeOptions & { dryRun?: boolean },
  command: Command,
): Promise<void> {
  const other = await copyIn(path);
  const campaign = await openGivenCampaign(command, path);
  const merged = await campaign.merge(other, { ...options, preview: dryRun });
  if (merged.status === "conflict")
    throw new Refusal([
      [
        "The two copies conflict, so nothing was changed.",
        ...few(merged.conflicts),
        `Say which side wins: --prefer here (this campaign) or --prefer other (${path}).`,
      ].join("\n"),
    ]);
  if (merged.status === "done") markSaved();
  const { decisions, purseText, purses } = await campaign.query("overview", {});
  print(command, { ...merged, purse: purseText, purses, decisions: dryRun ? [] : decisions }, (shown) => {
    if (shown.status === "same") return [`${shown.title}, so nothing was changed.`];
    const [title = "", ...report] = reportLines(shown);
    return [
      title,
      ...few(shown.brought.map(({ date, title }) => `${date}: ${title}`)),
      ...section("Conflicts, settled as you asked", few(shown.conflicts)),
      ...section("Settled along the way", few(shown.notes)),
      "",
      ...report,
    ];
  });
}

export function addMergeCommand(program: Command): void {
  program
    .command("merge")
    .description("bring a parted copy's entries into this campaign, as one entry; the copy is not changed")
    .argument("<other>", "the copy's file")
    .addOption(new Option("--prefer <side>", "the side that wins where the two conflict").choices(["here", "other"]))
    .option("--dice <faces>", "faces for dice that neither copy threw; the rest are rolled")
    .option("--seed <n>", "make those rolls repeatable")
    .option("--dry-run", "show what would change, and change nothing")
    .action(merge);
}
