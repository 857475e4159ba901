import {
  appendFileSync,
  type BigIntStats,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  readFileSync,
  realpathSync,
  statSync,
  unwatchFile,
  watchFile,
  writeSync,
} from "node:fs";
import { basename, extname } from "node:path";
import { InputError } from "../basics/errors.ts";
import type { Journal, JournalEntry } from "../campaign/journal/entries.ts";
import { branchOf } from "../campaign/journal/family.ts";
import { checkRoom, linesOf, toLine } from "../campaign/journal/lines.ts";
import type { Additions, JournalStore } from "../host/repository.ts";
import { explained, readRange, syncFolderOf, withFile } from "./disk.ts";
import { EXTENSION, KEPT, numberedStem } from "./file-name.ts";
import { NEWLINE, type Position, parseJournal, START } from "./journal-bytes.ts";
import { underLock } from "./lock.ts";
import { createFile, NameTaken, writeWhole } from "./whole-file.ts";

const ORIGINAL = ".bak";
const POLL_MS = 200;
const CHUNK_BYTES = 1 << 20;

/** What was last seen of the file. */
interface Seen {
  /** Changes with any write, and when another file takes this one's place. */
  stamp: string;
  end: Position;
  /**
   * Of the bytes up to `end`, to tell an addition from an edit. Loading zlib would slow every command,
   * so a small file has none until another writer is met, and is then read again.
   */
  checksum?: number;
}

