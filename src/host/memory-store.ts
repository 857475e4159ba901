import type { Entry, Header } from "../campaign/journal/entries.ts";
import type { Additions, JournalStore } from "./shelf.ts";

/** A journal that is kept nowhere, and so has no other writer. */
export class MemoryStore implements JournalStore {
  private unread?: Additions;

  constructor(header: Header, entries: Entry[]) {
    this.unread = { header, entries };
  }

  async read(): Promise<Additions> {
    const additions = this.unread ?? { entries: [] };
    this.unread = undefined;
    return additions;
  }

  async append(): Promise<boolean> {
    return true;
  }

  watch(): () => void {
    return () => undefined;
  }
}
