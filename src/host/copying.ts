import { Campaign } from "../campaign/campaign.ts";
import { doing } from "../campaign/contract/commands.ts";
import { readFields } from "../campaign/contract/field.ts";
import { field } from "../campaign/contract/fields.ts";
import { branchOf, NAMING } from "../campaign/journal/family.ts";
import { NO_NAMES } from "../campaign/play/rule-book.ts";
import { prepare } from "../campaign/submit.ts";
import { freshSeed } from "../dice/random.ts";

/** The same story under a name and an id of its own. It has none of the original's links, and can be merged back. */
export function copyOf(original: Campaign, given?: string): Campaign {
  const { name } = readFields(
    { name: field.name().or(`${original.name.slice(0, 100)} (copy)`) },
    { name: given },
    NO_NAMES,
  );
  const copy = new Campaign(
    branchOf(original.header, freshSeed().slice(0, 8), name),
    original.ruleset,
    original.entries,
  );
  // A rename in the story outranks the header.
  if (copy.name !== name) {
    const { entry } = prepare(
      copy,
      { command: doing("rename-campaign", { name }), id: NAMING + freshSeed() },
      { privateSeed: freshSeed() },
    );
    if (entry) copy.append(entry);
  }
  return copy;
}
