import { type Amount, approximately } from "../../basics/exact.ts";
import { number } from "../../basics/words.ts";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import type { RulingView } from "../../campaign/views/rules.ts";
import { roundStep } from "./bars.ts";
import type { Axis, Supposition } from "./link.ts";

const RULING = "ruling.";
const MOST_CHOICES = 24;
const USUAL_SPAN = 10;

/** An input or a ruling that a sweep can vary. */
export interface Dial {
  key: string;
  spec: FieldSpec;
  numeric: boolean;
  /** What the set-up gives it now. */
  value: unknown;
}

export interface Stop {
  value: number | string | boolean;
  label: string;
}

function numberIn(value: unknown): number | undefined {
  try {
    return value === undefined || value === "" ? undefined : approximately(value as Amount);
  } catch {
    return undefined;
  }
}

/** Numbers that the set-up gives come first, so that the first dial makes a telling curve. */
export function dialsOf(
  fields: Record<string, FieldSpec>,
  rulings: RulingView[],
  { input, ruling }: Supposition,
): Dial[] {
  const dial = (key: string, spec: FieldSpec, value: unknown): Dial[] => {
    const numeric = ["integer", "number", "amount"].includes(spec.kind);
    const choices = spec.kind === "flag" ? 2 : spec.kind === "text" ? 0 : (spec.options?.length ?? 0);
    return numeric || (choices > 1 && choices <= MOST_CHOICES) ? [{ key, spec, numeric, value }] : [];
  };
  const rank = ({ key, numeric, spec }: Dial): number =>
    Number(!numeric) + 2 * Number(input[key] === undefined) + 4 * Number(spec.advanced === true);
  return [
    ...Object.entries(fields)
      .flatMap(([key, spec]) => dial(key, spec, input[key] ?? spec.default))
      .toSorted((a, b) => rank(a) - rank(b)),
    ...rulings.flatMap(({ key, spec, value }) => dial(RULING + key, spec, ruling[key] ?? value)),
  ];
}

export function isRuling({ key }: Dial): boolean {
  return key.startsWith(RULING);
}

/** The ends of a numeric sweep: as typed, or around the present value, and always within the input's range. */
export function endsOf({ spec, value }: Dial, axis: Omit<Axis, "key">): [from: number, to: number] {
  const { min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY } = spec;
  const within = (end: number): number => Math.min(max, Math.max(min, spec.kind === "integer" ? Math.round(end) : end));
  const middle = numberIn(value) ?? within(USUAL_SPAN / 2);
  const reach = Math.max(USUAL_SPAN / 2, Math.round(Math.abs(middle) / 2));
  const usualFrom = within(Math.min(Math.round(middle) - reach, max - 2 * reach));
  const from = within(numberIn(axis.from) ?? usualFrom);
  const to = within(numberIn(axis.to) ?? Math.max(from, usualFrom) + 2 * reach);
  return from <= to ? [from, to] : [to, from];
}

/** At most `most` values, in round steps. */
export function stopsOf(dial: Dial, axis: Omit<Axis, "key">, most: number): Stop[] {
  const { kind, options = [] } = dial.spec;
  if (kind === "flag") return [false, true].map((value) => ({ value, label: value ? "Yes" : "No" }));
  if (!dial.numeric) return options.map(({ value, label }) => ({ value, label }));
  const [from, to] = endsOf(dial, axis);
  const least = Math.max((to - from) / (most - 1), kind === "integer" || to - from >= 4 ? 1 : 0.001);
  const step = roundStep(least);

  // The last step may be a short one, so that the sweep ends where it was asked to.
  return Array.from({ length: Math.ceil((to - from) / step - 1e-9) + 1 }, (_, index) => {
    const value = Math.round(Math.min(to, from + index * step) * 1e6) / 1e6;
    return { value, label: number(value, 3) };
  });
}

export function turned({ input, ruling }: Supposition, dial: Dial, { value }: Stop): Supposition {
  return isRuling(dial)
    ? { input, ruling: { ...ruling, [dial.key.slice(RULING.length)]: value } }
    : { input: { ...input, [dial.key]: value }, ruling };
}
