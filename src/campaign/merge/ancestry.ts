import { Campaign } from "../campaign.ts";
import type { JournalEntry, Revision, Step } from "../journal/entries.ts";
import { sharedLength } from "../journal/family.ts";
import { gatherRevisions, latestOf, markOf, type RevisionsByTarget, revisionsOf, without } from "./revisions.ts";
import { type Both, both, only, opposite, type Side } from "./sides.ts";

/** What two copies know of each other. */
export interface Ancestry {
  /** The latest story that both come from. Through a third copy, they may have more in common than this. */
  steps: Step[];
  /** Each side's revisions that the opposite one has not heard of. */
  news: Both<RevisionsByTarget>;
  /** Those of both. */
  heard: RevisionsByTarget;
  /** The other copy's revisions that this journal has no record of. */
  toRecord: Revision[];
}

const headsIn = (entry: JournalEntry): string[] => (entry.type === "fix" && entry.merged) || [];

function mergesOf(campaign: Campaign): JournalEntry[] {
  const inForce = campaign.inForce();
  return campaign.entries.filter((entry) => headsIn(entry).length > 0 && inForce.has(entry.n));
}

/** Names the last entry of a campaign, and that of each copy which it has taken in. */
export function headsOf(campaign: Campaign): string[] {
  return [...new Set([...campaign.entries.slice(-1).map(markOf), ...mergesOf(campaign).flatMap(headsIn)])];
}

/** A side as it was when the opposite one last had all of it, short of any merge that has since been taken back. */
function asLastKnown(copies: Both<Campaign>, side: Side, shared: number): Campaign {
  const { header, ruleset, entries } = copies[side];
  const known = new Set(mergesOf(copies[opposite(side)]).flatMap(headsIn));
  const [ours, theirs] = [copies[side].inForce(), copies[opposite(side)].inForce()];
  for (let length = entries.length; ; ) {
    while (length > shared && !known.has(markOf(entries[length - 1] as JournalEntry))) length--;
    const then = new Campaign(header, ruleset, entries.slice(0, length));
    const undone = mergesOf(then).find(({ n }) => !ours.has(n) || (length <= shared && !theirs.has(n)));
    if (!undone) return then;
    length = undone.n - 1;
  }
}

export function ancestryOf(copies: Both<Campaign>): Ancestry {
  const shared = sharedLength(copies.here.entries, copies.other.entries);
  const known = both((side) => asLastKnown(copies, side, shared));
  const [otherHead = ""] = headsOf(known.other);
  const hereIsLater = known.other.entries.length <= shared || headsOf(known.here).includes(otherHead);
  const revisions = both((side) => revisionsOf(copies[side]));
  const unrecorded = both((side) => without(revisions[side], revisions[opposite(side)]));
  return {
    steps: known[hereIsLater ? "here" : "other"].steps,
    heard: gatherRevisions([...revisions.here, ...unrecorded.other]),
    toRecord: unrecorded.other,
    news: both((side) => {
      // A merge that kept no revisions took them in all the same.
      const wasTakenIn = mergesOf(copies[opposite(side)]).some((merge) => !("revisions" in merge && merge.revisions));
      return gatherRevisions(wasTakenIn ? without(unrecorded[side], revisionsOf(known[side])) : unrecorded[side]);
    }),
  };
}

/** The side whose version of a step or a roll is the last word on it, if everyone who had a last word agrees. */
export function withLastWord({ heard }: Ancestry, key: string, digests: Both<string>): Side | undefined {
  const latest = latestOf(heard, key);
  return only((side) => latest.every(({ to }) => to === digests[side]));
}

/** The opposite side's version is one that this side has had, and has gone on from. */
export function isAhead({ news }: Ancestry, side: Side, key: string, digests: Both<string>): boolean {
  return news[side].get(key)?.some(({ from }) => from === digests[opposite(side)]) === true;
}
