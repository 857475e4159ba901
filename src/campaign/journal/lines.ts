import { checksumOf } from "../../basics/checksum.ts";
import { InputError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { misfitIn } from "./edited.ts";
import {
  FORMAT_VERSION,
  type Journal,
  type JournalEntry,
  type JournalHeader,
  type Revision,
  type Step,
} from "./entries.ts";
import { unfoldRepeats, withRepeatsFolded } from "./repeats.ts";

/** A line that cannot be read. Nothing is ever written to a journal that has one. */
export class DamagedLine extends InputError {
  constructor(line: number, cause: string) {
    super(`Line ${line} of the campaign is damaged: ${cause}. Nothing was changed. Mend that line or open a backup.`);
  }
}

function parsed(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? (value as Record<string, unknown>) : undefined;
  } catch {
    return undefined;
  }
}

const SUM_KEY = ',"sum":"';

/** The line ends with a sum of what comes before, since a changed digit would still be good JSON. */
export function toLine(record: JournalHeader | JournalEntry): string {
  const json = JSON.stringify("type" in record ? withRepeatsFolded(record) : record);
  return `${json.slice(0, -1)}${SUM_KEY}${checksumOf(json, json.length - 1)}"}\n`;
}

export function* linesOf({ header, entries }: Journal): Generator<string> {
  yield toLine(header);
  for (const entry of entries) yield toLine(entry);
}

/** So that a full campaign can still have its last entries undone. */
const ROOM_FOR_UNDO = 64 * 1024;

/** Refuses entries that would take a journal to `bytes`, past the size at which it is sure to open. */
export function checkRoom(bytes: number, entries: readonly JournalEntry[]): void {
  const undoing = entries.every(({ type }) => type === "undo");
  if (bytes > LIMITS.campaignBytes - (undoing ? 0 : ROOM_FOR_UNDO))
    throw new InputError(
      `That would take the campaign past its limit of ${LIMITS.campaignBytes / 2 ** 20} MB. Nothing was changed. Do less at once, or export its animals into a new campaign.`,
    );
}

/** Whoever edits a line on purpose removes its sum. */
function checkSum(record: { sum?: unknown }, text: string, line: number): void {
  if (record.sum === undefined) return;
  const content = text.trimStart();
  if (record.sum !== checksumOf(content, content.lastIndexOf(SUM_KEY)))
    throw new DamagedLine(line, 'it has changed since it was written (if that was meant, delete the "sum" at its end)');
  record.sum = undefined;
}

/** Of an older format, only what every format has can be relied on until it is upgraded. */
export function readHeader(text: string): JournalHeader {
  const header = parsed(text);
  if (header?.format !== "menagerie")
    throw new InputError("This is not a Menagerie campaign, or line 1 is damaged. Nothing was changed.");
  if (typeof header.version === "number" && header.version > FORMAT_VERSION)
    throw new InputError(
      `This campaign has format version ${header.version}, from a newer Menagerie; this one reads up to ${FORMAT_VERSION}. Upgrade to open it. Nothing was changed.`,
    );
  const { id, name, ruleset, version, modules, start } = header;
  const whole =
    [id, name, ruleset].every((part) => typeof part === "string") &&
    Number.isInteger(version) &&
    Number(version) >= 1 &&
    (version !== FORMAT_VERSION || (typeof modules === "object" && modules !== null && Array.isArray(start)));
  if (!whole) throw new DamagedLine(1, "part of the header is missing");
  checkSum(header, text, 1);
  return header as unknown as JournalHeader;
}

/** Its repeats are unfolded on the way. */
function isStep(step: Partial<Step> | null | undefined): boolean {
  return (
    typeof step?.at === "number" &&
    typeof step.id === "string" &&
    typeof step.origin === "number" &&
    typeof step.command?.type === "string" &&
    Array.isArray(step.dice) &&
    Array.isArray(step.events) &&
    Array.isArray(step.ledger) &&
    Array.isArray(step.patch) &&
    unfoldRepeats(step as Step) &&
    step.events.every((event) => Array.isArray(event?.text))
  );
}

function isRevision(revision: Partial<Revision> | null): boolean {
  const { of, by, after, from, to, longer = 0 } = revision ?? {};
  return (
    Array.isArray(after) && Number.isInteger(longer) && [of, by, from, to].every((part) => typeof part === "string")
  );
}

function isWhole(entry: JournalEntry): boolean {
  if (typeof entry.id !== "string") return false;
  if (entry.type === "step") return isStep(entry.step);
  if (entry.type !== "fix") return entry.type === "undo" || entry.type === "redo";
  const { keep, steps, spare = [], merged = [], revisions = [] } = entry;
  return (
    Number.isInteger(keep) &&
    Array.isArray(spare) &&
    Array.isArray(merged) &&
    Array.isArray(revisions) &&
    revisions.every(isRevision) &&
    Array.isArray(steps) &&
    steps.every((step) => (Array.isArray(step) ? step.length > 1 && step.every(Number.isInteger) : isStep(step)))
  );
}

/** Reads the entry numbered `n`, which stands on `line` of the file. One of an older format is checked as it is upgraded. */
export function readEntry(text: string, version: number, n: number, line: number = n + 1): JournalEntry {
  const entry = parsed(text) as JournalEntry | undefined;
  if (!entry) throw new DamagedLine(line, "it is not whole JSON");
  if (version === FORMAT_VERSION && !isWhole(entry)) throw new DamagedLine(line, "part of the entry is missing");
  if (entry.n !== n) throw new DamagedLine(line, `entry ${n} should stand there, so a line is missing or repeated`);
  const misfit = version === FORMAT_VERSION && !("sum" in entry) && misfitIn(entry);
  if (misfit) throw new DamagedLine(line, `its "${misfit}" is not of the right kind`);
  checkSum(entry as { sum?: unknown }, text, line);
  return entry;
}
