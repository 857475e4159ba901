import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { InputError } from "../basics/errors.ts";
import type { Journal } from "../campaign/journal/entries.ts";
import { readHeader } from "../campaign/journal/lines.ts";
import {
  ARCHIVE_STATES,
  type ArchiveState,
  type CampaignListing,
  NOT_DELETED,
  type Repository,
} from "../host/repository.ts";
import { explained } from "./disk.ts";
import { EXTENSION, fileStem, isCampaignFile, isConflictedCopy, isKeptCopy, numberedStem } from "./file-name.ts";
import { createNumbered, FileStore } from "./file-store.ts";
import { underLock } from "./lock.ts";
import { RENAMING, underPresentName } from "./renaming.ts";

const HEADER_BYTES = 64 * 1024;

/** A campaign that is put away lies in a folder within, and has a key such as "archived/file". */
const archiveStateOf = (key: string): ArchiveState | undefined =>
  ARCHIVE_STATES.find((shelf) => key.startsWith(`${shelf}/`));

const isPartedCopy = (name: string, key: string): boolean => isConflictedCopy(name, key) || isKeptCopy(name, key);

function campaignsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((found) => !found.isDirectory())
    .map(({ name }) => name)
    .filter(isCampaignFile);
}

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
    const file = await createNumbered(stem, journal);
    this.only?.add(file);
    return file;
  }

  async open(key: string): Promise<FileStore> {
    return new FileStore(this.pathOf(key));
  }

  async setArchiveState(key: string, shelf: ArchiveState | undefined): Promise<string> {
    const from = this.pathOf(key);
    if (shelf === archiveStateOf(key)) return key;
    const stem = (shelf ? `${shelf}/` : "") + basename(key, extname(key));
    try {
      mkdirSync(join(this.folder, shelf ?? ""), { recursive: true });
      const moved = await underLock(from, () => {
        let free = stem + EXTENSION;
        for (let copy = 2; existsSync(join(this.folder, free)); copy++) free = numberedStem(stem, copy) + EXTENSION;
        renameSync(from, join(this.folder, free));
        return free;
      });
      this.only?.add(moved).delete(key);
      return moved;
    } catch (fault) {
      throw explained(fault, "save", from);
    }
  }

  async destroy(key: string): Promise<void> {
    const path = this.pathOf(key);
    if (archiveStateOf(key) !== "deleted") throw new InputError(NOT_DELETED);
    try {
      rmSync(path);
    } catch (fault) {
      throw explained(fault, "save", path);
    }
    this.only?.delete(key);
  }

  async partedCopies(key: string): Promise<string[]> {
    return this.files().filter((name) => isPartedCopy(name, key));
  }

  /** A key is only ever compared with the folder's own listing. */
  private pathOf(key: string): string {
    const file = this.files().find((name) => name === key);
    if (!file) throw new InputError("That campaign is not here. Its file may have been moved or renamed.");
    return join(this.folder, file);
  }

  private files(): string[] {
    const { folder, only } = this;
    try {
      const here = campaignsIn(folder);
      if (only)
        return [...new Set([...only, ...here.filter((name) => [...only].some((key) => isPartedCopy(name, key)))])];
      const subfolders = ARCHIVE_STATES.filter((shelf) =>
        statSync(join(folder, shelf), { throwIfNoEntry: false })?.isDirectory(),
      );
      return [
        ...here,
        ...subfolders.flatMap((shelf) => campaignsIn(join(folder, shelf)).map((name) => `${shelf}/${name}`)),
      ];
    } catch (fault) {
      throw explained(fault, "open", folder);
    }
  }

  private async describe(key: string): Promise<CampaignListing> {
    const path = join(this.folder, key);
    const shelf = archiveStateOf(key);
    let changed = 0;
    try {
      changed = statSync(path).mtimeMs;
      const bytes = readFileSync(path);
      const opening = bytes.toString("utf8", 0, HEADER_BYTES);
      const { id, name, ruleset } = readHeader(opening.trimStart().split("\n", 1)[0] ?? "");
      const listed = { key, id, name, ruleset, changed, shelf };
      return bytes.includes(RENAMING) ? await underPresentName(listed, new FileStore(path)) : listed;
    } catch (fault) {
      return { key, name: key, ruleset: "", changed, shelf, problem: (explained(fault, "open", key) as Error).message };
    }
  }
}
