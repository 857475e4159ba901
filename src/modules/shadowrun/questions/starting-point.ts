import { exactSolver, hoursInDay, type Roller, type Rules, type Values, type World, workOf } from "../../../kit.ts";
import { course, courseOf, daysLeft } from "../actions/training.ts";
import { type capacityFields, capacityIn, rollCapacity, slotsIn } from "../rules/capacity.ts";
import { HOURS_A_DAY } from "../rules/course.ts";
import type { Capacity, Lesson, Pet, Shadowrun, Trainer } from "../state.ts";
import { type Given, learnerIn } from "./inputs.ts";

// Where a plan starts from, by what the asker is allowed to know.

interface StartingPoint {
  learner: ReturnType<typeof learnerIn>;
  /** Rolls its capacity, as far as the asker does not know it. */
  capacity(roller: Roller): Capacity;
  /** Days until the first new course can begin. */
  wait: number;
  /** A course under way whose rolls are hidden from the asker, and which is therefore counted in full. */
  underWay?: Lesson;
}

/** The days until this animal's course is over and the handler has room for another. Secret lengths count for nothing. */
function daysUntilFree(animal: Pet | undefined, handler: Trainer | undefined, world: World<Shadowrun>): number {
  const room = Math.max(1, Math.floor(hoursInDay(world) / HOURS_A_DAY));
  const ends: number[] = [];
  const nextOpening = (): number => ends.toSorted((a, b) => b - a)[room - 1] ?? 0;
  const own = animal && world.sees(animal, "course") ? workOf(animal, course, world) : undefined;
  let ownEnd = own ? daysLeft(own, world) : 0;
  const inLine = world
    .animals((one) => world.sees(one, "course"))
    .flatMap((one) => workOf(one, course, world) ?? [])
    .filter(
      ({ project }) =>
        project.handler === handler?.id && (project.pausedAt === undefined || project.waits?.cause === "busy"),
    )
    .sort(({ project: a }, { project: b }) => Number(!!a.waits) - Number(!!b.waits) || a.startedAt - b.startedAt);
  for (const work of inLine) {
    ends.push((work.project.waits ? nextOpening() : 0) + daysLeft(work, world));
    if (work.animal.id === animal?.id) ownEnd = ends.at(-1) as number;
  }
  return Math.max(ownEnd, nextOpening());
}

export function startingPoint(
  input: Given & Values<typeof capacityFields>,
  handler: Trainer | undefined,
  rules: Rules<Shadowrun>,
  world?: World<Shadowrun>,
): StartingPoint {
  const { animal } = input;
  const learner = learnerIn(input);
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
