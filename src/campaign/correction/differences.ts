import { alike } from "../../basics/alike.ts";
import type { StepResult } from "../journal/entries.ts";
import { isPurse } from "../state/books.ts";
import { type Collection, NOW, type State } from "../state/state.ts";

/** The records in which two stories differ, as both are taken forward. Purses are left out, since no rule reads one. */
export class Differences {
  private readonly keys = new Map<Collection, Set<string>>();

  constructor(
    private readonly one: State,
    private readonly other: State,
  ) {}

  get any(): boolean {
    return this.keys.size > 0;
  }

  /** With no key, whether any record of the collection differs. */
  has(collection: Collection, key?: string): boolean {
    const keys = this.keys.get(collection);
    return keys !== undefined && (key === undefined || keys.has(key));
  }

  /** To be called once a step has been applied to either story. */
  review({ patch, upkeep = [] }: StepResult): void {
    for (const [[collection, key]] of patch) this.compare(collection, key);
    for (const [, animals] of upkeep) for (const id of animals) this.compare("upkeep", id);
    for (const { accounts } of [this.one, this.other])
      for (const key of accounts.keys()) if (!isPurse(key)) this.compare("accounts", key);
    this.compare("clock", NOW);
  }

  private compare(collection: Collection, key: string): void {
    const keys = this.keys.get(collection);
    if (!alike(this.one[collection].get(key), this.other[collection].get(key)))
      this.keys.set(collection, (keys ?? new Set<string>()).add(key));
    else if (keys?.delete(key) && keys.size === 0) this.keys.delete(collection);
  }
}
