import { InputError } from "../basics/errors.ts";
import { loadingAsNeeded } from "../basics/on-demand.ts";
import { count, didYouMean, firstFew, fold, listed, slug } from "../basics/words.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Entry } from "../campaign/contract/catalog.ts";
import type { BatchCommand } from "../campaign/contract/commands.ts";
import type { Column, HeaderRow, ReadOptions, TextFile } from "../campaign/contract/formats.ts";
import type { RawInput } from "../campaign/state/records.ts";
import { isCalendar, planCalendar } from "./calendars/plan.ts";
import { baseName, contentOf, refuseOversize, type SourceFile, undecodedIn } from "./files.ts";
import { MODULE, type PackRules, planPack, rulesOfPack } from "./pack.ts";
import { withCarriers } from "./plan/gear.ts";
import { type FaultyRow, ImportPlan, type ImportRow } from "./plan/plan.ts";
import { dropIdleOwners } from "./plan/roster.ts";
import { rosterIn, type SheetGuess } from "./plan/roster-guess.ts";
import { type ImportTarget, planRows, targetsOf } from "./plan/sheets.ts";
import { showRow } from "./plan/showing.ts";
import { layoutOf, readTable } from "./spreadsheet.ts";

export type { ImportRow, SourceFile };

const SHOWN_UNASKED = 3;
const COLUMNS_NAMED = 8;
const LAST_HEADER_ROW = 200;

export interface ImportOptions extends ReadOptions {
  /** What a spreadsheet's rows are: the id or label of one of the preview's `sheet.targets`. Guessed from its header. */
  into?: string;
  /** Leave out what the rules would turn down: creatures that cannot be trained. */
  trainableOnly?: boolean;
  /** Bring in only these rows of the preview, counting from 0. */
  only?: number[];
  /** The keys of rows to leave out. */
  leaveOut?: string[];
  /** Figures to put in place of those read, by a row's key or name. An empty one takes the figure away. */
  corrections?: Record<string, RawInput>;
  /** The keys or names of rows whose figures are wanted. Without it, those of an import of up to three creatures. */
  show?: string[];
}

export interface ImportPreview {
  /** "5e-database", "CSV", "House rules"; empty when nothing was recognised. */
  format: string;
  /** "12 creatures to bring in; 3 already there." */
  summary: string;
  rows: ImportRow[];
  /** What was left out and why, and figures that disagree. */
  problems: string[];
  /** The rows behind those of the problems that a correction may mend. */
  faulty: FaultyRow[];
  /** What was passed over with good reason, such as a title or a total. */
  notes: string[];
  /** What the rules' own reader found, under the names in their files. */
  creatures: Entry[];
  /** For a spreadsheet: what its rows were taken for, and its columns with what each could fill. */
  sheet?: {
    into: string;
    header?: HeaderRow;
    targets: { id: string; label: string }[];
    columns: Column[];
    slots: { key: string; label: string }[];
  };
}

export interface PreparedImport {
  preview: ImportPreview;
  /** Absent when there is nothing to bring in. */
  command?: BatchCommand;
}

/**
 * Reads files and works out what they would add, changing nothing. `into` may be the way to begin a campaign, for the rules of any pack.
 * A bad creature or row is among the preview's problems; a bad pack or an oversize import throws.
 */
export async function prepareImport(
  sources: readonly SourceFile[],
  options: ImportOptions,
  into: Campaign | ((rules?: PackRules) => Promise<Campaign>),
): Promise<PreparedImport> {
  refuseOversize(sources);
  const { headerRow = 0 } = options;
  if (!Number.isInteger(headerRow) || headerRow < 0 || headerRow > LAST_HEADER_ROW)
    throw new InputError(`The header row is from 1 to ${LAST_HEADER_ROW}, or 0 for none.`, "headerRow");
  const files = sources.map(decoded);
  const packs = files.map(({ text }) => rulesOfPack(text));
  const campaign = typeof into === "function" ? await into(packs.find((pack) => pack?.ruleset)) : into;
  // A pack may switch on a module that has yet to be loaded.
  return loadingAsNeeded(() => planFiles(files, packs, options, campaign));
}

