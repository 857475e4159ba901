import * as v from "valibot";
import {
  count,
  DAY,
  type Distribution,
  endProject,
  exactSolver,
  field,
  forNow,
  InputError,
  notReady,
  type Paired,
  type Project,
  percent,
  say,
  startProject,
  timeToStep,
  verdict,
  type Work,
  type World,
  workOf,
} from "../../../kit.ts";
import { type Ability, abilities } from "../rules/abilities.ts";
import { overfilled, roomText } from "../rules/capacity.ts";
import {
  courseOdds,
  HOURS_A_DAY,
  OUTCOMES,
  rollCourse,
  rolledCourse,
  type Terms,
  termsOf,
  trainabilityOf,
} from "../rules/course.ts";
import {
  abilityOf,
  barsToLearning,
  includes,
  learnerOf,
  lessonFields,
  lessonName,
  lessonOf,
  namedLesson,
  without,
} from "../rules/lessons.ts";
import { diceOf, modifier, successText, testText } from "../rules/pools.ts";
import {
  COURSE,
  type Course,
  type Kind,
  kit,
  type Lesson,
  lessonSchema,
  type Pet,
  type Shadowrun,
  type Trainer,
} from "../state.ts";

/** Only a course that is being foreseen has `terms`, by which it would be rolled. */
export type CourseWork = Work<Shadowrun, { lesson: Lesson; terms?: Terms }>;
export type CourseUnderWay = CourseWork & { project: Project };

export function courseOf({ animal, data }: Pick<CourseWork, "animal" | "data">): Course {
  return rolledCourse(animal, data.lesson) as Course;
}

/** A roll that the asker may not see is counted as if it were yet to be made. */
function foreseen(work: CourseWork, world: World<Shadowrun>): Distribution[] {
  const { animal, handler, data } = work;
  if (!data.terms && world.sees(animal, "course")) {
    const days = { [timeToStep(work, world) / DAY]: 1 };
    return courseOf(work).learns ? [days] : [{}, days];
  }
  const odds = courseOdds(data.terms ?? usualTerms(animal, handler, data.lesson.kind, world), exactSolver);
  return OUTCOMES.map((outcome) => odds.spentBy(outcome));
}

export const course = kit.project<CourseWork["data"], never, string>({
  name: "course",
  schema: v.strictObject({ lesson: lessonSchema }),
  next: "result",
  nextLabel: "Advance to its last day",
  public: COURSE,
  hours: HOURS_A_DAY,
  period: (work): number => courseOf(work).days * DAY,
  foreseen,
  barredAfter({ animal, kind, data: { lesson } }, done, world): string[] {
    const learned = done.flatMap((work) => (work.kind.name === kind.name ? (work as CourseWork).data.lesson : []));
    return barsToLesson(animal, abilityOf(world, lesson), lesson, world, learned);
  },
  ended(play, { animal, data }) {
    const { shadowrun } = animal;
    const rolled = courseOf({ animal, data });
    const { lesson, learns } = rolled;
    shadowrun.courses = shadowrun.courses.filter((other) => other !== rolled);
    shadowrun.never = without(shadowrun.never, [lesson]);
    if (!includes(shadowrun.known, lesson)) shadowrun[learns ? "known" : "never"].push(lesson);
    const name = lessonName(lesson);
    const text = learns
      ? say`${animal} has learned ${name}.`
      : say`${animal} cannot get the hang of ${name}, and never will.`;
    const badge = learns ? "learned" : "never";
    play.tell(badge, text, verdict(learns, badge));
  },
});

export function lessonUnderWay(animal: Pet, world: World<Shadowrun>): Lesson | undefined {
  return workOf(animal, course, world)?.data.lesson;
}

export function daysLeft(work: CourseWork, world: World<Shadowrun>): number {
  return Math.max(0, Math.ceil(timeToStep(work, world) / DAY));
}

/** The same whatever the course's length, so players may see it. */
export function daysWorked(work: CourseWork, world: World<Shadowrun>): number {
  return Math.max(0, courseOf(work).days - daysLeft(work, world));
}

/** Why it cannot be taught this, had it `learned` these too. Those who do not know its capacity are answered as if it had room. */
export function barsToLesson(
  animal: Pet,
  ability: Ability,
  lesson: Lesson,
  world: World<Shadowrun>,
  learned: readonly Lesson[] = [],
): string[] {
  const known = [...animal.shadowrun.known, ...learned];
  const bars = barsToLearning({ ...learnerOf(animal), known }, ability, lesson);
  if (bars.length > 0 || !world.sees(animal, "capacity")) return bars;
  const { capacity } = animal.shadowrun;
  return overfilled(capacity, known, [lesson]).map(
    (slot) => `It has a capacity of ${roomText(slot, capacity[slot] ?? 0)}, and no room for more.`,
  );
}

