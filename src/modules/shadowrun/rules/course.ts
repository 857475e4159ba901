import { InputError, type Pool, type Roll, type Roller, type Solution, type Solver } from "../../../kit.ts";
import { COURSE, type Course, type Kind, type Lesson, type Pet, type Rulings, type Trainability } from "../state.ts";
import { rounded } from "./capacity.ts";
import { isSame } from "./lessons.ts";
import { type Dice, poolOf, successesIn } from "./pools.ts";

export const HOURS_A_DAY = 2;

export const BASE_WEEKS: Record<Exclude<Trainability, "none">, Record<Kind, string | number>> = {
  low: { reaction: "1d6", trick: "1d6+2", task: 10 },
  medium: { reaction: "1d6/2", trick: "2d3", task: 8 },
  high: { reaction: "1d6/2", trick: "1d6/2", task: 6 },
};

export const OUTCOMES = ["learned", "never"] as const;
export type Outcome = (typeof OUTCOMES)[number];

export interface Terms {
  weeks: Roll | number;
  pool: Pool;
  /** An earlier roll, which stands. */
  rolled?: Course;
}

export function trainabilityOf({ name, shadowrun: { trainability } }: Pet): Trainability {
  if (trainability) return trainability;
  const mend = "Choose it on its sheet, or give set --trainability: medium suits dogs, horses and bears.";
  throw new InputError(`${name}'s trainability is needed first. ${mend}`, "animal");
}

export function rolledCourse({ shadowrun }: Pet, lesson: Lesson): Course | undefined {
  return shadowrun.courses.find((course) => isSame(course.lesson, lesson));
}

/** An animal with no trainability is taught only by overrule, and then as slowly as any. */
export function termsOf(trainability: Trainability, kind: Kind, dice: Dice, rulings: Rulings, rolled?: Course): Terms {
  const base = BASE_WEEKS[trainability === "none" ? "low" : trainability][kind];
  const weeks =
    typeof base === "number"
      ? base
      : { rule: "weeks", label: "Base weeks", dice: rounded(base, rulings), public: COURSE };
  return { weeks, pool: poolOf("training", "Training", dice, COURSE), rolled };
}

/** The base time is divided by the successes. With none, all of it passes for nothing. */
export function rollCourse(
  terms: Terms,
  roller: Roller,
): { outcome: Outcome; days: number; weeks?: number; successes?: number } {
  if (terms.rolled) return { outcome: terms.rolled.learns ? "learned" : "never", days: terms.rolled.days };
  const weeks = typeof terms.weeks === "number" ? terms.weeks : roller.total(terms.weeks);
  const successes = successesIn(roller.pool(terms.pool));
  const days = Math.ceil((7 * weeks) / Math.max(1, successes));
  return { outcome: successes > 0 ? "learned" : "never", days, weeks, successes };
}

export function courseOdds(terms: Terms, solver: Solver): Solution<Outcome> {
  return solver.once(OUTCOMES, (roller) => {
    const { outcome, days } = rollCourse(terms, roller);
    roller.spend(days);
    return outcome;
  });
}
