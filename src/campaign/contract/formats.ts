import type { Animal, Parts } from "../state/records.ts";
import type { Catalog, Entry } from "./catalog.ts";
import type { Rules, World } from "./world.ts";

export type TextFile = { name: string; text: string };

/** Something a spreadsheet's column can fill. `aliases` are other headers for it. */
export type Slot = { key: string; label: string; aliases?: readonly string[] };

export type Column = { header: string; sample: string; slot: string | null };

/** Which of a spreadsheet's opening rows holds its headers, counting from 1; 0 if none does. */
export type HeaderRow = { row: number; opening: string[] };

/** From a column's header, or its number counting from 1, to a slot's key or label; "" leaves the column out. */
export type Remapping = Record<string, string>;

export interface ReadOptions {
  /** For a spreadsheet: what its columns hold, where their headers do not say. */
  columns?: Remapping;
  /** For a spreadsheet: the row that holds its headers, counting from 1, or 0 if none does. */
  headerRow?: number;
  /** A reader's own. */
  [option: string]: unknown;
}

/** Something to know of one thing that was read: a slip put right, figures that disagree, or one that was not given. */
export type Remark = { kind: "mended" | "doubt" | "guessed"; text: string };

/** A paragraph of an entry as its game prints it. */
export type Printed = { heading?: string; label?: string; text?: string };

export interface FilesRead<E extends Entry = Entry & { source?: string }> {
  creatures: E[];
  /** Sentences, each naming its file and, where there is one, its line. */
  problems: string[];
  /** The names of the formats that were recognised. */
  formats: string[];
  /** Those of the first spreadsheet. */
  columns?: Column[];
  header?: HeaderRow;
  /** What was passed over with good reason, such as a title or a total. */
  notes?: string[];
  /** For those of `creatures` that have any. */
  remarks?: Map<Entry, Remark[]>;
}

/** Makes entries for one of a module's tables out of other tools' files. */
export interface Reader {
  /** What the columns of a spreadsheet of them can hold. */
  slots: readonly Slot[];
  /** A file or a creature at fault is among the problems, and the rest are read. */
  read(files: readonly TextFile[], options: ReadOptions, rules: Rules): FilesRead;
  /** What `import --json` says of each. */
  report(entry: Entry): Entry;
  /** What must agree for an entry to count as there already. Without it, everything. */
  essence?(entry: Entry): Entry;
}

export interface FileKind {
  label: string;
  summary: string;
  extension: string;
  mediaType: string;
}

/** What a module adds to the exports of a whole sheet. */
export interface SheetPart {
  /** The titles of the cards that `markdown` stands in for. */
  cards: string[];
  markdown: string;
  /** Further keys of the data file. */
  data: object;
}

/** A module's readers and writers. Each loads its own code, so that only an import or an export pays for it. */
export interface Formats<S extends Parts = Parts> {
  /** `sources` tells the Import screen where its files can come from. The first module that has one, reads. */
  reader?: {
    catalog: Catalog;
    sources: string;
    /** Offered beside a preview in which the rules bar something, in case the file is at fault: one of the reader's own options. */
    remedy?: { label: string; option: string; value: string };
    load(): Promise<Reader>;
    /** One of the table's entries, for the preview and the Rules screen. Without it, its figures are listed. */
    print?(entry: Entry): Promise<Printed[]>;
  };
  /** By id. Each writes one animal, as the viewer knows it. */
  writers?: Record<string, FileKind & { write(animal: Animal<S>, world: World<S>): Promise<string> }>;
  /** Fetches text that only sheets and exports show: this animal's, or all of it. */
  loadText?(animal?: Animal<S>): Promise<void>;
  sheet?(animal: Animal<S>, world: World<S>): Promise<SheetPart | undefined>;
}
