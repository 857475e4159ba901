import { InputError } from "../basics/errors.ts";
import { Campaign } from "../campaign/campaign.ts";
import type { Header, Journal } from "../campaign/journal/entries.ts";
import { checkState } from "../campaign/play/stored-records.ts";
import { upgraded } from "../migrations/upgrade.ts";
import { registry as builtIn, type Registry } from "../rulesets/registry.ts";
import type { JournalStore } from "./repository.ts";

/** A journal of any version as a campaign of the present one, in memory. `old` says what it was, if it was older. */
export async function campaignFrom(
  stored: Journal,
  registry: Registry = builtIn,
): Promise<{ campaign: Campaign; old?: string }> {
  registry.checkRuleset(stored.header.ruleset);
  const { journal, old } = await upgraded(stored, (ids) => registry.load(ids));
  const campaign = new Campaign(journal.header, await registry.ruleset(journal.header.ruleset), journal.entries);
  const used: unknown = campaign.state.campaign.get("modules");
  if (typeof used !== "object" || !used || Object.keys(used).some((id) => !campaign.modules.has(id)))
    throw new InputError("The campaign's list of rules in use is damaged. Nothing was changed. Open a backup.");
  checkState(campaign.ruleset, campaign.state);
  return { campaign, old };
}

/** What a store holds, read once. An old journal stays as it is. */
export async function peek(store: JournalStore): Promise<Campaign> {
  const { header, entries } = await store.read({ afresh: true });
  return (await campaignFrom({ header: header as Header, entries })).campaign;
}
