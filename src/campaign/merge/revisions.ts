import { addTo } from "../../basics/grouping.ts";
import { Campaign } from "../campaign.ts";
import type { JournalEntry, Revision, Step } from "../journal/entries.ts";
import { ABSENT, byId, digestOf, intentOf, rollsIn, spanOf } from "./digests.ts";
import { isAdvance } from "./sides.ts";

// Each undo, redo and fix is a revision of the steps that it changes. A merge hands on all that the other copy has
// made or heard of, so the later version of a step is known for the later one however it has travelled.

/** Begins the name of a revision that a merge made, and not a person. */
export const BY_MERGE = "merge ";
/** What a step was before a merge brought it in, which nobody here can know. */
const UNKNOWN = "?";

export type OwnRevision = Omit<Revision, "after">;

export const markOf = ({ id, time }: JournalEntry): string => `${id} ${time}`;

/** Each side of the steps that an entry did not leave as they were. */
function changed(before: readonly Step[], after: readonly Step[]): [Step[], Step[]] {
  const [was, is] = [new Set(before), new Set(after)];
  const ids = new Set([...before, ...after].flatMap((step) => (was.has(step) && is.has(step) ? [] : step.id)));
  return [before.filter(({ id }) => ids.has(id)), after.filter(({ id }) => ids.has(id))];
}

function changesBetween(before: readonly Step[], after: readonly Step[], by: string): OwnRevision[] {
  const [was, is, rolls] = [byId(before), byId(after), rollsIn(after)];
  const steps = [...new Map([...before, ...after].map((step) => [step.id, step]))].map(([of, step]) => {
    const longer = isAdvance(step) ? spanOf(is.get(of)) - spanOf(was.get(of)) : undefined;
    return { of, by, from: intentOf(was.get(of)), to: intentOf(is.get(of)), longer };
  });
  const dice = [...rollsIn(before)].flatMap(([of, dice]) =>
    rolls.has(of) ? { of, by, from: digestOf(dice), to: digestOf(rolls.get(of)) } : [],
  );
  return [...steps, ...dice].filter(({ from, to }) => from !== to);
}

/** A merge written before merges kept revisions answers for each action that it changed or brought in, and for time that it took back. */
function unrecorded(changes: readonly OwnRevision[]): OwnRevision[] {
  const turnedBack = changes.reduce((sum, { longer = 0 }) => sum + longer, 0) < 0;
  return changes
    .filter(({ longer }) => longer === undefined || (turnedBack && longer < 0))
    .map((change) => ({ ...change, by: BY_MERGE + change.by, from: change.from === ABSENT ? UNKNOWN : change.from }));
}

/** Revisions, by what they revise. */
export type RevisionsByTarget = Map<string, Revision[]>;

export function gatherRevisions(revisions: readonly Revision[]): RevisionsByTarget {
  const heard: RevisionsByTarget = new Map();
  for (const revision of revisions) addTo(heard, revision.of, revision);
  return heard;
}

/** Those that no other has followed. There are several where copies that had not heard of each other made them. */
export function latestOf(heard: RevisionsByTarget, key: string): Revision[] {
  const revisions = heard.get(key) ?? [];
  const followed = new Set(revisions.flatMap(({ after }) => after));
  return revisions.filter(({ by }) => !followed.has(by));
}

/** The changes, as revisions that follow all that has been heard. */
export function following(heard: RevisionsByTarget, changes: readonly OwnRevision[]): Revision[] {
  return changes.map((change) => ({ ...change, after: latestOf(heard, change.of).map(({ by }) => by) }));
}

/** The revisions that a journal has made or heard of. */
class Log {
  readonly heard: RevisionsByTarget = new Map();
  /** For each merge: what had been heard, on the other side of its undo or redo, of all that it told of. */
  private readonly swaps = new Map<JournalEntry, [string, Revision[]][]>();
  private readonly story: Campaign;

  constructor({ header, ruleset }: Campaign) {
    this.story = new Campaign(header, ruleset);
  }

  append(entry: JournalEntry): void {
    const { story } = this;
    const subject = entry.type === "undo" ? story.undoable : entry.type === "redo" ? story.redoable : entry;
    const keep = subject?.type === "fix" ? subject.keep : story.steps.length - Number(entry.type === "undo");
    const tail = story.steps.slice(keep);
    story.append(entry);
    if (entry.type === "step") return;
    if (this.swaps.has(subject as JournalEntry)) this.swap(subject as JournalEntry);
    else this.note(entry, changesBetween(...changed(tail, story.steps.slice(keep)), digestOf(markOf(entry))));
  }

  private note(entry: JournalEntry, changes: OwnRevision[]): void {
    if (entry.type !== "fix" || !entry.merged) {
      // A step that a fix inserts is new, and revises nothing.
      const revised = changes.filter(({ from }) => entry.type !== "fix" || from !== ABSENT);
      this.add(following(this.heard, revised));
      return;
    }
    const told = entry.revisions ?? following(this.heard, unrecorded(changes));
    this.swaps.set(entry, this.heardOf([...changes, ...told].map(({ of }) => of)));
    this.add(told);
  }

  private add(revisions: readonly Revision[]): void {
    for (const revision of revisions) addTo(this.heard, revision.of, revision);
  }

  private heardOf(keys: readonly string[]): [string, Revision[]][] {
    return [...new Set(keys)].map((key) => [key, [...(this.heard.get(key) ?? [])]]);
  }

  /** To undo a merge is to take back the meeting, not to undo what the other copy did. */
  private swap(merge: JournalEntry): void {
    const back = this.swaps.get(merge) ?? [];
    this.swaps.set(merge, this.heardOf(back.map(([key]) => key)));
    for (const [key, revisions] of back) this.heard.set(key, revisions);
  }
}

export function revisionsOf(campaign: Campaign): Revision[] {
  const log = new Log(campaign);
  for (const entry of campaign.entries) log.append(entry);
  return [...log.heard.values()].flat();
}

export function without(revisions: readonly Revision[], known: readonly Revision[]): Revision[] {
  const nameOf = ({ of, by }: Revision): string => `${of} ${by}`;
  const names = new Set(known.map(nameOf));
  return revisions.filter((revision) => !names.has(nameOf(revision)));
}
