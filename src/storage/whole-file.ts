import { fchmodSync, fsyncSync, lstatSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../basics/errors.ts";
import { explained, syncFolderOf, withFile } from "./disk.ts";
import { underLock } from "./lock.ts";

/** In pieces, since the whole may be more than one string can hold. */
export type Content = Iterable<string | Uint8Array>;

const BATCH_LENGTH = 1 << 20;

function writeAll(file: number, content: Content): void {
  let batch = "";
  for (const piece of content) {
    if (typeof piece === "string") batch += piece;
    if (typeof piece === "string" && batch.length < BATCH_LENGTH) continue;
    writeFileSync(file, batch);
    batch = "";
    if (typeof piece !== "string") writeFileSync(file, piece);
  }
  writeFileSync(file, batch);
}

/**
 * Puts a file in place whole or not at all, and returns false if `stillWanted` says no at the last moment. The caller
 * holds the lock, so the draft has one name, and the next writer's takes the place of one that a kill left behind.
 */
export function writeWhole(
  path: string,
  content: Content,
  { mode, stillWanted }: { mode?: number; stillWanted?(): boolean } = {},
): boolean {
  const draft = join(dirname(path), `.${basename(path)}.tmp`);
  try {
    rmSync(draft, { force: true });
    withFile(draft, "wx", (file) => {
      if (mode !== undefined) fchmodSync(file, mode);
      writeAll(file, content);
      fsyncSync(file);
    });
    if (stillWanted?.() === false) return false;
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
  syncFolderOf(path);
  return true;
}

/** There is already a file of that name. */
export class NameTaken extends InputError {
  constructor(path: string) {
    super(`${path} already exists, and was left as it is. Choose another name.`);
  }
}

/** The file appears whole or not at all, and never in place of another. */
export async function createFile(path: string, content: Content): Promise<void> {
  try {
    await underLock(path, () => {
      if (lstatSync(path, { throwIfNoEntry: false })) throw new NameTaken(path);
      writeWhole(path, content);
    });
  } catch (fault) {
    throw explained(fault, "save", path);
  }
}
