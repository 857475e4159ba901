import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../basics/errors.ts";
import type { Entry, Header } from "../campaign/journal/entries.ts";
import { readHeader } from "../campaign/journal/lines.ts";
import type { Shelved } from "../host/shelf.ts";
import type { Archive } from "./archive.ts";
import { explained, readRange, withFile } from "./disk.ts";
import { EXTENSION, fileStem } from "./file-name.ts";
import { createCampaignFile, FileStore, NameTaken } from "./file-store.ts";

const HEADER_BYTES = 64 * 1024;

/** The campaign files of a folder, or one file together with any that are made beside it. */
export class FolderShelf implements Archive {
  readonly folder: string;
  /** Set when the shelf is not the whole folder. */
  private readonly only?: Set<string>;

  constructor(path: string) {
    try {
      const whole = statSync(path).isDirectory();
      this.folder = whole ? path : dirname(path);
      this.only = whole ? undefined : new Set([basename(path)]);
    } catch (fault) {
      throw explained(fault, "open", path);
    }
  }

  async list(): Promise<Shelved[]> {
    return this.files().map((file) => this.describe(file));
  }

  async create(header: Header, entries: readonly Entry[]): Promise<string> {
    for (let copy = 1; ; copy++) {
      const file = `${fileStem(header.name)}${copy > 1 ? `-${copy}` : ""}${EXTENSION}`;
      try {
        await createCampaignFile(join(this.folder, file), header, entries);
        this.only?.add(file);
        return file;
      } catch (fault) {
        if (!(fault instanceof NameTaken)) throw fault;
      }
    }
  }

  /** A key is only ever compared with the folder's own listing. */
  async open(key: string): Promise<FileStore> {
    const file = this.files().find((name) => name === key);
    if (!file) throw new InputError("That campaign is not here. Its file may have been moved or renamed.");
    return new FileStore(join(this.folder, file));
  }

  private files(): string[] {
    if (this.only) return [...this.only];
    try {
      return readdirSync(this.folder, { withFileTypes: true })
        .filter((found) => !found.isDirectory())
        .map(({ name }) => name)
        .filter((name) => name.toLowerCase().endsWith(EXTENSION) && !name.startsWith("."));
    } catch (fault) {
      throw explained(fault, "open", this.folder);
    }
  }

  private describe(key: string): Shelved {
    const path = join(this.folder, key);
    let changed = 0;
    try {
      changed = statSync(path).mtimeMs;
      const opening = withFile(path, "r", (file) => readRange(file, 0, HEADER_BYTES).toString());
      const { name, ruleset } = readHeader(opening.trimStart().split("\n", 1)[0] ?? "");
      return { key, name, ruleset, changed };
    } catch (fault) {
      return { key, name: key, ruleset: "", changed, problem: (explained(fault, "open", key) as Error).message };
    }
  }
}
