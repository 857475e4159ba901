import { Refusal } from "../../basics/errors.ts";
import { capitalised, count, listed, percent } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Answer, Asked, OddsAnswer } from "../../campaign/contract/question.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import type { Roller } from "../../dice/roller.ts";
import { exactSolver } from "../../odds/exact.ts";
import type { Spread } from "../../odds/process.ts";
import { sampled } from "../../odds/sample.ts";
import { atMost, quantile, scaled } from "../../odds/spread.ts";
import { abilities, isSame, lessonName, lessonOf } from "./abilities.ts";
import { lessonColumns } from "./animals.ts";
import { capacityFields, capacityIn, overfilled, rollCapacity, slotsIn } from "./capacity.ts";
import { courseOdds, type Terms, termsOf } from "./course.ts";
import { type Curriculum, curriculumFor, type Pupil, schooling, stagesOf } from "./curriculum.ts";
import { type Dice, testText, USUAL_TARGET } from "./pools.ts";
import { diceIn, natureFields, natureIn, POOL_RULING, poolFields, target } from "./questions.ts";
import { type Capacity, kit, type Lesson, type Shadowrun } from "./shape.ts";
import { daysLeft, namedLesson } from "./training.ts";

const fields = {
  want: field
    .rows("Abilities wanted", lessonColumns)
    .optional()
    .help("Most wanted first. Left empty, as many as it is sure to hold."),
  within: field.integer("Within (days)", { min: 0, max: 36_500 }).optional(),
  ...poolFields,
  ...natureFields,
  target,
  ...capacityFields,
};
type PlanInput = Values<typeof fields>;

/** The least or the most that each figure of a capacity can be rolled. */
function extremeOf(roll: (roller: Roller) => Capacity, pick: (a: number, b: number) => number): Capacity {
  const extreme: Capacity = {};
  exactSolver.once(["rolled"], (roller) => {
    for (const [slot, most] of slotsIn(roll(roller))) extreme[slot] = pick(most, extreme[slot] ?? most);
    return "rolled";
  });
  return extreme;
}

interface Start {
  pupil: Pupil;
  /** Rolls its capacity, as far as the asker does not know it. */
  capacity(roller: Roller): Capacity;
  /** Days until a course whose end the asker knows is over. */
  wait: number;
  /** A course under way whose rolls are hidden from the asker, and which is therefore counted in full. */
  underWay?: Lesson;
}

/** Where the plan starts from, by what the asker is allowed to know. */
function startOf(input: PlanInput, { rules, world }: Asked<Shadowrun>): Start {
  const { animal } = input;
  const nature = natureIn(input);
  const given = { ...(animal && world?.sees(animal, "capacity") ? animal.data.capacity : {}), ...capacityIn(input) };
  const capacity = (roller: Roller): Capacity => rollCapacity(nature.trainability, given, rules.rulings, roller);
  const lists = { known: [...(animal?.data.known ?? [])], never: [...(animal?.data.never ?? [])] };
  const pupil = { nature, ...lists, capacity: extremeOf(capacity, input.want ? Math.max : Math.min) };
  const course = animal?.projects[0];
  if (!animal || !world || !course) return { pupil, capacity, wait: 0 };
  if (!world.sees(animal, "course")) return { pupil, capacity, wait: 0, underWay: course.data.lesson };
  lists[course.data.learns ? "known" : "never"].push(course.data.lesson);
  return { pupil, capacity, wait: daysLeft(course, world) };
}

function wantedIn({ want, animal }: PlanInput, rules: Rules): Lesson[] {
  if (want) return want.map(({ ability, variant }) => (animal ? namedLesson : lessonOf)(ability, variant));
  const plain = rules.entries(abilities).filter(({ variant, usualVariant }) => !variant || usualVariant);
  return plain.map((ability) => lessonOf(ability));
}

interface Outlook {
  outcomes: { ready: number; late: number; never: number };
  days: Spread;
  trials?: number;
}

function rowOf(label: string, { outcomes, days }: Outlook): (string | number)[] {
  const at = (share: number): string => count(quantile(days.distribution, share) ?? 0, "day");
  return [label, percent(outcomes.ready), percent(outcomes.never), count(days.mean, "day"), at(0.5), at(0.9)];
}

function tablesOf(
  { lessons, leftOut }: Curriculum,
  termsFor: (lesson: Lesson) => Terms,
): NonNullable<Answer["tables"]> {
  const rows = lessons.map((lesson) => {
    const { outcomes, spent } = courseOdds(termsFor(lesson), exactSolver);
    return [lessonName(lesson), capitalised(lesson.kind), count(spent?.mean ?? 0, "day"), percent(outcomes.never)];
  });
  return [
    { title: "Order", columns: ["Ability", "Kind", "Mean time", "Never"], rows },
    {
      title: "Left out",
      columns: ["Ability", "Why"],
      rows: leftOut.map(({ lesson, reason }) => [lessonName(lesson), reason]),
    },
  ].filter((roller) => roller.rows.length > 0);
}

