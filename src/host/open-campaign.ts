import { loadingAsNeeded } from "../basics/on-demand.ts";
import { Turns } from "../basics/turns.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Submission } from "../campaign/contract/commands.ts";
import type { Entry } from "../campaign/journal/entries.ts";
import type { Merged, MergeOptions } from "../campaign/merge/merge.ts";
import { type Outcome, prepare } from "../campaign/submit.ts";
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

/** A stored campaign in use: kept up with its other writers, and written one entry at a time. */
export class OpenCampaign {
  /** What the store has had to say, such as that a torn line was set aside. */
  readonly notices: string[] = [];
  private readonly stored: StoredCampaign;
  private wasOpen = false;
  private readonly turns = new Turns();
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

  /** The campaign as it is stored now. */
  current(): Promise<Campaign> {
    return this.turns.take(() => this.catchUp());
  }

  async query<Name extends QueryName>(name: Name, args: QueryArgs<Name>, as?: string): Promise<QueryResult<Name>> {
    return runQuery(await this.current(), name, args, as);
  }

  /** Resolves as `done` only once the entry is stored. If another writer got in first, it is worked out again with the same seed. */
  submit(submission: Submission, as?: string): Promise<Outcome> {
    const { id = freshSeed() } = submission;
    this.secret ??= freshSeed();
    return this.turns.take(async () => {
      for (let again = false; ; again = true) {
        const campaign = await this.catchUp();
        const stored =
          submission.id || again ? campaign.entries.slice(-RETRY_WINDOW).find((entry) => entry.id === id) : undefined;
        if (stored) return toldAgain(stored, campaign, as);
        // A player's seed changes only once they have acted, so that a bad die seen on the keypad cannot be walked away from.
        const turn = as === undefined ? id : `${as} ${this.lastActed.get(as) ?? ""}`;
        const submitter = { as, privateSeed: this.secret + turn };
        const { outcome, entry } = await loadingAsNeeded(() => prepare(campaign, { ...submission, id }, submitter));
        if (!entry) return outcome;
        if (await this.stored.append([entry])) {
          if (as !== undefined) this.lastActed.set(as, entry.n);
          this.announce();
          return outcome;
        }
      }
    });
  }

  /** Brings a parted copy's story in as one entry. For the GM only. */
  async merge(other: Campaign, options: MergeOptions = {}): Promise<Merged> {
    const { prepareMerge } = await import("../campaign/merge/merge.ts");
    return this.turns.take(async () => {
      for (;;) {
        const campaign = await this.catchUp();
        const { outcome, entry } = await loadingAsNeeded(() => prepareMerge(campaign, other, options));
        if (entry && !(await this.stored.append([entry]))) continue;
        if (entry) this.announce();
        return outcome;
      }
    });
  }

  /** Adds the entries with which another copy has gone on. False if this one has gone on too. */
  extend(entries: readonly Entry[]): Promise<boolean> {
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
