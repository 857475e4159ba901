import {
  type Attempt,
  attemptOf,
  checkFixed,
  checkFormulaRoll,
  DAY,
  exactSolver,
  Formulas,
  HOUR,
  InputError,
  LIMITS,
  monthsAfter,
  namesIn,
  number,
  type Present,
  type Process,
  type Roller,
  WEEK,
} from "../../kit.ts";
import { LONGEST_CLOCK, type Tally, type Terms } from "./state.ts";

export type Outcome = "done" | "failed";

export const FRESH: Tally = { successes: 0, failures: 0 };

/** A clock with its numbers filled in. */
export interface Race extends Pick<Terms, "failures" | "failing"> {
  /** With none, each period is a success. */
  attempt?: Attempt;
  successes: number;
  /** Who may know its numbers. */
  public: true | string[];
}

/** The period that begins at this moment. Months are the calendar's, and 30 days where there is none. */
export function secondsIn(
  { period, unit }: Terms,
  { now, calendar }: Present = { now: 0, calendar: undefined },
): number {
  if (unit === "months") return monthsAfter(now, period, calendar) - now;
  return period * { hours: HOUR, days: DAY, weeks: WEEK }[unit];
}

/** Throws an `InputError` at the field whose formula cannot be worked out. */
export function raceOf(terms: Terms, formulas: Formulas, label: string = "Check", rule: string = "clock"): Race {
  const { roll, test, target, failures, failing } = terms;
  checkForm(terms);
  const successes = Math.max(1, formulas.number(terms.successes, "successes"));
  if (successes > LONGEST_CLOCK)
    throw new InputError(`A clock needs at most ${LONGEST_CLOCK} successes, not ${number(successes)}.`, "successes");
  const attempt = roll && target ? attemptOf({ roll, test, target }, formulas, { rule, label }) : undefined;
  return { attempt, successes, failures, failing, public: formulas.audience };
}

function checked({ successes, failures }: Tally, race: Race, roller: Roller): Tally {
  const made = race.attempt?.successes(roller) ?? 1;
  if (made >= 0) return { successes: Math.min(race.successes, successes + made), failures };
  if (race.failing === "restart" && failures + 1 >= (race.failures ?? 1)) return FRESH;
  return {
    successes: race.failing === "setback" ? Math.max(0, successes - 1) : successes,
    // Where failures have no limit they are not counted, or the states would have no end.
    failures: race.failures ? failures + 1 : 0,
  };
}

export const canFail = ({ failures, failing, attempt }: Race): boolean =>
  attempt !== undefined && failures !== undefined && failing !== "restart";

/** A check each period, until the successes or the failures fill. */
export function ticking(race: Race, { successes, failures }: Tally): Process<Tally, Outcome> {
  const most = canFail(race) ? (race.failures as number) : Number.POSITIVE_INFINITY;
  return {
    start: { successes, failures },
    outcomes: ["done", "failed"],
    key: (tally) => tally.successes * (LONGEST_CLOCK + 1) + tally.failures,
    outcome: (tally) => (tally.successes >= race.successes ? "done" : tally.failures >= most ? "failed" : undefined),
    step: (tally, roller) => checked(tally, race, roller),
  };
}

export function chanceOfSuccess({ attempt }: Race): number {
  if (!attempt) return 1;
  return exactSolver.once(["yes", "no"], (roller) => (attempt.successes(roller) > 0 ? "yes" : "no")).outcomes.yes;
}

export const figuresIn = ({ roll, target, successes }: Terms): string[] => [
  ...new Set([roll, target, successes].flatMap((formula) => (formula ? namesIn(formula) : []))),
];

function checkForm(terms: Terms): void {
  checkFormulaRoll(terms);
  checkFixed(terms.successes, "successes");
  if (terms.roll && !terms.target) throw new InputError("Give the target that the roll must meet.", "target");
  if (Number(terms.successes) < 1) throw new InputError("A clock needs at least 1 success.", "successes");
  if (terms.failing === "bar" && !terms.failures) throw new InputError("Say how many failures end it.", "failures");
}

/** Why it would go on for ever, or as good as, with the field to mend. */
export function endlessness(race: Race, terms: Terms): InputError | undefined {
  if (chanceOfSuccess(race) === 0) {
    const fate = canFail(race) ? "could only fail" : "would never end";
    return new InputError(`${race.attempt?.text} can never succeed, so the clock ${fate}.`, "target");
  }
  const checks = exactSolver.solve(ticking(race, FRESH), 1).spent?.mean ?? Number.POSITIVE_INFINITY;
  if (checks * secondsIn(terms) <= LIMITS.yearsInCommand * 365 * DAY) return undefined;
  return new InputError(
    `It would take over ${LIMITS.yearsInCommand} years on average. Ask for fewer successes, an easier roll or a shorter period.`,
    "successes",
  );
}

/** All that can be told of a clock before anyone's figures are known. */
export function checkClock(terms: Terms): void {
  checkForm(terms);
  const fault = figuresIn(terms).length === 0 && endlessness(raceOf(terms, Formulas.ofNobody()), terms);
  if (fault) throw fault;
}
