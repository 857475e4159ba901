import type { FieldSpec } from "../../campaign/contract/field.ts";
import { specsOf } from "../../campaign/contract/field.ts";
import type { Printed } from "../../campaign/contract/formats.ts";
import { valueText } from "../../campaign/views/value-text.ts";
import { readerOf } from "../reader.ts";
import type { ImportPlan, ImportRow } from "./plan.ts";

/** A row may name handlers and entries that the import itself is to add, so these are typed and not picked. */
function typed(spec: FieldSpec): FieldSpec {
  return spec.kind === "entry" || spec.kind === "handler"
    ? { ...spec, kind: "text", options: undefined, catalog: undefined }
    : spec;
}

/** Gives a row its figures as they were read and, `withForm`, the means to correct them. */
export async function showRow(plan: ImportPlan, row: ImportRow, withForm: boolean): Promise<void> {
  const { fields, values, catalog } = plan.inputs.get(row.key) ?? {};
  if (!fields || !values) return;
  const reader = readerOf(plan.world.ruleset);
  const specs = Object.entries(specsOf(fields)).filter(([, { kind }]) => kind !== "picture");
  const listed = (): Printed[] =>
    specs.flatMap(([key, spec]) => {
      const value = values[key];
      if (key === "name" || value === undefined || value === false) return [];
      // A roster's cells are still as they were typed.
      return { label: spec.label, text: catalog ? valueText(value, spec) : String(value) };
    });
  row.printed =
    (catalog && reader?.catalog === catalog && (await reader?.print?.({ ...values, name: row.name }))) || listed();
  if (withForm) row.form = { fields: Object.fromEntries(specs.map(([key, spec]) => [key, typed(spec)])), values };
}
