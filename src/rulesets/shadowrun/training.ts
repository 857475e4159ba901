import { InputError } from "../../basics/errors.ts";
import { count, percent } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { ProjectKind } from "../../campaign/contract/ruleset.ts";
import type { Play, World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Project } from "../../campaign/state/records.ts";
import { DAY } from "../../campaign/state/time.ts";
import { exactSolver } from "../../odds/exact.ts";
import { type Ability, abilities, isSame, lessonName, lessonOf, variantField } from "./abilities.ts";
import { overfilled, roomText } from "./capacity.ts";
import { barsByNature, barsBySchooling, courseOdds, HOURS_A_DAY, rollCourse, type Terms, termsOf } from "./course.ts";
import { diceOf, kindsOf, testText } from "./pools.ts";
import { COURSE, type Critter, type Kind, kit, type Lesson, type Shadowrun, type Trainer } from "./shape.ts";

export const modifier = field
  .integer("Target modifier", { min: -20, max: 50 })
  .or(0)
  .help("The GM's, added to the target number.");

/** A lesson that can be taught or recorded, which needs its variant if the ability has them. */
export function namedLesson(ability: Ability, variant: string | undefined): Lesson {
  const lesson = lessonOf(ability, variant);
  if (variant && !ability.variant) throw new InputError(`${ability.name} has no variants.`, "variant");
  if (ability.variant && !lesson.variant)
    throw new InputError(
      `${ability.name} is learned once for each ${ability.variant}. Say which (variant).`,
      "variant",
    );
  return lesson;
}

export function termsFor(
  animal: Critter,
  handler: Trainer,
  kind: Kind,
  world: World<Shadowrun>,
  gm: number = 0,
): Terms {
  return termsOf(animal.data.trainability, kind, diceOf(handler.data, "training", kindsOf(animal), gm), world.rulings);
}

export function daysLeft({ nextAt, pausedAt }: Project<Shadowrun>, world: World<Shadowrun>): number {
  return Math.max(0, Math.ceil((nextAt - (pausedAt ?? world.now)) / DAY));
}

/** The same whatever the course's length, so players may see it. */
export function daysWorked(project: Project<Shadowrun>, world: World<Shadowrun>): number {
  return Math.max(0, project.data.days - daysLeft(project, world));
}

export function pupilsOf({ id }: Trainer, world: World<Shadowrun>): Critter[] {
  return world.animals(({ projects }) =>
    projects.some(({ handler, pausedAt }) => handler === id && pausedAt === undefined),
  );
}

function openReasons(animal: Critter, ability: Ability, lesson: Lesson): string[] {
  const [course] = animal.projects;
  return [
    ...barsByNature(ability, animal.data),
    ...barsBySchooling(ability, lesson, animal.data),
    ...(course
      ? [`${animal.name} takes one course at a time, and would have to give up ${lessonName(course.data.lesson)}.`]
      : []),
  ];
}

export function endCourse(play: Play<Shadowrun>, animal: Critter, project: Project<Shadowrun>): void {
  const { lesson, learns } = project.data;
  const { data } = animal;
  play.finish(animal, project);
  data.never = data.never.filter((other) => !isSame(other, lesson));
  if (!data.known.some((other) => isSame(other, lesson))) data[learns ? "known" : "never"].push(lesson);
  const name = lessonName(lesson);
  if (learns)
    play.tell("learned", say`${animal} has learned ${name}.`, { public: true, tone: "good", badge: "learned" });
  else
    play.tell("never", say`${animal} cannot get the hang of ${name}, and never will.`, {
      public: true,
      tone: "bad",
      badge: "never",
    });
}

export const train = kit.action({
  label: "Train",
  summary: "Two hours a day until it learns one ability. How long, and whether it ever will, is rolled now in secret.",
  fields: {
    animal: kit.animal(),
    ability: abilities.field("Ability"),
    variant: variantField,
    handler: kit.handler().optional(),
    modifier,
  },
  offered: ({ data, projects }) => data.trainability !== "none" && projects.length === 0,
  form(world, { animal, ability, variant, handler: given, modifier: gm }) {
    if (!animal) return {};
    const options = world.entries(abilities).map((one) => {
      const [reason] = [
        ...barsByNature(one, animal.data),
        ...barsBySchooling(one, lessonOf(one, variant), animal.data),
      ];
      return { value: one.name, label: one.name, note: reason ?? one.effect, barred: reason !== undefined };
    });
    const handler = given ?? world.ownerOf(animal);
    const help = { options: { ability: options }, values: { handler: handler?.name }, public: true };
    if (!ability || !handler) return help;
    const { outcomes, spent } = courseOdds(termsFor(animal, handler, ability.kind, world, gm), exactSolver);
    const test = testText(diceOf(handler.data, "training", kindsOf(animal), gm));
    const odds = `${percent(outcomes.learned)} to learn it, in about ${count(spent?.mean ?? 0, "day")}; otherwise it never can`;
    return { ...help, hint: openReasons(animal, ability, lessonOf(ability, variant)).join(" ") || `${test}: ${odds}.` };
  },
  run(play, { animal, ability, variant, handler: given, modifier: gm }) {
    const handler = play.handlerFor(animal, given);
    const lesson = namedLesson(ability, variant);
    const { capacity, known } = animal.data;
    play.refuse(openReasons(animal, ability, lesson), { public: true });
    play.refuse(
      overfilled(capacity, known, [lesson]).map(
        (slot) => `${animal.name} has a capacity of ${roomText(slot, capacity[slot] ?? 0)}, and no room for more.`,
      ),
    );

    for (const displaced of animal.projects) {
      play.finish(animal, displaced);
      const text = say`${animal}'s course in ${lessonName(displaced.data.lesson)} ends unfinished.`;
      play.tell("displaced", text, { public: true, tone: "warn" });
    }

    const terms = termsFor(animal, handler, lesson.kind, play, gm);
    const { weeks, successes, days } = rollCourse(terms, play.roller);
    const data = { lesson, days, learns: successes > 0, target: terms.pool.target };
    const title = `Learning ${lessonName(lesson)}`;
    const project = play.start(animal, { kind: "course", title, handler, after: days * DAY, data });
    const secret = data.learns
      ? `${count(weeks, "week")} over ${count(successes, "success", "successes")}: it will take ${count(days, "day")}.`
      : `No successes: after ${count(days, "day")} it will be plain that it can never learn this.`;
    play.tell("course", say`${handler} begins to teach ${animal} ${lessonName(lesson)}.`, {
      public: true,
      aside: { text: secret, public: COURSE },
    });
    if (days === 0) endCourse(play, animal, project);

    const hours = pupilsOf(handler, play).length * HOURS_A_DAY;
    if (hours > play.rulings.workingHours)
      play.tell("overworked", say`${handler}'s courses now take ${hours} hours a day.`, { tone: "warn" });
  },
});

export const missDays = kit.action({
  label: "Miss a day",
  summary: "A day without its two hours does not count toward the course.",
  fields: { animal: kit.animal(), days: field.integer("Days missed", { min: 1, max: 3_650 }).or(1) },
  players: true,
  offered: ({ projects }) => projects.length > 0,
  run(play, { animal, days }) {
    const [course] = animal.projects;
    if (!course) throw new InputError(`${animal.name} is not on a course.`, "animal");
    course.nextAt += days * DAY;
    play.tell("missed", say`${animal} misses ${count(days, "day")} of training.`, { public: true, tone: "warn" });
  },
});

export const courseProject: ProjectKind<Shadowrun> = {
  next: "last day",
  public: COURSE,
  step: endCourse,
};