const trainFields = { animal: kit.animal(), ...lessonFields, handler: kit.handler().optional(), modifier };

/** For a course that has yet to be rolled. */
export function usualTerms(
  animal: Pet,
  handler: Trainer,
  kind: Kind,
  world: World<Shadowrun>,
  modifier?: number,
): Terms {
  return termsOf(trainabilityOf(animal), kind, diceOf(handler, "training", animal, modifier), world.rulings);
}

function termsIn(world: World<Shadowrun>, input: Paired<Shadowrun, typeof trainFields>): Terms {
  const { animal, handler, ability, variant } = input;
  const lesson = lessonOf(ability, variant);
  return { ...usualTerms(animal, handler, lesson.kind, world, input.modifier), rolled: rolledCourse(animal, lesson) };
}

export const train = kit.handledAction({
  name: "train",
  label: "Train",
  summary: "Two hours a day until it learns one ability. How long, and whether it ever will, is rolled now in secret.",
  fields: trainFields,
  offered: ({ shadowrun, projects }) => shadowrun.trainability !== "none" && projects.length === 0,
  form(world, { animal, ability, variant, handler = animal && world.ownerOf(animal), modifier = 0 }) {
    if (!animal) return {};
    const options = world.entries(abilities).map((one) => {
      const [bar] = barsToLesson(animal, one, lessonOf(one, variant), world);
      return { value: one.name, label: one.name, note: bar ?? one.effect, barred: bar !== undefined };
    });
    const help = { options: { ability: options }, derived: { handler: handler?.name } };
    if (!ability || !handler) return help;
    const terms = termsIn(world, { animal, ability, variant, handler, modifier });
    const { outcomes, spent } = courseOdds(terms, exactSolver);
    const test = terms.rolled ? "Its earlier roll stands" : testText(diceOf(handler, "training", animal, modifier));
    const odds = `${percent(outcomes.learned)} to learn it, in about ${count(spent?.mean ?? 0, "day")}`;
    return { ...help, hint: `${test}: ${odds}; otherwise it never can.` };
  },
  guards(world, { animal, ability, variant, handler }) {
    const present = lessonUnderWay(animal, world);
    return [
      ...notReady(animal, handler, world),
      ...barsToLesson(animal, ability, namedLesson(ability, variant), world),
      present && forNow(`${animal.name} takes one course at a time, and would have to give up ${lessonName(present)}.`),
    ];
  },
  outcomes: OUTCOMES,
  roll: (world, input, roller) => rollCourse(termsIn(world, input), roller),
  starts(world, input) {
    const { animal, handler } = input;
    const terms = world.sees(animal, "course") ? termsIn(world, input) : undefined;
    return { kind: course, animal, handler, data: { lesson: lessonOf(input.ability, input.variant), terms } };
  },
  run(play, input, { outcome, days, weeks = 0, successes = 0 }) {
    const { animal, handler } = input;
    const lesson = lessonOf(input.ability, input.variant);
    const displaced = lessonUnderWay(animal, play);
    const unfinished = displaced && say`${animal}'s course in ${lessonName(displaced)} ends unfinished.`;
    if (unfinished) play.tell("displaced", unfinished, { public: true, tone: "warn" });

    const { rolled, pool } = termsIn(play, input);
    const learns = outcome === "learned";
    if (!rolled) animal.shadowrun.courses.push({ lesson, days, learns, target: pool.target });
    startProject(play, { kind: course, animal, handler, data: { lesson } }, `Learning ${lessonName(lesson)}`);
    const working = learns ? `${count(weeks, "week")} over ${successText(successes)}` : "No successes";
    const result = learns
      ? `it will take ${count(days, "day")}`
      : `after ${count(days, "day")} it will be plain that it can never learn this`;
    play.tell("course", say`${handler} begins to teach ${animal} ${lessonName(lesson)}.`, {
      public: true,
      aside: { text: `${rolled ? "Its earlier roll stands" : working}: ${result}.`, public: COURSE },
    });
    if (days === 0) endProject(play, workOf(animal, course, play) as CourseUnderWay, outcome);
  },
});

export const missDays = kit.action({
  name: "miss-days",
  label: "Miss a day",
  summary: "A day without its two hours does not count toward the course.",
  fields: { animal: kit.animal(), days: field.days("Days missed", { min: 1, max: 3_650 }).or(1) },
  players: true,
  offered: (animal, world) => workOf(animal, course, world) !== undefined,
  run(play, { animal, days }) {
    const work = workOf(animal, course, play);
    if (!work) throw new InputError(`${animal.name} is not on a course.`, "animal");
    work.project.nextAt += days * DAY;
    play.tell("missed", say`${animal} misses ${count(days, "day")} of training.`, { public: true, tone: "warn" });
  },
});
