import { capitalised, didYouMean, fold, InputError, optionsOf, say, signed } from "../../kit.ts";
import { advantageFields, handlerFields, TASKS } from "./fields.ts";
import { METHODS, STAT_OF, statName } from "./rules/methods.ts";
import { type Handler, kit, type Trainer } from "./state.ts";

type Advantage = Trainer["advantages"][number];

export const addHandler = kit.addHandler({
  fields: handlerFields,
  // Another module may have taken the input for size.
  create: (_, __, { size = "medium", ...figures }) => ({ ...figures, size, advantages: [] }),
});

export const editHandler = kit.plainPart<Handler>("strife", handlerFields).edit;

export function handlerLine({ strife }: Handler): string {
  const best = METHODS.toSorted((a, b) => strife[STAT_OF[b]] - strife[STAT_OF[a]]).slice(0, 2);
  return [
    strife.rank > 0 ? `Animal Trainer ${strife.rank}` : "No Animal Trainer skill",
    ...best.map((method) => `${statName(method)} ${strife[STAT_OF[method]]}`),
  ].join(" · ");
}

/** "control, by Force, with any Warg". */
export function scopeOf({ task, method, kind }: Advantage): string {
  const rolls = task ? TASKS[task].toLowerCase() : "every roll";
  return [rolls, method && `by ${capitalised(method)}`, kind && `with any ${kind}`].filter(Boolean).join(", ");
}

const without = ({ strife }: Handler, label: string): Advantage[] =>
  strife.advantages.filter((other) => fold(other.label) !== fold(label));

export const addAdvantage = kit.action({
  name: "advantage",
  label: "Advantage or Disadvantage",
  summary: "A labelled bonus or penalty on a handler's rolls, until it is ended.",
  fields: { handler: kit.handler(), ...advantageFields },
  run(play, { handler, ...advantage }) {
    const { label, value } = advantage;
    handler.strife.advantages = [...without(handler, label), advantage];
    play.tell("advantage", say`${handler} has ${signed(value)} ${label} on ${scopeOf(advantage)}.`, { public: true });
  },
});

export const endAdvantage = kit.action({
  name: "end-advantage",
  label: "End an Advantage",
  summary: "The bonus or penalty no longer counts.",
  fields: { handler: kit.handler(), label: advantageFields.label },
  available: (world) => world.handlers().some(({ strife }) => strife.advantages.length > 0),
  form: (_, { handler }) => ({ options: { label: optionsOf(handler?.strife.advantages.map(({ label }) => label)) } }),
  run(play, { handler, label }) {
    const others = without(handler, label);
    const labels = handler.strife.advantages.map((advantage) => advantage.label);
    if (others.length === labels.length)
      throw new InputError(`${handler.name} has no Advantage called "${label}".${didYouMean(label, labels)}`, "label");
    handler.strife.advantages = others;
    play.tell("advantage-ended", say`${label} no longer counts for ${handler}.`, { public: true });
  },
});
