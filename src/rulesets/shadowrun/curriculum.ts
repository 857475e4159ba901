import type { Rules } from "../../campaign/contract/world.ts";
import type { Process } from "../../odds/process.ts";
import { abilities, abilityOf, among, isSame, lessonOf } from "./abilities.ts";
import { overfilled, SLOTS } from "./capacity.ts";
import {
  barsByNature,
  barsBySchooling,
  lacking,
  type Nature,
  rollCourse,
  type Schooling,
  type Terms,
} from "./course.ts";
import type { Capacity, Lesson } from "./shape.ts";

export interface Pupil extends Schooling {
  nature: Nature;
  capacity: Capacity;
}

export interface Curriculum {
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

function whyNot(rules: Rules, pupil: Pupil, held: readonly Lesson[], chain: readonly Lesson[]): string | undefined {
  const bars = chain.flatMap((lesson, index) => {
    const ability = abilityOf(rules, lesson);
    const known = [...held, ...chain.slice(0, index)];
    return [...barsByNature(ability, pupil.nature), ...barsBySchooling(ability, lesson, { known, never: pupil.never })];
  });
  const [full] = overfilled(pupil.capacity, held, chain);
  return bars[0] ?? (full && `Its capacity for ${SLOTS[full].label.toLowerCase()} is used up.`);
}

/**
 * Takes what is wanted, most wanted first, for as long as each fits with its prerequisites.
 * Lessons that depend on another in the plan go last, so that a failed prerequisite holds up nothing else.
 */
export function curriculumFor(rules: Rules, pupil: Pupil, wanted: readonly Lesson[]): Curriculum {
  const chosen: Lesson[] = [];
  const leftOut: Curriculum["leftOut"] = [];
  for (const lesson of wanted) {
    const held = [...pupil.known, ...chosen];
    if (held.some((other) => isSame(other, lesson))) continue;
    const chain = withPrerequisites(rules, lesson, held);
    const reason = whyNot(rules, pupil, held, chain);
    if (reason) leftOut.push({ lesson, reason });
    else chosen.push(...chain);
  }
  const waits = (lesson: Lesson): number => Math.sign(lacking(abilityOf(rules, lesson), pupil.known).length);
  return { lessons: chosen.toSorted((a, b) => waits(a) - waits(b)), leftOut };
}

export interface Stage {
  terms: Terms;
  /** The first later stage that cannot start if this one fails. The plan ends there, as a queue does. */
  blocks: number;
}

export function stagesOf(rules: Rules, lessons: readonly Lesson[], termsFor: (lesson: Lesson) => Terms): Stage[] {
  return lessons.map((lesson, index) => {
    const dependent = lessons.findIndex(
      (later, place) =>
        place > index && abilityOf(rules, later).needs?.some((name) => among([lesson], name).length > 0),
    );
    return { terms: termsFor(lesson), blocks: dependent < 0 ? lessons.length : dependent };
  });
}

interface Progress {
  next: number;
  end: number;
  failed: boolean;
}

/** Courses back to back, spending their days. It ends in `never` if any of them does. */
export function schooling(stages: readonly Stage[]): Process<Progress, "learned" | "never"> {
  return {
    start: { next: 0, end: stages.length, failed: false },
    outcomes: ["learned", "never"],
    key: ({ next, end, failed }) => (next * (stages.length + 1) + end) * 2 + Number(failed),
    outcome: ({ next, end, failed }) => (next < end ? undefined : failed ? "never" : "learned"),
    step({ next, end, failed }, roller) {
      const { terms, blocks } = stages[next] as Stage;
      const { successes, days } = rollCourse(terms, roller);
      roller.spend(days);
      return successes > 0
        ? { next: next + 1, end, failed }
        : { next: next + 1, end: Math.min(end, blocks), failed: true };
    },
  };
}
