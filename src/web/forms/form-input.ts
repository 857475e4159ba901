import type { RawInput } from "../../campaign/state/records.ts";
import type { FormView } from "../../campaign/views/forms.ts";

/** A needed choice with one option makes itself. */
export function soleOptions({ fields }: FormView): RawInput {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, { kind, required, options = [] }]) =>
      required && kind !== "text" && options.length === 1 ? [[key, options[0]?.value]] : [],
    ),
  );
}

/** What was typed, over the form's starting values. Those that hold by themselves are left to follow a later correction. */
export function inputToSend(form: FormView, edits: RawInput): RawInput {
  const values = Object.entries({ ...soleOptions(form), ...form.values, ...edits });
  return Object.fromEntries(values.filter(([key]) => key in edits || !form.derived.includes(key)));
}
