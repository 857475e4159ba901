import { count, listed, percent } from "../../basics/words.ts";
import { forecastBars } from "../../campaign/contract/forecast-bars.ts";
import { type Block, button, type Card, chipsOf } from "../../campaign/contract/sheet.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import { DAY } from "../../campaign/state/time.ts";
import { exactSolver } from "../../odds/exact.ts";
import type { Spread } from "../../odds/process.ts";
import { quantile } from "../../odds/spread.ts";
import { bondOf, holding, type workOf } from "./bonds.ts";
import { MOST_FAILURES, type Terms, termsOf } from "./checks.ts";
import { eligibility } from "./eligibility.ts";
import { figureNames } from "./figures.ts";
import {
  chanceToPass,
  chanceToTame,
  courseForecast,
  roughDays,
  roughly,
  type Setup,
  setupOf,
  successesRuling,
  tamingForecast,
} from "./forecast.ts";
import { FIGURES, FIGURES_AND_PROGRESS, type Pet, type Valenor } from "./shape.ts";

/** "day 20" within a sentence; a named month keeps its capital. */
function dayName(world: World<Valenor>, at: number): string {
  return world.date(at).replace(/^Day/, "day");
}

function checkChips({ check }: Terms, when: string): Block {
  const chips = chipsOf(check, `${when}: ${percent(chanceToPass(check))} against DC ${check.atLeast}`);
  if (chips.type === "chips" && check.dice !== "d20") chips.items[0] = { label: "d20 with advantage (Nature)" };
  return { ...chips, public: FIGURES };
}

function rulingLine(setup: Setup, world: World<Valenor>): Block {
  const other = world.rulings.tamingSuccesses === "ten" ? "hit-dice" : "ten";
  const supposed: Rules<Valenor> = Object.create(world, {
    rulings: { value: { ...world.rulings, tamingSuccesses: other } },
  });
  const instead =
    setup.work === "taming"
      ? ` The text also says ${other.replace("-", " ")}, which would give ${percent(chanceToTame(setup, supposed))}.`
      : "";
  return {
    type: "text",
    ruling: "tamingSuccesses",
    text: successesRuling(world) + instead,
    public: FIGURES_AND_PROGRESS,
  };
}

function tamingForecastCard(setup: Setup, world: World<Valenor>): Card {
  const { solution, period, elapsed, rate } = tamingForecast(setup, world, exactSolver);
  const days = (solution.spent as Spread).mean * period - elapsed;
  const begun = setup.daysToCheck !== undefined;
  const withNature = chanceToTame({ ...setup, trainer: { ...setup.trainer, nature: true } }, world);
  const bars = forecastBars(
    [
      { label: "tamed", tone: "good", distribution: solution.spentBy("tamed") },
      { label: "hostile for good", tone: "bad", distribution: solution.spentBy("hostile") },
    ],
    (checks) => dayName(world, (world.today + checks * period - elapsed) * DAY),
  );
  const time = roughDays(days).replace(" day", begun ? " more day" : " day");
  const blocks: Block[] = [
    {
      type: "forecast",
      figure: percent(solution.outcomes.tamed),
      title: begun ? "to be tamed from here" : "to be tamed",
      caption: `about ${time} and ${roughly(days * rate)} either way`,
      bars,
    },
  ];
  if (!setup.trainer.nature) blocks.push({ type: "text", text: `With Nature: ${percent(withNature)}` });
  return { title: "Forecast", public: FIGURES_AND_PROGRESS, blocks };
}

const DAYS_DRAWN = 400;

function courseForecastCard(setup: Setup, world: World<Valenor>): Card {
  const { solution, rate } = courseForecast(setup, world, exactSolver, DAYS_DRAWN);
  const days = solution.spent;
  const nineInTen = days && quantile(days.distribution, 0.9);
  const forecast: Block = days
    ? {
        type: "forecast",
        figure: roughDays(days.mean),
        title: "more, on average",
        caption: `about ${roughly(days.mean * rate)}${nineInTen === undefined ? "" : `; nine times in ten within ${count(nineInTen, "day")}`}`,
        bars:
          nineInTen === undefined
            ? undefined
            : forecastBars([{ label: "course finished", tone: "good", distribution: days.distribution }], (day) =>
                dayName(world, (world.today + day) * DAY),
              ),
      }
    : { type: "forecast", figure: "Never", title: "No roll reaches the DC" };
  return { title: "Forecast", public: FIGURES_AND_PROGRESS, blocks: [forecast] };
}

