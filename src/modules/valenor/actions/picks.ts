import { choice, count, field, InputError, say, type Work } from "../../../kit.ts";
import { proficiencyAt } from "../../fifth-edition/figures.ts";
import { trainingOf } from "../bonds.ts";
import * as learning from "../rules/lessons.ts";
import type { Animal, Handler, Lesson, Play, Progress, Valenor } from "../state.ts";
import { FIGURES, kit } from "../state.ts";

export function warn(play: Play, animal: Animal, warnings: readonly string[]): void {
  for (const warning of warnings) play.tell("caution", say`${animal}: ${warning}`, { public: FIGURES, tone: "warn" });
}

export function proficiencyOf(handler: Handler | undefined): number {
  return proficiencyAt(handler?.fifthEdition.level ?? 1);
}

function learn(play: Play, animal: Animal, lessons: readonly Lesson[], proficiency: number): void {
  const { known, taught, warnings } = learning.teaching(play, animal, lessons, proficiency);
  if (taught.length === 0) return;
  animal.valenor.tricks = known;
  const text = say`${animal} learns ${learning.lessonNames(taught)}.`;
  play.tell("learned", text, { public: true, tone: "good", badge: "learned" });
  warn(play, animal, warnings);
}

/** Leaves it with so many picks, and asks what they are for. */
export function setPicks(play: Play, animal: Animal, left: number, proficiency: number = 0): void {
  animal.valenor.picks = left > 0 ? { count: left, proficiency } : undefined;
  play.settle(animal, chooseTricks.name);
  if (left <= 0) return;
  const tricks = learning.usualLessons(play, animal, left);
  const usual = tricks.length > 0 ? { tricks } : { forgo: true };
  play.ask({
    about: animal,
    topic: chooseTricks.name,
    question: say`${animal} is ready to learn ${count(left, "trick")}. Which?`,
    choices: [
      choice(learning.lessonNames(tricks) || "None", chooseTricks, { animal: animal.name, ...usual }),
      choice("Choose", chooseTricks, { animal: animal.name }, { form: true }),
    ],
    public: true,
  });
}

/** At the end of a taming or a course: teaches the tricks that were named, and asks about the picks left. */
export function grantPicks(play: Play, { animal, handler, data }: Work<Valenor, Progress>): void {
  const { tricks, picks } = animal.valenor;
  // Its tricks may have been set since these were named, so a route that was to be replaced may be gone.
  const lessons = data.lessons.map((lesson) =>
    tricks.some(({ detail }) => learning.sameName(detail, lesson.replaces))
      ? lesson
      : { ...lesson, replaces: undefined },
  );
  const objections = data.overruled ? [] : learning.teaching(play, animal, lessons).reasons;
  const taught = objections.length === 0 ? lessons : [];
  warn(play, animal, objections);
  learn(play, animal, taught, proficiencyOf(handler));
  const ofUse = taught.length === 0 ? learning.hasMoreToLearn(play, animal) : learning.freeSlots(animal) > 0;
  const left = learning.picksPerCourse(animal) + (picks?.count ?? 0) - taught.length;
  setPicks(play, animal, ofUse ? left : 0, proficiencyOf(handler));
}

export const chooseTricks = kit.action({
  name: "choose-tricks",
  label: "Choose tricks",
  summary: "Spend the picks that it has earned, or name the tricks that its taming or course is to teach.",
  fields: {
    animal: kit.animal(),
    tricks: learning.lessonsField("Tricks").optional(),
    forgo: field.flag("Give up the picks that are left").advanced(),
  },
  players: true,
  offered: (animal) => animal.valenor.picks !== undefined || trainingOf(animal) !== undefined,
  guards: (world, { animal, tricks }) => [
    !animal.valenor.picks && !trainingOf(animal) && `${animal.name} has no picks. A taming or a course earns them.`,
    ...learning.objectionsTo(world, animal, learning.lessonsFrom(tricks), animal.valenor.picks?.count),
  ],
  run(play, { animal, tricks, forgo }) {
    const lessons = learning.lessonsFrom(tricks);
    if (lessons.length === 0 && !forgo) throw new InputError("Name at least one trick.", "tricks");
    const { picks } = animal.valenor;
    const project = trainingOf(animal);
    if (!picks && project) {
      Object.assign(project.data, learning.aimOf(play, animal, lessons));
      const aim = learning.lessonNames(lessons) || "whatever is chosen later";
      play.tell("aim", say`${animal} is to learn ${aim}.`, { public: true });
      return;
    }
    const proficiency = picks?.proficiency ?? proficiencyOf(play.ownerOf(animal));
    learn(play, animal, lessons, proficiency);
    if (forgo) play.tell("forgone", say`${animal} learns no more this time.`, { public: true });
    const done = forgo || learning.freeSlots(animal) === 0;
    setPicks(play, animal, done ? 0 : (picks?.count ?? 0) - lessons.length, proficiency);
  },
});
