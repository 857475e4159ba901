import {
  type Block,
  type Button,
  block,
  button,
  type Card,
  capitalised,
  chipsOf,
  count,
  exactSolver,
  forecastBars,
  isWithParty,
  nextMidnight,
  outlookOf,
  percent,
  projectCard,
  textsOf,
  type World,
} from "../../../kit.ts";
import { canCarry, choosesForItself, hasConsented, isWild, takesARider } from "../rules/animals.ts";
import { METHODS, STAT_OF, statName } from "../rules/methods.ts";
import { dailyAttempts, tamingHour, winsNeeded } from "../rules/roll-offs.ts";
import { type Animal, FLED, type Handler, ROLL_SECRETS, type Strife, secrets } from "../state.ts";
import { actionFor, consent, spareTime } from "./actions.ts";
import { findAgain } from "./aftermath.ts";
import { againstItsNature, lacksSkill } from "./guards.ts";
import { breaking, hopelessness, type Lesson, notToday, type Stage, taming, termsOf, training } from "./projects.ts";
import { bestLessons } from "./prospects.ts";

// Nothing that a player sees here, not even which button stands out, rests on a secret.

const MOST_TRAINERS_SHOWN = 2;

function forecastOf(lesson: Lesson, world: World<Strife>): Block {
  const { kind, handler, data, project } = lesson;
  const { solution } = outlookOf(lesson, world, exactSolver);
  const how = project ? "from here" : `by ${handler.name}, with ${capitalised(data.method)}`;
  // Whether it can begin at all lies in the animal's nature.
  const shared = { type: "forecast", public: project ? ROLL_SECRETS : Object.keys(secrets) } as const;
  if (kind === training) {
    const weeks = solution.spent;
    const bars = weeks && forecastBars([{ label: "trained", tone: "good", ...weeks }], (week) => `week ${week}`);
    return { ...shared, figure: weeks ? count(weeks.mean, "week") : "Never", title: `to be trained ${how}`, bars };
  }
  const value = solution.outcomes.tamed as number;
  const days = exactSolver.solve(dailyAttempts(termsOf(lesson, world), data.won)).spent;
  const goal = kind === taming ? "tamed" : "broken";
  const parts = [
    { label: goal, tone: "good", distribution: solution.spentBy("tamed") },
    { label: "failed for the day", tone: "bad", distribution: solution.spentBy("failed") },
  ] as const;
  return {
    ...shared,
    figure: percent(value),
    chance: project && { value, outcome: "tamed" },
    title: `to be ${goal} ${how}`,
    caption: days && `with a try each day, about ${count(days.mean, "day")}`,
    bars: forecastBars(parts, (hours) => `${hours} h`),
  };
}

export function lessonCard(lesson: Required<Lesson>, world: World<Strife>): Card {
  const { kind, animal, handler, data, project } = lesson;
  const terms = termsOf(lesson, world);
  const filled = Math.min(data.won, terms.needed);
  const hopeless = hopelessness(lesson, world);
  const blocks = [
    block.tracks([{ label: kind === training ? "Weeks won" : "Hours won", filled, of: terms.needed }]),
    ...(filled < terms.needed ? [forecastOf(lesson, world)] : []),
    chipsOf(terms.ours, `${handler.name} rolls`),
    { ...chipsOf(terms.theirs, "Against"), public: ["resolve"] },
  ];
  if (hopeless) blocks.push(block.text(hopeless.text, { tone: "bad", public: hopeless.public }));
  if (data.retry) blocks.push(block.text("After a failure it begins again the next day."));

  const next = exactSolver.once(["won", "not"], (roller) => (tamingHour(0, terms, roller) === 1 ? "won" : "not"));
  const card = projectCard(lesson, world, blocks, { outcome: "won", value: next.outcomes.won, public: ROLL_SECRETS });
  if (kind === training && project.pausedAt === undefined && isWithParty(animal, world))
    card.blocks.push(
      block.text("On the road, a week counts only if the GM sees enough spare time in it."),
      block.buttons([button("No time on the road", spareTime, { enough: "no" }, { public: false })]),
    );
  const subtitle = [`With ${handler.name}, by ${capitalised(data.method)}`, card.subtitle].filter(Boolean).join(" · ");
  return { ...card, title: `${project.title}: ${animal.name}`, subtitle };
}

