/** Sorts a record into a group, or with `undefined` or `false` into none. It must read nothing else, and be the same function each time. */
export type Grouping<Held> = (record: Held) => string | boolean | undefined;
export type GroupKey = string | true;

interface Groups {
  members: Map<GroupKey, Set<string>>;
  groupOf: Map<string, GroupKey>;
  /** The records that have yet to be sorted, or have changed since. */
  unsorted: Set<string>;
}

/** What is known of one collection of a state, and kept up as patches change it, so that a command need not look through it all. */
export class Index<Held> {
  /** Until a record is removed, the numbers that are known to be taken, by what comes before them. */
  readonly taken = new Map<string, number>();
  private readonly ranks = new Map<string, number>();
  private readonly groupings = new Map<Grouping<Held>, Groups>();
  private added = 0;

  constructor(private readonly records: ReadonlyMap<string, Held>) {
    for (const key of records.keys()) this.ranks.set(key, this.added++);
  }

  changed(key: string): void {
    if (!this.records.has(key)) {
      this.ranks.delete(key);
      this.taken.clear();
    } else if (!this.ranks.has(key)) this.ranks.set(key, this.added++);
    for (const { unsorted } of this.groupings.values()) unsorted.add(key);
  }

  /** Lower for the older. */
  rankOf(key: string): number {
    return this.ranks.get(key) as number;
  }

  /**
   * The keys of a group's records, in no order, leaving out the `replaced`. Those are not even looked at:
   * one may lack the part of a module that has just been brought in.
   */
  members(grouping: Grouping<Held>, group: GroupKey, replaced: ReadonlyMap<string, unknown>): string[] {
    if (!this.groupings.has(grouping))
      this.groupings.set(grouping, { members: new Map(), groupOf: new Map(), unsorted: new Set(this.records.keys()) });
    const { members, groupOf, unsorted } = this.groupings.get(grouping) as Groups;
    for (const key of unsorted) {
      if (replaced.has(key)) continue;
      unsorted.delete(key);
      const record = this.records.get(key);
      const [was, is] = [groupOf.get(key), record !== undefined && grouping(record)];
      if (was) members.get(was)?.delete(key);
      if (!is) continue;
      groupOf.set(key, is);
      members.set(is, (members.get(is) ?? new Set<string>()).add(key));
    }
    return [...(members.get(group) ?? [])].filter((key) => !replaced.has(key));
  }
}

const indexes = new WeakMap<object, Index<unknown>>();

/** Made when first wanted, so that opening a campaign pays nothing for it. */
export function indexOf<Held>(records: ReadonlyMap<string, Held>): Index<Held> {
  if (!indexes.has(records)) indexes.set(records, new Index<unknown>(records));
  return indexes.get(records) as Index<Held>;
}

export function noteChange(records: object, key: string): void {
  indexes.get(records)?.changed(key);
}
