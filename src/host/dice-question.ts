import { number } from "../basics/words.ts";
import { type AskingOptions, simulationFor } from "../campaign/ask.ts";
import type { OddsAnswer } from "../campaign/contract/question.ts";
import { marksText } from "../dice/marks-text.ts";
import { bareDice } from "../dice/notation.ts";
import { diceSpread } from "../odds/dice.ts";

/** `odds dice`: the one question that belongs to no ruleset. */
export function diceAnswer(expression: string, options: Omit<AskingOptions, "ruling"> = {}): OddsAnswer<never> {
  const { spread, ...how } = diceSpread(expression, simulationFor(options));
  const summary = `${bareDice(expression).trim()} comes to ${number(spread.mean)} on average.`;
  return { summary, ...how, outcomes: {}, values: { total: spread }, working: marksText(expression) };
}
