import type { Journal, JournalEntry, JournalHeader } from "../campaign/journal/entries.ts";

export interface Additions {
  /** Present on the first read, and whenever the journal no longer continues the one read before: `entries` then starts again from 1. */
  header?: JournalHeader;
  entries: JournalEntry[];
  /** Things for the GM to know, such as that a torn last line was set aside. */
  notices?: string[];
}

/** One campaign's journal, wherever it is kept. Others may be writing to it. */
export interface JournalStore {
  /** What has been added since the last read or append. Throws an `InputError` if the journal is damaged. */
  read(options?: { afresh: boolean }): Promise<Additions>;
  /** Resolves true once the entries are safely stored; false, storing nothing, if the journal has changed since it was last read. */
  append(entries: readonly JournalEntry[]): Promise<boolean>;
  /**
   * Puts an upgraded journal in place of the one last read, whole or not at all, and keeps the original as `old`.
   * Resolves to where that is ("in FILE"), or to undefined if the journal has changed meanwhile.
   */
  replace(journal: Journal, old: string): Promise<string | undefined>;
  /** For a journal that other programs can swap: what tells one state of it from another. */
  stamp?(): Promise<string | undefined>;
  /** Likewise: stores a story as a campaign of its own, and resolves to its name. */
  keepBeside?(journal: Journal): Promise<string>;
  /** Calls back when another writer may have changed it. Returns the way to stop. */
  watch(listener: () => void): () => void;
}

/** Where a campaign can be put away. It can be brought back from either. */
export const ARCHIVE_STATES = ["archived", "deleted"] as const;
export type ArchiveState = (typeof ARCHIVE_STATES)[number];

export const NOT_DELETED = "Only a campaign that has been deleted can be deleted for good.";

export interface CampaignListing {
  /** Names it to the host. Never a path. */
  key: string;
  /** From its header. */
  id?: string;
  name: string;
  ruleset: string;
  /** Wall-clock time of the last change, in milliseconds. */
  changed: number;
  /** Where it has been put away. Browsers store it, and scripts read it, under this name. */
  shelf?: ArchiveState;
  /** Why it cannot be opened. */
  problem?: string;
}

/** A home for campaigns: a folder of files, or the browser's database. */
export interface Repository {
  list(): Promise<CampaignListing[]>;
  /** Never replaces another. Resolves to its key. */
  create(journal: Journal): Promise<string>;
  /** Throws an `InputError` for a key that it does not hold. */
  open(key: string): Promise<JournalStore>;
  /** Puts a campaign away or, given neither state, brings it back. Resolves to its key, which may have changed. */
  setArchiveState(key: string, shelf: ArchiveState | undefined): Promise<string>;
  /** Removes for good one that has been deleted. */
  destroy(key: string): Promise<void>;
  /** The keys of copies that have been left beside a campaign on finding it changed in two places. */
  partedCopies?(key: string): Promise<string[]>;
}