/** Who would most likely work with it: its owner, else the player who is looking, else everyone with the skill. */
function likelyTrainers(animal: Animal, world: World<Strife>): Handler[] {
  const able = world.handlers().filter((handler) => !lacksSkill(animal, handler, world));
  const likeliest = able.find(({ id }) => id === animal.owner) ?? able.find(({ id }) => id === world.player);
  return likeliest ? [likeliest] : able;
}

function startingBlocks(stage: Stage, animal: Animal, trainers: Handler[], world: World<Strife>): Block[] {
  const { name } = animal;
  if (trainers.length === 0) return [block.text("Nobody in the party has the Animal Trainer skill that this needs.")];
  const first: Button[] = [];
  if (animal.away === FLED) first.push(button("Found again", findAgain, { animal: name }, { primary: true }));
  if (notToday(animal, stage, world))
    first.push({ label: "Wait for tomorrow", command: { type: "advance", span: nextMidnight(world.now) - world.now } });
  const why = animal.away ? `${name} is ${animal.away}.` : "No attempt can be made until tomorrow.";
  if (first.length > 0) return [block.text(why, { tone: "warn" }), block.gmButtons(first)];
  const action = actionFor(stage);
  if (trainers.length > MOST_TRAINERS_SHOWN)
    return [block.buttons([button("Pick a method", action, { animal: name }, { form: true })])];
  return trainers.flatMap((handler): Block[] => {
    const items = METHODS.map((method) => {
      const stat = `${statName(method)} ${handler.strife[STAT_OF[method]]}`;
      return button(capitalised(method), action, { animal: name, handler: handler.name, method }, { note: stat });
    });
    return [block.text(`${handler.name} picks a method:`), block.buttons(items)];
  });
}

function consentCard(animal: Animal, world: World<Strife>): Card {
  const { name, strife } = animal;
  const items = likelyTrainers(animal, world).flatMap(({ name: handler }) => [
    button(`It accepts ${handler}`, consent, { animal: name, handler, answer: "yes" }),
    button(`It refuses ${handler}`, consent, { animal: name, handler, answer: "no" }),
  ]);
  const text = `With Intellect ${strife.intellect} it is neither tamed nor broken. It chooses whether to be trained.`;
  const blocks = [block.text(text), block.gmButtons(items)];
  return { title: `Consent of ${name}`, public: ["nature"], blocks };
}

const knownBars = (stage: Stage, animal: Animal, world: World<Strife>): string[] =>
  textsOf(world.ifKnown(animal, (known, within) => againstItsNature(stage, known, within)));

/** For an untrained animal with no project: consent, taming, or its first course. */
export function nextStepCard(animal: Animal, world: World<Strife>): Card {
  if (world.ifKnown(animal, choosesForItself) && !hasConsented(animal)) return consentCard(animal, world);
  const stage = isWild(animal) ? taming : training;
  const title = `${capitalised(stage.name)} ${animal.name}`;
  const bars = knownBars(stage, animal, world);
  if (bars.length > 0) return { title, public: ["nature"], blocks: block.paragraphs(bars, { tone: "bad" }) };

  const trainers = likelyTrainers(animal, world);
  const [best] = bestLessons(stage, animal, trainers, world);
  const blocks = [...(best ? [forecastOf(best, world)] : []), ...startingBlocks(stage, animal, trainers, world)];
  const needed = winsNeeded(animal.strife.threat);
  if (stage === taming) return { title, subtitle: `${count(needed, "hour")} without a loss`, public: true, blocks };
  const untrained = animal.strife.tamed
    ? "It is docile towards its tamer, but may still go for anything else that it takes for a threat. It follows no command yet."
    : "It follows no command until it is trained.";
  const subtitle = `${count(needed, "week")} to be won`;
  return { title, subtitle, public: true, blocks: [block.text(untrained), ...blocks] };
}

export function breakingCard(animal: Animal, world: World<Strife>): Card {
  const riders = likelyTrainers(animal, world).filter((rider) => canCarry(animal, rider, world));
  const needed = riders.length > 0 && !takesARider(animal) && knownBars(breaking, animal, world).length === 0;
  const blocks = needed ? startingBlocks(breaking, animal, riders, world) : [];
  return { title: "Breaking", subtitle: "Needed before any riding course", public: true, blocks };
}
