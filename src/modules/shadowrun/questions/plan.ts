import {
  afterWaiting,
  byDeadline,
  capitalised,
  count,
  type DoCommand,
  doing,
  exactSolver,
  field,
  isPaused,
  listed,
  type OddsAnswer,
  type Programme,
  percent,
  quantile,
  refuseFor,
  SHARED,
  type Spread,
  sampled,
  textsOf,
  type Waited,
  type World,
  withWait,
  workOf,
} from "../../../kit.ts";
import { type CourseWork, course, train } from "../actions/training.ts";
import { abilities } from "../rules/abilities.ts";
import { capacityFields, overfilled } from "../rules/capacity.ts";
import { courseOdds, type Terms } from "../rules/course.ts";
import { backToBack, curriculumFor } from "../rules/curriculum.ts";
import { isSame, lessonFields, lessonName, lessonOf, namedLesson, without } from "../rules/lessons.ts";
import { testText, USUAL_TARGET } from "../rules/pools.ts";
import { kit, type Lesson, type Pet, type Shadowrun, type Trainer } from "../state.ts";
import { natureFields, POOL_RULING, poolFields, type Schooling, schoolingIn, target } from "./inputs.ts";
import { extremeOf, startingPoint } from "./starting-point.ts";

interface Outlook {
  size: number;
  outcomes: { ready: number; late: number; never: number };
  days: Spread;
  trials?: number;
  waited?: Waited;
}

/** Its courses, queued behind its present work. A mere species stands in for an animal that has none. */
function programmeOf(
  given: Pet | undefined,
  { learner, handler }: Schooling,
  courses: CourseWork["data"][],
  world: World<Shadowrun>,
): Programme<Shadowrun> {
  const animal = given ?? ({ projects: [], revealed: {}, shadowrun: { ...learner, capacity: {} } } as unknown as Pet);
  const secret = world.sees(animal, "course") ? undefined : workOf(animal, course, world);
  const works = courses.map((data) =>
    secret && isSame(secret.data.lesson, data.lesson)
      ? { ...secret, data }
      : { kind: course, animal, handler: handler as Trainer, data },
  );
  return { animal, works, queued: true };
}

function outlookRow({ size, outcomes: { ready, never }, days }: Outlook): string[] {
  const at = (share: number): string => count(quantile(days.distribution, share) ?? 0, "day");
  return [count(size, "die", "dice"), percent(ready), percent(never), count(days.mean, "day"), at(0.5), at(0.9)];
}

function lessonRow(lesson: Lesson, terms: Terms): string[] {
  const { outcomes, spent } = courseOdds(terms, exactSolver);
  return [lessonName(lesson), capitalised(lesson.kind), count(spent?.mean ?? 0, "day"), percent(outcomes.never)];
}

/** The plan counts on a paused course going on. */
function stepsFor(
  { name: animal, projects }: Pet,
  { name: handler }: Trainer,
  lessons: Lesson[],
  target: number,
): DoCommand[] {
  const modifier = target - USUAL_TARGET;
  return [
    ...(projects.some(isPaused) ? [doing(SHARED.resume, { animal })] : []),
    ...lessons.map(({ ability, variant }) => ({
      ...doing(train, { animal, handler, ability, variant, modifier }),
      queued: true,
    })),
  ];
}

