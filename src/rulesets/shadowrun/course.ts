import { capitalised, listed } from "../../basics/words.ts";
import type { Pool, Roll, Roller } from "../../dice/roller.ts";
import type { Solution, Solver } from "../../odds/process.ts";
import { type Ability, among, isSame, lessonName } from "./abilities.ts";
import { rounded } from "./capacity.ts";
import { type Dice, poolOf, successesIn } from "./pools.ts";
import {
  COURSE,
  type Kind,
  type Lesson,
  type Rulings,
  TRAINABILITIES,
  type Trainability,
  type Traits,
} from "./shape.ts";

export const HOURS_A_DAY = 2;

export const BASE_WEEKS: Record<Exclude<Trainability, "none">, Record<Kind, string | number>> = {
  low: { reaction: "1d6", trick: "1d6+2", task: 10 },
  medium: { reaction: "1d6/2", trick: "2d3", task: 8 },
  high: { reaction: "1d6/2", trick: "1d6/2", task: 6 },
};

export interface Terms {
  weeks: Roll | number;
  pool: Pool;
}

/** An animal with no trainability is taught only by overrule, and then as slowly as any. */
export function termsOf(trainability: Trainability, kind: Kind, dice: Dice, rulings: Rulings, target?: number): Terms {
  const base = BASE_WEEKS[trainability === "none" ? "low" : trainability][kind];
  return {
    weeks:
      typeof base === "number"
        ? base
        : { rule: "weeks", label: "Base weeks", dice: rounded(base, rulings), public: COURSE },
    pool: poolOf("training", "Training", dice, COURSE, target),
  };
}

export interface Course {
  weeks: number;
  successes: number;
  days: number;
}

/** The base time is divided by the successes. With none, all of it passes for nothing. */
export function rollCourse(terms: Terms, roller: Roller): Course {
  const weeks = typeof terms.weeks === "number" ? terms.weeks : roller.total(terms.weeks);
  const successes = successesIn(roller.pool(terms.pool));
  return { weeks, successes, days: Math.ceil((7 * weeks) / Math.max(1, successes)) };
}

const OUTCOMES = ["learned", "never"] as const;

export function courseOdds(terms: Terms, solver: Solver): Solution<"learned" | "never"> {
  return solver.once(OUTCOMES, (roller) => {
    const { successes, days } = rollCourse(terms, roller);
    roller.spend(days);
    return successes > 0 ? "learned" : "never";
  });
}

/** What it is born with. A gift that is not known is not held against it. */
export type Nature = Pick<Traits, "trainability"> & Partial<Pick<Traits, "scent" | "hands">>;

/** Why an animal of this nature can never be taught it. */
export function barsByNature({ name, minimum, requires }: Ability, nature: Nature): string[] {
  const { trainability } = nature;
  if (trainability === "none") return ["With no trainability, it can learn nothing."];
  const reasons: string[] = [];
  if (TRAINABILITIES.indexOf(trainability) < TRAINABILITIES.indexOf(minimum))
    reasons.push(`${name} needs ${capitalised(minimum)} trainability, and it has ${capitalised(trainability)}.`);
  if (requires && nature[requires] === false)
    reasons.push(
      `${name} is only for an animal that can ${requires === "scent" ? "track by scent" : "hold a weapon"}.`,
    );
  return reasons;
}

export interface Schooling {
  known: readonly Lesson[];
  never: readonly Lesson[];
}

export function lacking({ needs = [] }: Ability, known: readonly Lesson[]): string[] {
  return needs.filter((name) => among(known, name).length === 0);
}

/** Why what it has and has not learned stands in the way. None of this is secret. */
export function barsBySchooling(ability: Ability, lesson: Lesson, { known, never }: Schooling): string[] {
  if (known.some((one) => isSame(one, lesson))) return [`It already knows ${lessonName(lesson)}.`];
  if (never.some((one) => isSame(one, lesson))) return [`It can never learn ${lessonName(lesson)}, from anyone.`];
  const first = lacking(ability, known);
  return first.length > 0 ? [`${ability.name} needs ${listed(first)} first.`] : [];
}
