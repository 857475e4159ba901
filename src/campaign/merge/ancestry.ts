import { Campaign } from "../campaign.ts";
import type { Entry, Step } from "../journal/entries.ts";
import { sharedLength } from "../journal/family.ts";
import { type Both, both, opposite, type Side } from "./sides.ts";

/** The latest story that two copies both come from. */
export interface Ancestor {
  steps: Step[];
  /** That side has been through a merge since, so its advances may be cut short where the time passed elsewhere. */
  mergedSince: Both<boolean>;
  /** Every version of a step that a side has held. Copies that swapped files at once have more in common than `steps`. */
  held: Both<Step[]>;
}

const markOf = ({ id, time }: Entry): string => `${id} ${time}`;
const headsIn = (entry: Entry): string[] => (entry.type === "fix" && entry.merged) || [];

function mergesOf(campaign: Campaign, after: number = 0): Entry[] {
  const inForce = campaign.inForce();
  return campaign.entries.slice(after).filter((entry) => headsIn(entry).length > 0 && inForce.has(entry.n));
}

function stepsHeldBy(campaign: Campaign): Step[] {
  const inForce = campaign.inForce();
  return campaign.entries.flatMap((entry) => {
    if (!inForce.has(entry.n)) return [];
    if (entry.type === "fix") return entry.steps.filter((part): part is Step => !Array.isArray(part));
    return entry.type === "step" ? entry.step : [];
  });
}

/** Names the last entry of a campaign, and that of each copy which it has taken in. */
export function headsOf(campaign: Campaign): string[] {
  return [...new Set([...campaign.entries.slice(-1).map(markOf), ...mergesOf(campaign).flatMap(headsIn)])];
}

/** A side as it was when the opposite one last had all of it. */
function asLastKnown(copies: Both<Campaign>, side: Side, shared: number): Campaign {
  const { header, ruleset, entries } = copies[side];
  const known = new Set(mergesOf(copies[opposite(side)]).flatMap(headsIn));
  const inForce = copies[side].inForce();
  for (let length = entries.length; length > shared; length--) {
    if (!known.has(markOf(entries[length - 1] as Entry))) continue;
    const then = new Campaign(header, ruleset, entries.slice(0, length));
    // To undo a merge is to take back the meeting, not to undo what the other copy did.
    if (mergesOf(then, shared).every(({ n }) => inForce.has(n))) return then;
  }
  return new Campaign(header, ruleset, entries.slice(0, shared));
}

export function ancestorOf(copies: Both<Campaign>): Ancestor {
  const shared = sharedLength(copies.here.entries, copies.other.entries);
  const known = both((side) => asLastKnown(copies, side, shared));
  const [otherHead = ""] = headsOf(known.other);
  const hereIsLater = known.other.entries.length === shared || headsOf(known.here).includes(otherHead);
  return {
    steps: known[hereIsLater ? "here" : "other"].steps,
    mergedSince: both(
      (side) =>
        mergesOf(copies[side], hereIsLater === (side === "here") ? known[side].entries.length : shared).length > 0,
    ),
    held: both((side) => stepsHeldBy(copies[side])),
  };
}
