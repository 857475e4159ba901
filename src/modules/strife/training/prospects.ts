import { count, exactSolver, percent, type World } from "../../../kit.ts";
import { isWild } from "../rules/animals.ts";
import type { Method } from "../rules/methods.ts";
import { course, leadOf, oneAttempt, type Terms } from "../rules/roll-offs.ts";
import type { Animal, Handler, Strife } from "../state.ts";
import { breaking, type Lesson, type Stage, taming, termsOf } from "./projects.ts";

// Lessons that have yet to begin, and how they would go.

export const hourlyStageOf = (animal: Animal): Stage => (isWild(animal) ? taming : breaking);

export function newLesson(kind: Stage, animal: Animal, handler: Handler, method: Method): Lesson {
  return { kind, animal, handler, data: { method, won: 0 } };
}

/** Each of these handlers with each method that it answers to, the greatest lead first. */
export function bestLessons(stage: Stage, animal: Animal, handlers: Handler[], world: World<Strife>): Lesson[] {
  return handlers
    .flatMap((handler) => animal.strife.methods.map((method) => newLesson(stage, animal, handler, method)))
    .sort((a, b) => leadOf(termsOf(b, world)) - leadOf(termsOf(a, world)));
}

export const chanceOfAttempt = (terms: Terms): number => exactSolver.solve(oneAttempt(terms)).outcomes.tamed;

export const attemptText = (terms: Terms): string => percent(chanceOfAttempt(terms));

export function courseText(terms: Terms): string {
  const weeks = exactSolver.solve(course(terms)).spent;
  return weeks ? `about ${count(weeks.mean, "week")}` : "never";
}
