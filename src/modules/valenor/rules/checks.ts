import { type Check, capitalised, type Modifier, type Process, type Roller } from "../../../kit.ts";
import { MENTAL } from "../../fifth-edition/creature.ts";
import { modifierOf, needed } from "../../fifth-edition/figures.ts";
import type { Progress, Rules, Trainee, Trainer } from "../state.ts";

export type Stage = "taming" | "course";

export type Tally = Pick<Progress, "successes" | "failures">;
export const FRESH: Tally = { successes: 0, failures: 0 };

/** What one trainer faces with one animal: the check, and the successes and the failures that settle it. */
export interface Terms extends Tally {
  check: Check & { atLeast: number };
}

const PENALTIES = MENTAL.map((ability) => ({ ability, label: capitalised(ability) }));

export function termsOf(stage: Stage, animal: Trainee, trainer: Trainer, { rulings }: Rules): Terms {
  const { creature } = animal.fifthEdition;
  const modifiers: Modifier[] = [{ label: "Animal Handling", value: trainer.bonus }];
  for (const { ability, label } of PENALTIES) {
    const value = modifierOf(needed(creature, ability));
    if (value < 0) modifiers.push({ label, value });
  }
  return {
    check: {
      rule: stage,
      label: stage === "taming" ? "Taming" : "Training",
      dice: trainer.nature ? "2d20kh1" : "d20",
      modifiers,
      atLeast: rulings.baseDc + Math.floor(needed(creature, "cr")),
      public: ["figures", "progress"],
    },
    successes: rulings.tamingSuccesses === "ten" ? 10 : Math.max(1, needed(creature, "hitDice")),
    failures: rulings.mostFailures,
  };
}

export function daysPerCheck(stage: Stage, { rulings }: Rules): number {
  return stage === "taming" ? rulings.workweekDays : 1;
}

function checked({ successes, failures }: Tally, { check }: Terms, roller: Roller): Tally {
  return roller.check(check) ? { successes: successes + 1, failures } : { successes, failures: failures + 1 };
}

/** A check each workweek. The last failure turns the animal against this tamer for good. */
export function tamingWeeks(terms: Terms, from: Tally): Process<Tally, "tamed" | "hostile"> {
  return {
    start: { successes: from.successes, failures: from.failures },
    outcomes: ["tamed", "hostile"],
    key: ({ successes, failures }) => successes * terms.failures + failures,
    outcome: ({ successes, failures }) =>
      successes >= terms.successes ? "tamed" : failures >= terms.failures ? "hostile" : undefined,
    step: (tally, roller) => checked(tally, terms, roller),
  };
}

/** A check each day, for so many courses back to back. The last failure only starts that course over. */
export function courseDays(terms: Terms, from: Tally, courses: number = 1): Process<Tally, "learned"> {
  const start = { successes: Math.min(from.successes, terms.successes), failures: from.failures };
  return {
    start: from.failures >= terms.failures ? FRESH : start,
    outcomes: ["learned"],
    key: ({ successes, failures }) => successes * terms.failures + failures,
    outcome: ({ successes }) => (successes >= courses * terms.successes ? "learned" : undefined),
    step(tally, roller) {
      const next = checked(tally, terms, roller);
      const inThisCourse = next.successes % terms.successes;
      const over = next.failures >= terms.failures || (next.successes > tally.successes && inThisCourse === 0);
      return over ? { successes: next.successes - inThisCourse, failures: 0 } : next;
    },
  };
}

export const PROCESSES: Record<Stage, (terms: Terms, from: Tally) => Process<Tally, string>> = {
  taming: tamingWeeks,
  course: courseDays,
};
