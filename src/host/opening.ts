import { Campaign } from "../campaign/campaign.ts";
import type { Ruleset } from "../campaign/contract/ruleset.ts";
import type { Journal } from "../campaign/journal/entries.ts";
import { checkState } from "../campaign/play/stored-records.ts";
import { outdated, upgraded } from "../migrations/upgrade.ts";
import { loadRuleset } from "../rulesets/list.ts";

export type RulesetLoader = (id: string) => Promise<Ruleset>;

/** A journal of any version as a campaign of the present one, in memory. `old` says what it was, if it was older. */
export async function campaignFrom(
  journal: Journal,
  load: RulesetLoader = loadRuleset,
): Promise<{ campaign: Campaign; old?: string }> {
  const ruleset = await load(journal.header.ruleset);
  const old = outdated(journal.header, ruleset);
  const { header, entries } = old ? await upgraded(journal, ruleset) : journal;
  const campaign = new Campaign(header, ruleset, entries);
  checkState(ruleset, campaign.state);
  return { campaign, old };
}
