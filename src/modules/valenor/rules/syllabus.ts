import { Refusal } from "../../../kit.ts";
import type { Lesson, Rules, Trainee } from "../state.ts";
import { knows, picksPerCourse, sameName, teaching, trickOf } from "./lessons.ts";

/** The fewest lessons after which it knows all that is wanted, each placed after its prerequisites. */
function lessonsFor(rules: Rules, known: readonly Lesson[], wanted: readonly string[]): Lesson[] {
  const order: Lesson[] = [];
  const met = [...known];
  const add = (name: string): void => {
    const { name: trick, needs = [] } = trickOf(rules, name);
    met.push({ trick });
    for (const first of needs) if (!knows(met, first)) add(first);
    order.push({ trick });
  };
  const times = (names: readonly string[], name: string): number => names.filter((one) => sameName(one, name)).length;
  for (const name of wanted) {
    // Each act or route that is wanted is answered by a different one.
    const enough = trickOf(rules, name).repeats === "variant" ? times(wanted, name) : 1;
    const had = met.map(({ trick }) => trick);
    if (times(had, name) < enough) add(name);
  }
  return order;
}

/** Which tricks are taught at each stage. */
export interface Syllabus {
  /** With picks that it has already earned. */
  now: Lesson[];
  /** Absent if it is friendly already. */
  onTaming?: Lesson[];
  courses: Lesson[][];
  warnings: string[];
}

/** Fills each stage in turn, which gives the fewest courses because a prerequisite may share a batch. */
export function syllabusFor(rules: Rules, animal: Trainee, wanted: readonly string[], friendly: boolean): Syllabus {
  const left = lessonsFor(rules, animal.valenor.tricks, wanted);
  const { reasons, warnings } = teaching(rules, animal, left);
  const [now, atATime] = [left.splice(0, animal.valenor.picks?.count ?? 0), picksPerCourse(animal)];
  if (atATime === 0 && left.length > 0) reasons.push("It learns no tricks from a course.");
  if (reasons.length > 0) throw new Refusal(reasons, true);
  const onTaming = friendly ? undefined : left.splice(0, atATime);
  const courses: Lesson[][] = [];
  while (left.length > 0) courses.push(left.splice(0, atATime));
  return { now, onTaming, courses, warnings };
}
