import {
  type Animal,
  asksHandler,
  type Block,
  block,
  button,
  type Card,
  chipsOf,
  exactSolver,
  forecastBars,
  InputError,
  number,
  type Project,
  percent,
  projectCard,
  textsOf,
  type World,
  workOf,
} from "../../kit.ts";
import { effortText, outlookFor } from "./odds.ts";
import { type ClockWork, clockKinds, clockNamed, clocksOf, raceFor, running, unsuited } from "./project.ts";
import { canFail, chanceOfSuccess, type Race, ticking } from "./rules.ts";
import { startClock } from "./starting.ts";
import { type Clock, type Clocks, clocks } from "./state.ts";

const MOST_BUTTONS = 6;

function forecastOf(work: ClockWork, race: Race, world: World<Clocks>): Block {
  const solution = exactSolver.solve(ticking(race, work.data.tally));
  const effort = effortText(outlookFor(work, world), solution, world);
  if (!effort) return { type: "forecast", figure: "Never", title: "as things stand" };
  const parts = [
    { label: "Done", tone: "good" as const, distribution: solution.spentBy("done") },
    ...(canFail(race) ? [{ label: "Failed", tone: "bad" as const, distribution: solution.spentBy("failed") }] : []),
  ];
  const bars = race.attempt && forecastBars(parts, (checks) => number(checks));
  const inChecks = bars ? " The bars count checks." : "";
  if (!canFail(race))
    return {
      type: "forecast",
      figure: effort.replace("about ", ""),
      title: "still to go, on average",
      caption: inChecks || undefined,
      bars,
    };
  const value = solution.outcomes.done;
  const caption = `It takes ${effort} either way.${inChecks}`;
  return {
    type: "forecast",
    figure: percent(value),
    title: "to be done from here",
    caption,
    chance: { value, outcome: "done" },
    bars,
  };
}

function runningCard(work: ClockWork & { project: Project }, world: World<Clocks>): Card {
  const race = raceFor(work, world);
  if (race instanceof InputError) return projectCard(work, world, []);
  const { attempt } = race;
  const { tally } = work.data;
  const tracks = block.tracks([
    { label: attempt ? "Successes" : "Progress", filled: tally.successes, of: race.successes, tone: "good" },
    attempt && race.failures && { label: "Failures", filled: tally.failures, of: race.failures, tone: "bad" },
  ]);
  const blocks = [
    tracks,
    ...(attempt ? [chipsOf(attempt.roll, `Each check: ${percent(chanceOfSuccess(race))}, ${attempt.needs}`)] : []),
    forecastOf(work, race, world),
  ];
  const card = projectCard(
    work,
    world,
    blocks.map((one) => ({ ...one, public: race.public })),
  );
  for (const part of card.blocks)
    if (part.type === "buttons" && !attempt) for (const one of part.items) one.rolls = false;
  return card;
}

export function sheet(animal: Animal<Clocks>, world: World<Clocks>): Card[] {
  const works = clocksOf(animal, world);
  const suits = (clock: Clock): boolean =>
    !clockNamed(animal, clock.name, world) && textsOf(unsuited(animal, clock)).length === 0;
  const suited = works.length < clockKinds.length ? world.entries(clocks).filter(suits) : [];
  const its = { animal: animal.name, ...(workOf(animal, running, world) && { alongside: true }) };
  const form = asksHandler(animal, world) && world.handlers().length > 0;
  const buttons = [
    ...suited
      .slice(0, MOST_BUTTONS)
      .map(({ name }) => button(`Start: ${name}`, startClock, { ...its, clock: name }, { form })),
    suited.length > MOST_BUTTONS && button("Start another", startClock, its, { form: true }),
    button("Make a clock", clocks.action, {}, { form: true }),
  ];
  const blocks = [block.chips(animal.clocks.granted, { tone: "good" }), block.gmButtons(buttons)];
  return [...works.map((work) => runningCard(work, world)), { title: "Clocks", order: 5, public: true, blocks }];
}
