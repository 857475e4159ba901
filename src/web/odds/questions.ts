import type { FieldSpec } from "../../campaign/contract/field.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { QuestionView } from "../../campaign/views/rules.ts";

/** The one question that belongs to no ruleset. */
export const DICE: QuestionView = {
  verb: "odds",
  name: "dice",
  label: "Any dice",
  summary: "The chances of any dice expression, and a roller for it.",
  fields: {
    expression: {
      kind: "dice",
      label: "Dice",
      required: true,
      help: "Such as 4d6kh3 (keep the highest three), 2d20kl1+5, 3d6! (exploding) or 6d6>=4 (count successes).",
    },
  },
  example: { expression: "4d6kh3" },
};

export function questionId({ verb, name }: QuestionView): string {
  return name === DICE.name ? name : `${verb}/${name}`;
}

const MOST_ON_SHOW = 7;

/** In a long form, inputs that have no value and need none are folded away. */
export function folded(fields: Record<string, FieldSpec>, input: RawInput): Record<string, FieldSpec> {
  const all = Object.entries(fields);
  const long = all.filter(([, spec]) => !spec.advanced && !namesSubject(spec)).length > MOST_ON_SHOW;
  const spare = (spec: FieldSpec): boolean =>
    long && !spec.required && spec.default === undefined && !namesSubject(spec);
  return Object.fromEntries(
    all.map(([key, spec]) => [key, { ...spec, advanced: input[key] === undefined && (spec.advanced || spare(spec)) }]),
  );
}

/** It names one of a campaign's animals or handlers. */
export function namesSubject(spec: FieldSpec): boolean {
  return ["animal", "handler"].includes((spec.of ?? spec).kind);
}

/** Animals and handlers come first, as the quickest way to fill a question in; with none to pick, they are left out. */
export function withSubjectsFirst(question: QuestionView): QuestionView {
  const fields = Object.entries(question.fields);
  const subjects = fields.filter(([, spec]) => namesSubject(spec) && (spec.of ?? spec).options?.length);
  return {
    ...question,
    fields: Object.fromEntries([...subjects, ...fields.filter(([, spec]) => !namesSubject(spec))]),
  };
}
