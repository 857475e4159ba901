import { isJson, parseJson, parseYaml } from "../../../../formats/documents.ts";
import { baseName, contentOf, refuseOversize, type SourceFile } from "../../../../formats/files.ts";
import { line } from "../../../../formats/loose.ts";
import { Namesakes } from "../../../../formats/namesakes.ts";
import { type Layout, layoutOf, readTable, type Spreadsheet } from "../../../../formats/spreadsheet.ts";
import type { FilesRead, Reader, ReadOptions, TextFile } from "../../../../kit.ts";
import { count, InputError } from "../../../../kit.ts";
import { creatures } from "../../bestiary.ts";
import type { Creature } from "../../creature.ts";
import { CREATURE_SLOTS, draftOfRow } from "./columns.ts";
import type { RawCreature } from "./draft.ts";
import { normalise } from "./normalise.ts";
import { findsInNote } from "./notes.ts";
import { FixtureParts, OPEN5E_V2 } from "./open5e.ts";
import { essenceOf, importReport } from "./report.ts";
import { SelfCheck } from "./self-check.ts";
import { type FoundCreature, findsIn } from "./structured.ts";

const FRONT_MATTER = /^---\n.*?\n---\n/s;

type Scan = { finds: FoundCreature[]; table?: Spreadsheet };

export const reader: Reader = {
  slots: CREATURE_SLOTS,
  read(files, options, rules) {
    const read = readCreatures(files, options);
    // A stat block gives no diet, so a creature that the bestiary has already keeps the one it has there.
    for (const creature of read.creatures) creature.diet ??= rules.entry(creatures, creature.name)?.diet;
    return read;
  },
  report: importReport,
  essence: essenceOf,
};

/** Reads fifth-edition creatures from files in any known format. A creature or file at fault is reported, and the rest are read. */
export function readCreatures(files: readonly SourceFile[], options: ReadOptions = {}): FilesRead<Creature> {
  refuseOversize(files);
  const read: FilesRead<Creature> = { creatures: [], problems: [], formats: [], notes: [], remarks: new Map() };
  // It replaces every creature's, for sources that leave it out or get it wrong.
  const alignment = line(options.alignment);
  const parts = new FixtureParts();
  const scans = files.map((file): Scan & { name: string } => {
    const name = baseName(file.name);
    try {
      return { name, ...scan({ name, text: contentOf(file) }, parts, options) };
    } catch (fault) {
      read.problems.push(`${name}: ${causeOf(fault)}`);
      return { name, finds: [] };
    }
  });

  const seen = new Namesakes<Creature>((creature) => JSON.stringify({ ...creature, name: "", source: "" }));
  for (const { name, finds, table } of scans) {
    read.columns ??= table?.columns;
    read.header ??= table?.header;
    read.notes?.push(...(table?.notes.slice(0, 1000) ?? []));
    read.problems.push(...(table?.problems ?? []));
    if (table && !read.formats.includes("CSV")) read.formats.push("CSV");
    let evilBeasts = 0;
    finds.forEach((find, index) => {
      if (!read.formats.includes(find.format)) read.formats.push(find.format);
      const where = find.line ? `${name}, line ${find.line}` : name;
      try {
        const draft = find.draft();
        const source = line(draft.source) || name;
        const check = draft.check ?? new SelfCheck();
        const creature = normalise({ ...draft, source, alignment: alignment || draft.alignment }, check);
        if (seen.has(creature.name, creature)) read.notes?.push(`${where}: ${creature.name} repeats an earlier one.`);
        else read.creatures.push(creature);
        if (check.remarks.length > 0) read.remarks?.set(creature, check.remarks);
        seen.add(creature.name, creature);
        if (find.format === OPEN5E_V2.format && creature.type === "beast" && creature.alignment === "chaotic evil")
          evilBeasts++;
      } catch (fault) {
        const who = line(find.name).slice(0, 60) || `Entry ${index + 1}`;
        read.problems.push(`${where}: ${who} was left out. ${causeOf(fault)}`);
      }
    });
    if (evilBeasts > 0 && !alignment) {
      read.problems.push(
        `${name} lists ${count(evilBeasts, "beast")} as chaotic evil, which Open5e writes when a book gives no alignment. Choose the alignment on import if that is wrong.`,
      );
    }
  }
  if (parts.size > 0 && !read.formats.includes(OPEN5E_V2.format)) {
    read.problems.push(
      "These are Open5e's actions or traits without their creatures. Bring Creature.json in with them.",
    );
  }
  return read;
}

