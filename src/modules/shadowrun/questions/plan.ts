import {
  atMost,
  capitalised,
  count,
  type DoCommand,
  doing,
  exactSolver,
  field,
  isPaused,
  listed,
  type OddsAnswer,
  percent,
  quantile,
  refuseFor,
  SHARED,
  type Spread,
  sampled,
  scaled,
} from "../../../kit.ts";
import { train } from "../actions/training.ts";
import { abilities } from "../rules/abilities.ts";
import { capacityFields, overfilled } from "../rules/capacity.ts";
import { courseOdds, type Terms } from "../rules/course.ts";
import { backToBack, curriculumFor } from "../rules/curriculum.ts";
import { lessonFields, lessonName, lessonOf, namedLesson, without } from "../rules/lessons.ts";
import { testText, USUAL_TARGET } from "../rules/pools.ts";
import { kit, type Lesson, type Pet, type Trainer } from "../state.ts";
import { natureFields, POOL_RULING, poolFields, schoolingIn, target } from "./inputs.ts";
import { extremeOf, startingPoint, takesTurns } from "./starting-point.ts";

interface Outlook {
  size: number;
  outcomes: { ready: number; late: number; never: number };
  days: Spread;
  trials?: number;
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
    const { learner, capacity, wait, underWay } = startingPoint(input, schooling, asked);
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
      const ready =
        within === undefined ? learned : Math.min(learned, atMost(solution.spentBy("learned"), within - wait));
      const outcomes = { ready, late: learned - ready < 1e-12 ? 0 : learned - ready, never };
      return { size, outcomes, days: scaled(solution.spent as Spread, 1, wait), trials: solution.trials };
    };
    const [now, better] = [outlookWith(dice.size), outlookWith(dice.size + 1)];
    const { fits } = exactSolver.once(["fits", "full"], (roller) =>
      overfilled(capacity(roller), learner.known, lessons).length > 0 ? "full" : "fits",
    ).outcomes;

    const { outcomes, days, trials } = now;
    const saved = days.mean - better.days.mean;
    const crowded = world !== undefined && lessons.length > 1 && takesTurns(animal, handler, world);
    const clauses = [
      `Teach ${listed(lessons.map(lessonName))} in ${crowded ? "no less than " : ""}about ${count(days.mean, "day")}`,
      within !== undefined &&
        `${crowded ? "at best " : ""}${percent(outcomes.ready)} to be done within ${count(within, "day")}`,
      `with the risk of a permanent never at ${percent(outcomes.never)}`,
      fits < 1 && `if its capacity allows (${percent(fits)})`,
      want && leftOut.length > 0 && `leaving out ${listed(leftOut.map(({ lesson }) => lessonName(lesson)))}`,
    ].filter(Boolean);
    const buys = `one more die cuts the risk to ${percent(better.outcomes.never)}${saved >= 0.05 ? ` and saves ${count(saved, "day")}` : ""}`;
    const nothing = animal?.projects.length
      ? "Its present course is all that is needed."
      : "It knows all of that already.";
    const queued = animal !== undefined && animal.queue.length > 0;
    return {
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
      working: [
        `${testText(dice)}, for each course.`,
        wait > 0 && `It waits ${count(wait, "day")} first, for courses that are under way.`,
        crowded && "Courses queued for the trainer's other animals may come between these, and are not counted.",
        fits < 1 && `A rolled capacity holds all of it ${percent(fits)} of the time; the figures assume that it does.`,
        underWay && `Its present course, ${lessonName(underWay)}, is counted from its start, as its rolls are secret.`,
        world?.player !== undefined && "A wait for its trainer's other courses is not counted while they are secret.",
        queued && "What is already queued for it is not counted, so the plan cannot be adopted until that is done.",
        "If a prerequisite ends in a never, the plan stops when it reaches the ability that needs it.",
        POOL_RULING,
      ].filter((line) => typeof line === "string"),
      ...sampled(outcomes, trials),
      adopt:
        animal && handler && !queued ? stepsFor(animal, handler, without(lessons, begun), input.target) : undefined,
    };
  },
});
