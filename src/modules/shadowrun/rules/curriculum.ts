import type { Process, Rules } from "../../../kit.ts";
import type { Capacity, Lesson } from "../state.ts";
import { abilities } from "./abilities.ts";
import { overfilled, SLOTS } from "./capacity.ts";
import { OUTCOMES, type Outcome, rollCourse, type Terms } from "./course.ts";
import { abilityOf, among, barsToLearning, includes, type Learner, lacking, lessonOf } from "./lessons.ts";

interface Curriculum {
  lessons: Lesson[];
  leftOut: { lesson: Lesson; reason: string }[];
}

/** A lesson after whichever of its prerequisites, and theirs, are not among `held`. */
function withPrerequisites(rules: Rules, lesson: Lesson, held: readonly Lesson[]): Lesson[] {
  const chain: Lesson[] = [];
  const visited = [...held];
  const visit = (next: Lesson): void => {
    visited.push(next);
    for (const name of abilityOf(rules, next).needs ?? []) {
      const ability = rules.entry(abilities, name);
      if (ability && among(visited, name).length === 0) visit(lessonOf(ability));
    }
    chain.push(next);
  };
  visit(lesson);
  return chain;
}

function whyNot(rules: Rules, learner: Learner, capacity: Capacity, chain: readonly Lesson[]): string | undefined {
  const [bar] = chain.flatMap((lesson, index) =>
    barsToLearning(
      { ...learner, known: [...learner.known, ...chain.slice(0, index)] },
      abilityOf(rules, lesson),
      lesson,
    ),
  );
  const [full] = overfilled(capacity, learner.known, chain);
  return bar ?? (full && `Its capacity for ${SLOTS[full].toLowerCase()} is used up.`);
}

/**
 * Takes what is wanted, most wanted first, for as long as each fits with its prerequisites.
 * Lessons that depend on another in the plan go last, so that a failed prerequisite holds up nothing else.
 */
export function curriculumFor(
  rules: Rules,
  learner: Learner,
  capacity: Capacity,
  wanted: readonly Lesson[],
): Curriculum {
  const chosen: Lesson[] = [];
  const leftOut: Curriculum["leftOut"] = [];
  for (const lesson of wanted) {
    const held = [...learner.known, ...chosen];
    if (includes(held, lesson)) continue;
    const chain = withPrerequisites(rules, lesson, held);
    const reason = whyNot(rules, { ...learner, known: held }, capacity, chain);
    if (reason) leftOut.push({ lesson, reason });
    else chosen.push(...chain);
  }
  const waits = (lesson: Lesson): number => Math.sign(lacking(abilityOf(rules, lesson), learner.known).length);
  return { lessons: chosen.toSorted((a, b) => waits(a) - waits(b)), leftOut };
}

/**
 * Courses back to back, spending their days. It ends in `never` if any of them does. As a queue does, it stops short at
 * a lesson whose prerequisite failed.
 */
export function backToBack(
  rules: Rules,
  lessons: readonly Lesson[],
  terms: readonly Terms[],
): Process<{ next: number; end: number; failed: boolean }, Outcome> {
  const firstToNeed = lessons.map((lesson, index) => {
    const needsIt = (later: Lesson): boolean =>
      abilityOf(rules, later).needs?.some((name) => among([lesson], name).length > 0) === true;
    const place = lessons.findIndex((later, at) => at > index && needsIt(later));
    return place < 0 ? lessons.length : place;
  });
  return {
    start: { next: 0, end: lessons.length, failed: false },
    outcomes: OUTCOMES,
    key: ({ next, end, failed }) => (next * (lessons.length + 1) + end) * 2 + Number(failed),
    outcome: ({ next, end, failed }) => (next < end ? undefined : failed ? "never" : "learned"),
    step({ next, end, failed }, roller) {
      const { outcome, days } = rollCourse(terms[next] as Terms, roller);
      roller.spend(days);
      if (outcome === "learned") return { next: next + 1, end, failed };
      return { next: next + 1, end: Math.min(end, firstToNeed[next] as number), failed: true };
    },
  };
}
