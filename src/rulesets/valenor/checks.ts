import { capitalised } from "../../basics/words.ts";
import type { Telling } from "../../campaign/contract/world.ts";
import type { Check, Modifier, Roller } from "../../dice/roller.ts";
import type { Process } from "../../odds/process.ts";
import type { Creature } from "./creature.ts";
import { MENTAL, modifierOf, needed } from "./figures.ts";
import { FIGURES_AND_PROGRESS, type Rulings, type Tally, type Trainer } from "./shape.ts";

export const MOST_FAILURES = 3;
export const FRESH: Tally = { successes: 0, failures: 0 };

export type Work = "taming" | "course";

/** What one trainer faces with one animal. */
export interface Terms {
  check: Check & { atLeast: number };
  successes: number;
}

const PENALTIES = MENTAL.map((ability) => ({ ability, label: capitalised(ability) }));

export function termsOf(work: Work, creature: Creature, trainer: Trainer, rulings: Rulings): Terms {
  const modifiers: Modifier[] = [{ label: "Animal Handling", value: trainer.bonus }];
  for (const { ability, label } of PENALTIES) {
    const value = modifierOf(needed(creature, ability));
    if (value < 0) modifiers.push({ label, value });
  }
  return {
    check: {
      rule: work,
      label: work === "taming" ? "Taming" : "Training",
      dice: trainer.nature ? "2d20kh1" : "d20",
      modifiers,
      atLeast: 10 + Math.floor(needed(creature, "cr")),
      public: FIGURES_AND_PROGRESS,
    },
    successes: rulings.tamingSuccesses === "ten" ? 10 : Math.max(1, needed(creature, "hitDice")),
  };
}

/** How the journal marks a check's result. */
export function verdict(passed: boolean, audience: Telling["public"] = true): Telling {
  return { public: audience, tone: passed ? "good" : "bad", badge: passed ? "success" : "failure" };
}

/** One workweek. */
export function tamingWeek({ successes, failures }: Tally, { check }: Terms, roller: Roller): Tally {
  return roller.check(check) ? { successes: successes + 1, failures } : { successes, failures: failures + 1 };
}

/** Unlike a course, a taming can be lost. */
export function tamingOutcome({ successes, failures }: Tally, terms: Terms): "tamed" | "hostile" | undefined {
  if (successes >= terms.successes) return "tamed";
  return failures >= MOST_FAILURES ? "hostile" : undefined;
}

/** One day of a course: as a week of taming, but a third failure only starts it over. */
export function courseDay(tally: Tally, terms: Terms, roller: Roller): Tally {
  const next = tamingWeek(tally, terms, roller);
  return next.failures >= MOST_FAILURES ? FRESH : next;
}

export function courseOutcome({ successes }: Tally, terms: Terms): "learned" | undefined {
  return successes >= terms.successes ? "learned" : undefined;
}

const keyOf = ({ successes, failures }: Tally): number => successes * MOST_FAILURES + failures;
const TAMING_OUTCOMES = ["tamed", "hostile"] as const;
const COURSE_OUTCOMES = ["learned"] as const;

/** Spends one unit for each check. */
export function taming(terms: Terms, start: Tally): Process<Tally, "tamed" | "hostile"> {
  return {
    start,
    outcomes: TAMING_OUTCOMES,
    key: keyOf,
    outcome: (tally) => tamingOutcome(tally, terms),
    step: (tally, roller) => tamingWeek(tally, terms, roller),
  };
}

/** Spends one unit for each day. */
export function course(terms: Terms, start: Tally): Process<Tally, "learned"> {
  return {
    start,
    outcomes: COURSE_OUTCOMES,
    key: keyOf,
    outcome: (tally) => courseOutcome(tally, terms),
    step: (tally, roller) => courseDay(tally, terms, roller),
  };
}

/** So many courses back to back. */
export function courses(terms: Terms, start: Tally, count: number): Process<{ tally: Tally; left: number }, "learned"> {
  const after = (tally: Tally, left: number): { tally: Tally; left: number } =>
    courseOutcome(tally, terms) ? { tally: FRESH, left: left - 1 } : { tally, left };
  return {
    start: after(start, count),
    outcomes: COURSE_OUTCOMES,
    key: ({ tally, left }) => left * terms.successes * MOST_FAILURES + keyOf(tally),
    outcome: ({ left }) => (left <= 0 ? "learned" : undefined),
    step: ({ tally, left }, roller) => after(courseDay(tally, terms, roller), left),
  };
}
