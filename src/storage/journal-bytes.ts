import type { JournalEntry, JournalHeader } from "../campaign/journal/entries.ts";
import { DamagedLine, readEntry, readHeader } from "../campaign/journal/lines.ts";

export const NEWLINE = 10;

/** How far a file has been read. */
export interface Position {
  bytes: number;
  newlines: number;
  /** The header and the entries. */
  records: number;
  /** Of the format, once the header has been read. */
  version: number;
}

export const START: Position = { bytes: 0, newlines: 0, records: 0, version: 0 };

export interface Parsed {
  header?: JournalHeader;
  entries: JournalEntry[];
  /** Just past the last whole record. Any bytes beyond it are a line whose writer was cut off. */
  end: Position;
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

function textOf(bytes: Uint8Array, line: number): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new DamagedLine(line, "it is not UTF-8 text, so an editor may have saved it in another encoding");
  }
}

function isWholeJson(bytes: Uint8Array): boolean {
  try {
    JSON.parse(new TextDecoder().decode(bytes).trim() || "0");
    return true;
  } catch {
    return false;
  }
}

/** Reads the bytes of a campaign file that follow `from`. */
export function parseJournal(bytes: Uint8Array, from: Position = START): Parsed {
  let { newlines, records, version } = from;
  let header: JournalHeader | undefined;
  const entries: JournalEntry[] = [];
  let at = 0;
  while (at < bytes.length) {
    const newline = bytes.indexOf(NEWLINE, at);
    const line = bytes.subarray(at, newline < 0 ? undefined : newline);
    if (newline < 0 && !isWholeJson(line)) break;
    const text = textOf(line, newlines + 1);
    if (/\S/.test(text)) {
      if (records > 0) entries.push(readEntry(text, version, records, newlines + 1));
      else {
        header = readHeader(text);
        version = header.version;
      }
      records++;
    }
    at = newline < 0 ? bytes.length : newline + 1;
    if (newline >= 0) newlines++;
  }
  // With no whole line there is no header, and this says so.
  if (records === 0) readHeader("");
  return { header, entries, end: { bytes: from.bytes + at, newlines, records, version } };
}