function causeOf(fault: unknown): string {
  if (fault instanceof InputError) return fault.message;
  return `It is damaged (${fault instanceof Error ? fault.message.slice(0, 120) : "no cause given"}).`;
}

function scan(file: TextFile, parts: FixtureParts, options: ReadOptions): Scan {
  const { text } = file;
  if (text.startsWith("%PDF") || text.slice(0, 2000).includes("\0")) {
    throw new InputError("It is not a text file. Paste a PDF's text, or save a spreadsheet as CSV.");
  }
  const layout = layoutOf(text, CREATURE_SLOTS, options.headerRow);
  const isNamed = layout?.named.includes("name") ?? false;
  if (layout && isNamed && layout.delimiter !== "|" && layout.named.length > 2) return scanSheet(file, layout, options);

  const partsBefore = parts.size;
  const finds = findsInText(text, parts);
  if (finds.length > 0 || parts.size > partsBefore) return { finds };
  // A header that names little is still shown, so that its columns can be mapped by hand. A table deep in a note is not.
  const isTable = layout && layout.named.length > 1 && (isNamed || layout.skipped < 5);
  if (layout && (isTable || layout.isGrid || options.columns || options.headerRow !== undefined))
    return scanSheet(file, layout, options);
  throw new InputError(
    text.trim()
      ? "No creature, table or house rules were found in it. A stat block needs a name, a size and type, and its figures."
      : "It is empty.",
  );
}

function findsInText(text: string, parts: FixtureParts): FoundCreature[] {
  if (isJson(text)) return findsIn(parseJson(text), parts);
  if (!looksLikeYaml(text)) return findsInNote(text);
  try {
    const finds = findsIn(parseYaml(text), parts);
    return finds.length > 0 ? finds : findsInNote(text);
  } catch (fault) {
    // Prose with a colon in its first line looks like YAML too.
    const finds = findsInNote(text);
    if (finds.length === 0 && !FRONT_MATTER.test(text)) throw fault;
    return finds;
  }
}

/** Its first line of substance is a key, and it is not a note with a fence or with prose below its front matter. */
function looksLikeYaml(text: string): boolean {
  const first = /^(?![ \t]*(?:#|%|---|$)).*/m.exec(text)?.[0] ?? "";
  return /^[ \t]*(?:- +)?["']?[\w -]{1,40}["']?:(?: |$)|^-$/.test(first) && !/^[> ]*(?:```|\*\*)/m.test(text);
}

function scanSheet(file: TextFile, layout: Layout, options: ReadOptions): Scan {
  const table = readTable(file, layout, CREATURE_SLOTS, options.columns);
  const { columns, rows } = table;
  if (rows.length === 0) throw new InputError("It has a header but no rows.");
  if (!columns.some((column) => column.slot === "name")) {
    const mend = "No column is headed Name. Say which column holds the names.";
    table.problems.push(`${file.name}: Its ${count(rows.length, "row")} could not be read. ${mend}`);
    return { finds: [], table };
  }
  const finds = rows.map(({ line, values, fault }) => ({
    format: "CSV",
    line,
    name: values.name,
    draft(): RawCreature {
      if (fault) throw new InputError(fault);
      const { name: _, source: __, ...figures } = values;
      if (!Object.values(figures).some(Boolean)) throw new InputError("The row holds no figures.");
      return draftOfRow(values);
    },
  }));
  return { finds, table };
}
