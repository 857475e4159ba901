import { capitalised, type Field, field, fold } from "../../kit.ts";
import { METHODS, STAT_OF, type Stat, statName } from "./rules/methods.ts";

// The figures that forms, questions, the Codex and the stored records all share.

const STAT_RANGE = { min: 0, max: 1_000 };

export const methodField = field.choice("Method", METHODS);
export const methodsField = field.list(methodField, "Methods it answers to");
export const statField = field.integer("The method's stat", STAT_RANGE);
export const threatField = field.integer("Threat", { min: 0, max: 100 });
export const resolveField = field.integer("Resolve", STAT_RANGE);
export const rankField = field.integer("Animal Trainer rank", { min: 0, max: 5 });
export const advantageField = field.integer("Advantage", { min: -100, max: 100 }).help("Negative for a Disadvantage.");
const sizeField = field.choice("Size", ["tiny", "small", "medium", "large", "huge", "gigantic"]);

/** What the Codex says of a species. An animal takes a copy when it is added. */
export const speciesFields = {
  threat: threatField,
  resolve: resolveField,
  methods: methodsField,
  stock: field.choice("Stock", { wild: "Wild", domestic: "Domestic, docile or hand-reared" }).or("wild"),
  intellect: field.integer("Intellect", STAT_RANGE).or(2).advanced(),
  size: sizeField.or("medium").advanced(),
  temper: field.choice("After a failed taming", { flee: "It flees", attack: "It attacks" }).or("flee").advanced(),
  type: field
    .choice("Type", { beast: "Beast", "fey-beast": "Fey Beast", other: "Something else" })
    .or("beast")
    .advanced(),
  untameable: field.flag("Cannot be tamed").advanced(),
  mount: field.flag("A mount for a rider of any size").advanced(),
  willing: field.flag("Takes a rider willingly").advanced(),
};

const statFields = Object.fromEntries(
  METHODS.map((method) => {
    const stat = field.integer(statName(method), STAT_RANGE).or(10);
    return [STAT_OF[method], stat.help(`For ${capitalised(method)}.`)];
  }),
) as Record<Stat, Field<number, number | undefined>>;

export const handlerFields = {
  ...statFields,
  rank: rankField.or(1).help("0 without the skill."),
  size: sizeField.or("medium").advanced(),
};

export const TASKS = { taming: "Taming and breaking", training: "Training", control: "Control" } as const;

/** A flat bonus, or with a negative value a Disadvantage. Each part left out narrows nothing. */
export const advantageFields = {
  label: field.text("Label", { suggestions: ["Training skill", "Racial preference", "Mounted", "Exhaustion"] }),
  value: advantageField,
  task: field.choice("Only for the task", TASKS).optional(),
  method: methodField.optional().advanced().help("Only for this method."),
  kind: field.text("Only for the kind").optional().advanced().help("A species, such as Warg."),
};

export const FIRST_SET = "Basic commands";
export const RIDDEN_SETS = ["Riding", "Combat riding"];
export const USUAL_SETS = [FIRST_SET, "Attack", "Guarding", "Hunting", "Pack carrying", "Sport", ...RIDDEN_SETS];

export const setField = field.text("Command set", { suggestions: USUAL_SETS });

/** One of the usual names where it is one, so that "riding" and "Riding" are the same set. */
export function setNamed(name: string): string {
  return USUAL_SETS.find((usual) => fold(usual) === fold(name)) ?? capitalised(name);
}
