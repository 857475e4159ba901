import { type Asked, exactSolver, hoursInDay, type Roller, type Values, type World, workOf } from "../../../kit.ts";
import { course, courseOf, daysLeft } from "../actions/training.ts";
import { type capacityFields, capacityIn, rollCapacity, slotsIn } from "../rules/capacity.ts";
import { HOURS_A_DAY } from "../rules/course.ts";
import type { Capacity, Lesson, Pet, Shadowrun, Trainer } from "../state.ts";
import type { Given, Schooling } from "./inputs.ts";

// Where a plan starts from, by what the asker is allowed to know.

interface StartingPoint {
  learner: Schooling["learner"];
  /** Rolls its capacity, as far as the asker does not know it. */
  capacity(roller: Roller): Capacity;
  /** Days until the first new course can begin. */
  wait: number;
  /** A course under way whose rolls are hidden from the asker, and which is therefore counted in full. */
  underWay?: Lesson;
}

interface Waiting {
  isOwn: boolean;
  /** When it was begun; −1 if it is going on. */
  since: number;
  takesHours?: boolean;
  /** Absent for the course that is being planned. */
  days?: number;
}

const coursesAtOnce = (world: World<Shadowrun>): number => Math.max(1, Math.floor(hoursInDay(world) / HOURS_A_DAY));

/** Whether courses that are queued for the handler's other animals can come between this one's. */
export function takesTurns(animal: Pet | undefined, handler: Trainer | undefined, world: World<Shadowrun>): boolean {
  const others = world.animals(
    (one) => one.id !== animal?.id && workOf(one, course, world)?.handler.id === handler?.id,
  );
  return handler !== undefined && others.length >= coursesAtOnce(world) && others.some(({ queue }) => queue.length > 0);
}

/** The days until its own course is over and the handler has room for another. Secret lengths count for nothing. */
function daysUntilFree(animal: Pet | undefined, handler: Trainer | undefined, world: World<Shadowrun>): number {
  const room = coursesAtOnce(world);
  const ends: number[] = [];
  const nextOpening = (): number => ends.toSorted((a, b) => b - a)[room - 1] ?? 0;
  // In the order in which the handler takes them: what is going on, and then what has waited longest.
  const line = world.animals().flatMap((one): Waiting | [] => {
    const isOwn = one.id === animal?.id;
    const work = world.sees(one, "course") ? workOf(one, course, world) : undefined;
    if (!work) return isOwn ? { isOwn, since: world.now } : [];
    const { pausedAt, waits, startedAt } = work.project;
    const takesHours = work.handler.id === handler?.id && (isOwn || pausedAt === undefined || waits?.cause === "busy");
    const since = pausedAt === undefined ? -1 : startedAt;
    return takesHours || isOwn ? { isOwn, since, takesHours, days: daysLeft(work, world) } : [];
  });
  let ownEnd = 0;
  for (const { isOwn, since, takesHours, days } of line.sort((a, b) => a.since - b.since)) {
    if (days === undefined) break;
    const end = days + (takesHours && since >= 0 ? nextOpening() : 0);
    if (takesHours) ends.push(end);
    if (isOwn) ownEnd = end;
  }
  return Math.max(ownEnd, nextOpening());
}

export function startingPoint(
  input: Given & Values<typeof capacityFields>,
  { learner, handler }: Schooling,
  { rules, world }: Asked<Shadowrun>,
): StartingPoint {
  const { animal } = input;
  const isOwn = animal && learner.trainability === animal.shadowrun.trainability && world?.sees(animal, "capacity");
  const given = { ...(isOwn ? animal.shadowrun.capacity : {}), ...capacityIn(input) };
  const capacity = (roller: Roller): Capacity => rollCapacity(learner.trainability, given, rules.rulings, roller);
  const start = { learner, capacity, wait: world ? daysUntilFree(animal, handler, world) : 0 };
  const work = animal && world && workOf(animal, course, world);
  if (!work) return start;
  if (!world.sees(animal, "course")) return { ...start, underWay: work.data.lesson };
  const list = courseOf(work).learns ? "known" : "never";
  return { ...start, learner: { ...learner, [list]: [...learner[list], work.data.lesson] } };
}

/** The least or the most that each figure of a capacity can be rolled. */
export function extremeOf(roll: (roller: Roller) => Capacity, pick: (a: number, b: number) => number): Capacity {
  const extreme: Capacity = {};
  exactSolver.once(["rolled"], (roller) => {
    for (const [slot, most] of slotsIn(roll(roller))) extreme[slot] = pick(most, extreme[slot] ?? most);
    return "rolled";
  });
  return extreme;
}
