import { type Amount, approximately } from "../../basics/exact.ts";
import { number } from "../../basics/words.ts";
import type { Calendar } from "../calendar/calendar.ts";
import { dayText } from "../calendar/dates.ts";
import type { FieldSpec } from "../contract/field.ts";
import type { RawInput } from "../state/records.ts";

/** A field's value as a reader would have it: labels in place of keywords, names in place of records. */
export function valueText(value: unknown, spec: FieldSpec, calendar?: Calendar): string {
  if (value === undefined || value === "") return "none";
  if (spec.kind === "date" && typeof value === "number") return dayText(value, calendar);
  if (Array.isArray(value)) {
    const { of, columns = {} } = spec;
    return value.map((item) => (of ? valueText(item, of) : rowText(item, columns))).join(of ? ", " : "; ") || "none";
  }
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (spec.kind === "amount" || typeof value === "number") return number(approximately(value as Amount), 6);
  if (typeof value === "object") return (value as { name: string }).name;
  return spec.options?.find((option) => option.value === value)?.label ?? String(value);
}

/** "walk 40"; with more columns than that, "Bite (bonus 5, damage 2d6+3)". */
function rowText(cells: RawInput, columns: Record<string, FieldSpec>): string {
  const given = Object.entries(columns).filter(([key]) => cells[key] !== undefined);
  const texts = given.map(([key, column]) => valueText(cells[key], column));
  if (Object.keys(columns).length <= 2 || texts.length <= 1) return texts.join(" ");
  const labelled = given.map(
    ([, { label }], index) => `${label.charAt(0).toLowerCase()}${label.slice(1)} ${texts[index]}`,
  );
  return `${texts[0]} (${labelled.slice(1).join(", ")})`;
}
