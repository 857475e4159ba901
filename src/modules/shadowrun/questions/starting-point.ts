import { type Asked, exactSolver, type Roller, type Values, workOf } from "../../../kit.ts";
import { course, courseOf } from "../actions/training.ts";
import { type capacityFields, capacityIn, rollCapacity, slotsIn } from "../rules/capacity.ts";
import type { Capacity, Lesson, Shadowrun } from "../state.ts";
import type { Given, Schooling } from "./inputs.ts";

// Where a plan starts from, by what the asker is allowed to know.

interface StartingPoint {
  learner: Schooling["learner"];
  /** Rolls its capacity, as far as the asker does not know it. */
  capacity(roller: Roller): Capacity;
  /** A course under way whose rolls are hidden from the asker, and which is therefore counted in full. */
  underWay?: Lesson;
}

export function startingPoint(
  input: Given & Values<typeof capacityFields>,
  { learner }: Schooling,
  { rules, world }: Asked<Shadowrun>,
): StartingPoint {
  const { animal } = input;
  const isOwn = animal && learner.trainability === animal.shadowrun.trainability && world?.sees(animal, "capacity");
  const given = { ...(isOwn ? animal.shadowrun.capacity : {}), ...capacityIn(input) };
  const capacity = (roller: Roller): Capacity => rollCapacity(learner.trainability, given, rules.rulings, roller);
  const start = { learner, capacity };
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
