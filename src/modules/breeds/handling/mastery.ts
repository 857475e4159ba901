import * as v from "valibot";
import {
  choice,
  count,
  DAY,
  field,
  figure,
  forNow,
  notReady,
  type Project,
  type Rules,
  SHARED,
  say,
  startProject,
} from "../../../kit.ts";
import { breedOf } from "../figures.ts";
import { type Beast, type Breeds, kit, OPENLY } from "../state.ts";

const MONTH = 30;
export const DAYS = { min: 1, max: 3_650 };

export function projectOf({ projects }: Beast, kind: "mastering" | "training"): Project | undefined {
  return projects.find((project) => project.kind === kind);
}

export function daysLeft({ nextAt, pausedAt }: Project, now: number): number {
  return Math.max(1, Math.ceil((nextAt - (pausedAt ?? now)) / DAY));
}

/** A palfrey needs no more than a month for anything. */
export function daysToLearn(days: number, beast: Beast, rules: Rules<Breeds>): number {
  return breedOf(beast, rules).quickToTrain ? Math.min(days, MONTH) : days;
}

/** The topic of the decision that ends the month. */
export const NEW_MASTER = "new-master";

export const nameMaster = kit.action({
  name: "name-master",
  label: "Name its master at once",
  summary: "Without the month. With nobody named, it has no master.",
  overrules: true,
  fields: { animal: kit.animal(), master: kit.handler("Master").optional() },
  run(play, { animal, master: named }) {
    animal.breeds.master = named?.id;
    play.settle(animal, NEW_MASTER);
    play.tell("master", say`${animal} answers to ${named ?? "nobody"}.`, OPENLY);
  },
});

const course = {
  schema: v.strictObject({ days: figure }),
  public: true,
  period: ({ data }: { data: { days: number } }): number => data.days * DAY,
};

export const mastering = kit.project({
  ...course,
  name: "mastering",
  next: "change of master",
  nextLabel: "Let the month pass",
  ended(play, { animal, handler }) {
    const [input, former] = [{ animal: animal.name }, animal.breeds.master && play.handler(animal.breeds.master).name];
    animal.breeds.master = handler.id;
    play.tell("master", say`${animal} now answers to ${handler}.`, { ...OPENLY, tone: "good" });
    play.ask({
      about: animal,
      topic: NEW_MASTER,
      question: say`The month is up, and ${handler} is the master of ${animal}. Does that stand?`,
      choices: [
        { label: "Keep the new master" },
        ...(animal.owner === handler.id
          ? []
          : [choice("Make them its owner too", SHARED.transfer, { ...input, to: handler.name })]),
        choice(former ? "Go back to its old master" : "Leave it with no master", nameMaster, {
          ...input,
          master: former,
        }),
      ],
      halts: true,
      public: true,
    });
  },
});

/** Its title is what is learned. Anyone may teach it, so it has no handler. */
export const training = kit.project({
  ...course,
  name: "training",
  next: "skill learned",
  nextLabel: "Let the days pass",
  ended(play, { animal, project }) {
    const { title } = project as Project;
    animal.breeds.training = [...new Set([...animal.breeds.training, title])];
    play.tell("trained", say`${animal} has learned ${title}.`, { ...OPENLY, tone: "good" });
  },
});

export const master = kit.handledAction({
  name: "master",
  label: "Become its master",
  summary: "A full month together, after which it has +2 Morale when that master is present.",
  fields: { animal: kit.animal(), handler: kit.handler("New master").optional() },
  players: true,
  offered: (animal) => !projectOf(animal, "mastering"),
  guards: (world, { animal, handler }) => [
    ...notReady(animal, handler, world),
    animal.breeds.master === handler.id && `${handler.name} is already its master.`,
    projectOf(animal, "mastering") && forNow(`${animal.name} is already getting used to a new master.`),
  ],
  run(play, { animal, handler }) {
    const days = daysToLearn(play.rulings.masteringDays, animal, play);
    startProject(play, { kind: mastering, animal, handler, data: { days } }, "A new master");
    play.tell("mastering", say`${handler} takes ${animal} in hand, until ${play.date(play.now + days * DAY)}.`, OPENLY);
  },
});

export const train = kit.action({
  name: "train",
  label: "Train",
  summary: "Whatever the GM allows, for as long as the GM says. A palfrey never needs more than a month.",
  fields: { animal: kit.animal(), what: field.name("What it learns"), days: field.days("Days", DAYS).or(MONTH) },
  offered: (animal) => !projectOf(animal, "training"),
  guards: (world, { animal }) => [
    ...notReady(animal, undefined, world),
    projectOf(animal, "training") && forNow(`${animal.name} is already in training.`),
  ],
  run(play, { animal, what, days: asked }) {
    const days = daysToLearn(asked, animal, play);
    startProject(play, { kind: training, animal, handler: undefined as never, data: { days } }, what);
    const shortened = days < asked ? ", since its breed needs no more" : "";
    play.tell("training", say`${animal} begins to learn ${what}: ${count(days, "day")}${shortened}.`, OPENLY);
  },
});
