import { closeSync, fsyncSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { InputError } from "../basics/errors.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "it is a folder",
  ENOSPC: "the disk is full. Free some space and try again",
  EDQUOT: "the disk is full for this user. Free some space and try again",
  EFBIG: "the file has reached the largest size allowed here",
  EROFS: "the disk is read-only",
  EACCES: "it or its folder is read-only, or belongs to someone else",
  EPERM: "it or its folder is read-only, or belongs to someone else",
  ENAMETOOLONG: "the name is too long",
};

export function codeOf(fault: unknown): string | undefined {
  return (fault as NodeJS.ErrnoException | undefined)?.code;
}

/** Words a failure of the file system for a person. Any other fault is returned as it is. */
export function explained(fault: unknown, verb: "open" | "save", path: string): unknown {
  const code = codeOf(fault);
  if (!code) return fault;
  return new InputError(`Could not ${verb} ${path}: ${CAUSES[code] ?? (fault as Error).message}. Nothing was changed.`);
}

export function withFile<Result>(path: string, flags: string, work: (file: number) => Result): Result {
  const file = openSync(path, flags);
  try {
    return work(file);
  } finally {
    closeSync(file);
  }
}

/** Shorter than asked for if the file ends first. */
export function readRange(file: number, from: number, to: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.max(0, to - from));
  let filled = 0;
  while (filled < bytes.length) {
    const count = readSync(file, bytes, filled, bytes.length - filled, from + filled);
    if (count === 0) break;
    filled += count;
  }
  return bytes.subarray(0, filled);
}

/** Makes a new file's name survive a power cut. */
export function syncFolderOf(path: string): void {
  try {
    withFile(dirname(path), "r", fsyncSync);
  } catch {
    // Windows and some network disks cannot sync a folder.
  }
}
