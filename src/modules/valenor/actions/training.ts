import {
  chanceOf,
  dropProject,
  type FormHelp,
  forNow,
  notReady,
  type Reasons,
  say,
  startProject,
} from "../../../kit.ts";
import { askDiet } from "../../fifth-edition/feeding.ts";
import { notKnown } from "../../fifth-edition/figures.ts";
import { boundAs } from "../../fifth-edition/in-play.ts";
import { attitudeOf, failedChecks, feelings, friendIn, isTame, notFriendly, type Pair } from "../bonds.ts";
import { answerFor, setupOf } from "../forecast.ts";
import { type Stage, termsOf } from "../rules/checks.ts";
import { eligibilityOf } from "../rules/eligibility.ts";
import { aimOf, hasMoreToLearn, lessonNames, lessonsField, lessonsFrom, objectionsTo } from "../rules/lessons.ts";
import { type Animal, type Handler, kit, type Lesson, type Play, pair, type World } from "../state.ts";
import { warn } from "./picks.ts";
import { newWork, workUnderWay } from "./projects.ts";

/** What stands in the way of a taming and a course alike. */
function obstacles(world: World, animal: Animal, handler: Handler, lessons: Lesson[]): Reasons {
  const { objections, missing } = eligibilityOf(animal);
  const [project] = animal.projects;
  const ofLessons = missing.length > 0 ? [] : objectionsTo(world, animal, lessons);
  return [
    ...objections.map(({ reason }) => reason),
    ...notReady(animal, handler, world),
    project && forNow(`${animal.name} is busy (${project.title.toLowerCase()}). Finish or abandon that first.`),
    // A trick that it has yet to pick may be the one that these need.
    ...(animal.valenor.picks ? ofLessons.map(forNow) : ofLessons),
  ];
}

/** What a taming and a course share. `handlerOf` is who does it if nobody is named. */
function starting(stage: Stage, handlerOf: (world: World, pair: Pair) => Handler) {
  return {
    players: true,
    handlerOf,
    form(world: World, { animal, handler: given }: Partial<Pair>): FormHelp {
      if (!animal) return {};
      const handler = handlerOf(world, { animal, handler: given });
      const hint = world.ifKnown(animal, (known, seen) => answerFor(stage, setupOf(known, handler, seen)).summary);
      return { values: { handler: handler.name }, hint };
    },
    starts: (world: World, { animal, handler }: Required<Pair>) => newWork(stage, animal, handler, world),
  };
}

/** Whatever the guards still find here, the GM has overruled. An overrule of its kind holds from now on. */
function begin(play: Play, stage: Stage, animal: Animal, handler: Handler, lessons: Lesson[]): void {
  const { objections, missing } = eligibilityOf(animal);
  if (missing.length > 0) throw notKnown(animal.fifthEdition.creature, missing);
  if (objections.length > 0) animal.valenor.excused = true;
  const displaced = workUnderWay(animal, play);
  if (displaced) {
    dropProject(displaced);
    const text = say`${displaced.handler}'s ${displaced.project.title.toLowerCase()} of ${animal} ends unfinished.`;
    play.tell("displaced", text, { public: true, tone: "warn" });
  }
  const work = newWork(stage, animal, handler, play);
  Object.assign(work.data, aimOf(play, animal, lessons));
  startProject(play, work, stage === "taming" ? "Taming" : "Training");
  if (stage === "taming") failedChecks.change(animal, handler.id, { failures: work.data.failures });
  askDiet(play, animal);
}

export const tame = kit.handledAction({
  name: "tame",
  label: "Tame",
  summary: "One Animal Handling check each workweek, until it is friendly or has turned hostile.",
  fields: {
    ...pair,
    tricks: lessonsField("First tricks").optional().help("Left empty, they are chosen once it is tame."),
  },
  ...starting("taming", (world, { animal, handler }) => world.handlerFor(animal, handler)),
  offered: (animal, world) =>
    animal.projects.length === 0 &&
    !boundAs(animal) &&
    (!isTame(animal) || world.handlers().some((handler) => attitudeOf(animal, handler) === "indifferent")),
  guards(world, { animal, handler, tricks }) {
    const attitude = attitudeOf(animal, handler);
    return [
      attitude === "friendly" && `${animal.name} is already friendly to ${handler.name}.`,
      attitude === "hostile" && `${animal.name} is hostile to ${handler.name}, who can never tame it.`,
      ...obstacles(world, animal, handler, lessonsFrom(tricks)),
    ];
  },
  run(play, { animal, handler, tricks }) {
    const { warnings } = eligibilityOf(animal);
    begin(play, "taming", animal, handler, lessonsFrom(tricks));
    feelings.change(animal, handler.id, { attitude: "indifferent" });
    if (!animal.owner || attitudeOf(animal, { id: animal.owner }) === "hostile") animal.owner = handler.id;
    play.tell("taming", say`${handler} sets out to tame ${animal}.`, { public: true });
    warn(play, animal, warnings);
  },
});

export const train = kit.handledAction({
  name: "train",
  label: "Teach tricks",
  summary: "A course of daily checks, at the end of which it learns new tricks.",
  fields: {
    ...pair,
    tricks: lessonsField("Tricks").optional().help("Left empty, they are chosen when the course ends."),
  },
  ...starting("course", friendIn),
  offered: (animal) => isTame(animal) && animal.projects.length === 0 && !animal.valenor.picks,
  guards: (world, { animal, handler, tricks = [] }) => [
    notFriendly(animal, handler),
    animal.valenor.picks && forNow(`First choose the tricks that ${animal.name} has already earned.`),
    ...obstacles(world, animal, handler, lessonsFrom(tricks)),
    tricks.length === 0 && !hasMoreToLearn(world, animal) && `${animal.name} knows as many tricks as it can.`,
  ],
  run(play, { animal, handler, tricks }) {
    const lessons = lessonsFrom(tricks);
    begin(play, "course", animal, handler, lessons);
    const aim = lessonNames(lessons) || "something new";
    play.tell("course", say`${handler} begins to teach ${animal} ${aim}.`, { public: true });
    if (chanceOf(termsOf("course", animal, handler.valenor, play).check) === 0)
      warn(play, animal, ["No roll reaches the DC, so this course cannot end."]);
  },
});