export const curriculum = kit.question({
  label: "Plan a curriculum",
  summary: "What to teach within its capacity, how long it takes, the risk of a never, and what one more die buys.",
  fields: {
    want: field
      .rows("Abilities wanted", lessonFields)
      .optional()
      .help("Most wanted first. Left empty, as many as it is sure to hold."),
    within: field.days("Within (days)", { min: 0, max: 36_500 }).optional(),
    ...poolFields,
    ...natureFields,
    target,
    ...capacityFields,
  },
  example: { pool: 5, trainability: "medium", want: "heel, attack, track" },
  answer(input, asked): OddsAnswer<keyof Outlook["outcomes"]> {
    const { animal, want, within } = input;
    const { rules, solver, world } = asked;
    const schooling = schoolingIn(input, asked);
    const { dice, handler, termsFor } = schooling;
    const { learner, capacity, underWay } = startingPoint(input, schooling, asked);
    const wanted =
      want?.map(({ ability, variant }) => (animal ? namedLesson : lessonOf)(ability, variant)) ??
      rules.entries(abilities).flatMap((one) => (!one.variant || one.usualVariant ? lessonOf(one) : []));
    const begun = underWay ? [underWay] : [];
    const room = extremeOf(capacity, want ? Math.max : Math.min);
    const { lessons, leftOut } = curriculumFor(rules, learner, room, [...begun, ...wanted]);
    if (lessons.length === 0) refuseFor(leftOut.map(({ reason }) => reason));

    const outlookWith = (size: number): Outlook => {
      const terms = lessons.map((lesson) => termsFor(lesson, size));
      const solution = solver.solve(backToBack(rules, lessons, terms));
      const { learned, never } = solution.outcomes;
      const alone = solution.spent as Spread;
      const courses = lessons.map((lesson, place) => ({ lesson, terms: terms[place] }));
      const waited = world && afterWaiting(alone, programmeOf(animal, schooling, courses, world), world);
      const won = waited?.won ?? solution.spentBy("learned");
      const outcomes = { ...byDeadline(learned, won, within), never };
      return { size, outcomes, days: waited?.days ?? alone, trials: solution.trials, waited };
    };
    const [now, better] = [outlookWith(dice.size), outlookWith(dice.size + 1)];
    const { fits } = exactSolver.once(["fits", "full"], (roller) =>
      overfilled(capacity(roller), learner.known, lessons).length > 0 ? "full" : "fits",
    ).outcomes;

    const { outcomes, days, trials } = now;
    const saved = days.mean - better.days.mean;
    const clauses = [
      `Teach ${listed(lessons.map(lessonName))} in about ${count(days.mean, "day")}`,
      within !== undefined && `${percent(outcomes.ready)} to be done within ${count(within, "day")}`,
      `with the risk of a permanent never at ${percent(outcomes.never)}`,
      fits < 1 && `if its capacity allows (${percent(fits)})`,
      want && leftOut.length > 0 && `leaving out ${listed(leftOut.map(({ lesson }) => lessonName(lesson)))}`,
    ].filter(Boolean);
    const buys = `one more die cuts the risk to ${percent(better.outcomes.never)}${saved >= 0.05 ? ` and saves ${count(saved, "day")}` : ""}`;
    const nothing = animal?.projects.length
      ? "Its present course is all that is needed."
      : "It knows all of that already.";
    const queued = animal !== undefined && animal.queue.length > 0;
    const answer: OddsAnswer<keyof typeof outcomes> = {
      summary: lessons.length > 0 ? `${clauses.join(", ")}; ${buys}.` : nothing,
      method: trials ? "simulated" : "exact",
      remainder: 0,
      outcomes,
      values: { days },
      figures: { courses: lessons.length },
      tables: [
        {
          title: "Order",
          columns: ["Ability", "Kind", "Mean time", "Never"],
          rows: lessons.map((lesson) => lessonRow(lesson, termsFor(lesson))),
        },
        {
          title: "Left out",
          columns: ["Ability", "Why"],
          rows: leftOut.map((one) => [lessonName(one.lesson), one.reason]),
        },
        {
          title: "One more die",
          columns: ["Pool", "Ready", "Never", "Mean time", "Median", "Nine in ten"],
          rows: [now, better].map(outlookRow),
        },
      ].filter(({ rows }) => rows.length > 0),
      working: textsOf([
        `${testText(dice)}, for each course.`,
        fits < 1 && `A rolled capacity holds all of it ${percent(fits)} of the time; the figures assume that it does.`,
        underWay && `Its present course, ${lessonName(underWay)}, is counted from its start, as its rolls are secret.`,
        world?.player !== undefined && "Any other course whose rolls are secret is counted from its start.",
        queued && "What is already queued for it is not counted, so the plan cannot be adopted until that is done.",
        "If a prerequisite ends in a never, the plan stops when it reaches the ability that needs it.",
        POOL_RULING,
      ]),
      ...sampled(outcomes, trials),
      adopt:
        animal && handler && !queued ? stepsFor(animal, handler, without(lessons, begun), input.target) : undefined,
    };
    return withWait(answer, now.waited);
  },
});
