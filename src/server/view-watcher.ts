import { LIMITS } from "../basics/limits.ts";
import type { JobResult, Query } from "./jobs.ts";
import { keyDigest } from "./keyring.ts";

const MOST_VIEWS = 64;
/** Watched even if the player has not asked for them. They are quick, and most changes show in them. */
const ALWAYS: Query[] = [
  { name: "overview", args: {} },
  { name: "journal", args: { last: 1 } },
];

interface Sight extends Query {
  digest: string;
}

const digestOfShown = (shown: JobResult): string => keyDigest("json" in shown ? shown.json : shown.message);

/**
 * Remembers what one player has been shown. They are told of a change only if one of those views now reads differently,
 * so the GM's secret doings do not so much as make their screen flicker.
 */
export class ViewWatcher {
  private sights = new Map<string, Sight>();

  note({ name, args }: Query, shown: JobResult): void {
    const key = JSON.stringify([name, args]);
    if (key.length > LIMITS.textLength) return;
    // The first showing is kept: another of the player's screens may still hold it.
    const sight = this.sights.get(key) ?? { name, args, digest: digestOfShown(shown) };
    this.sights.delete(key);
    this.sights.set(key, sight);
    if (this.sights.size > MOST_VIEWS) this.sights.delete(this.sights.keys().next().value as string);
  }

  /** If so, it starts afresh, since the player will now ask for every view again. */
  async seesChange(read: (query: Query) => Promise<JobResult>): Promise<boolean> {
    const fresh = new ViewWatcher();
    for (const query of ALWAYS) fresh.note(query, await read(query));
    const quickFirst = [...this.sights].sort(([a], [b]) => Number(fresh.sights.has(b)) - Number(fresh.sights.has(a)));
    for (const [key, { name, args, digest }] of quickFirst) {
      if (digest === (fresh.sights.get(key)?.digest ?? digestOfShown(await read({ name, args })))) continue;
      this.sights = fresh.sights;
      return true;
    }
    this.sights = new Map([...this.sights, ...fresh.sights]);
    return false;
  }
}
