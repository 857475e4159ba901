import { alike } from "../basics/alike.ts";
import { InputError, Refusal } from "../basics/errors.ts";
import { meantOrChoices, slug } from "../basics/words.ts";
import { exactSolver } from "../odds/exact.ts";
import { type Simulation, simulatedSolver } from "../odds/simulate.ts";
import { type Field, isBlank, keyed, readFields } from "./contract/field.ts";
import { field } from "./contract/fields.ts";
import type { Answer, Question, Verb } from "./contract/question.ts";
import type { Ruleset } from "./contract/ruleset.ts";
import { basisOf } from "./plan-basis.ts";
import { CampaignLookup } from "./play/lookup.ts";
import { defaultRulings, EntryLookup, NO_NAMES, RuleBook, readRulings } from "./play/rule-book.ts";
import { unlessSecret } from "./play/secrets.ts";
import { WorldView } from "./play/world-view.ts";
import type { RawInput } from "./state/records.ts";

/** What any question takes besides its own fields. */
export interface AskingOptions {
  /** Rulings for this question only, by name. */
  ruling?: RawInput;
  /** Play this many seeded trials instead of solving exactly. */
  simulate?: number;
  seed?: string | number;
}

const TRIALS = { simulate: field.integer("Trials", { min: 1, max: 10_000_000 }) };

/** Undefined when the answer is to be exact. */
export function simulationFor({ simulate, seed = 1 }: AskingOptions): Simulation | undefined {
  return simulate === undefined ? undefined : { trials: readFields(TRIALS, { simulate }, NO_NAMES).simulate, seed };
}

export function questionNamed(ruleset: Ruleset, verb: Verb, name: string): Question {
  const questions = ruleset.questions[verb] ?? {};
  const key = Object.hasOwn(questions, name) ? name : slug(name);
  if (Object.hasOwn(questions, key)) return questions[key] as Question;
  const mend = meantOrChoices(name, Object.keys(questions));
  throw new InputError(`"${verb} ${ruleset.id}" has no question called "${name}".${mend}`);
}

function withoutOptions({ ruling, simulate, seed, ...raw }: RawInput & AskingOptions): RawInput {
  return raw;
}

/** Answers a question from typed numbers, or, given a campaign's world, under its house rules and about its animals. */
export function ask(from: Ruleset | WorldView, verb: Verb, name: string, given: RawInput & AskingOptions): Answer {
  const { ruling, simulate, seed } = given;
  // Copying the input costs a tenth of a small question.
  const raw = ruling === undefined && simulate === undefined && seed === undefined ? given : withoutOptions(given);
  const ruleset = from instanceof WorldView ? from.ruleset : from;
  const question = questionNamed(ruleset, verb, name);
  const chosen = ruling && readRulings(ruleset, ruling);

  const simulation = simulationFor({ simulate, seed });
  const solver = simulation ? simulatedSolver(simulation) : exactSolver;
  if (!(from instanceof WorldView)) {
    const rules = new RuleBook(ruleset, chosen && { ...defaultRulings(ruleset), ...chosen });
    return question.answer(readFields(question.fields, raw, new EntryLookup(rules)), { rules, solver });
  }

  const world = (chosen ? from.underRulings(chosen) : from).guarded();
  const answer = unlessSecret(() =>
    question.answer(readFields(question.fields, raw, new CampaignLookup(world)), { rules: world, world, solver }),
  );
  if (!answer)
    throw new Refusal(
      ["The answer would rest on something that the GM keeps secret. Ask with your own guesses at the numbers."],
      true,
    );
  if (!answer.adopt) return answer;
  const supposes = ([key, value]: [string, unknown]): boolean => {
    if (isBlank(value)) return false;
    const { supposed, default: usual } = (question.fields[key] as Field).spec;
    return supposed === true && value !== usual;
  };
  if (!alike(world.rulings, from.rulings) || Object.entries(keyed(question.fields, raw)).some(supposes))
    return { ...answer, adopt: undefined };
  // A player's plan goes to the GM as a request, and a sum of secrets could be worked backwards.
  return from.player ? answer : { ...answer, basis: basisOf(answer.adopt, from) };
}
