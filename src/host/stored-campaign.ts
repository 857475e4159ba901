import { InputError } from "../basics/errors.ts";
import { count } from "../basics/words.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { JournalEntry } from "../campaign/journal/entries.ts";
import { sharedLength } from "../campaign/journal/family.ts";
import type { Registry } from "../rulesets/registry.ts";
import { withAdditions } from "./opening.ts";
import type { Additions, JournalStore } from "./repository.ts";

/** How long a file that seems to have lost entries is left alone, in case a sync tool is still writing it. */
const SETTLING_MS = 400;

interface StoredCampaignOptions {
  registry?: Registry;
  /** Is told what the GM should know. */
  notice(text: string): void;
}

/**
 * A campaign in memory, kept in step with its store. It upgrades an old journal, and when another file takes the
 * journal's place it loses no entry that it has seen. Calls must not overlap.
 */
export class StoredCampaign {
  private campaign?: Campaign;
  private fault?: unknown;
  /** The last story that was read whole, until it is known to be safe in the journal or beside it. */
  private held?: Campaign;
  /** While the journal cannot be read: where that story has been kept. */
  private rescued?: string;
  /** What the stored journal is, while it is still of an older version. */
  private old?: string;

  constructor(
    private readonly store: JournalStore,
    private readonly options: StoredCampaignOptions,
  ) {}

  /** The campaign as it is stored now, and whether that is news. */
  async catchUp(): Promise<{ campaign: Campaign; changed: boolean }> {
    let changed = false;
    for (;;) {
      try {
        changed = (await this.read()) || changed;
        // A whole journal is checked again only if it is replaced, and until then its fault stands.
        if (!this.campaign) throw this.fault;
      } catch (fault) {
        if (!this.held || !(fault instanceof InputError)) throw fault;
        if (this.rescued !== undefined) throw new InputError(`${fault.message} ${this.rescued}`.trim());
        // A file that has been deleted or renamed is not brought back.
        if ((await this.store.stamp?.()) === undefined) throw fault;
        if (await this.isStillChanging()) continue;
        this.rescued = await this.keepBeside(this.held, "The campaign's file could not be read.").catch(() => "");
        continue;
      }
      if (await this.restore(this.campaign)) return { campaign: this.campaign, changed };
    }
  }

  /** False, storing nothing, if the journal has changed since `catchUp`. */
  async append(entries: readonly JournalEntry[]): Promise<boolean> {
    if (!(await this.storeUpgrade()) || !(await this.store.append(entries))) return false;
    for (const entry of entries) this.campaign?.append(entry);
    this.rescued = undefined;
    return true;
  }

  private async read(): Promise<boolean> {
    const additions = await this.additions();
    if (!additions.header && additions.entries.length === 0) return false;
    const known = this.campaign && { campaign: this.campaign, old: this.old };
    const afresh = (): Promise<Additions> => this.additions({ afresh: true });
    try {
      ({ campaign: this.campaign, old: this.old } = await withAdditions(
        known,
        additions,
        afresh,
        this.options.registry,
      ));
    } catch (fault) {
      [this.campaign, this.fault] = [undefined, fault];
      throw fault;
    }
    // One that cannot be written, on a read-only disk say, can still be read. The next change reports why.
    await this.storeUpgrade().catch(() => undefined);
    this.rescued = undefined;
    return true;
  }

  private async additions(options?: { afresh: boolean }): Promise<Additions> {
    const additions = await this.store.read(options);
    for (const notice of additions.notices ?? []) this.options.notice(notice);
    return additions;
  }

  private async storeUpgrade(): Promise<boolean> {
    if (!this.old || !this.campaign) return true;
    const original = await this.store.replace(this.campaign, this.old);
    if (original === undefined) return false;
    this.old = undefined;
    this.options.notice(`The campaign was upgraded for this version of Menagerie. The original is kept ${original}.`);
    return true;
  }

  private async isStillChanging(): Promise<boolean> {
    const before = await this.store.stamp?.();
    await new Promise((resume) => setTimeout(resume, SETTLING_MS));
    return before !== (await this.store.stamp?.());
  }

  /** Sees to any entry that the journal had and now lacks. False if it changed meanwhile. */
  private async restore(campaign: Campaign): Promise<boolean> {
    const { held = campaign } = this;
    const shared = held === campaign ? held.entries.length : sharedLength(held.entries, campaign.entries);
    const lost = held.entries.slice(shared);
    if (lost.length > 0) {
      if (await this.isStillChanging()) return false;
      if (shared < campaign.entries.length || held.header.id !== campaign.header.id)
        await this.keepBeside(
          held,
          `The campaign's file was replaced by a copy that lacks ${count(lost.length, "entry", "entries")}.`,
        );
      else if (await this.append(lost))
        this.options.notice(
          `The campaign's file was replaced by an older copy, perhaps by a sync tool. The ${count(lost.length, "newer entry was", "newer entries were")} written to it again.`,
        );
      else return false;
    }
    this.held = campaign;
    return true;
  }

  private async keepBeside(story: Campaign, why: string): Promise<string> {
    const name = await this.store.keepBeside?.(story);
    const where = `The campaign as it stood here is kept whole in ${name}.`;
    this.options.notice(`${why} ${where}`);
    return where;
  }
}
