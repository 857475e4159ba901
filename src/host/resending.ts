import type { Campaign } from "../campaign/campaign.ts";
import type { JournalEntry } from "../campaign/journal/entries.ts";
import type { Outcome } from "../campaign/submit.ts";
import { coinsOf, stepReport } from "../campaign/views/report.ts";
import { entryTitle } from "../campaign/views/titles.ts";
import { worldOf } from "../campaign/views/viewer.ts";

/** What a submission came to, for one who sends it again because the answer was lost. */
export function toldAgain(entry: JournalEntry, campaign: Campaign, as?: string): Outcome {
  const world = worldOf(campaign, as);
  const step = campaign.steps.findLast(({ origin, struck }) => origin === entry.n && !struck);
  if (step && entry.type === "step")
    return { status: "done", ...stepReport(step, coinsOf([step], campaign.steps), world) };
  const title = entry.type === "step" ? "Done, and since undone" : world.player ? "Done" : entryTitle(entry, world);
  return { status: "done", title, date: "", events: [] };
}
