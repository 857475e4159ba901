import {
  type Animal,
  choice,
  count,
  DAY,
  figure,
  type Handler,
  notReady,
  oddsAnswer,
  SHARED,
  say,
  signed,
  startProject,
  strictObject,
  type Work,
  type World,
} from "menagerie-rpg/kit";
import { flightCheck, learning } from "./rules.ts";
import { instinct, kit, type Pigeons, skill } from "./state.ts";

export const training = kit.project({
  name: "training",
  schema: strictObject({ flights: figure }),
  next: "flight",
  nextLabel: "Fly it",
  public: true,
  hours: 2,
  period: () => DAY,
  process: ({ animal, handler, data }, { rulings }) =>
    learning(data.flights, rulings.flights, flightCheck(handler.pigeons.skill, animal.pigeons.instinct)),
  stepped(play, { animal, data }, flights) {
    const home = flights > data.flights;
    data.flights = flights;
    play.tell("flight", say`${animal} ${home ? "flies home" : "has to be fetched"}.`, {
      public: true,
      tone: home ? "good" : "bad",
    });
  },
  ended(play, { animal }) {
    animal.pigeons.homing = true;
    play.ask({
      about: animal,
      topic: SHARED.sell.name,
      question: say`${animal} knows the way home. Sell it?`,
      choices: [{ label: "Keep it" }, choice("Sell it", SHARED.sell, { animal: animal.name })],
      halts: true,
      public: true,
    });
  },
});

function newTraining(
  world: World<Pigeons>,
  { animal, handler }: { animal: Animal<Pigeons>; handler?: Handler<Pigeons> },
): Work<Pigeons, { flights: number }> {
  return { kind: training, animal, handler: world.handlerFor(animal, handler), data: { flights: 0 } };
}

export const train = kit.action({
  name: "train",
  label: "Train",
  summary: "One flight a day until it knows the way home.",
  fields: { animal: kit.animal(), handler: kit.handler().optional() },
  players: true,
  offered: ({ pigeons, projects }) => !pigeons.homing && projects.length === 0,
  guards: (world, { animal, handler }) => [
    ...notReady(animal, world.handlerFor(animal, handler), world),
    animal.pigeons.homing && `${animal.name} already knows the way home.`,
    animal.projects.length > 0 && `${animal.name} is already in training.`,
  ],
  starts: newTraining,
  run(play, input) {
    const work = newTraining(play, input);
    startProject(play, work, "Training");
    play.tell("training", say`${work.handler} begins to train ${work.animal}.`, { public: true });
  },
});

export const trainingOdds = kit.question({
  label: "Train a pigeon",
  summary: "How long until it knows the way home.",
  fields: { skill, instinct: instinct.or(0) },
  example: { skill: 2 },
  answer(input, { rules, solver }) {
    const solution = solver.solve(learning(0, rules.rulings.flights, flightCheck(input.skill, input.instinct)));
    const days = solution.spent;
    const summary = days ? `It takes about ${count(days.mean, "day")}.` : "It can never learn.";
    const working = [`2d6 ${signed(input.skill)} skill ${signed(input.instinct)} instinct against 9`];
    return oddsAnswer(solution, summary, working, days && { days });
  },
});
