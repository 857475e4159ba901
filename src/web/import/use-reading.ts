import { InputError } from "../../basics/errors.ts";
import type { ImportOptions, ImportPreview } from "../../formats/import.ts";
import { type Fetched, useFetched } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";

interface Reading {
  preview: ImportPreview;
  /** Those that were asked for, less any correction whose row is not among the rows as they are now read. */
  options: ImportOptions;
  /** How many such corrections there are. */
  idle: number;
}

type Read = (options: ImportOptions) => Promise<ImportPreview>;

async function readingOf(options: ImportOptions, read: Read): Promise<Reading> {
  const made = Object.entries(options.corrections ?? {});
  try {
    return { preview: await read(options), options, idle: 0 };
  } catch (fault) {
    if (!(fault instanceof InputError) || made.length === 0) throw fault;
  }
  const { rows, faulty } = await read({ ...options, corrections: undefined });
  const keys = new Set([...rows, ...faulty].map(({ key }) => key));
  const kept = made.filter(([key]) => keys.has(key));
  const fitted = { ...options, corrections: Object.fromEntries(kept) };
  return { preview: await read(fitted), options: fitted, idle: made.length - kept.length };
}

/** The preview, kept up to date. Corrections outlast a change of header row or columns. */
export function useReading(options: ImportOptions, read: Read): Fetched<Reading> {
  const { revision } = useCampaign();
  return useFetched(JSON.stringify([options, revision]), () => readingOf(options, read));
}
