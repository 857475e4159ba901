import { InputError, Refusal } from "../basics/errors.ts";
import { didYouMean, listed, slug } from "../basics/words.ts";
import { exactSolver } from "../odds/exact.ts";
import { type Simulation, simulatedSolver } from "../odds/simulate.ts";
import { type Lookup, readFields } from "./contract/field.ts";
import { field } from "./contract/fields.ts";
import type { Answer, Asked, Question, Verb } from "./contract/question.ts";
import type { Ruleset } from "./contract/ruleset.ts";
import { CampaignLookup } from "./play/lookup.ts";
import { defaultRulings, EntryLookup, NO_NAMES, RuleBook, readRulings } from "./play/rule-book.ts";
import { WorldView } from "./play/world-view.ts";
import type { RawInput, Subject } from "./state/records.ts";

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
  const names = Object.keys(questions);
  const mend = didYouMean(name, names) || (names.length ? ` The choices are ${listed(names)}.` : "");
  throw new InputError(`"${verb} ${ruleset.id}" has no question called "${name}".${mend}`);
}

/** Answers a question from typed numbers, or, given a campaign's world, under its house rules and about its animals. */
export function ask(from: Ruleset | WorldView, verb: Verb, name: string, given: RawInput & AskingOptions): Answer {
  const { ruling, simulate, seed, ...raw } = given;
  const ruleset = from instanceof WorldView ? from.ruleset : from;
  const question = questionNamed(ruleset, verb, name);
  const chosen = ruling && readRulings(ruleset, ruling);

  let asked: Omit<Asked, "solver">;
  let lookup: Lookup;
  if (from instanceof WorldView) {
    const world = chosen ? from.underRulings(chosen) : from;
    asked = { rules: world, world };
    lookup = new CampaignLookup(world);
  } else {
    const rules = new RuleBook(ruleset, chosen && { ...defaultRulings(ruleset), ...chosen });
    asked = { rules };
    lookup = new EntryLookup(rules);
  }

  const input: RawInput = readFields(question.fields, raw, lookup);
  if (from instanceof WorldView && from.player) checkSecrets(question, input, from);
  const simulation = simulationFor({ simulate, seed });
  const solver = simulation ? simulatedSolver(simulation) : exactSolver;
  return question.answer(input, { rules: asked.rules, world: asked.world, solver });
}

function checkSecrets(question: Question, input: RawInput, world: WorldView): void {
  const subjects = Object.entries(question.fields).flatMap(([key, { spec }]) =>
    ["animal", "handler"].includes((spec.of ?? spec).kind) ? ((input[key] ?? []) as Subject | Subject[]) : [],
  );
  // Only animals have secrets.
  if (subjects.some((subject) => "kind" in subject) && !world.admits(question.public, subjects))
    throw new Refusal(
      ["The answer would rest on something that the GM keeps secret. Ask with your own guesses at the numbers."],
      true,
    );
}