/** A taming or a course that is under way, and how it is likely to end. */
export function workCards(animal: Pet, project: NonNullable<ReturnType<typeof workOf>>, world: World<Valenor>): Card[] {
  const handler = world.handler(project.handler ?? "");
  const setup = setupOf(animal, handler, world);
  const terms = termsOf(project.kind, animal.data.creature, handler.data, world.rulings);
  const { successes, failures } = project.data;
  const paused = project.pausedAt !== undefined;
  const taming = project.kind === "taming";
  const next = paused
    ? button("Resume", "resume", { animal: animal.name }, { primary: true, public: false })
    : {
        label: taming ? "Roll the week" : "Roll the day",
        command: { type: "advance", span: Math.max(1, project.nextAt - world.now) } as const,
        primary: true,
        rolls: true,
        public: false,
      };
  const progress: Card = {
    title: `${project.title} with ${handler.name}`,
    subtitle: paused ? "paused" : undefined,
    public: true,
    blocks: [
      {
        type: "tracks",
        public: FIGURES_AND_PROGRESS,
        items: [
          { label: "Successes", filled: Math.min(successes, terms.successes), of: terms.successes, tone: "good" },
          { label: "Failures", filled: failures, of: MOST_FAILURES, tone: "bad" },
        ],
      },
      checkChips(terms, paused ? "Each check" : `Next check on ${dayName(world, project.nextAt)}`),
      { type: "buttons", items: [next] },
      rulingLine(setup, world),
    ],
  };
  return [progress, taming ? tamingForecastCard(setup, world) : courseForecastCard(setup, world)];
}

/** What stands in the way of training it, with the tap that would mend each. Nothing, if nothing does. */
export function obstacleCards({ name, data }: Pet): Card[] {
  const { objections, missing } = eligibility(data.creature, data);
  if (objections.length + missing.length === 0) return [];
  const mendable = objections.every(({ unless }) => unless);
  const mends = objections.flatMap(({ unless }) => {
    if (unless === "reared")
      return button("Reared from infancy", "mark-reared", { animal: name }, { primary: mendable });
    return unless ? button("Admit as beastlike", "admit", { animal: name }, { primary: mendable }) : [];
  });
  const blocks = objections.map(({ reason }): Block => ({ type: "text", text: reason, tone: "bad" }));
  if (missing.length > 0) {
    blocks.push({ type: "text", text: `The rules need its ${figureNames(missing)}.`, tone: "warn" });
    mends.push(button("Enter its figures", "set", { animal: name }, { form: true, primary: objections.length === 0 }));
  }
  if (!mendable) mends.push(button("Allow it anyway", "set", { animal: name, excused: true }));
  blocks.push({ type: "buttons", items: mends, public: false });
  return [{ title: objections.length > 0 ? "It cannot be trained" : "Figures are missing", public: FIGURES, blocks }];
}

/** For a wild animal that can be tamed: who could try, led by the likeliest. */
export function prospectCards(animal: Pet, world: World<Valenor>): Card[] {
  const tamers = world
    .handlers()
    .filter(({ id }) => bondOf(animal, id).attitude === "indifferent")
    .map((handler) => ({ handler, setup: setupOf(animal, handler, world) }))
    .map((tamer) => ({ ...tamer, chance: chanceToTame(tamer.setup, world) }))
    .sort((a, b) => b.chance - a.chance);
  const enemies = holding(animal, "hostile").map((id) => world.handler(id).name);
  const blocks: Block[] = eligibility(animal.data.creature, animal.data).warnings.map((text) => ({
    type: "text",
    text,
    tone: "warn",
  }));
  if (enemies.length > 0)
    blocks.push({
      type: "text",
      tone: "bad",
      text: `It is hostile to ${listed(enemies)} for good. Another tamer starts afresh.`,
    });

  const [best] = tamers;
  if (!best) {
    const add = button("Add a handler", "add-handler", {}, { form: true, primary: true, public: false });
    blocks.push(
      { type: "text", text: "Add a handler to see the odds of taming it." },
      { type: "buttons", items: [add] },
    );
    return [{ title: "Taming", public: FIGURES, blocks }];
  }
  const terms = termsOf("taming", animal.data.creature, best.handler.data, world.rulings);
  const needs = `${count(terms.successes, "success", "successes")} before ${count(MOST_FAILURES - best.setup.tally.failures, "failure")}`;
  blocks.push(
    {
      type: "text",
      text: `It takes ${needs}, at one check every ${count(world.rulings.workweekDays, "day")}.`,
      public: FIGURES_AND_PROGRESS,
    },
    checkChips(terms, `Each check by ${best.handler.name}`),
    {
      type: "buttons",
      items: tamers.map(({ handler, chance }) =>
        button(
          `Tame with ${handler.name}`,
          "tame",
          { animal: animal.name, handler: handler.name },
          {
            primary: handler === best.handler,
            chance: { value: chance, public: FIGURES_AND_PROGRESS },
          },
        ),
      ),
    },
    rulingLine(best.setup, world),
  );
  return [{ title: "Taming", public: FIGURES, blocks }, tamingForecastCard(best.setup, world)];
}
