import { LIMITS } from "../basics/limits.ts";
import type { Campaign } from "../campaign/campaign.ts";
import { type QueryName, runQuery } from "../host/queries.ts";
import { digestOf } from "./keyring.ts";

const MOST_VIEWS = 64;
/** Watched even if the player has not asked for them. */
const ALWAYS: [QueryName, object][] = [
  ["overview", {}],
  ["journal", { last: 1 }],
];

interface Sight {
  name: QueryName;
  args: object;
  digest: string;
}

/**
 * Remembers what one player has been shown. They are told of a change only if one of those views now reads differently,
 * so the GM's secret doings do not so much as make their screen flicker.
 */
export class ViewWatcher {
  private sights = new Map<string, Sight>();

  /** `shown` is the view as JSON, or the message that came in its place. */
  note(name: QueryName, args: object, shown: string): void {
    const key = JSON.stringify([name, args]);
    if (key.length > LIMITS.textLength) return;
    // The first showing is kept: another of the player's screens may still hold it.
    const sight = this.sights.get(key) ?? { name, args, digest: digestOf(shown) };
    this.sights.delete(key);
    this.sights.set(key, sight);
    if (this.sights.size > MOST_VIEWS) this.sights.delete(this.sights.keys().next().value as string);
  }

  /** If so, it starts afresh, since the player will now ask for every view again. */
  async seesChange(campaign: Campaign, as: string): Promise<boolean> {
    const fresh = new ViewWatcher();
    for (const [name, args] of ALWAYS) fresh.note(name, args, await shownOf(campaign, name, args, as));
    for (const [key, { name, args, digest }] of [...this.sights]) {
      if (digest === (fresh.sights.get(key)?.digest ?? digestOf(await shownOf(campaign, name, args, as)))) continue;
      this.sights = fresh.sights;
      return true;
    }
    this.sights = new Map([...this.sights, ...fresh.sights]);
    return false;
  }
}

function shownOf(campaign: Campaign, name: QueryName, args: object, as: string): Promise<string> {
  return runQuery(campaign, name, args, as).then(
    (view) => JSON.stringify(view ?? null),
    (fault: Error) => fault.message,
  );
}
