import type { ProjectKind } from "../../campaign/contract/ruleset.ts";
import type { Play, Rules } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Project } from "../../campaign/state/records.ts";
import { DAY } from "../../campaign/state/time.ts";
import { exactSolver } from "../../odds/exact.ts";
import { commanderOf, isFriend, isTame } from "./bonds.ts";
import { courseDay, courseOutcome, FRESH, termsOf, verdict } from "./checks.ts";
import { chanceToPass, courseAnswer, setupOf } from "./forecast.ts";
import { canRetrain, freeSlots, lessonNames, lessonsField, lessonsFrom } from "./lessons.ts";
import { grantPicks, picksPerCourse, vetLessons, warn } from "./picks.ts";
import { FIGURES, figuresAreOpen, type Keeper, kit, type Pet, PROGRESS, type Valenor } from "./shape.ts";
import { vetAnimal } from "./taming.ts";

export function notFriendly(animal: Pet, handler: Keeper): string[] {
  return isFriend(animal, handler)
    ? []
    : [`${animal.name} is not friendly to ${handler.name}, who must tame it first.`];
}

export function hasMoreToLearn({ data }: Pet, rules: Rules): boolean {
  return freeSlots(data) > 0 || canRetrain(rules, data.tricks);
}

export const train = kit.action({
  label: "Teach tricks",
  summary: "A course of daily checks, at the end of which it learns new tricks.",
  fields: {
    animal: kit.animal(),
    handler: kit.handler().optional(),
    tricks: lessonsField("Tricks").optional().help("Left empty, they are chosen when the course ends."),
  },
  players: true,
  offered: (animal) => isTame(animal) && animal.projects.length === 0 && !animal.data.picks,
  form(world, { animal, handler: given }) {
    if (!animal) return {};
    const handler = world.handlerFor(animal, given ?? commanderOf(animal, world));
    const hint =
      notFriendly(animal, handler)[0] ?? courseAnswer(setupOf(animal, handler, world), world, exactSolver).summary;
    return { hint, values: { handler: handler.name }, public: FIGURES };
  },
  run(play, { animal, handler: given, tricks }) {
    const handler = play.handlerFor(animal, given ?? commanderOf(animal, play));
    const waiting = animal.data.picks ? [`First choose the tricks that ${animal.name} has already earned.`] : [];
    vetAnimal(play, animal, [...notFriendly(animal, handler), ...waiting]);
    const lessons = lessonsFrom(tricks);
    if (lessons.length === 0 && !hasMoreToLearn(animal, play))
      play.refuse(`${animal.name} knows as many tricks as it can.`, { public: figuresAreOpen(animal) });
    const overruled = vetLessons(play, animal, lessons, picksPerCourse(animal)) || undefined;
    play.start(animal, {
      kind: "course",
      title: "Training",
      handler,
      after: DAY,
      data: { ...FRESH, lessons, overruled },
    });
    const aim = lessonNames(lessons) || "something new";
    play.tell("course", say`${handler} begins to teach ${animal} ${aim}.`, { public: true });
    if (chanceToPass(termsOf("course", animal.data.creature, handler.data, play.rulings).check) === 0)
      warn(play, animal, ["No roll reaches the DC, so this course cannot end."]);
  },
});

export function endCourse(play: Play<Valenor>, animal: Pet, project: Project<Valenor>): void {
  play.finish(animal, project);
  play.tell("course-ended", say`${animal} finishes the course.`, { public: true, tone: "good" });
  grantPicks(play, animal, project);
}

export const courseProject: ProjectKind<Valenor> = {
  next: "check",
  public: true,
  step(play, animal, project) {
    const handler = play.handler(project.handler ?? "");
    const terms = termsOf("course", animal.data.creature, handler.data, play.rulings);
    if (!courseOutcome(project.data, terms)) {
      const tally = courseDay(project.data, terms, play.roller);
      const passed = tally.successes > project.data.successes;
      Object.assign(project.data, tally);
      const setback = tally === FRESH ? " That is three failures, so the course starts over." : "";
      const text = passed ? say`${animal} follows ${handler}'s lesson.` : say`${animal} is distracted.${setback}`;
      play.tell("course-check", text, verdict(passed, PROGRESS));
    }
    project.nextAt += DAY;
    if (courseOutcome(project.data, terms)) endCourse(play, animal, project);
  },
};
