import { Refusal } from "../basics/errors.ts";
import { count, number, percent } from "../basics/words.ts";
import { type Answer, type OddsAnswer, oddsAnswer } from "../campaign/contract/question.ts";
import { type Reasons, textsOf } from "../campaign/contract/reasons.ts";
import type { Check } from "../dice/roller.ts";
import { exactSolver } from "../odds/exact.ts";
import type { Distribution, Solver } from "../odds/process.ts";
import { inTime } from "../odds/sample.ts";
import { atMost } from "../odds/spread.ts";
import { rollText } from "./formulas/formula-roll.ts";

// Parts that many questions' answers have.

export function chanceOf(check: Check): number {
  return exactSolver.once(["pass", "fail"], (roller) => (roller.check(check) ? "pass" : "fail")).outcomes.pass;
}

/** Refuses a question, in words that a player may read, if there is any reason to. */
export function refuseFor(reasons: Reasons): void {
  const texts = textsOf(reasons);
  if (texts.length > 0) throw new Refusal(texts, true);
}

/** "55% for 15 or more". */
export function checkOdds(check: Check): string {
  const needs = "atLeast" in check ? `${number(check.atLeast)} or more` : `${number(check.atMost)} or less`;
  return `${percent(chanceOf(check))} for ${needs}`;
}

/** "d20 +5 skill: 55% for 15 or more." */
export const checkWorking = (check: Check): string => `${rollText(check)}: ${checkOdds(check)}.`;

/** The odds of one check. With any `reasons` against trying it, it comes to the worse outcome. */
export function checkAnswer<const Outcome extends string>(
  check: Check,
  [passed, failed]: readonly [Outcome, Outcome],
  solver: Solver,
  reasons: string[] = [],
): OddsAnswer<Outcome> {
  const solution = solver.once([passed, failed], (roller) =>
    reasons.length === 0 && roller.check(check) ? passed : failed,
  );
  return oddsAnswer(solution, `It ${passed}: ${percent(solution.outcomes[passed])}.`, [
    checkWorking(check),
    ...reasons,
  ]);
}

/** Splits the `chance` of success, whose days are `won`, at a deadline. With none, it is never late. */
export function byDeadline(
  chance: number,
  won: Distribution,
  within: number | undefined,
): Record<"ready" | "late", number> {
  const ready = within === undefined ? chance : Math.min(chance, atMost(won, within));
  // What is left over from rounding is no chance of being late.
  return { ready, late: chance - ready < chance * 1e-12 ? 0 : chance - ready };
}

/** Given a deadline, an answer that counts `days` gets the outcomes "ready" and "late". */
export function withDeadline(answer: Answer, within: number | undefined): Answer {
  const days = answer.values?.days;
  if (within === undefined || !days) return answer;
  const timing = inTime(atMost(days.distribution, within), answer.trials);
  const chance = `${percent(timing.outcomes.ready)} to be ready within ${count(within, "day")}.`;
  return { ...answer, ...timing, summary: `${answer.summary} ${chance}` };
}