const stampOf = ({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string => `${ino} ${size} ${mtimeNs} ${ctimeNs}`;

function measure(file: number): { stamp: string; size: number; mode: number } {
  const stats = fstatSync(file, { bigint: true });
  return { stamp: stampOf(stats), size: Number(stats.size), mode: Number(stats.mode) & 0o777 };
}

function stampAt(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && stampOf(stats);
}

/** Keeps an old file's bytes beside it, never in place of another's, and returns the name. */
function keepOriginal(stem: string, bytes: Buffer, mode: number): string {
  for (let copy = 1; ; copy++) {
    const path = numberedStem(stem, copy) + ORIGINAL;
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) writeWhole(path, [bytes], { mode });
    // An upgrade that was killed half way has kept it already.
    if (size === undefined || (size === bytes.length && readFileSync(path).equals(bytes))) return basename(path);
  }
}

function stillBeginsWith(file: number, { end, checksum }: Seen): boolean {
  if (checksum === undefined) return false;
  let sum: number | undefined = 0;
  for (let at = 0; at < end.bytes; at += CHUNK_BYTES)
    sum = extended(sum, readRange(file, at, Math.min(at + CHUNK_BYTES, end.bytes)));
  return sum === checksum;
}

/** Node's `crc32` forgets the running sum when given an empty buffer. */
function extended(checksum: number | undefined, bytes: Uint8Array): number | undefined {
  if (checksum === undefined || bytes.length === 0) return checksum;
  return process.getBuiltinModule("node:zlib").crc32(bytes, checksum);
}

/** A campaign file, which other processes and editors may also be writing to. */
export class FileStore implements JournalStore {
  private seen?: Seen;
  /** So that a damaged file is not read through again until it changes. */
  private damage?: { stamp: string; fault: unknown };
  private readonly notices: string[] = [];

  constructor(private readonly path: string) {}

  async read({ afresh = false } = {}): Promise<Additions> {
    if (afresh) this.seen = undefined;
    try {
      return { ...withFile(this.path, "r", (file) => this.readOn(file)), notices: this.notices.splice(0) };
    } catch (fault) {
      throw explained(fault, "open", this.path);
    }
  }

  async append(entries: readonly JournalEntry[]): Promise<boolean> {
    const lines = entries.map(toLine);
    checkRoom(
      lines.reduce((sum, line) => sum + Buffer.byteLength(line), this.seen?.end.bytes ?? 0),
      entries,
    );
    try {
      const path = realpathSync.native(this.path);
      return await underLock(path, () =>
        withFile(path, "r+", (file) => {
          if (!this.appendLines(file, lines)) return false;
          // If another file has just taken its place, the lines went to one that is no more.
          if (statSync(path, { bigint: true }).ino !== fstatSync(file, { bigint: true }).ino) this.seen = undefined;
          return this.seen !== undefined;
        }),
      );
    } catch (fault) {
      throw explained(fault, "save", this.path);
    }
  }

  /** The original is safe on the disk before the upgraded file takes its place, in one rename. */
  async replace(journal: Journal, old: string): Promise<string | undefined> {
    if (this.path.endsWith(ORIGINAL))
      throw new InputError(
        `${this.path} is a kept original, and stays as it is. To play on from it, copy it to a name that ends in ${EXTENSION}.`,
      );
    try {
      const path = realpathSync.native(this.path);
      return await underLock(path, (confirm) => {
        const isUnchanged = (): boolean => stampAt(path) === this.seen?.stamp;
        const { bytes, mode } = withFile(path, "r+", (file) => {
          const { size, mode } = measure(file);
          return { bytes: readRange(file, 0, size), mode };
        });
        if (!isUnchanged()) return undefined;
        const original = keepOriginal(`${path}.${old}`, bytes, mode);
        const stillWanted = (): boolean => {
          confirm();
          return isUnchanged();
        };
        if (!writeWhole(path, linesOf(journal), { mode, stillWanted })) return undefined;
        const { stamp, size } = withFile(path, "r", measure);
        const records = journal.entries.length + 1;
        this.seen = { stamp, end: { bytes: size, newlines: records, records, version: journal.header.version } };
        return `in ${original}`;
      });
    } catch (fault) {
      throw explained(fault, "save", this.path);
    }
  }

  async stamp(): Promise<string | undefined> {
    return stampAt(this.path);
  }

  keepBeside({ header, entries }: Journal): Promise<string> {
    const stem = this.path.slice(0, this.path.length - extname(this.path).length);
    const kept = { header: branchOf(header, entries.at(-1)?.id ?? "", `${header.name} (kept)`), entries };
    return createNumbered(stem + KEPT, kept);
  }

  /** Polls, because change events are lost on network disks and when an editor replaces the file. */
  watch(listener: () => void): () => void {
    const changed = (): void => listener();
    watchFile(this.path, { interval: POLL_MS, persistent: false }, changed);
    // The first poll only takes a baseline, and would miss a change made just before it.
    const first = setTimeout(changed, POLL_MS).unref();
    return () => {
      clearTimeout(first);
      unwatchFile(this.path, changed);
    };
  }

  private readOn(file: number): Additions {
    const { stamp, size } = measure(file);
    if (stamp === this.seen?.stamp) return { entries: [] };
    if (stamp === this.damage?.stamp) throw this.damage.fault;
    try {
      return this.readChanged(file, stamp, size);
    } catch (fault) {
      if (fault instanceof InputError) this.damage = { stamp, fault };
      throw fault;
    }
  }

  private readChanged(file: number, stamp: string, size: number): Additions {
    const before = this.seen;
    const { end: from, checksum } =
      before && stillBeginsWith(file, before)
        ? before
        : { end: START, checksum: before || size > CHUNK_BYTES ? 0 : undefined };
    const bytes = readRange(file, from.bytes, size);
    const { header, entries, end } = parseJournal(bytes, from);
    const whole = bytes.subarray(0, end.bytes - from.bytes);
    this.seen = { stamp, end, checksum: extended(checksum, whole) };
    // Later on, half a line is most likely another writer at work.
    if (!before && whole.length < bytes.length)
      this.notices.push(
        `The last line of ${basename(this.path)} was cut off while it was being written, and is left out. The next change sets it aside in ${basename(this.path)}.torn.`,
      );
    return { header, entries };
  }

  private appendLines(file: number, lines: string[]): boolean {
    const { stamp, size } = measure(file);
    if (stamp !== this.seen?.stamp) return false;
    const { end, checksum } = this.seen;
    if (size > end.bytes) this.setAside(file, end.bytes, size);

    const ended = readRange(file, end.bytes - 1, end.bytes)[0] === NEWLINE;
    const bytes = Buffer.from((ended ? "" : "\n") + lines.join(""));
    try {
      for (let done = 0; done < bytes.length; ) done += writeSync(file, bytes, done, undefined, end.bytes + done);
      fsyncSync(file);
    } catch (fault) {
      ftruncateSync(file, end.bytes);
      throw fault;
    }
    this.seen = {
      stamp: measure(file).stamp,
      end: {
        bytes: end.bytes + bytes.length,
        newlines: end.newlines + lines.length + (ended ? 0 : 1),
        records: end.records + lines.length,
        version: end.version,
      },
      checksum: extended(checksum, bytes),
    };
    return true;
  }

  private setAside(file: number, from: number, to: number): void {
    const side = `${this.path}.torn`;
    appendFileSync(side, Buffer.concat([readRange(file, from, to), Buffer.of(NEWLINE)]), { flush: true });
    syncFolderOf(side);
    ftruncateSync(file, from);
    this.notices.push(`A last line that had been cut off was set aside in ${basename(side)}.`);
  }
}

export function createCampaignFile(path: string, journal: Journal): Promise<void> {
  return createFile(path, linesOf(journal));
}

/** Creates it under the first of its numbered names that is free, and returns that name. */
export async function createNumbered(stem: string, journal: Journal): Promise<string> {
  for (let copy = 1; ; copy++) {
    const path = numberedStem(stem, copy) + EXTENSION;
    try {
      await createCampaignFile(path, journal);
      return basename(path);
    } catch (fault) {
      if (!(fault instanceof NameTaken)) throw fault;
    }
  }
}
