import type { Old } from "../campaign/contract/migration.ts";
import type { Die, JournalEntry, Step } from "../campaign/journal/entries.ts";
import { DamagedLine } from "../campaign/journal/lines.ts";
import { packed } from "../campaign/journal/steps.ts";
import { applyPatch, compare, type Patch } from "../campaign/state/patch.ts";
import { emptyState, type State, type StoredCollection } from "../campaign/state/state.ts";

/** A record as one step found it and left it. */
export interface Write {
  collection: string;
  key: string;
  before: Old;
  after: Old;
}

/** What a conversion sees of the old story at one step. */
export interface Scope {
  writes: Write[];
  /** A whole collection by key, as the step left it. */
  records(collection: string): [key: string, record: Old][];
  /** Notes that the conversion keeps for later steps. They go back with an undo, as records do. */
  recall(key: string): Old;
  remember(key: string, value: unknown): void;
}

/** How one version's journal becomes the next one's. */
export interface Conversion {
  key(collection: string, key: string): string;
  /** Undefined for one that is no longer stored. It must not change what it is given. */
  record(collection: string, key: string, record: Old): unknown;
  /** Sees each step before its records are converted. */
  before?(step: Old): void;
  step(step: Old, scope: Scope): Omit<Step, "patch">;
  die(die: Die): Die;
  /** The steps that a correction puts in place of `replaced`. */
  corrected(steps: Old[], replaced: Old[]): Old[] | undefined;
}

interface Converted {
  old: Old;
  step: Step;
  writes: Write[];
}

const NOTES = "notes";

/**
 * Converts every entry, undone and corrected ones included. A patch says how a record changed, and that differs in the
 * new shape, so each is made afresh from the record before and after.
 */
export class Rewriter {
  /** The records that the campaign began with. */
  readonly start: Patch;
  private readonly state = { ...emptyState(), [NOTES]: new Map() } as Record<string, Map<string, unknown>>;
  private readonly story: Converted[] = [];
  private readonly done: { keep: number; added: Converted[]; replaced: Converted[] }[] = [];
  private undone: typeof this.done = [];
  private readonly converted = new WeakMap<object, unknown>();

  constructor(
    private readonly conversion: Conversion,
    start: Patch,
  ) {
    this.start = this.patchFor(this.apply(start));
  }

  /** One of the campaign's own records in its old shape, as the entries so far leave it. */
  single(key: string): Old {
    return this.state.campaign?.get(key);
  }

  entry(entry: Old): JournalEntry {
    try {
      return this.convert(entry);
    } catch (cause) {
      throw Object.assign(new DamagedLine(entry.n + 1, "part of the entry is missing or does not fit the campaign"), {
        cause,
      });
    }
  }

  private convert(entry: Old): JournalEntry {
    const { n, id, time, type } = entry;
    const head = { n, id: id.toString(), time };
    if (type === "undo" || type === "redo") {
      const last = (type === "undo" ? this.done : this.undone).pop() as (typeof this.done)[number];
      this.rewind(last.keep);
      for (const converted of type === "undo" ? last.replaced : last.added) this.push(converted);
      (type === "undo" ? this.undone : this.done).push(last);
      return { ...head, type };
    }
    const keep: number = type === "step" ? this.story.length : entry.keep;
    if (!(keep >= 0 && keep <= this.story.length)) throw new Error("It corrects steps that are not there.");
    const replaced = this.rewind(keep);
    const olds = replaced.map(({ old }) => old);
    const steps = type === "step" ? [entry.step] : (this.conversion.corrected(entry.steps, olds) as Old[]);
    const added = steps.map((old) => this.add(old));
    this.done.push({ keep, added, replaced });
    this.undone = [];
    const [before, after] = [replaced, added].map((some) => some.map(({ step }) => step)) as [Step[], Step[]];
    if (type === "step") return { ...head, type, step: after[0] as Step };
    const spare = entry.spare?.map((die: Die) => this.conversion.die(die));
    return {
      ...head,
      type: "fix",
      title: entry.title,
      keep,
      steps: packed(before, after),
      spare,
      merged: entry.merged,
      revisions: entry.revisions,
      changes: entry.changes,
      moreChanges: entry.moreChanges,
    };
  }

  private add(old: Old): Converted {
    this.conversion.before?.(old);
    const writes = this.apply(old.patch);
    const patch = this.patchFor(writes);
    const notes = this.state[NOTES] as Map<string, unknown>;
    const step = this.conversion.step(old, {
      writes: [...writes],
      records: (collection) => [...(this.state[collection] ?? [])],
      recall: (key) => notes.get(key),
      remember(key, value) {
        writes.push({ collection: NOTES, key, before: notes.get(key), after: value });
        notes.set(key, value);
      },
    });
    const converted = { old, step: { ...step, patch }, writes };
    this.story.push(converted);
    return converted;
  }

  private apply(patch: Patch): Write[] {
    const writes = new Map<string, Write>();
    for (const [[collection, key]] of patch)
      writes.set(`${collection}/${key}`, {
        collection,
        key,
        before: this.state[collection]?.get(key),
        after: undefined,
      });
    applyPatch(this.state as unknown as State, patch);
    for (const write of writes.values()) write.after = this.state[write.collection]?.get(write.key);
    return [...writes.values()];
  }

  private patchFor(writes: readonly Write[]): Patch {
    const patch: Patch = [];
    for (const { collection, key, before, after } of writes) {
      const [was, is] = [before, after].map((record) => this.record(collection, key, record));
      compare(was, is, [collection as StoredCollection, this.conversion.key(collection, key)], patch);
    }
    return patch;
  }

  private record(collection: string, key: string, record: Old): unknown {
    if (record === undefined) return undefined;
    if (typeof record !== "object") return this.conversion.record(collection, key, record);
    if (!this.converted.has(record)) this.converted.set(record, this.conversion.record(collection, key, record));
    return this.converted.get(record);
  }

  private push(converted: Converted): void {
    for (const write of converted.writes) this.put(write, write.after);
    this.story.push(converted);
  }

  private rewind(keep: number): Converted[] {
    const dropped = this.story.splice(keep);
    for (const { writes } of dropped.toReversed())
      for (const write of writes.toReversed()) this.put(write, write.before);
    return dropped;
  }

  private put({ collection, key }: Write, record: unknown): void {
    if (record === undefined) this.state[collection]?.delete(key);
    else this.state[collection]?.set(key, record);
  }
}
