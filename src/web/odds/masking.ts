import type { RawInput } from "../../campaign/state/records.ts";
import type { Host } from "../../host/host.ts";
import { namesSubject } from "./questions.ts";
import { type AnswersQuery, askHost } from "./use-answers.ts";

export function without(input: RawInput, keys: readonly string[]): RawInput {
  return Object.fromEntries(Object.entries(input).filter(([key]) => !keys.includes(key)));
}

/**
 * Typed numbers outrank those of a picked animal or handler, so the example's would mask them. These are the example's
 * inputs that the pick supplies: figures of its own form, and any that the question needs only when nobody is picked.
 * Others, such as a deadline, stay.
 */
export async function maskingExamples(host: Host, asking: AnswersQuery, input: RawInput): Promise<string[]> {
  const { example, fields } = asking.question;
  const picked = Object.entries(fields).filter(([key, spec]) => namesSubject(spec) && input[key]);
  // An animal brings its handler with it.
  const actions = picked.some(([, spec]) => spec.kind !== "handler") ? ["add-animal", "add-handler"] : ["add-handler"];
  const forms = await Promise.all(actions.map((action) => host.query(asking.target, "form", { action })));
  const masking: string[] = [];
  for (const key of Object.keys(example)) {
    if (fields[key]?.required || input[key] !== example[key]) continue;
    const results = await askHost(host, asking, [without(input, [...masking, key]), without(example, [key])], true);
    const [spareNow, spareAnyway] = results.map((result) => "answer" in result || result.refused);
    if (spareNow && (!spareAnyway || forms.some((form) => key in form.fields))) masking.push(key);
  }
  return masking;
}
