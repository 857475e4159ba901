import Papa from "papaparse";
import { InputError } from "../basics/errors.ts";
import { didYouMean, fold } from "../basics/words.ts";
import type { Column, Remapping, Slot } from "../campaign/contract/formats.ts";
import { isJson } from "./documents.ts";

export type Row = { line: number; values: Record<string, string>; fault?: string };

/** Where a table's header is, and which slots it names. In a grid, the opening lines all hold the separator. */
export type Layout = { delimiter: string; skipped: number; named: string[]; isGrid: boolean };

const DELIMITERS = [",", ";", "\t", "|"];
const TITLE_ROWS = 30;
const OPENING = 64 * 1024;

/** "Hit Dice", "hit_dice" and "hitDice*" are one header. A unit in brackets does not count. */
export function squeezed(header: string): string {
  return fold(header.slice(0, 200).normalize("NFKC"))
    .replace(/(?<=.)[([][^()[\]]*[)\]]/g, "")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** The slot for each header. A slot takes one column: that with its own name, or else with its earliest alias. */
export function slotsOf(headers: readonly string[], slots: readonly Slot[]): (string | null)[] {
  const known = namesOf(slots);
  const claims = new Map<string, { column: number; rank: number }>();
  headers.forEach((header, column) => {
    const name = known.get(squeezed(header));
    if (name && name.rank < (claims.get(name.key)?.rank ?? Infinity)) claims.set(name.key, { column, rank: name.rank });
  });
  const keys: (string | null)[] = headers.map(() => null);
  for (const [key, { column }] of claims) keys[column] = key;
  return keys;
}

const NAMES = new WeakMap<readonly Slot[], Map<string, { key: string; rank: number }>>();

function namesOf(slots: readonly Slot[]): Map<string, { key: string; rank: number }> {
  const names = NAMES.get(slots) ?? new Map();
  if (names.size > 0) return names;
  for (const { key, label, aliases = [] } of slots) {
    [key, label, ...aliases].map(squeezed).forEach((name, rank) => {
      if (name && rank < (names.get(name)?.rank ?? Infinity)) names.set(name, { key, rank });
    });
  }
  NAMES.set(slots, names);
  return names;
}

function isBlank(cells: readonly string[]): boolean {
  return cells.every((cell) => /^[\s:-]*$/.test(cell));
}

/** The header is the early row that names the most slots or, where none names two, the first of the widest. */
export function layoutOf(text: string, slots: readonly Slot[]): Layout | undefined {
  if (isJson(text)) return undefined;
  const known = namesOf(slots);
  let best: { delimiter: string; skipped: number; cells: string[]; merit: number } | undefined;
  for (const delimiter of DELIMITERS) {
    const rows = Papa.parse<string[]>(text.slice(0, OPENING), { delimiter, preview: TITLE_ROWS }).data;
    rows.forEach((cells, skipped) => {
      const names = new Set(cells.map(squeezed).filter(Boolean));
      const hits = [...names].filter((name) => known.has(name)).length;
      const isRegular = names.size > 1 && rows[skipped + 1]?.length === cells.length;
      const merit = hits * 1000 + (isRegular ? Math.min(cells.length, 999) : 0);
      if (merit > (best?.merit ?? 0)) best = { delimiter, skipped, cells, merit };
    });
  }
  if (!best) return undefined;
  const named = slotsOf(best.cells, slots).filter((key) => key !== null);
  const { delimiter, skipped } = best;
  const opening = text
    .slice(0, OPENING)
    .split(/[\r\n]+/, 3)
    .filter(Boolean);
  return { delimiter, skipped, named, isGrid: opening.every((line) => line.includes(delimiter)) };
}

export function readTable(
  text: string,
  layout: Layout,
  slots: readonly Slot[],
  remapping: Remapping = {},
): { columns: Column[]; rows: Row[] } {
  const parsed = Papa.parse<string[]>(text, { delimiter: layout.delimiter, newline: "\n" });
  const broken = new Set(parsed.errors.map((error) => error.row));
  const headers = (parsed.data[layout.skipped] ?? []).map((header) => header.trim());
  const keys = remapped(headers, slots, remapping);
  const samples = headers.map(() => "");
  const rows: Row[] = [];
  let nextLine = 1;
  parsed.data.forEach((cells, index) => {
    const line = nextLine;
    nextLine += cells.reduce((sum, cell) => sum + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), 1);
    if (index <= layout.skipped || isAside(cells, headers)) return;
    const values: Record<string, string> = {};
    cells.slice(0, headers.length).forEach((cell, column) => {
      const key = keys[column];
      // Spreadsheets guard text with an apostrophe, and may write a number with an exponent.
      const value = cell
        .trim()
        .replace(/^'(?=[=+@-])/, "")
        .replace(/^-?\d(?:\.\d+)?e[+-]\d\d$/i, (digits) => String(Number(digits)));
      if (key) values[key] = value;
      samples[column] ||= value.slice(0, 60);
    });
    rows.push({ line, values, fault: faultOf(cells, headers, broken.has(index)) });
  });
  const columns = headers.map((header, index) => ({ header, sample: samples[index] ?? "", slot: keys[index] ?? null }));
  return { columns, rows };
}

/** An empty row, the header over again, a comment or a total. */
function isAside(cells: readonly string[], headers: readonly string[]): boolean {
  const first = cells.find((cell) => cell.trim())?.trim() ?? "";
  if (isBlank(cells) || /^(?:(?:grand |sub)?totals?|sum):?$/i.test(first)) return true;
  if (first.startsWith("#") && isBlank(cells.slice(1)) && headers.length > 1) return true;
  return cells.length >= headers.length && headers.every((header, index) => header === cells[index]?.trim());
}

function faultOf(cells: readonly string[], headers: readonly string[], isBroken: boolean): string | undefined {
  if (isBroken) return "A quotation mark in it is not closed, so the lines after it may be missing too.";
  if (!isBlank(cells.slice(headers.length))) {
    return `It has ${cells.length} cells but the header has ${headers.length}. Put quotation marks round a cell that holds the separator.`;
  }
  return undefined;
}

function remapped(headers: readonly string[], slots: readonly Slot[], remapping: Remapping): (string | null)[] {
  const keys = slotsOf(headers, slots);
  for (const [column, wanted] of Object.entries(remapping)) {
    const named = headers.findIndex((header) => fold(header) === fold(column));
    const index = /^\d+$/.test(column) ? Number(column) - 1 : named;
    if (headers[index] === undefined)
      throw new InputError(`There is no column "${column}".${didYouMean(column, headers)}`);
    const key = wanted === "" ? null : (slotsOf([wanted], slots)[0] ?? null);
    if (wanted !== "" && key === null) {
      const labels = slots.map((slot) => slot.label);
      throw new InputError(`A column cannot fill "${wanted}".${didYouMean(wanted, labels)}`);
    }
    if (key !== null && keys.includes(key)) keys[keys.indexOf(key)] = null;
    keys[index] = key;
  }
  return keys;
}