export const curriculum = kit.question({
  label: "Plan a curriculum",
  summary:
    "What to teach within its capacity, how long it takes, the risk of a never, and what one more die would buy.",
  fields,
  example: { pool: 5, trainability: "medium", want: "heel, attack, track" },
  public: true,
  answer(input, asked): OddsAnswer<"ready" | "late" | "never"> {
    const { rules, solver } = asked;
    const { animal, within } = input;
    const { pupil, capacity, wait, underWay } = startOf(input, asked);
    const { dice, handler } = diceIn(input, "training", asked);
    const plan = curriculumFor(rules, pupil, [...(underWay ? [underWay] : []), ...wantedIn(input, rules)]);
    const { lessons, leftOut } = plan;
    if (lessons.length === 0 && leftOut.length > 0)
      throw new Refusal([...new Set(leftOut.map(({ reason }) => reason))], true);

    const termsWith =
      (pool: Dice) =>
      (lesson: Lesson): Terms =>
        termsOf(pupil.nature.trainability, lesson.kind, pool, rules.rulings, input.target);
    const outlookWith = (pool: Dice): Outlook => {
      const solution = solver.solve(schooling(stagesOf(rules, lessons, termsWith(pool))));
      const { learned, never } = solution.outcomes;
      const ready =
        within === undefined ? learned : Math.min(learned, atMost(solution.spentBy("learned"), within - wait));
      const late = learned - ready < 1e-12 ? 0 : learned - ready;
      return {
        outcomes: { ready, late, never },
        days: scaled(solution.spent as Spread, 1, wait),
        trials: solution.trials,
      };
    };
    const [now, better] = [outlookWith(dice), outlookWith({ ...dice, size: dice.size + 1 })];
    const { fits } = exactSolver.once(["fits", "full"], (roller) =>
      overfilled(capacity(roller), pupil.known, lessons).length > 0 ? "full" : "fits",
    ).outcomes;

    const { outcomes, days, trials } = now;
    const saved = days.mean - better.days.mean;
    const clauses = [
      `Teach ${listed(lessons.map(lessonName))} in about ${count(days.mean, "day")}`,
      within !== undefined && `${percent(outcomes.ready)} to be done within ${count(within, "day")}`,
      `with the risk of a permanent never at ${percent(outcomes.never)}`,
      fits < 1 && `if its capacity allows (${percent(fits)})`,
      input.want && leftOut.length > 0 && `leaving out ${listed(leftOut.map(({ lesson }) => lessonName(lesson)))}`,
    ];
    const buys = `one more die cuts the risk to ${percent(better.outcomes.never)}${saved >= 0.05 ? ` and saves ${count(saved, "day")}` : ""}`;
    const toStart = lessons.filter((lesson) => !underWay || !isSame(lesson, underWay));
    const modifier = input.target - USUAL_TARGET;
    const nothing =
      wait > 0
        ? `Its present course, which ends in ${count(wait, "day")}, is all that is needed.`
        : "It knows all of that already.";
    return {
      summary: lessons.length > 0 ? `${clauses.filter(Boolean).join(", ")}; ${buys}.` : nothing,
      method: trials ? "simulated" : "exact",
      remainder: 0,
      outcomes,
      values: { days },
      figures: { courses: lessons.length },
      tables: [
        ...tablesOf(plan, termsWith(dice)),
        {
          title: "One more die",
          columns: ["Pool", "Ready", "Never", "Mean time", "Median", "Nine in ten"],
          rows: [rowOf(count(dice.size, "die", "dice"), now), rowOf(count(dice.size + 1, "die", "dice"), better)],
        },
      ],
      working: [
        `${testText(dice, input.target)}, for each course.`,
        ...(fits < 1
          ? [`A rolled capacity holds all of it ${percent(fits)} of the time; the other figures assume that it does.`]
          : []),
        ...(underWay
          ? [`Its present course, ${lessonName(underWay)}, is counted from its start, as its rolls are secret.`]
          : []),
        ...(animal?.queue.length ? ["What is already queued for it is not counted, and would come first."] : []),
        "If a prerequisite ends in a never, the plan stops when it reaches the ability that needs it.",
        POOL_RULING,
      ],
      ...sampled(outcomes, trials),
      ...(animal &&
        handler && {
          adopt: toStart.map(({ ability, variant }) => ({
            ...doing("train", { animal: animal.name, handler: handler.name, ability, variant, modifier }),
            queued: true,
          })),
        }),
    };
  },
});
