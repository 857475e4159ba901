import {
  appendFileSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  lstatSync,
  realpathSync,
  renameSync,
  rmSync,
  unwatchFile,
  watchFile,
  writeSync,
} from "node:fs";
import { basename } from "node:path";
import { InputError } from "../basics/errors.ts";
import type { Entry, Header } from "../campaign/journal/entries.ts";
import { toLine } from "../campaign/journal/lines.ts";
import type { Additions } from "../host/shelf.ts";
import type { ExtensibleStore } from "./archive.ts";
import { explained, readRange, syncFolderOf, withFile, writeThrough } from "./disk.ts";
import { NEWLINE, type Place, parseJournal, START } from "./journal-bytes.ts";
import { underLock } from "./lock.ts";

const POLL_MS = 200;
const CHUNK_BYTES = 1 << 20;

/** What was last seen of the file. */
interface Seen {
  /** Changes with any write, and when another file takes this one's place. */
  stamp: string;
  end: Place;
  /**
   * Of the bytes up to `end`, to tell an addition from an edit. Loading zlib would slow every command,
   * so a small file has none until another writer is met, and is then read again.
   */
  checksum?: number;
}

function measure(file: number): { stamp: string; size: number } {
  const { ino, size, mtimeNs, ctimeNs } = fstatSync(file, { bigint: true });
  return { stamp: `${ino} ${size} ${mtimeNs} ${ctimeNs}`, size: Number(size) };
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
export class FileStore implements ExtensibleStore {
  private seen?: Seen;
  private readonly notices: string[] = [];

  constructor(private readonly path: string) {}

  async read(): Promise<Additions> {
    try {
      return { ...withFile(this.path, "r", (file) => this.readOn(file)), notices: this.notices.splice(0) };
    } catch (fault) {
      throw explained(fault, "open", this.path);
    }
  }

  append(entry: Entry): Promise<boolean> {
    return this.extend([entry]);
  }

  async extend(entries: readonly Entry[]): Promise<boolean> {
    const lines = entries.map(toLine);
    try {
      return await underLock(realpathSync.native(this.path), () =>
        withFile(this.path, "r+", (file) => this.appendLines(file, lines)),
      );
    } catch (fault) {
      throw explained(fault, "save", this.path);
    }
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

/** There is already a file of that name. */
export class NameTaken extends InputError {
  constructor(path: string) {
    super(`${path} already exists, and was left as it is. Choose another name.`);
  }
}

/** The file appears whole or not at all, and never in place of another. */
export async function createCampaignFile(path: string, header: Header, entries: readonly Entry[]): Promise<void> {
  const content = [header, ...entries].map(toLine).join("");
  const draft = `${path}.${process.pid}.tmp`;
  try {
    await underLock(path, () => {
      if (lstatSync(path, { throwIfNoEntry: false })) throw new NameTaken(path);
      try {
        withFile(draft, "w", (file) => writeThrough(file, content));
        renameSync(draft, path);
      } finally {
        rmSync(draft, { force: true });
      }
      syncFolderOf(path);
    });
  } catch (fault) {
    throw explained(fault, "save", path);
  }
}
