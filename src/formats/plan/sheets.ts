import { InputError } from "../../basics/errors.ts";
import { inOrderOfNeed } from "../../campaign/actions/prerequisites.ts";
import type { Catalog } from "../../campaign/contract/catalog.ts";
import type { FieldSpec, Fields } from "../../campaign/contract/field.ts";
import type { Column, Reader, Remark, Slot } from "../../campaign/contract/formats.ts";
import type { Ruleset } from "../../campaign/contract/ruleset.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import { valueText } from "../../campaign/views/value-text.ts";
import { readerOf } from "../reader.ts";
import type { SpreadsheetRow } from "../spreadsheet.ts";
import { GEAR_FIELDS, GEAR_HEADERS, GearList } from "./gear.ts";
import type { ImportPlan } from "./plan.ts";
import { kindKey, RosterRows } from "./roster.ts";

/** What a spreadsheet's rows can become: the entries of a table, animals, or their gear. */
export interface ImportTarget {
  id: string;
  label: string;
  slots: readonly Slot[];
  fields: Fields;
  catalog?: Catalog;
  /** A module reads these itself, from spreadsheets and from other files. */
  reader?: Reader;
}

const KIND_HEADERS = ["kind", "species", "breed", "creature", "type"];
const ALIASES: Record<string, string[]> = {
  owner: ["handler", "master", "keeper", "player", "owned by", "belongs to"],
  count: ["number", "quantity", "qty"],
  place: ["location", "where"],
  note: ["notes", "description"],
  gmNote: ["gm notes", "secret", "secrets"],
};

export async function targetsOf(ruleset: Ruleset): Promise<ImportTarget[]> {
  const registered = readerOf(ruleset);
  const loaded = await registered?.load();
  const tables = ruleset.catalogs.map((catalog): ImportTarget => {
    const { id, label, fields } = catalog.definition;
    const reader = catalog === registered?.catalog ? loaded : undefined;
    const slots = reader?.slots ?? slotsFor(fields, { name: [id, label, ...KIND_HEADERS, "animal"] });
    return { id, label, slots, fields, catalog, reader };
  });
  const fields = ruleset.actions["add-animal"]?.fields ?? {};
  const slots = slotsFor(fields, { ...ALIASES, name: ["animal", "pet"], [kindKey(fields)]: KIND_HEADERS });
  const gear = { id: "gear", label: "Gear", slots: slotsFor(GEAR_FIELDS, GEAR_HEADERS), fields: GEAR_FIELDS };
  return [...tables, { id: "animal", label: "Animals", slots, fields }, gear];
}

function slotsFor(fields: Fields, aliases: Record<string, string[]>): Slot[] {
  return Object.entries(fields).map(([key, { spec }]) => ({
    key,
    label: spec.label,
    aliases: [...(aliases[key] ?? []), key.endsWith("s") ? key.slice(0, -1) : `${key}s`],
  }));
}

/** `delimiter` tells how the file's author writes decimals. */
export function planRows(
  plan: ImportPlan,
  target: ImportTarget,
  { rows, columns }: { rows: readonly SpreadsheetRow[]; columns: Column[] },
  file: string,
  delimiter: string,
): void {
  const roster = target.catalog
    ? undefined
    : target.id === "gear"
      ? new GearList(plan, columns)
      : new RosterRows(plan, target.fields, rows);
  const ordered = target.catalog ? inOrderOfNeed(target.catalog, rows, ({ values }) => values) : rows;
  const mapped = Object.entries(target.fields).filter(([key]) => columns.some(({ slot }) => slot === key));
  for (const { line, values, fault } of ordered) {
    const where = `${file}, line ${line}`;
    plan.attempt(where, values.name ?? values.item, () => {
      if (fault) throw new InputError(fault);
      const input: RawInput = {};
      const remarks: Remark[] = [];
      for (const [key, { spec }] of mapped) {
        const value = cellValue(values[key] ?? "", spec, delimiter, plan.world.ruleset.coin);
        if (value) input[key] = value;
        else if (key !== "count") remarks.push(...guessFor(spec, target));
      }
      if (target.catalog) plan.offerEntry(target.catalog, input, { origin: file, where, remarks });
      else roster?.offer(input, where, remarks);
    });
  }
}

/** What becomes of an empty cell, where that is not simply nothing. */
function guessFor(spec: FieldSpec, { catalog }: ImportTarget): Remark[] {
  const isFigure = ["integer", "number", "amount", "dice", "choice"].includes(spec.kind);
  if (!isFigure || (catalog && spec.default === undefined)) return [];
  const taken =
    spec.default === undefined ? "the rules supply it if they can" : `it is taken as ${valueText(spec.default, spec)}`;
  return [{ kind: "guessed", text: `${spec.label} is empty, so ${taken}.` }];
}

/** A cell as a person would have typed it into the form. */
function cellValue(cell: string, spec: FieldSpec, delimiter: string, coin: string): string {
  if (spec.kind === "text") return cell;
  if (/^(?:[-–—]|#?n\/?a|null|nan)$/i.test(cell)) return "";
  if (spec.kind === "list" && spec.of?.kind === "choice") return cell.replace(/[/&|\n]| and /gi, ",");
  if (spec.kind !== "integer" && spec.kind !== "number" && spec.kind !== "amount") return cell;

  // Only full-width forms are folded: NFKC would also make 102 of "10²".
  const plain = cell.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
  const digits = (plain.toLowerCase().endsWith(coin.toLowerCase()) ? plain.slice(0, -coin.length) : plain).trim();
  const hasDecimalComma = delimiter === ";";
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(digits) && hasDecimalComma) {
    throw new InputError(
      `${spec.label} "${cell}" could be read two ways. Write it with no mark between the thousands.`,
    );
  }
  if (/^[1-9]\d{0,2}(?:[,\s'’]\d{3})+(?:\.\d+)?$/.test(digits)) return digits.replace(/[,\s'’]/g, "");
  if (/^[1-9]\d{0,2}(?:[.\s]\d{3})+,\d+$/.test(digits)) return digits.replace(/[.\s]/g, "").replace(",", ".");
  return digits.replace(/^([-−]?\d+),(\d+)$/, "$1.$2");
}
