import { capitalised, field, InputError, type Modifier } from "../../kit.ts";
import { advantageField, methodField, rankField, statField } from "./fields.ts";
import { type Method, STAT_OF } from "./rules/methods.ts";
import type { Animal, Handler } from "./state.ts";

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

/** The rest is inherited and not copied, since a copy would read every secret. */
function supposing<Who extends { strife: object }>(who: Who, figures: Partial<Who["strife"]>): Who {
  const typed = Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== undefined));
  return Object.setPrototypeOf({ strife: Object.setPrototypeOf(typed, who.strife) }, who);
}

export function supposedAnimal(
  animal: Animal,
  input: { threat?: number; resolve?: number; methods?: Method[] },
): Animal {
  const { threat, resolve, methods } = input;
  const lacking = animal.strife.lacking?.filter((key) => input[key] === undefined);
  return supposing(animal, { threat, resolve, methods, lacking });
}

interface TypedTrainer {
  /** For whichever method is used. */
  stat?: number;
  stats?: { method: Method; stat: number }[];
  rank?: number;
  advantage: number;
}

export function supposedHandler(handler: Handler, input: TypedTrainer): Handler {
  const { stat, stats = [], rank, advantage } = input;
  return supposing(handler, {
    ...Object.fromEntries(Object.values(STAT_OF).map((key) => [key, stat])),
    ...Object.fromEntries(stats.map((row) => [STAT_OF[row.method], row.stat])),
    rank,
    advantages: [...handler.strife.advantages, ...advantageOf(advantage)],
  });
}
