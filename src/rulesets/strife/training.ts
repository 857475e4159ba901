import { capitalised, count, fold } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Action, ProjectKind } from "../../campaign/contract/ruleset.ts";
import type { World } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import { WEEK } from "../../campaign/state/time.ts";
import { awaitsRoll } from "./control.ts";
import { begin, effortFields, effortForm, hopelessness } from "./efforts.ts";
import { isWild, knows, reasons, trainingObstacles } from "./obstacles.ts";
import { trainingWeek, winsNeeded } from "./roll-offs.ts";
import { type Beast, kit, type Strife } from "./shape.ts";
import { termsOf, trainerOf } from "./terms.ts";

export const FIRST_SET = "Basic commands";
const RIDDEN = /\b(ride|riding|ridden|mount|mounted|saddle)\b/i;
const SUGGESTED_SETS = [
  FIRST_SET,
  "Attack",
  "Guarding",
  "Hunting",
  "Pack carrying",
  "Sport",
  "Riding",
  "Combat riding",
];

export const setField = field.text("Command set", { suggestions: SUGGESTED_SETS });

/** One of the suggested names where it is one, so that "riding" and "Riding" are the same set. */
export function setNamed(name: string): string {
  return SUGGESTED_SETS.find((known) => fold(known) === fold(name)) ?? capitalised(name);
}

export const trainingProject: ProjectKind<Strife> = {
  next: "roll-off",
  public: true,
  step(play, animal, project) {
    const { data } = project;
    const { set = FIRST_SET } = data;
    const terms = termsOf(project, animal, play);
    const handler = trainerOf(project, play);
    if (data.won < terms.needed) {
      const won = trainingWeek(data.won, terms, play.roller);
      const gained = won > data.won;
      const text = gained
        ? say`${animal} comes on well with ${handler}: ${won} of ${count(terms.needed, "week")}.`
        : say`${animal} learns nothing from ${handler} this week, and forgets nothing.`;
      play.tell("week", text, {
        public: true,
        tone: gained ? "good" : "plain",
        badge: gained ? "success" : "no progress",
        aside: hopelessness(project, animal, play),
      });
      Object.assign(data, { won, spent: data.spent + 1 });
      project.nextAt += WEEK;
    }
    if (data.won < terms.needed) return;
    if (!knows(animal, set)) animal.data.sets.push(set);
    play.finish(animal, project);
    play.tell("trained", say`${animal} is trained: ${set}.`, { public: true, tone: "good" });
  },
};

function learningOnTheRoad(world: World<Strife>, paused?: boolean): Beast[] {
  return world.animals(
    (animal) =>
      animal.projects.some(
        ({ kind, pausedAt }) => kind === "training" && (paused === undefined || paused === (pausedAt !== undefined)),
      ) && world.placeOf(animal).routine === "party",
  );
}

export const trainingActions: Record<string, Action<Strife>> = {
  train: kit.action({
    label: "Train",
    summary: "One command set: a roll-off each week, until Threat + 1 weeks are won.",
    fields: {
      ...effortFields,
      set: setField.or(FIRST_SET).help("Commands that differ much from those it knows need a course of their own."),
      riding: field
        .flag("It is ridden in this set")
        .advanced()
        .help("A set named for riding, or as mounted, always is."),
    },
    offered: (animal) => !isWild(animal) && animal.projects.length === 0,
    form: (world, input) => effortForm("training", world, input),
    run(play, { animal, method, handler: given, ...course }) {
      const handler = play.handlerFor(animal, given);
      const set = setNamed(course.set);
      const riding = course.riding || RIDDEN.test(set);
      const obstacles = trainingObstacles(animal, handler, { set, riding }, play);
      const title = `Training in ${set}`;
      const project = begin(play, animal, handler, { work: "training", title, method, obstacles, set });
      const weeks = count(winsNeeded(animal.data.threat), "week");
      const text = say`${handler} begins to teach ${animal} ${set}, by ${capitalised(method)}: ${weeks} at the least.`;
      play.tell("training", text, { public: true, aside: hopelessness(project, animal, play) });
    },
  }),

  "spare-time": kit.action({
    label: "Spare time on the road",
    summary: "Courses of animals that travel with the party go on only while the GM sees time enough for them.",
    fields: { enough: field.choice("Time enough to train", ["yes", "no"]) },
    available: (world) => learningOnTheRoad(world).length > 0,
    run(play, { enough }) {
      const resuming = enough === "yes";
      const animals = learningOnTheRoad(play, resuming).map(({ name }) => name);
      play.tell("spare-time", say`The road leaves ${resuming ? "time enough" : "no time"} for training.`, {
        public: true,
      });
      if (animals.length > 0) play.run(resuming ? "resume" : "pause", { animal: animals, project: "training" });
    },
  }),

  command: kit.action({
    label: "Give a command",
    summary: "A trained animal that is under control obeys without a roll.",
    players: true,
    fields: {
      animal: kit.animal(),
      set: setField.optional().help("Left empty, any that it knows."),
      order: field.text("The order").optional(),
    },
    offered: ({ data }) => data.sets.length > 0,
    form: (_, { animal }) => ({
      public: true,
      options: animal && { set: animal.data.sets.map((value) => ({ value, label: value })) },
    }),
    run(play, { animal, set, order }) {
      const { name, data } = animal;
      const trained = data.sets.length > 0;
      play.refuse(
        reasons(
          !trained && `${name} is untrained, and follows no command at all.`,
          trained && set !== undefined && !knows(animal, set) && `${name} has not been trained in ${setNamed(set)}.`,
          trained && !data.control && `Nobody has declared a method of controlling ${name}.`,
          data.loose && `${name} is out of control.`,
          !data.loose && awaitsRoll(animal, play) && `A control roll is due for ${name}. Make it, or waive it, first.`,
        ),
        { public: true },
      );
      const what = order ?? (set && setNamed(set));
      play.tell("command", say`${animal} obeys${what ? `: ${what}` : ""}.`, { public: true, tone: "good" });
    },
  }),
};
