import { Campaign, newHeader } from "./campaign.ts";
import type { Ruleset } from "./contract/ruleset.ts";
import { prepare } from "./submit.ts";

/** The ruleset's example campaign, played into a new journal. */
export function exampleCampaign(ruleset: Ruleset, id: string, name: string = ruleset.example.name): Campaign {
  const campaign = new Campaign(newHeader(ruleset, name, id), ruleset);
  for (const submission of ruleset.example.script()) {
    const { outcome, entry } = prepare(campaign, submission, { privateSeed: `example ${campaign.entries.length}` });
    if (!entry) throw new Error(`The example fails at ${JSON.stringify(submission)}: ${JSON.stringify(outcome)}`);
    campaign.append(entry);
  }
  return campaign;
}
