import { count, signed } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import { oddsAnswer } from "../../campaign/contract/question.ts";
import type { ProjectKind } from "../../campaign/contract/ruleset.ts";
import { say } from "../../campaign/state/phrase.ts";
import { DAY } from "../../campaign/state/time.ts";
import { flightCheck, flightDay, kit, type Pigeons, training } from "./rules.ts";

export const skill = field.integer("Skill", { min: -5, max: 10 });
export const instinct = field.integer("Instinct", { min: -3, max: 3 });

export const train = kit.action({
  label: "Train",
  summary: "One flight a day until it knows the way home.",
  fields: { animal: kit.animal(), handler: kit.handler().optional() },
  players: true,
  offered: ({ data, projects }) => !data.homing && projects.length === 0,
  run(play, { animal, handler: given }) {
    const handler = play.handlerFor(animal, given);
    if (animal.data.homing) play.refuse(`${animal.name} already knows the way home.`, { public: true });
    if (animal.projects.length > 0) play.refuse(`${animal.name} is already in training.`, { public: true });
    play.start(animal, { kind: "training", title: "Training", handler, after: DAY, data: { flights: 0 } });
    play.tell("training", say`${handler} begins to train ${animal}.`, { public: true });
  },
});

export const trainingProject: ProjectKind<Pigeons> = {
  next: "flight",
  public: true,
  step(play, animal, project) {
    const check = flightCheck(play.handler(project.handler ?? "").data.skill, animal.data.instinct);
    const flights = flightDay(project.data.flights, check, play.roller);
    const home = flights > project.data.flights;
    play.tell("flight", say`${animal} ${home ? "flies home" : "has to be fetched"}.`, {
      public: true,
      tone: home ? "good" : "bad",
    });
    project.data.flights = flights;
    project.nextAt += DAY;
    if (flights < play.rulings.flights) return;

    animal.data.homing = true;
    play.finish(animal, project);
    const question = say`${animal} knows the way home. Sell it?`;
    const sell = { label: "Sell it", action: "sell", input: { animal: animal.name } };
    play.ask({
      about: animal,
      topic: "sell",
      question,
      choices: [{ label: "Keep it" }, sell],
      halts: true,
      public: true,
    });
  },
};

export const trainingOdds = kit.question({
  label: "Train a pigeon",
  summary: "How long until it knows the way home.",
  fields: { skill, instinct: instinct.or(0) },
  example: { skill: 2 },
  answer(input, { rules, solver }) {
    const solution = solver.solve(training(0, rules.rulings.flights, flightCheck(input.skill, input.instinct)));
    const days = solution.spent;
    const summary = days ? `It takes about ${count(days.mean, "day")}.` : "It can never learn.";
    const working = [`2d6 ${signed(input.skill)} skill ${signed(input.instinct)} instinct against 9`];
    return oddsAnswer(solution, summary, working, days && { days });
  },
});
