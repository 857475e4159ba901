import { InputError } from "./errors.ts";

/** Past these the product refuses at once and names the limit. */
export const LIMITS = {
  diceInTerm: 1_000,
  /** On average, with its rerolls. */
  throwsInTerm: 5_000,
  sides: 1_000,
  expressionLength: 1_000,
  brackets: 32,
  importBytes: 50 * 1024 * 1024,
  /** The YAML library holds some hundred bytes for each byte read. */
  yamlBytes: 10 * 1024 * 1024,
  /** Opening holds some five bytes for each one in the file. */
  campaignBytes: 256 * 1024 * 1024,
  /** A picture as it comes, and as a campaign keeps it. */
  pictureFileBytes: 30 * 1024 * 1024,
  picturePixels: 64_000_000,
  pictureBytes: 256 * 1024,
  picturesAtOnce: 20,
  /** Written into one animal's story. */
  moments: 1_000,
  animals: 5_000,
  yearsInCommand: 100,
  /** Of a date from today, and of a calendar's year from 0. */
  yearsAway: 100_000,
  daysInMonth: 1_000,
  /** Of its months, of its weekdays and of its seasons. */
  calendarParts: 1_000,
  diceInCommand: 1_000_000,
  requestBytes: 1024 * 1024,
  nameLength: 120,
  textLength: 10_000,
} as const;

export function checkImportSize(bytes: number): void {
  if (bytes > LIMITS.importBytes)
    throw new InputError(`An import can be at most ${LIMITS.importBytes / 2 ** 20} MB. Bring it in as smaller parts.`);
}
