import { capitalised, count, percent } from "../../basics/words.ts";
import { forecastBars } from "../../campaign/contract/forecast-bars.ts";
import { type Block, type Button, button, type Card, chipsOf } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Project } from "../../campaign/state/records.ts";
import { DAY } from "../../campaign/state/time.ts";
import { exactSolver } from "../../odds/exact.ts";
import { bestMethod, hopelessness, tamingChance } from "./efforts.ts";
import { METHODS, type Method, STAT_OF, statName } from "./methods.ts";
import { canCarry, choosesForItself, isWild, naturalObstacles, skillObstacles, takesARider } from "./obstacles.ts";
import { leadOf, type Terms, taming, tamingDaily, tamingHour, training, winsNeeded } from "./roll-offs.ts";
import { type Beast, type Keeper, NATURE, oddsAudience, type Strife } from "./shape.ts";
import { progressOf, termsFor, termsOf, trainerOf, type Work } from "./terms.ts";

// Cards for taming, breaking and training. Nothing that a player sees here, not even which button stands out, rests on a secret.

const ACTIONS = { taming: "tame", breaking: "break", training: "train" } as const;

const note = (text: string, more?: Partial<Block & { type: "text" }>): Block => ({ type: "text", text, ...more });

function hoursForecast(work: Work, terms: Terms, won: number, how: string): Block {
  const solution = exactSolver.solve(taming(terms, won));
  const days = exactSolver.solve(tamingDaily(terms, won)).spent;
  const goal = work === "taming" ? "tamed" : "broken";
  const parts = [
    { label: goal, tone: "good", distribution: solution.spentBy("tamed") },
    { label: "failed for the day", tone: "bad", distribution: solution.spentBy("failed") },
  ] as const;
  return {
    type: "forecast",
    figure: percent(solution.outcomes.tamed),
    title: `to be ${goal} ${how}`,
    caption: days && `with a try each day, about ${count(days.mean, "day")}`,
    bars: forecastBars(parts, (hours) => `${hours} h`),
  };
}

function weeksForecast(terms: Terms, won: number, how: string): Block {
  const weeks = exactSolver.solve(training(terms, won)).spent;
  return {
    type: "forecast",
    figure: weeks ? count(weeks.mean, "week") : "Never",
    title: `to be trained ${how}`,
    bars: weeks && forecastBars([{ label: "trained", tone: "good", ...weeks }], (week) => `week ${week}`),
  };
}

function forecastCard(work: Work, animal: Beast, terms: Terms, won: number, how: string, world: World<Strife>): Card {
  return {
    title: "Forecast",
    subtitle: animal.name,
    public: oddsAudience(world),
    about: [animal],
    blocks: [work === "training" ? weeksForecast(terms, won, how) : hoursForecast(work, terms, won, how)],
  };
}

export function projectCards(animal: Beast, project: Project<Strife>, world: World<Strife>): Card[] {
  const work = project.kind as Work;
  const terms = termsOf(project, animal, world);
  const won = Math.min(progressOf(project), terms.needed);
  const unit = work === "training" ? "week" : "hour";
  const paused = project.pausedAt !== undefined;
  const hopeless = hopelessness(project, animal, world);
  const chance = exactSolver.once(["won", "not"], (roller) => (tamingHour(0, terms, roller) === 1 ? "won" : "not"));
  const next: Button = paused
    ? button("Resume", "resume", { animal: animal.name }, { primary: true })
    : {
        label: `Roll the ${unit}`,
        command: { type: "advance", span: project.nextAt - world.now },
        primary: true,
        rolls: true,
        chance: { value: chance.outcomes.won, public: oddsAudience(world) },
      };
  const onTheRoad = work === "training" && !paused && world.placeOf(animal).routine === "party";
  const blocks: (Block | false | undefined)[] = [
    { type: "tracks", items: [{ label: `${capitalised(unit)}s won`, filled: won, of: terms.needed, tone: "good" }] },
    chipsOf(terms.ours, paused ? "Paused" : `Next roll-off: ${world.date(project.nextAt)}`),
    { ...chipsOf(terms.theirs, "Against"), public: ["resolve"] },
    hopeless && note(hopeless.text, { tone: "bad", public: hopeless.public ?? false }),
    paused &&
      work !== "training" &&
      note("The hours must be unbroken, so the count will start again.", { tone: "warn" }),
    {
      type: "buttons",
      public: false,
      items: onTheRoad ? [next, button("No time on the road", "spare-time", { enough: "no" })] : [next],
    },
    onTheRoad && note("On the road, a week counts only if the GM sees enough spare time in it."),
  ];
  const progress: Card = {
    title: `${project.title}: ${animal.name}`,
    subtitle: `With ${trainerOf(project, world).name}, by ${capitalised(project.data.method)}`,
    public: true,
    about: [animal],
    blocks: blocks.filter((block) => typeof block === "object"),
  };
  return won < terms.needed ? [progress, forecastCard(work, animal, terms, won, "from here", world)] : [progress];
}

