import { slug } from "../../basics/words.ts";
import type { RawInput } from "../state/records.ts";
import type { ActionRef } from "./commands.ts";
import { Field, type Fields, type Option } from "./field.ts";

export interface Entry {
  name: string;
}

interface CatalogDefinition<E extends Entry> {
  /** Singular, lower case: "trick". The GM's form for it is the action `house-trick`. */
  id: string;
  /** As a heading: "Tricks". */
  label: string;
  /** An entry is what these read to, so forms, packs and CSV all come from them. They include `name`. */
  fields: Fields;
  builtIn(): readonly E[];
  /** One line for lists and pickers. `barred` marks an entry that the rules would turn down. */
  describe(entry: E): Pick<Option, "note" | "barred">;
  /** Whose the built-in figures are, where that is not the ruleset's own source. */
  credit?: string;
  /** The field that lists other entries of this table which must come first. */
  prerequisites?: string;
  /** What the form for a new entry starts with. */
  starts?: Partial<E>;
  /** Which entries players may look up. Without it, none. */
  public?: "all" | "built-in";
}

/** A table of species, breeds, tricks or the like, which the GM's house rules can add to and change. */
export class Catalog<E extends Entry = Entry> {
  private index?: Map<string, E>;

  constructor(readonly definition: CatalogDefinition<E>) {}

  /** By the slug of each name. Built on first use, so that a large table costs nothing at start-up. */
  get builtIn(): Map<string, E> {
    this.index ??= new Map(this.definition.builtIn().map((entry) => [slug(entry.name), entry]));
    return this.index;
  }

  /** The GM's form that adds or changes an entry. */
  get action(): ActionRef<RawInput> {
    return { name: `house-${this.definition.id}` };
  }

  /** Where the state keeps the house entry of this name. */
  keyOf(name: string): string {
    return `${this.definition.id}/${slug(name)}`;
  }

  /** An input that names an entry. The journal keeps its figures, so that a later release cannot change a correction. */
  field(label: string): Field<E, string> {
    const { id } = this.definition;
    return new Field(
      { kind: "entry", label, required: true, catalog: id },
      (raw, lookup) => lookup.entry(id, raw) as E,
      (entry: E) => ({ entry }),
    );
  }
}
