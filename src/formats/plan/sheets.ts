import { NOBODY } from "../../animal/adding.ts";
import { InputError } from "../../basics/errors.ts";
import { fold, kebab } from "../../basics/words.ts";
import type { Catalog } from "../../campaign/contract/catalog.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { FieldSpec, Fields } from "../../campaign/contract/field.ts";
import type { Reader, Slot } from "../../campaign/contract/formats.ts";
import type { Ruleset } from "../../campaign/contract/ruleset.ts";
import { PARTY, type RawInput } from "../../campaign/state/records.ts";
import { type Row, squeezed } from "../spreadsheet.ts";
import type { Plan } from "./plan.ts";

/** What a spreadsheet's rows can become: the entries of a table, or animals. */
export interface Target {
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
  owner: ["handler", "master", "keeper", "player", "owned by"],
  count: ["number", "quantity", "qty"],
  place: ["location", "where"],
  note: ["notes", "description"],
  gmNote: ["gm notes", "secret", "secrets"],
};

export async function targetsOf(ruleset: Ruleset): Promise<Target[]> {
  const registered = ruleset.modules.find(({ formats }) => formats?.reader)?.formats?.reader;
  const loaded = await registered?.load();
  const tables = ruleset.catalogs.map((catalog): Target => {
    const { id, label, fields } = catalog.definition;
    const reader = catalog === registered?.catalog ? loaded : undefined;
    const slots = reader?.slots ?? slotsFor(fields, { name: [id, label, ...KIND_HEADERS, "animal"] });
    return { id, label, slots, fields, catalog, reader };
  });
  const fields = ruleset.actions["add-animal"]?.fields ?? {};
  const slots = slotsFor(fields, { ...ALIASES, name: ["animal", "pet"], [kindKey(fields)]: KIND_HEADERS });
  return [...tables, { id: "animal", label: "Animals", slots, fields }];
}

/** The input that says what kind of animal it is. */
function kindKey(fields: Fields): string {
  return Object.keys(fields).find((key) => key !== "place" && fields[key]?.spec.kind === "entry") ?? "kind";
}

function slotsFor(fields: Fields, aliases: Record<string, string[]>): Slot[] {
  return Object.entries(fields).map(([key, { spec }]) => ({
    key,
    label: spec.label,
    aliases: [...(aliases[key] ?? []), key.endsWith("s") ? key.slice(0, -1) : `${key}s`],
  }));
}

/** `delimiter` tells how the file's author writes decimals. */
export function planRows(plan: Plan, target: Target, rows: readonly Row[], file: string, delimiter: string): void {
  const seen = new Map<string, number>();
  for (const { line, values, fault } of rows) {
    const where = `${file}, line ${line}`;
    plan.attempt(where, values.name, () => {
      if (fault) throw new InputError(fault);
      const input: RawInput = {};
      for (const [key, { spec }] of Object.entries(target.fields)) {
        const value = cellValue(values[key] ?? "", spec, delimiter, plan.world.ruleset.coin);
        if (value) input[key] = value;
      }
      if (target.catalog) plan.offerEntry(target.catalog, input, file, where);
      else planAnimal(plan, target.fields, input, seen, where);
    });
  }
}

/** A cell as a person would have typed it into the form. */
function cellValue(cell: string, spec: FieldSpec, delimiter: string, coin: string): string {
  if (spec.kind === "text") return cell;
  if (/^(?:[-–—]|#?n\/?a|null|nan)$/i.test(cell)) return "";
  if (spec.kind === "list" && spec.of?.kind === "choice") return cell.replace(/[/&|\n]| and /gi, ",");
  if (spec.kind !== "integer" && spec.kind !== "number" && spec.kind !== "amount") return cell;

  const digits = (cell.toLowerCase().endsWith(coin.toLowerCase()) ? cell.slice(0, -coin.length) : cell).trim();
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

/** Names are settled by the file alone, so that a second import finds each animal already there. */
function planAnimal(plan: Plan, fields: Fields, input: RawInput, seen: Map<string, number>, where: string): void {
  const key = kindKey(fields);
  const kind = String(input[key] ?? input.kind ?? "");
  const table = fields[key]?.spec.catalog;
  // A "Kind" that the ruleset's table knows brings that entry's figures.
  if (table && plan.world.entry(plan.world.catalog(table), kind)) input[key] = kind;
  const stem = String(input.name ?? kind);
  if (!stem) throw new InputError(`It has no name and no ${kebab(key)}.`);
  const nth = (seen.get(fold(stem)) ?? 0) + 1;
  seen.set(fold(stem), nth);
  const name = nth === 1 ? stem : `${stem} (${nth})`;
  const several = Number(input.count ?? 1) > 1;
  const isPresent = plan.world.isTaken(several ? `${name} 1` : name);

  const written = String(input.owner ?? PARTY);
  // "Mira." is not a second handler.
  const isSame = ({ name }: { name: string }): boolean => squeezed(name) === squeezed(written);
  const owner = (!plan.world.isTaken(written) && plan.world.view.handlers().find(isSame)?.name) || written;
  if (input.owner) input.owner = owner;
  if (!isPresent && ![PARTY, NOBODY].includes(fold(owner).replace(/^the /, "")) && !plan.world.isTaken(owner)) {
    plan.offer({ name: owner, kind: "handler", standing: "new" }, doing("add-handler", { name: owner }), where);
  }
  const note = [several && `${input.count} of them`, kind, input.owner && `owned by ${owner}`]
    .filter(Boolean)
    .join(" · ");
  const standing = isPresent ? "present" : nth === 1 ? "new" : "beside";
  plan.offer({ name, kind: "animal", standing, note }, doing("add-animal", { ...input, name }), where);
}
