import { loadingAsNeeded } from "../basics/on-demand.ts";
import { SerialQueue } from "../basics/serial-queue.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Submission } from "../campaign/contract/commands.ts";
import type { JournalEntry } from "../campaign/journal/entries.ts";
import type { Merged, MergeOptions } from "../campaign/merge/merge.ts";
import { type Outcome, type Prepared, prepare, type Submitter } from "../campaign/submit.ts";
import { freshSeed } from "../dice/random.ts";
import type { ImportOptions, ImportPreview, SourceFile } from "../formats/import.ts";
import type { Registry } from "../rulesets/registry.ts";
import { type QueryArgs, type QueryName, type QueryResult, runQuery } from "./queries.ts";
import type { JournalStore } from "./repository.ts";
import { toldAgain } from "./resending.ts";
import { StoredCampaign } from "./stored-campaign.ts";

/** How far back a retried submission is looked for. */
const RETRY_WINDOW = 10_000;

export interface Imported {
  preview: ImportPreview;
  /** Absent for a preview, and when nothing was new. */
  outcome?: Outcome;
}

/** What a change would come to, and the entry that makes it. */
export interface Drafted<Result> {
  outcome: Result;
  entry?: JournalEntry;
}

type Preparing = (...what: Parameters<typeof prepare>) => Promise<Prepared>;

export const preparedHere: Preparing = (...what) => loadingAsNeeded(() => prepare(...what));

/** A stored campaign in use: kept up with its other writers, and written one entry at a time. */
export class OpenCampaign {
  /** What the store has had to say, such as that a torn line was set aside. */
  readonly notices: string[] = [];
  private readonly stored: StoredCampaign;
  private wasOpen = false;
  private readonly turns = new SerialQueue();
  private readonly readers = new Set<(campaign: Campaign) => void>();
  private changesWaiting = 0;
  private lent?: { campaign: Campaign; wanted: AbortController };
  private secret?: string;
  /** Each player's latest entry. */
  private readonly lastActed = new Map<string, number>();
  private readonly listeners = new Set<() => void>();
  private stopWatching?: () => void;

  constructor(
    private readonly store: JournalStore,
    { onNotice, registry }: { onNotice?(notice: string): void; registry?: Registry } = {},
  ) {
    const notice = (text: string): void => {
      this.notices.push(text);
      onNotice?.(text);
    };
    this.stored = new StoredCampaign(store, { registry, notice });
  }

  /** The GM has read so many. */
  dismissNotices(read: number): void {
    this.notices.splice(0, read);
    this.announce();
  }

  /** The campaign as it is stored now. It does not wait for a change that is being worked out elsewhere. */
  current(): Promise<Campaign> {
    if (this.lent) return Promise.resolve(this.lent.campaign);
    return new Promise((resolve, reject) => {
      this.readers.add(resolve);
      this.turns
        .take(() => this.catchUp())
        .then(resolve, reject)
        .finally(() => this.readers.delete(resolve));
    });
  }

  async query<Name extends QueryName>(name: Name, args: QueryArgs<Name>, as?: string): Promise<QueryResult<Name>> {
    return runQuery(await this.current(), name, args, as);
  }

  /** Resolves as `done` only once the entry is stored. If another writer got in first, it is worked out again with the same seed. */
  submit(submission: Submission, as?: string, work: Preparing = preparedHere): Promise<Outcome> {
    const { id = freshSeed() } = submission;
    return this.change(async (campaign, again) => {
      const stored =
        submission.id || again ? campaign.entries.slice(-RETRY_WINDOW).find((entry) => entry.id === id) : undefined;
      if (stored) return { outcome: toldAgain(stored, campaign, as) };
      return work(campaign, { ...submission, id }, this.submitterOf(id, as));
    }, as);
  }

  submitterOf(id: string, as?: string): Submitter {
    this.secret ??= freshSeed();
    // A player's seed changes only once they have acted, so that a bad die seen on the keypad cannot be walked away from.
    return { as, privateSeed: this.secret + (as === undefined ? id : `${as} ${this.lastActed.get(as) ?? ""}`) };
  }

  /** Brings a parted copy's story in as one entry. For the GM only. */
  async merge(other: Campaign, options: MergeOptions = {}): Promise<Merged> {
    const { prepareMerge } = await import("../campaign/merge/merge.ts");
    return this.change((campaign) => loadingAsNeeded(() => prepareMerge(campaign, other, options)));
  }

  /** Stores the entry that `work` gives, if any. If another writer got in first, it is asked `again`. */
  change<Result>(work: (campaign: Campaign, again: boolean) => Promise<Drafted<Result>>, as?: string): Promise<Result> {
    this.changesWaiting++;
    this.lent?.wanted.abort();
    return this.turns.take(async () => {
      this.changesWaiting--;
      for (let again = false; ; again = true) {
        const { outcome, entry } = await work(await this.catchUp(), again);
        if (!entry) return outcome;
        if (!(await this.stored.append([entry]))) continue;
        if (as !== undefined) this.lastActed.set(as, entry.n);
        this.announce();
        return outcome;
      }
    });
  }

  /** Within a change, for work done on another thread: reading goes on meanwhile, and `wanted` says that another change is waiting. */
  async lend<Result>(campaign: Campaign, work: (wanted: AbortSignal) => Promise<Result>): Promise<Result> {
    const wanted = new AbortController();
    this.lent = { campaign, wanted };
    for (const reader of this.readers) reader(campaign);
    try {
      const working = work(wanted.signal);
      if (this.changesWaiting > 0) wanted.abort();
      return await working;
    } finally {
      this.lent = undefined;
    }
  }

  /** Adds the entries with which another copy has gone on. False if this one has gone on too. */
  extend(entries: readonly JournalEntry[]): Promise<boolean> {
    return this.turns.take(async () => {
      const fits = (await this.catchUp()).entries.length + 1 === entries[0]?.n;
      if (!fits || !(await this.stored.append(entries))) return false;
      this.announce();
      return true;
    });
  }

  /** Reads files and, if `commit`, brings in what is new as one entry. For the GM only. */
  async import(files: readonly SourceFile[], options: ImportOptions, commit: boolean): Promise<Imported> {
    const { prepareImport } = await import("../formats/import.ts");
    const { preview, command } = await prepareImport(files, options, await this.current());
    return { preview, outcome: commit && command ? await this.submit({ command }) : undefined };
  }

  /** Calls back after each change, whoever made it, and when the journal can no longer be read. Returns the way to stop. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    this.stopWatching ??= this.store.watch(() => this.current().catch(() => this.announce()));
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size > 0) return;
      this.stopWatching?.();
      this.stopWatching = undefined;
    };
  }

  private async catchUp(): Promise<Campaign> {
    const { campaign, changed } = await this.stored.catchUp();
    if (changed && this.wasOpen) this.announce();
    this.wasOpen = true;
    return campaign;
  }

  private announce(): void {
    for (const listener of this.listeners) listener();
  }
}
