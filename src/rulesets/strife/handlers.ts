import { InputError } from "../../basics/errors.ts";
import { capitalised, didYouMean, fold, signed } from "../../basics/words.ts";
import { allOptional, type Field } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Action } from "../../campaign/contract/ruleset.ts";
import { say } from "../../campaign/state/phrase.ts";
import { sizeField } from "./codex.ts";
import { METHODS, methodField, STAT_OF, type Stat, statName } from "./methods.ts";
import { type Advantage, type Keeper, kit, type Strife } from "./shape.ts";

export const STAT_RANGE = { min: 0, max: 1_000 };
export const rankField = field.integer("Animal Trainer rank", { min: 0, max: 5 });
export const advantageField = field.integer("Advantage", { min: -100, max: 100 }).help("Negative for a Disadvantage.");

const statFields = Object.fromEntries(
  METHODS.map((method) => [
    STAT_OF[method],
    field
      .integer(statName(method), STAT_RANGE)
      .or(10)
      .help(`For ${capitalised(method)}.`),
  ]),
) as Record<Stat, Field<number, number | undefined>>;

const fields = {
  ...statFields,
  rank: rankField.or(1).help("0 without the skill."),
  size: sizeField.or("medium").advanced(),
};

export const addHandler = kit.addHandler({
  fields,
  create: (_, { strength, stamina, resolve, charm, intellect, wisdom, rank, size }) => ({
    ...{ strength, stamina, resolve, charm, intellect, wisdom, rank, size },
    advantages: [],
  }),
});

export const editHandler = kit.editHandler({
  fields: allOptional(fields),
  current: ({ data: { advantages: _, ...figures } }) => figures,
  apply: (_, handler, input) => Object.assign(handler.data, input),
});

export function handlerLine({ data }: Keeper): string {
  const best = METHODS.toSorted((a, b) => data[STAT_OF[b]] - data[STAT_OF[a]]).slice(0, 2);
  return [
    data.rank > 0 ? `Animal Trainer ${data.rank}` : "No Animal Trainer skill",
    ...best.map((method) => `${statName(method)} ${data[STAT_OF[method]]}`),
  ].join(" · ");
}

const TASKS = { taming: "Taming and breaking", training: "Training", control: "Control" } as const;

/** "control, by Force, with any Warg". */
export function scopeOf({ task, method, kind }: Advantage): string {
  return [
    task ? TASKS[task].toLowerCase() : "every roll",
    method && `by ${capitalised(method)}`,
    kind && `with any ${kind}`,
  ]
    .filter(Boolean)
    .join(", ");
}

const labelField = field.text("Label", {
  suggestions: ["Training skill", "Racial preference", "Mounted", "Exhaustion"],
});

const without = ({ data }: Keeper, label: string): Advantage[] =>
  data.advantages.filter((other) => fold(other.label) !== fold(label));

export const advantageActions: Record<string, Action<Strife>> = {
  advantage: kit.action({
    label: "Advantage or Disadvantage",
    summary: "A labelled bonus or penalty on a handler's rolls, until it is ended.",
    fields: {
      handler: kit.handler(),
      label: labelField,
      value: advantageField,
      task: field.choice("Only for the task", TASKS).optional(),
      method: methodField.optional().advanced().help("Only for this method."),
      kind: field.text("Only for the kind").optional().advanced().help("A species, such as Warg."),
    },
    run(play, { handler, ...advantage }) {
      handler.data.advantages = [...without(handler, advantage.label), advantage];
      const { label, value } = advantage;
      play.tell("advantage", say`${handler} has ${signed(value)} ${label} on ${scopeOf(advantage)}.`, { public: true });
    },
  }),

  "end-advantage": kit.action({
    label: "End an Advantage",
    summary: "The bonus or penalty no longer counts.",
    fields: { handler: kit.handler(), label: labelField },
    available: (world) => world.handlers().some(({ data }) => data.advantages.length > 0),
    form: (_, { handler }) => ({
      public: true,
      options: { label: handler?.data.advantages.map(({ label }) => ({ value: label, label })) ?? [] },
    }),
    run(play, { handler, label }) {
      const others = without(handler, label);
      const labels = handler.data.advantages.map((advantage) => advantage.label);
      if (others.length === labels.length)
        throw new InputError(
          `${handler.name} has no Advantage called "${label}".${didYouMean(label, labels)}`,
          "label",
        );
      handler.data.advantages = others;
      play.tell("advantage-ended", say`${label} no longer counts for ${handler}.`, { public: true });
    },
  }),
};
