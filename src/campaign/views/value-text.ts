import { type Amount, approximately } from "../../basics/exact.ts";
import { number } from "../../basics/words.ts";
import type { FieldSpec } from "../contract/field.ts";
import type { RawInput } from "../state/records.ts";

/** A field's value as a reader would have it: labels in place of keywords, names in place of records. */
export function valueText(value: unknown, spec: FieldSpec): string {
  if (value === undefined || value === "") return "none";
  if (Array.isArray(value)) {
    const { of, columns = {} } = spec;
    const row = (cells: RawInput): string =>
      Object.entries(columns)
        .flatMap(([key, column]) => (cells[key] === undefined ? [] : valueText(cells[key], column)))
        .join(" ");
    return value.map((item) => (of ? valueText(item, of) : row(item))).join(", ") || "none";
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (spec.kind === "amount" || typeof value === "number") return number(approximately(value as Amount), 6);
  if (typeof value === "object") return (value as { name: string }).name;
  return spec.options?.find((option) => option.value === value)?.label ?? String(value);
}
