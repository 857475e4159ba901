import { InputError } from "../../basics/errors.ts";
import type { OutcomeChances, Solver, Spread } from "../../odds/process.ts";
import type { Parts, RawInput } from "../state/records.ts";
import type { ActionRef, BatchCommand, DoCommand } from "./commands.ts";
import type { Fields, Input, Values } from "./field.ts";
import type { Rules, World } from "./world.ts";

export const VERBS = ["odds", "calc", "plan"] as const;
export type Verb = (typeof VERBS)[number];

export interface Answer {
  /** The answer as one plain sentence. */
  summary: string;
  /** Labelled modifiers, and the rulings used. */
  working: string[];
  method?: "exact" | "simulated";
  remainder?: number;
  trials?: number;
  intervals?: Record<string, [number, number]>;
  /** The outcome hoped for comes first. */
  outcomes?: Record<string, number>;
  values?: Record<string, Spread>;
  /** One whose name begins with "chance" is shown as a percentage. */
  figures?: Record<string, number>;
  tables?: { title: string; columns: string[]; rows: (string | number)[][] }[];
  /** For a plan about a campaign's own animals: the actions that carry it out. */
  adopt?: DoCommand[];
  /** Without `adopt`: why the rules would not let all of it be carried out. */
  notAdoptable?: string;
  /** With `adopt`: tells whether the campaign is still as it was when asked. */
  basis?: string;
}

export interface OddsAnswer<Outcome extends string = string> extends Answer {
  method: "exact" | "simulated";
  remainder: number;
  outcomes: Record<Outcome, number> & { never?: number; unfinished?: number };
  values: Record<string, Spread>;
}

export interface Asked<S extends Parts = Parts> {
  rules: Rules<S>;
  /** Exact, or seeded play: a question never knows which. */
  solver: Solver;
  /** Present when the question is put to a campaign. */
  world?: World<S>;
}

export interface Question<S extends Parts = Parts, F extends Fields = Fields, A extends Answer = Answer> {
  label: string;
  summary: string;
  /** Animal and handler fields are optional, and are offered only within a campaign. */
  fields: F;
  /** The Odds screen lists it after the others, so that a module that builds on this one leads. */
  listedLast?: boolean;
  /** A typical input, which the Odds screen starts from. */
  example: Input<F>;
  /** The action whose outcomes it foretells for a campaign's animal, against which the laws check it. */
  foretells?: ActionRef;
  /** That action's inputs which the question takes for granted. */
  implies?: RawInput;
  /** May throw a `Refusal`. A player is refused any answer that reads a secret. */
  answer(input: Values<F>, asked: Asked<S>): A;
}

/** An answer with its method and outcomes taken from a solution. */
export function oddsAnswer<Outcome extends string>(
  solution: OutcomeChances<Outcome>,
  summary: string,
  working: string[],
  values: Record<string, Spread> = {},
): OddsAnswer<Outcome> {
  const { method, outcomes, trials, intervals } = solution;
  // Reading the remainder works out the whole distribution, which an answer with no values does not need.
  const remainder = Object.keys(values).length > 0 ? solution.remainder : 0;
  const answer: OddsAnswer<Outcome> = { summary, method, remainder, outcomes, values, working };
  return trials === undefined ? answer : Object.assign(answer, { trials, intervals });
}

/** The one command that starts or queues a plan's projects. */
export function adoption({ summary, adopt = [], notAdoptable, basis }: Answer): BatchCommand {
  if (notAdoptable) throw new InputError(`That plan cannot be adopted: ${notAdoptable}`);
  if (adopt.length === 0)
    throw new InputError(
      "That plan has nothing to start. Ask it about the campaign's own animals and handlers, with no figure or ruling of your own.",
    );
  return { type: "batch", label: `Adopted a plan: ${summary}`, commands: adopt, basis };
}

export function isChance(figure: string): boolean {
  return figure.startsWith("chance");
}
