import { count } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { ProjectKind } from "../../campaign/contract/ruleset.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import { say } from "../../campaign/state/phrase.ts";
import type { Choice, Project } from "../../campaign/state/records.ts";
import { DAY } from "../../campaign/state/time.ts";
import { breedOf } from "./figures.ts";
import { areParted } from "./party.ts";
import { type Beast, kit, OPENLY, type Osr } from "./shape.ts";

const MONTH = 30;
/** The topic of the decision that ends the month. */
export const NEW_MASTER = "new-master";

export function daysLeft({ nextAt, pausedAt }: Project<Osr>, now: number): number {
  return Math.max(1, Math.ceil((nextAt - (pausedAt ?? now)) / DAY));
}

/** A palfrey needs no more than a month for anything. */
export function daysToLearn(days: number, beast: Beast, rules: Rules<Osr>): number {
  return breedOf(beast, rules).quickToTrain ? Math.min(days, MONTH) : days;
}

const master = kit.action({
  label: "Become its master",
  summary: "A full month together, after which it has +2 Morale when that master is present.",
  fields: { animal: kit.animal(), handler: kit.handler("New master").optional() },
  players: true,
  offered: ({ projects }) => !projects.some(({ kind }) => kind === "mastering"),
  run(play, { animal, handler: given }) {
    const handler = play.handlerFor(animal, given);
    if (animal.data.master === handler.id) play.refuse(`${handler.name} is already its master.`, OPENLY);
    if (animal.projects.some(({ kind }) => kind === "mastering"))
      play.refuse(`${animal.name} is already getting used to a new master.`, OPENLY);
    if (areParted(animal, handler, play))
      play.refuse(
        `The month must be spent together, and the journey parts ${handler.name} from ${animal.name}.`,
        OPENLY,
      );
    const after = daysToLearn(play.rulings.masteringDays, animal, play) * DAY;
    play.start(animal, { kind: "mastering", title: "A new master", handler, after, data: {} });
    play.tell("mastering", say`${handler} takes ${animal} in hand, until ${play.date(play.now + after)}.`, OPENLY);
  },
});

const nameMaster = kit.action({
  label: "Name its master at once",
  summary: "Without the month. With nobody named, it has no master.",
  overrules: true,
  fields: { animal: kit.animal(), master: kit.handler("Master").optional() },
  run(play, { animal, master: named }) {
    animal.data.master = named?.id;
    play.settle(animal, NEW_MASTER);
    play.tell("master", say`${animal} answers to ${named ?? "nobody"}.`, OPENLY);
  },
});

const train = kit.action({
  label: "Train",
  summary: "Whatever the GM allows, for as long as the GM says. A palfrey never needs more than a month.",
  fields: {
    animal: kit.animal(),
    what: field.name("What it learns"),
    days: field.integer("Days", { min: 1, max: 3_650 }).or(MONTH),
  },
  offered: ({ projects }) => !projects.some(({ kind }) => kind === "training"),
  run(play, { animal, what, days: asked }) {
    if (animal.projects.some(({ kind }) => kind === "training"))
      play.refuse(`${animal.name} is already in training.`, OPENLY);
    const days = daysToLearn(asked, animal, play);
    play.start(animal, { kind: "training", title: what, after: days * DAY, data: { what } });
    const shortened = days < asked ? ", since its breed needs no more" : "";
    play.tell("training", say`${animal} begins to learn ${what}: ${count(days, "day")}${shortened}.`, OPENLY);
  },
});

export const masteryActions = { master, "name-master": nameMaster, train };

export const projects: Record<string, ProjectKind<Osr>> = {
  mastering: {
    next: "the month is up",
    public: true,
    step(play, animal, project) {
      const handler = play.handler(project.handler ?? "");
      const former = animal.data.master && play.handler(animal.data.master).name;
      animal.data.master = handler.id;
      play.finish(animal, project);
      play.tell("master", say`${animal} now answers to ${handler}.`, { ...OPENLY, tone: "good" });

      const input = { animal: animal.name };
      const choices: Choice[] = [{ label: "Keep the new master" }];
      if (animal.owner !== handler.id)
        choices.push({ label: "Make them its owner too", action: "transfer", input: { ...input, to: handler.name } });
      choices.push({
        label: former ? "Go back to its old master" : "Leave it with no master",
        action: "name-master",
        input: { ...input, master: former },
      });
      const question = say`The month is up, and ${handler} is the master of ${animal}. Does that stand?`;
      play.ask({ about: animal, topic: NEW_MASTER, question, choices, halts: true, public: true });
    },
  },
  training: {
    next: "training ends",
    public: true,
    step(play, animal, project) {
      const { what = project.title } = project.data;
      animal.data.training = [...new Set([...animal.data.training, what])];
      play.finish(animal, project);
      play.tell("trained", say`${animal} has learned ${what}.`, { ...OPENLY, tone: "good" });
    },
  },
};