/** Who would most likely work with it: its owner, else the player who is looking, else everyone with the skill. */
function likelyTrainers(animal: Beast, world: World<Strife>): Keeper[] {
  const owner = world.ownerOf(animal);
  const able = (handler: Keeper): boolean => skillObstacles(animal, handler, world).length === 0;
  if (owner && able(owner)) return [owner];
  const all = world.handlers().filter(able);
  const viewer = all.find(({ id }) => id === world.player);
  return viewer ? [viewer] : all;
}

function methodButtons(work: Work, animal: Beast, handler: Keeper, world: World<Strife>): Block {
  const pick = (method: Method): Button =>
    button(
      capitalised(method),
      ACTIONS[work],
      { animal: animal.name, handler: handler.name, method },
      {
        note: `${statName(method)} ${handler.data[STAT_OF[method]]}`,
        chance:
          work === "training"
            ? undefined
            : { value: tamingChance(termsFor(work, animal, handler, method, world)), public: oddsAudience(world) },
      },
    );
  return { type: "buttons", items: METHODS.map(pick) };
}

function bestForecast(work: Work, animal: Beast, trainers: readonly Keeper[], world: World<Strife>): Card[] {
  const [best] = trainers
    .flatMap((handler) => {
      const method = bestMethod(work, animal, handler, world);
      return method ? { handler, method, terms: termsFor(work, animal, handler, method, world) } : [];
    })
    .sort((a, b) => leadOf(b.terms) - leadOf(a.terms));
  if (!best) return [];
  const how = `by ${best.handler.name}, with ${capitalised(best.method)}`;
  return [forecastCard(work, animal, best.terms, 0, how, world)];
}

const MOST_TRAINERS_SHOWN = 2;

function startingBlocks(work: Work, animal: Beast, trainers: readonly Keeper[], world: World<Strife>): Block[] {
  const { name, data } = animal;
  if (trainers.length === 0) return [note("Nobody in the party has the Animal Trainer skill that this needs.")];
  const waiting = work !== "training" && (data.failedOn === world.today || data.tamed?.day === world.today);
  const first: Button[] = [];
  if (data.away) first.push(button("Found again", "catch", { animal: name }, { primary: true }));
  if (waiting) first.push({ label: "Wait for tomorrow", command: { type: "advance", span: DAY - (world.now % DAY) } });
  if (first.length > 0)
    return [
      note(data.away ? `${name} is not at hand.` : "No attempt can be made until tomorrow.", { tone: "warn" }),
      { type: "buttons", items: first, public: false },
    ];
  if (trainers.length > MOST_TRAINERS_SHOWN)
    return [{ type: "buttons", items: [button("Pick a method", ACTIONS[work], { animal: name }, { form: true })] }];
  return trainers.flatMap((handler) => [
    note(`${handler.name} picks a method:`),
    methodButtons(work, animal, handler, world),
  ]);
}

function consentCard(animal: Beast, world: World<Strife>): Card {
  const { name, data } = animal;
  const ask = (handler: Keeper, answer: string, verb: string): Button =>
    button(`It ${verb} ${handler.name}`, "consent", { animal: name, handler: handler.name, answer });
  return {
    title: `Consent of ${name}`,
    public: NATURE,
    about: [animal],
    blocks: [
      note(`With Intellect ${data.intellect} it is neither tamed nor broken. It chooses whether to be trained.`),
      {
        type: "buttons",
        public: false,
        items: likelyTrainers(animal, world).flatMap((one) => [ask(one, "yes", "accepts"), ask(one, "no", "refuses")]),
      },
    ],
  };
}

/** The next step for an animal with no project: consent, taming, or its first course. */
export function nextStepCards(animal: Beast, world: World<Strife>): Card[] {
  const { name, data } = animal;
  const work = isWild(animal) ? "taming" : "training";
  const seesNature = world.sees(animal, "nature");
  if (seesNature && choosesForItself(animal) && !Object.values(data.consent).includes(true))
    return [consentCard(animal, world)];
  const card = { title: `${capitalised(work)} ${name}`, about: [animal] };
  const bars = seesNature ? naturalObstacles(work, animal) : [];
  if (bars.length > 0) return [{ ...card, public: NATURE, blocks: bars.map((text) => note(text, { tone: "bad" })) }];

  const trainers = likelyTrainers(animal, world);
  const needed = winsNeeded(data.threat);
  const untrained = data.tamed
    ? "It is docile towards its tamer, but may still go for anything else that it takes for a threat. It follows no command yet."
    : "It follows no command until it is trained.";
  const blocks = [...(work === "training" ? [note(untrained)] : []), ...startingBlocks(work, animal, trainers, world)];
  const subtitle = work === "taming" ? `${count(needed, "hour")} without a loss` : `${count(needed, "week")} to be won`;
  return [{ ...card, subtitle, public: true, blocks }, ...bestForecast(work, animal, trainers, world)];
}

export function breakingCards(animal: Beast, world: World<Strife>): Card[] {
  const riders = likelyTrainers(animal, world).filter((rider) => canCarry(animal, rider));
  const needless = world.sees(animal, "nature") && naturalObstacles("breaking", animal).length > 0;
  if (isWild(animal) || takesARider(animal) || riders.length === 0 || needless) return [];
  const blocks = startingBlocks("breaking", animal, riders, world);
  return [{ title: "Breaking", subtitle: "Needed before any riding course", public: true, blocks }];
}