/** `packs` holds the rules of each file that is one. */
async function planFiles(
  files: TextFile[],
  packs: (PackRules | undefined)[],
  options: ImportOptions,
  campaign: Campaign,
): Promise<PreparedImport> {
  const leftOut = new Set(options.leaveOut);
  if (options.only) {
    const chosen = new Set(options.only);
    const { preview } = await planFiles(files, packs, { ...options, only: undefined, leaveOut: [] }, campaign);
    for (const [index, { key }] of preview.rows.entries()) if (!chosen.has(index)) leftOut.add(key);
  }
  const plan = new ImportPlan(campaign, {
    isWanted: (row) => !(options.trainableOnly && row.barred) && !leftOut.has(row.key),
    corrections: options.corrections,
  });
  const { rows, problems, faulty, notes } = plan;
  problems.push(...files.flatMap(undecodedIn));
  const targets = await targetsOf(plan.world.ruleset);
  const preview: ImportPreview = { format: "", summary: "", rows, problems, faulty, notes, creatures: [] };
  const formats = new Set<string>();
  const describeSheet = ({ id, slots }: ImportTarget, columns: Column[], header: HeaderRow | undefined): void => {
    preview.sheet ??= {
      into: id,
      header,
      targets: targets.map(({ id, label }) => ({ id, label })),
      columns,
      slots: slots.map(({ key, label }) => ({ key, label })),
    };
  };

  const otherFiles = files.filter((file, index) => {
    const pack = packs[index];
    if (pack) {
      formats.add("House rules");
      planPack(plan, file, pack);
      return false;
    }
    if (isCalendar(file)) {
      const read = planCalendar(plan, file);
      if (read) formats.add(read.format);
      if (read?.unused.length) notes.push(`${file.name}: Not used: ${listed(read.unused)}.`);
      return false;
    }
    const headed = sheetIn(file, targets, options);
    const { target, layout, columns = options.columns } = rosterIn(file, headed, targets, options, plan) ?? headed;
    if (!target || !layout || target.reader) return true;
    const asHeaded = readTable(file, layout, target.slots, columns);
    const found = target.id === "gear" && withCarriers(options.columns, asHeaded.columns, plan);
    const table = found ? readTable(file, layout, target.slots, found) : asHeaded;
    formats.add("CSV");
    describeSheet(target, table.columns, table.header);
    problems.push(...table.problems);
    for (const note of table.notes) notes.push(note);
    planRows(plan, target, table, file.name, layout.delimiter);
    if (table.rows.length === 0) problems.push(`${file.name}: It has a header but no rows.`);
    return false;
  });

  const bestiary = targets.find(({ reader }) => reader);
  if (bestiary?.reader && bestiary.catalog) {
    const { reader, catalog } = bestiary;
    const read = reader.read(otherFiles, options, plan.world);
    for (const problem of read.problems) plan.problems.push(problem);
    for (const format of read.formats) formats.add(format);
    for (const note of read.notes ?? []) notes.push(note);
    if (read.columns) describeSheet(bestiary, read.columns, read.header);
    preview.creatures = read.creatures.map((creature) => {
      const { name, source = "imported" } = creature;
      const provenance = { origin: source, where: name, remarks: read.remarks?.get(creature), essence: reader.essence };
      let entry: Entry = creature;
      plan.attempt(source, name, () => {
        entry = plan.offerEntry(catalog, creature as Entry & RawInput, provenance);
      });
      return reader.report(entry);
    });
  } else for (const file of otherFiles) plan.problems.push(notTaken(file, targets));

  dropIdleOwners(plan);
  await finish(plan, options, preview.creatures.length);
  const adding = tally(plan.rows.filter(({ standing }) => standing !== "present" && standing !== "left-out"));
  preview.format = listed([...formats]);
  preview.summary = summaryOf(adding, preview);
  if (plan.commands.length === 0) return { preview };
  const label = `Imported ${adding} from ${files.length === 1 ? files[0]?.name : count(files.length, "file")}`;
  const quiet = plan.rows.every(({ kind }) => !["animal", "item", "ruling", "calendar", MODULE].includes(kind));
  return { preview, command: { type: "batch", label, quiet, commands: plan.commands } };
}

