import type { Journal, JournalEntry } from "../campaign/journal/entries.ts";
import { checkRoom, toLine } from "../campaign/journal/lines.ts";
import type { Additions, JournalStore } from "./repository.ts";

/** A journal that is kept nowhere, and so has no other writer. */
export class MemoryStore implements JournalStore {
  private unread?: Additions;
  /** Of the text that it would be saved as. */
  private length = 0;

  constructor({ header, entries }: Journal) {
    this.unread = { header, entries };
  }

  async read(): Promise<Additions> {
    const additions = this.unread ?? { entries: [] };
    this.unread = undefined;
    return additions;
  }

  async append(entries: readonly JournalEntry[]): Promise<boolean> {
    const length = entries.reduce((sum, entry) => sum + toLine(entry).length, this.length);
    checkRoom(length, entries);
    this.length = length;
    return true;
  }

  async replace(): Promise<string> {
    return "by whoever gave it";
  }

  watch(): () => void {
    return () => undefined;
  }
}
