import { capitalised, field, InputError, type Modifier, type Values } from "../../kit.ts";
import type { SpeciesFigures } from "./codex.ts";
import { advantageField, methodField, rankField, statField } from "./fields.ts";
import { STAT_OF } from "./rules/methods.ts";
import { type Animal, type Handler, VITAL } from "./state.ts";

// In a question, a typed figure replaces the handler's or the animal's, and a typed Advantage adds to theirs.

export const statsField = field
  .rows("Stats", { method: methodField, stat: statField })
  .optional()
  .supposed()
  .help("The handler's stat for each method that they can use, such as force=11,will=9.");

export const bonusFields = {
  advantage: advantageField.or(0).supposed(),
  rank: rankField.optional().supposed().advanced(),
};

/** A figure that may be left out only when a campaign's animal or handler supplies it. */
export function given<Value>(value: Value | undefined, key: string): Value {
  if (value === undefined) throw new InputError(`${capitalised(key)} is needed.`, key);
  return value;
}

export function advantageOf(value: number): Modifier[] {
  return value === 0 ? [] : [{ label: value > 0 ? "Advantage" : "Disadvantage", value }];
}

export function supposedAnimal(animal: Animal, input: Partial<Pick<SpeciesFigures, (typeof VITAL)[number]>>): Animal {
  const typed = Object.fromEntries(VITAL.flatMap((key) => (input[key] === undefined ? [] : [[key, input[key]]])));
  const lacking = animal.strife.lacking?.filter((key) => !(key in typed));
  // The rest is inherited and not copied, since a copy would read every secret.
  return { ...animal, strife: Object.setPrototypeOf({ ...typed, lacking }, animal.strife) };
}

/** `stat` is for whichever method is used. */
type TypedTrainer = Values<typeof bonusFields & { stats: typeof statsField }> & { stat?: number };

export function supposedHandler(handler: Handler, { stat, stats = [], rank, advantage }: TypedTrainer): Handler {
  const own = handler.strife;
  const strife = { ...own, rank: rank ?? own.rank, advantages: [...own.advantages, ...advantageOf(advantage)] };
  if (stat !== undefined) for (const key of Object.values(STAT_OF)) strife[key] = stat;
  for (const row of stats) strife[STAT_OF[row.method]] = row.stat;
  return { ...handler, strife };
}
