import { type Amount, approximately, stored } from "../../basics/exact.ts";
import type { RulingView } from "../../campaign/views/rules.ts";

/** A ruling's value as a form shows it: 0.05, where the campaign keeps 1/20. */
export function formValue({ spec, value }: Pick<RulingView, "spec" | "value">): unknown {
  if (spec.kind !== "amount" || value === undefined) return value;
  const decimal = approximately(value as Amount);
  return stored(decimal) === stored(value as Amount) ? decimal : value;
}
