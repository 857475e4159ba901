import { type Grouping, type GroupKey, indexOf } from "./indexes.ts";
import { compare, copied, type Patch } from "./patch.ts";
import { type CampaignValues, type Collection, emptyState, type Records, STORED, type State } from "./state.ts";

/** Is told of each record that is looked at or written; with no key, that the whole collection was. */
export type Witness = (collection: Collection, key?: string) => void;

/** Changes laid over a state. A record is copied when first edited, so a command costs what it touches. */
export class Draft {
  private readonly edits: { [Name in Collection]: Map<string, Records[Name] | undefined> } = emptyState();
  /** Records added less records removed, so that a size is told without counting. */
  private readonly growth = new Map<Collection, number>();

  constructor(
    private readonly base: State,
    private readonly witness?: Witness,
  ) {}

  /** For reading only. */
  peek<Name extends Collection>(collection: Name, key: string): Records[Name] | undefined {
    this.witness?.(collection, key);
    const edits = this.edits[collection];
    return edits.has(key) ? edits.get(key) : this.base[collection].get(key);
  }

  edit<Name extends Collection>(collection: Name, key: string): Records[Name] | undefined {
    this.witness?.(collection, key);
    const edits = this.edits[collection];
    if (!edits.has(key)) {
      const record = this.base[collection].get(key);
      if (record !== undefined) edits.set(key, copied(record));
    }
    return edits.get(key);
  }

  /** `undefined` removes the record. */
  put<Name extends Collection>(collection: Name, key: string, record: Records[Name] | undefined): void {
    const gained = Number(record !== undefined) - Number(this.peek(collection, key) !== undefined);
    if (gained !== 0) this.growth.set(collection, (this.growth.get(collection) ?? 0) + gained);
    this.edits[collection].set(key, record);
  }

  single<Key extends keyof CampaignValues>(key: Key): CampaignValues[Key] {
    return this.peek("campaign", key) as CampaignValues[Key];
  }

  editSingle<Key extends keyof CampaignValues>(key: Key): CampaignValues[Key] {
    return this.edit("campaign", key) as CampaignValues[Key];
  }

  putSingle<Key extends keyof CampaignValues>(key: Key, value: CampaignValues[Key]): void {
    this.put("campaign", key, value);
  }

  /** Every record with its key, oldest first, for reading only. */
  all<Name extends Collection>(collection: Name): [key: string, record: Records[Name]][] {
    return this.mapped(collection, (record, key) => [key, record]);
  }

  values<Name extends Collection>(collection: Name): Records[Name][] {
    return this.mapped(collection, (record) => record);
  }

  /** The `values` that are in this group. It costs what they and the edits come to, however many others there are. */
  group<Name extends Collection>(collection: Name, grouping: Grouping<Records[Name]>, key: GroupKey): Records[Name][] {
    this.witness?.(collection);
    const base: Map<string, Records[Name]> = this.base[collection];
    const edits = this.edits[collection];
    const index = indexOf(base);
    const old = index.members(grouping, key, edits);
    const added: string[] = [];
    edits.forEach((record, id) => {
      if (record !== undefined && grouping(record) === key) (base.has(id) ? old : added).push(id);
    });
    old.sort((a, b) => index.rankOf(a) - index.rankOf(b));
    return [...old, ...added].map((id) => (edits.get(id) ?? base.get(id)) as Records[Name]);
  }

  /** A number such that "stem 2" and all from there up to it are keys. It is the first free one, if nothing is edited. */
  takenBelow(collection: Collection, stem: string): number {
    const base: Map<string, unknown> = this.base[collection];
    for (const record of this.edits[collection].values()) if (record === undefined) return 2;
    this.witness?.(collection);
    const { taken } = indexOf(base);
    let next = taken.get(stem) ?? 2;
    while (base.has(`${stem} ${next}`)) next++;
    taken.set(stem, next);
    return next;
  }

  private mapped<Name extends Collection, Item>(
    collection: Name,
    item: (record: Records[Name], key: string) => Item,
  ): Item[] {
    this.witness?.(collection);
    const base: Map<string, Records[Name]> = this.base[collection];
    const edits = this.edits[collection];
    const found: Item[] = [];
    base.forEach((record, key) => {
      const current = edits.size > 0 && edits.has(key) ? edits.get(key) : record;
      if (current !== undefined) found.push(item(current, key));
    });
    edits.forEach((record, key) => {
      if (record !== undefined && !base.has(key)) found.push(item(record, key));
    });
    return found;
  }

  /** True only when nothing has ever been in it, which is quick to tell. */
  isEmpty(collection: Collection): boolean {
    this.witness?.(collection);
    return this.base[collection].size + this.edits[collection].size === 0;
  }

  isEdited(): boolean {
    return Object.values(this.edits).some(({ size }) => size > 0);
  }

  size(collection: Collection): number {
    this.witness?.(collection);
    return this.base[collection].size + (this.growth.get(collection) ?? 0);
  }

  patch(): Patch {
    const patch: Patch = [];
    for (const collection of STORED)
      for (const [key, record] of this.edits[collection])
        compare(this.base[collection].get(key), record, [collection, key], patch);
    return patch;
  }
}
