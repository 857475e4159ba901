import { Draft } from "../state/draft.ts";
import type { Grouping, GroupKey } from "../state/indexes.ts";
import type { Animal } from "../state/records.ts";
import { type Collection, emptyState, type Records } from "../state/state.ts";

// Whether an answer rests on a secret is found by working it out on records in which every secret is a trap. All that
// happens before one is sprung is public, so a refusal says nothing of what the secret is.

/** Thrown when a secret is read. It is no `Error`, whose stack would cost more than the answer. */
export const SECRET_READ = Symbol("A secret was read");

const TRAP: PropertyDescriptor = {
  enumerable: true,
  configurable: true,
  get(): never {
    throw SECRET_READ;
  },
};

type Json = Record<string, unknown>;

function withTraps(value: unknown, paths: readonly string[][]): unknown {
  if (typeof value !== "object" || value === null || paths.length === 0) return value;
  const within = (...keys: unknown[]): string[][] =>
    paths.flatMap(([first, ...rest]) => (first === "*" || keys.includes(first) ? [rest] : []));
  if (Array.isArray(value)) return value.map((item) => withTraps(item, within(item?.kind)));
  const copy: Json = {};
  // That a secret key is absent is secret too.
  for (const key of new Set([
    ...Object.keys(value),
    ...paths.flatMap(([first]) => (first === "*" ? [] : (first as string))),
  ])) {
    const inner = within(key);
    if (inner.some((rest) => rest.length === 0)) Object.defineProperty(copy, key, TRAP);
    else if (key in value) copy[key] = withTraps((value as Json)[key], inner);
  }
  return copy;
}

/** A campaign for reading only, with a trap at each path that `hiddenIn` gives for an animal. */
export class TrappedDraft extends Draft {
  private readonly known = new WeakMap<object, unknown>();

  constructor(
    private readonly real: Draft,
    private readonly hiddenIn: (animal: Animal) => readonly string[],
  ) {
    super(emptyState());
  }

  override peek<Name extends Collection>(collection: Name, key: string): Records[Name] | undefined {
    return this.trapped(collection, this.real.peek(collection, key));
  }

  override all<Name extends Collection>(collection: Name): [string, Records[Name]][] {
    return this.real.all(collection).map(([key, record]) => [key, this.trapped(collection, record)]);
  }

  override values<Name extends Collection>(collection: Name): Records[Name][] {
    return this.real.values(collection).map((record) => this.trapped(collection, record));
  }

  /** An index would answer without springing any trap. */
  override group<Name extends Collection>(
    collection: Name,
    grouping: Grouping<Records[Name]>,
    key: GroupKey,
  ): Records[Name][] {
    return this.values(collection).filter((record) => !(record as Animal).hidden && grouping(record) === key);
  }

  override isEmpty(collection: Collection): boolean {
    return this.real.isEmpty(collection);
  }

  override isEdited(): boolean {
    return this.real.isEdited();
  }

  private trapped<Held>(collection: Collection, record: Held): Held {
    if (!record || (collection !== "animals" && collection !== "handlers")) return record;
    if (!this.known.has(record)) {
      // The note is left out and not trapped, so that a question can copy the record to suppose another figure.
      const { gmNote: _, ...open } = record as unknown as Animal;
      const paths = collection === "animals" ? this.hiddenIn(open).map((path) => path.split(".")) : [];
      this.known.set(record, withTraps(open, paths));
    }
    return this.known.get(record) as Held;
  }
}

/** Undefined if the work reads a secret. */
export function unlessSecret<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (thrown) {
    if (thrown === SECRET_READ) return undefined;
    throw thrown;
  }
}
