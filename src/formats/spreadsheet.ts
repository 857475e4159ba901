import Papa from "papaparse";
import { InputError } from "../basics/errors.ts";
import { didYouMean, fold } from "../basics/words.ts";
import type { Column, HeaderRow, Remapping, Slot, TextFile } from "../campaign/contract/formats.ts";
import { isJson } from "./documents.ts";

export type SpreadsheetRow = { line: number; values: Record<string, string>; fault?: string };

/** Where a table's header is, and which slots it names. In a grid, the opening lines all hold the separator. */
export type Layout = { delimiter: string; skipped: number; named: string[]; isGrid: boolean };

const DELIMITERS = [",", ";", "\t", "|"];
const TITLE_ROWS = 30;
const OFFERED_ROWS = 12;
const OPENING = 64 * 1024;

/** "Hit Dice", "hit_dice" and "hitDice*" are one header. A unit in brackets does not count. */
export function squeezed(header: string): string {
  return fold(header.slice(0, 200).normalize("NFKC"))
    .replace(/(?<=.)[([][^()[\]]*[)\]]/g, "")
    .replace(/(?!^#$)[^\p{L}\p{N}]/gu, "");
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

type Candidate = { delimiter: string; skipped: number; cells: string[]; merit: number };

/** Of the rows that one separator gives, the likeliest header. */
function headerAmong(rows: string[][], delimiter: string, known: ReadonlyMap<string, unknown>): Candidate | undefined {
  const candidates = rows.map((cells, skipped) => {
    const names = new Set(cells.map(squeezed).filter(Boolean));
    const hits = [...names].filter((name) => known.has(name)).length;
    const isRegular = names.size > 1 && rows[skipped + 1]?.length === cells.length;
    const merit = hits * 1000 + (isRegular ? Math.min(names.size, 999) : 0);
    return { delimiter, skipped, cells, merit, hits, width: names.size };
  });
  const best = candidates.reduce(
    (most, one) => (one.merit > most.merit ? one : most),
    candidates[0] as (typeof candidates)[0],
  );
  if (!best?.merit) return undefined;
  // A cell that reads like a header, as "Pet" does, makes no header of a row in the midst of a table.
  const above = candidates
    .slice(0, best.skipped)
    .filter(({ cells, width }) => cells.length === best.cells.length && width > Math.max(1, best.width / 2));
  const isNamed = best.hits > 1 && (above.length < 2 || best.hits * 2 > best.width);
  const [first = best] = isNamed ? [] : above;
  return first;
}

/** The header is the early row that names the most slots or, where none names two, the table's first. */
export function layoutOf(text: string, slots: readonly Slot[], headerRow?: number): Layout | undefined {
  if (isJson(text)) return undefined;
  let best: Candidate | undefined;
  for (const delimiter of DELIMITERS) {
    const preview = Math.max(TITLE_ROWS, (headerRow ?? 0) + 1);
    const rows = Papa.parse<string[]>(text.slice(0, OPENING), { delimiter, preview, newline: "\n" }).data;
    const from = Math.max(0, (headerRow ?? 0) - 1);
    const cells = rows[from] ?? [];
    const candidate =
      headerRow === undefined
        ? headerAmong(rows, delimiter, namesOf(slots))
        : { delimiter, skipped: headerRow - 1, cells: headerRow > 0 ? cells : [], merit: cells.length };
    if (candidate && candidate.merit > (best?.merit ?? 0)) best = candidate;
  }
  if (!best && headerRow) throw new InputError(`There is no row ${headerRow} to be the header.`, "headerRow");
  if (!best) return undefined;
  const named = slotsOf(best.cells, slots).filter((key) => key !== null);
  const { delimiter, skipped } = best;
  const opening = text
    .slice(0, OPENING)
    .split(/[\r\n]+/, 3)
    .filter(Boolean);
  return { delimiter, skipped, named, isGrid: opening.every((line) => line.includes(delimiter)) };
}

/** Enough rows to tell what the columns hold. */
export function openingRows(text: string, { delimiter, skipped }: Layout): string[][] {
  return Papa.parse<string[]>(text.slice(0, OPENING), { delimiter, preview: skipped + TITLE_ROWS, newline: "\n" }).data;
}

export interface Spreadsheet {
  header: HeaderRow;
  columns: Column[];
  rows: SpreadsheetRow[];
  /** Each row that is neither empty, the header nor among `rows`, with the reason. */
  notes: string[];
  /** Those of them that look like rows of the table. */
  problems: string[];
}

export function readTable(
  { name, text }: TextFile,
  layout: Layout,
  slots: readonly Slot[],
  remapping: Remapping = {},
): Spreadsheet {
  const parsed = Papa.parse<string[]>(text, { delimiter: layout.delimiter, newline: "\n" });
  const broken = new Set(parsed.errors.map((error) => error.row));
  const opening = parsed.data.slice(0, Math.max(OFFERED_ROWS, layout.skipped + 1));
  const unheaded = (): string[] => Array.from({ length: Math.max(...opening.map(({ length }) => length)) }, () => "");
  const headers = parsed.data[layout.skipped]?.map((header) => header.trim()) ?? unheaded();
  const keys = remapped(headers, slots, remapping);
  const samples = headers.map(() => "");
  const table: Spreadsheet = {
    header: { row: layout.skipped + 1, opening: opening.map(excerpt) },
    columns: [],
    rows: [],
    notes: [],
    problems: [],
  };
  let nextLine = 1;
  parsed.data.forEach((cells, index) => {
    const line = nextLine;
    nextLine += cells.reduce((sum, cell) => sum + (cell.includes("\n") ? cell.split("\n").length - 1 : 0), 1);
    if (index === layout.skipped || isBlank(cells)) return;
    const aside = index < layout.skipped ? "it is above the header" : asideIn(cells, headers);
    if (aside) {
      const isRow =
        index < layout.skipped && cells.filter((cell) => cell.trim()).length > Math.max(1, headers.length / 2);
      const mend = isRow ? " If it is the header or a row, choose another header row." : "";
      (isRow ? table.problems : table.notes).push(
        `${name}, line ${line}: "${excerpt(cells)}" was passed over, as ${aside}.${mend}`,
      );
      return;
    }
    const values: Record<string, string> = {};
    headers.forEach((_, column) => {
      const key = keys[column];
      // Spreadsheets guard text with an apostrophe, and may write a number with an exponent.
      const value = (cells[column] ?? "")
        .trim()
        .replace(/^'(?=[=+@-])/, "")
        .replace(/^-?\d(?:\.\d+)?e[+-]\d\d$/i, (digits) => String(Number(digits)));
      if (key) values[key] = value;
      samples[column] ||= value.slice(0, 60);
    });
    table.rows.push({ line, values, fault: faultOf(cells, headers, broken.has(index)) });
  });
  table.columns = headers.map((header, index) => ({ header, sample: samples[index] ?? "", slot: keys[index] ?? null }));
  return table;
}

function excerpt(cells: readonly string[]): string {
  const text = cells
    .map((cell) => cell.trim())
    .filter(Boolean)
    .join(", ")
    .replace(/\s+/g, " ");
  return text.length > 60 ? `${text.slice(0, 59)}…` : text;
}

/** Why a row is not one of the table's own. An animal may be called Total, but a total has only numbers beside it. */
function asideIn(cells: readonly string[], headers: readonly string[]): string | undefined {
  const [first = "", ...rest] = cells.map((cell) => cell.trim()).filter(Boolean);
  const isSum = (cell: string): boolean => /^(?:=.*|\P{L}*(?:\d ?\p{L}{1,8})?)$/u.test(cell);
  const words = [first, ...rest].filter((cell) => !isSum(cell));
  if (words.length === 1 && /^(?:(?:grand |sub)?totals?|sum):?$/i.test(words[0] as string) && headers.length > 1)
    return "it is a total";
  if (first.startsWith("#") && rest.length === 0 && headers.length > 1) return "it is a comment";
  const isHeader = cells.length >= headers.length && headers.every((header, index) => header === cells[index]?.trim());
  return isHeader ? "it repeats the header" : undefined;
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
