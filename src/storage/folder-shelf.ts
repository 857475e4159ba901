import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../basics/errors.ts";
import type { Entry, Header } from "../campaign/journal/entries.ts";
import { readHeader } from "../campaign/journal/lines.ts";
import type { Shelved } from "../host/shelf.ts";
import type { Archive } from "./archive.ts";
import { explained } from "./disk.ts";
import { EXTENSION, fileStem } from "./file-name.ts";
import { createCampaignFile, FileStore, NameTaken } from "./file-store.ts";
import { RENAMING, underPresentName } from "./renaming.ts";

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
    const listed: Shelved[] = [];
    for (const file of this.files()) listed.push(await this.describe(file));
    return listed;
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

  private async describe(key: string): Promise<Shelved> {
    const path = join(this.folder, key);
    let changed = 0;
    try {
      changed = statSync(path).mtimeMs;
      const bytes = readFileSync(path);
      const opening = bytes.toString("utf8", 0, HEADER_BYTES);
      const { name, ruleset } = readHeader(opening.trimStart().split("\n", 1)[0] ?? "");
      const listed = { key, name, ruleset, changed };
      return bytes.includes(RENAMING) ? await underPresentName(listed, new FileStore(path)) : listed;
    } catch (fault) {
      return { key, name: key, ruleset: "", changed, problem: (explained(fault, "open", key) as Error).message };
    }
  }
}
