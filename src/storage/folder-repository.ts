import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../basics/errors.ts";
import type { Journal } from "../campaign/journal/entries.ts";
import { linesOf, readHeader } from "../campaign/journal/lines.ts";
import type { CampaignListing, Repository } from "../host/repository.ts";
import { explained } from "./disk.ts";
import { EXTENSION, fileStem } from "./file-name.ts";
import { FileStore } from "./file-store.ts";
import { RENAMING, underPresentName } from "./renaming.ts";
import { createNumbered } from "./whole-file.ts";

const HEADER_BYTES = 64 * 1024;

/** The campaign files of a folder, or one file together with any that are made beside it. */
export class FolderRepository implements Repository {
  readonly folder: string;
  /** Set when the repository is not the whole folder. */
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

  async list(): Promise<CampaignListing[]> {
    const listed: CampaignListing[] = [];
    for (const file of this.files()) listed.push(await this.describe(file));
    return listed;
  }

  async create(journal: Journal): Promise<string> {
    const stem = join(this.folder, fileStem(journal.header.name));
    const file = await createNumbered(
      (copy) => `${stem}${copy > 1 ? `-${copy}` : ""}${EXTENSION}`,
      () => linesOf(journal),
    );
    this.only?.add(file);
    return file;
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

  private async describe(key: string): Promise<CampaignListing> {
    const path = join(this.folder, key);
    let changed = 0;
    try {
      changed = statSync(path).mtimeMs;
      const bytes = readFileSync(path);
      const opening = bytes.toString("utf8", 0, HEADER_BYTES);
      const { id, name, ruleset } = readHeader(opening.trimStart().split("\n", 1)[0] ?? "");
      const listed = { key, id, name, ruleset, changed };
      return bytes.includes(RENAMING) ? await underPresentName(listed, new FileStore(path)) : listed;
    } catch (fault) {
      return { key, name: key, ruleset: "", changed, problem: (explained(fault, "open", key) as Error).message };
    }
  }
}
