import { Campaign, newHeader } from "./campaign.ts";
import type { Example, Ruleset } from "./contract/ruleset.ts";
import { prepare } from "./submit.ts";

/** An example campaign, played into a new journal. */
export function exampleCampaign(ruleset: Ruleset, example: Example, id: string, name: string = example.name): Campaign {
  const campaign = new Campaign(newHeader(ruleset, name, id), ruleset);
  for (const submission of example.script()) {
    const { outcome, entry } = prepare(campaign, submission, { privateSeed: `example ${campaign.entries.length}` });
    if (!entry) throw new Error(`The example fails at ${JSON.stringify(submission)}: ${JSON.stringify(outcome)}`);
    campaign.append(entry);
  }
  return campaign;
}
