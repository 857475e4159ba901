import { InputError } from "../basics/errors.ts";
import { count, didYouMean, listed, slug } from "../basics/words.ts";
import type { Campaign } from "../campaign/campaign.ts";
import type { Entry } from "../campaign/contract/catalog.ts";
import type { BatchCommand } from "../campaign/contract/commands.ts";
import type { Column, ReadOptions, TextFile } from "../campaign/contract/formats.ts";
import { baseName, contentOf, refuseOversize, type SourceFile } from "./files.ts";
import { type PackRules, planPack, rulesOfPack } from "./pack.ts";
import { type ImportRow, Plan } from "./plan/plan.ts";
import { planRows, type Target, targetsOf } from "./plan/sheets.ts";
import { type Layout, layoutOf, readTable } from "./spreadsheet.ts";

export type { ImportRow, SourceFile };

export interface ImportOptions extends ReadOptions {
  /** What a spreadsheet's rows are: the id or label of one of the preview's `sheet.targets`. Guessed from its header. */
  into?: string;
  /** Leave out what the rules would turn down: creatures that cannot be trained. */
  trainableOnly?: boolean;
  /** Bring in only these rows of the preview, counting from 0. */
  only?: number[];
}

export interface ImportPreview {
  /** "5e-database", "CSV", "House rules"; empty when nothing was recognised. */
  format: string;
  /** "12 creatures to bring in; 3 already there." */
  summary: string;
  rows: ImportRow[];
  problems: string[];
  /** What the rules' own reader found, under the names in their files. */
  creatures: Entry[];
  /** For a spreadsheet: what its rows were taken for, and its columns with what each could fill. */
  sheet?: {
    into: string;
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
  const files = sources.map(decoded);
  const packs = files.map(({ text }) => rulesOfPack(text));
  const campaign = typeof into === "function" ? await into(packs.find((pack) => pack?.ruleset)) : into;
  const chosen = options.only && new Set(options.only);
  const plan = new Plan(
    campaign,
    (row, index) => !(options.trainableOnly && row.barred) && (chosen?.has(index) ?? true),
  );
  const targets = await targetsOf(plan.world.ruleset);
  const preview: ImportPreview = { format: "", summary: "", rows: plan.rows, problems: plan.problems, creatures: [] };
  const formats = new Set<string>();
  const describeSheet = ({ id, slots }: Target, columns: Column[]): void => {
    preview.sheet ??= {
      into: id,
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
    const { target, layout } = sheetIn(file, targets, options);
    if (!target || !layout || target.reader) return true;
    const { columns, rows } = readTable(file.text, layout, target.slots, options.columns);
    formats.add("CSV");
    describeSheet(target, columns);
    planRows(plan, target, rows, file.name, layout.delimiter);
    if (rows.length === 0) plan.problems.push(`${file.name}: It has a header but no rows.`);
    return false;
  });

  const bestiary = targets.find(({ reader }) => reader);
  if (bestiary?.reader && bestiary.catalog) {
    const { reader, catalog } = bestiary;
    const read = reader.read(otherFiles, options, plan.world);
    for (const problem of read.problems) plan.problems.push(problem);
    for (const format of read.formats) formats.add(format);
    if (read.columns) describeSheet(bestiary, read.columns);
    for (const creature of read.creatures) {
      const { name, source = "imported" } = creature;
      plan.attempt(source, name, () => plan.offerEntry(catalog, { ...creature }, source, name));
    }
    preview.creatures = read.creatures.map(reader.report);
  } else for (const file of otherFiles) plan.problems.push(notTaken(file, targets));

  const adding = tally(plan.rows.filter(({ standing }) => standing !== "present" && standing !== "left-out"));
  preview.format = listed([...formats]);
  preview.summary = summaryOf(adding, preview);
  if (plan.commands.length === 0) return { preview };
  const label = `Imported ${adding} from ${files.length === 1 ? files[0]?.name : count(files.length, "file")}`;
  const quiet = plan.rows.every(({ kind }) => kind !== "animal" && kind !== "ruling");
  return { preview, command: { type: "batch", label, quiet, commands: plan.commands } };
}

function decoded(file: SourceFile): TextFile {
  return { name: baseName(file.name), text: contentOf(file) };
}

function notTaken({ name, text }: TextFile, targets: readonly Target[]): string {
  if (!text.trim()) return `${name}: It is empty.`;
  const tables = targets.map(({ label }) => label.toLowerCase());
  return `${name}: These rules read no stat blocks. They take house rules, or a spreadsheet of ${listed(tables, "or")}.`;
}

/** The target that was asked for, else the one that the header fits best. Prose and JSON fit none. */
function sheetIn(
  { text }: TextFile,
  targets: Target[],
  { into, columns }: ImportOptions,
): { target?: Target; layout?: Layout } {
  if (into) {
    const target = targets.find(({ id, label }) => [id, `${id}s`, slug(label)].includes(slug(into)));
    const ids = targets.map(({ id }) => id);
    if (target) return { target, layout: layoutOf(text, target.slots) };
    throw new InputError(
      `Rows cannot become "${into}".${didYouMean(into, ids) || ` They can be ${listed(ids, "or")}.`}`,
      "into",
    );
  }
  let best: { target?: Target; layout?: Layout; fit: number } = { fit: 0 };
  const hasBestiary = targets.some(({ reader }) => reader);
  for (const target of targets) {
    const layout = layoutOf(text, target.slots);
    if (!layout) continue;
    // A header that names nothing is still shown, so that its columns can be mapped by hand.
    const isPlausible =
      layout.named.length > 1
        ? layout.delimiter !== "|" || layout.skipped === 0
        : !hasBestiary && (layout.isGrid || columns !== undefined);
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
  const headers = unused.slice(0, 8).map(({ header }) => header.slice(0, 30));
  const columns = listed(
    unused.length > headers.length ? [...headers, `${unused.length - headers.length} more`] : headers,
  );
  const others =
    those("beside", "renamed to stand beside a namesake") +
    those("present", "already there") +
    those("left-out", "left out");
  return `${adding || "Nothing"} to bring in${others}.${columns && ` Columns not used: ${columns}.`}`;
}
