import { InputError } from "../basics/errors.ts";
import { Campaign } from "../campaign/campaign.ts";
import type { Journal, JournalHeader } from "../campaign/journal/entries.ts";
import { checkState } from "../campaign/play/stored-records.ts";
import { upgraded } from "../migrations/upgrade.ts";
import { registry as builtIn, type Registry } from "../rulesets/registry.ts";
import type { Additions, JournalStore } from "./repository.ts";

/** `old` says what its journal is, if that is of an older version. */
export interface Loaded {
  campaign: Campaign;
  old?: string;
}

/** A journal of any version as a campaign of the present one, in memory. */
export async function campaignFrom(stored: Journal, registry: Registry = builtIn): Promise<Loaded> {
  registry.checkRuleset(stored.header.ruleset);
  const { journal, old } = await upgraded(stored, (ids) => registry.load(ids));
  const campaign = new Campaign(journal.header, await registry.ruleset(journal.header.ruleset), journal.entries);
  const used: unknown = campaign.state.campaign.get("modules");
  if (typeof used !== "object" || !used || Object.keys(used).some((id) => !campaign.modules.has(id)))
    throw new InputError("The campaign's list of rules in use is damaged. Nothing was changed. Open a backup.");
  checkState(campaign.ruleset, campaign.state);
  return { campaign, old };
}

/** A campaign with what its store has gained since: the same one, unless the journal had to be read whole. Nothing is written. */
export async function withAdditions(
  known: Loaded | undefined,
  additions: Additions,
  readAfresh: () => Promise<Additions>,
  registry?: Registry,
): Promise<Loaded> {
  // Another writer's entry may bring in a module that has yet to be loaded, or upgraded.
  if (known && !additions.header && additions.entries.every(({ modules }) => !modules && !known.old)) {
    for (const entry of additions.entries) known.campaign.append(entry);
    return known;
  }
  const { header, entries } = additions.header ? additions : await readAfresh();
  return campaignFrom({ header: header as JournalHeader, entries }, registry);
}

/** What a store holds, read once. An old journal stays as it is. */
export async function peek(store: JournalStore): Promise<Campaign> {
  const { header, entries } = await store.read({ afresh: true });
  return (await campaignFrom({ header: header as JournalHeader, entries })).campaign;
}