/** Reports doubts, shows the rows that are wanted, and refuses a name that fits no row. */
async function finish(plan: ImportPlan, { corrections = {}, show }: ImportOptions, creatures: number): Promise<void> {
  const { rows } = plan;
  const noRow = (name: string): InputError => {
    const names = rows.map((row) => row.name);
    return new InputError(`Nothing that can be shown or corrected is called "${name}".${didYouMean(name, names)}`);
  };
  const stray = Object.keys(corrections).find((name) => !plan.corrected.has(name));
  if (stray !== undefined) throw noRow(stray);
  for (const { name, remarks = [] } of rows) {
    for (const { kind, text } of remarks) if (kind === "doubt") plan.problems.push(`Check ${name}: ${text}`);
  }
  for (const wanted of show ?? []) {
    const row = [...rows, ...plan.faulty].find(({ key, name }) => key === wanted || fold(name) === fold(wanted));
    if (!row) throw noRow(wanted);
    await showRow(plan, row, true);
  }
  if (!show && creatures > 0 && rows.length <= SHOWN_UNASKED) for (const row of rows) await showRow(plan, row, false);
}

function decoded(file: SourceFile): TextFile {
  return { name: baseName(file.name), text: contentOf(file) };
}

function notTaken({ name, text }: TextFile, targets: readonly ImportTarget[]): string {
  if (!text.trim()) return `${name}: It is empty.`;
  const tables = targets.map(({ label }) => label.toLowerCase());
  return `${name}: These rules read no stat blocks. They take house rules, a calendar, or a spreadsheet of ${listed(tables, "or")}.`;
}

/** The target that was asked for, else the one that the header fits best. Prose and JSON fit none. */
function sheetIn({ text }: TextFile, targets: ImportTarget[], { into, columns, headerRow }: ImportOptions): SheetGuess {
  if (into) {
    const target = targets.find(({ id, label }) => [id, `${id}s`, slug(label)].includes(slug(into)));
    const ids = targets.map(({ id }) => id);
    if (target) return { target, layout: layoutOf(text, target.slots, headerRow) };
    throw new InputError(
      `Rows cannot become "${into}".${didYouMean(into, ids) || ` They can be ${listed(ids, "or")}.`}`,
      "into",
    );
  }
  let best: SheetGuess & { fit: number } = { fit: 0 };
  const hasBestiary = targets.some(({ reader }) => reader);
  for (const target of targets) {
    const layout = layoutOf(text, target.slots, headerRow);
    if (!layout) continue;
    // A header that names nothing is still shown, so that its columns can be mapped by hand.
    const isPlausible =
      layout.named.length > 1
        ? layout.delimiter !== "|" || layout.skipped === 0
        : !hasBestiary && (layout.isGrid || columns !== undefined || headerRow !== undefined);
    const lacks = Object.entries(target.fields).some(([key, { spec }]) => spec.required && !layout.named.includes(key));
    const fit = 1 + layout.named.length - (lacks ? 0.5 : 0);
    if (isPlausible && fit > best.fit) best = { target, layout, fit };
  }
  return best;
}

/** "2 animals and 1 handler". */
function tally(rows: readonly ImportRow[]): string {
  const kinds = new Map<string, number>();
  for (const { kind } of rows) kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
  const plural = (kind: string): string => (kind.endsWith("s") ? kind : `${kind.replace(/(?<![aeiou])y$/, "ie")}s`);
  return listed([...kinds].map(([kind, amount]) => count(amount, kind, plural(kind))));
}

function summaryOf(adding: string, { rows, sheet }: ImportPreview): string {
  const those = (wanted: ImportRow["standing"], words: string): string => {
    const amount = rows.filter(({ standing }) => standing === wanted).length;
    return amount > 0 ? `; ${amount} ${words}` : "";
  };
  const unused = (sheet?.columns ?? []).filter(({ slot, header, sample }) => !slot && header && sample);
  const headers = unused.map(({ header }) => header.slice(0, 30));
  const columns = listed(firstFew(headers, COLUMNS_NAMED));
  const others =
    those("beside", "renamed to stand beside a namesake") +
    those("present", "already there") +
    those("left-out", "left out");
  return `${adding || "Nothing"} to bring in${others}.${columns && ` Columns not used: ${columns}.`}`;
}
