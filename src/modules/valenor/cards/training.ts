import * as core from "../../../kit.ts";
import { type Block, block, button, type Card, chanceOf, count, percent, SHARED } from "../../../kit.ts";
import { figureNames } from "../../fifth-edition/figures.ts";
import { LIFTS } from "../actions/attitudes.ts";
import { workUnderWay } from "../actions/projects.ts";
import { tame } from "../actions/training.ts";
import { attitudeOf, handlersWith } from "../bonds.ts";
import * as odds from "../forecast.ts";
import { type Stage, type Terms, tamingWeeks } from "../rules/checks.ts";
import { eligibilityOf } from "../rules/eligibility.ts";
import { type Animal, FIGURES, FIGURES_AND_PROGRESS, type World } from "../state.ts";

const DAYS_DRAWN = 400;

function checkChips({ check }: Terms, which: string): Block {
  const caption = `${which}: ${percent(chanceOf(check))} against DC ${check.atLeast}`;
  return { ...core.chipsOf(check, caption), public: FIGURES };
}

function chanceToTame(terms: Terms, { tally }: odds.TrainingForecast): string {
  return percent(core.exactSolver.solve(tamingWeeks(terms, tally)).outcomes.tamed);
}

function rulingLine(stage: Stage, forecast: odds.TrainingForecast, animal: Animal, world: World): Block {
  const byTen = world.rulings.tamingSuccesses === "ten";
  const other = { ...forecast.terms, successes: byTen ? animal.fifthEdition.creature.hitDice || 1 : 10 };
  const instead = stage === "taming" ? ` With ${byTen ? "hit dice" : "ten"}: ${chanceToTame(other, forecast)}.` : "";
  const text = odds.successesRuling(world) + instead;
  return block.text(text, { ruling: "tamingSuccesses", public: FIGURES_AND_PROGRESS });
}

/** `dated` is whether it goes on from today, so that its end can be given as a date. */
function forecastCard(stage: Stage, forecast: odds.TrainingForecast, world: World, dated: boolean): Card {
  const { terms, tally, solution, rate, days } = forecast;
  const card = (...blocks: Block[]): Card => ({ title: "Forecast", order: -10, public: FIGURES_AND_PROGRESS, blocks });
  if (!solution.spent) return card({ type: "forecast", figure: "Never", title: "No roll reaches the DC" });
  const { mean, distribution } = odds.inDays(forecast, solution.spent);
  const [time, cost] = [odds.roughDays(mean), odds.roughly(mean * rate)];
  const when = (checks: number): string =>
    dated ? core.dayName(world, world.now + days(checks) * core.DAY) : count(days(checks), "day");

  if (stage === "course") {
    const most = core.quantile(distribution, 0.9);
    const caption = `about ${cost}${most ? `; nine times in ten within ${count(most, "day")}` : ""}`;
    const finished = { label: "course finished", tone: "good", distribution: solution.spent.distribution } as const;
    const bars = most ? core.forecastBars([finished], when) : undefined;
    const title = dated ? "more, on average" : "on average, once it goes on";
    return card({ type: "forecast", figure: time, title, caption, bars });
  }
  const value = solution.outcomes.tamed as number;
  const begun = tally.successes + tally.failures > 0;
  const ends = [
    { label: "tamed", tone: "good", distribution: solution.spentBy("tamed") },
    { label: "hostile for good", tone: "bad", distribution: solution.spentBy("hostile") },
  ] as const;
  const withNature = { ...terms, check: { ...terms.check, dice: "2d20kh1" } };
  const nature = block.text(`With Nature: ${chanceToTame(withNature, forecast)}`);
  return card(
    {
      type: "forecast",
      figure: percent(value),
      title: begun ? "to be tamed from here" : "to be tamed",
      caption: `about ${begun ? time.replace(" day", " more day") : time} and ${cost} either way`,
      chance: { value, outcome: "tamed" },
      bars: core.forecastBars(ends, when),
    },
    ...(terms.check.dice === "d20" ? [nature] : []),
  );
}

/** A taming or a course that is under way, and how it is likely to end. */
export function workCards(animal: Animal, world: World): Card[] {
  const work = workUnderWay(animal, world);
  if (!work) return [];
  const stage = work.kind.name as Stage;
  const forecast = odds.forecastOf(stage, odds.setupOf(animal, work.handler, world), core.exactSolver, DAYS_DRAWN);
  const { terms, tally } = forecast;
  const items: core.Track[] = [
    { label: "Successes", filled: Math.min(tally.successes, terms.successes), of: terms.successes, tone: "good" },
    { label: "Failures", filled: Math.min(tally.failures, terms.failures), of: terms.failures, tone: "bad" },
  ];
  const tracks = block.tracks(items, { public: FIGURES_AND_PROGRESS });
  const card = core.projectCard(work, world, [tracks, checkChips(terms, "Each check")]);
  card.blocks.push(rulingLine(stage, forecast, animal, world));
  return [card, forecastCard(stage, forecast, world, work.project.pausedAt === undefined)];
}

/** What stands in the way of training it, with the tap that would mend each. Nothing, if nothing does. */
export function obstacleCards(animal: Animal): Card[] {
  const { objections, missing } = eligibilityOf(animal);
  if (objections.length + missing.length === 0) return [];
  const input = { animal: animal.name };
  const mendable = objections.every(({ unless }) => unless);
  const lifts = objections.flatMap(({ unless }) => (unless ? LIFTS[unless] : []));
  const mends = lifts.map((lift) => button(lift.label, lift, input, { primary: mendable }));
  const blocks = objections.map(({ reason }) => block.text(reason, { tone: "bad" }));
  if (missing.length > 0) {
    blocks.push(block.text(`The rules need its ${figureNames(missing)}.`, { tone: "warn" }));
    mends.push(button("Enter its figures", SHARED.set, input, { form: true, primary: objections.length === 0 }));
  }
  if (!mendable) mends.push(button("Allow it anyway", SHARED.set, { ...input, excused: true }));
  blocks.push(block.gmButtons(mends));
  const title = objections.length > 0 ? "It cannot be trained" : "Figures are missing";
  return [{ title, order: -10, public: FIGURES, blocks }];
}

/** For a wild animal that can be tamed: who could try, led by the likeliest. */
export function prospectCards(animal: Animal, world: World): Card[] {
  const tamers = world
    .handlers()
    .filter((handler) => attitudeOf(animal, handler) === "indifferent")
    .map((handler) => {
      const setup = odds.setupOf(animal, handler, world);
      return { handler, wait: odds.waitText("taming", setup), forecast: odds.forecastOf("taming", setup) };
    })
    .sort((a, b) => Number(b.forecast.solution.outcomes.tamed) - Number(a.forecast.solution.outcomes.tamed));
  const enemies = core.listed(handlersWith(animal, "hostile").map((id) => world.handler(id).name));
  const blocks = block.paragraphs(eligibilityOf(animal).warnings, { tone: "warn" });
  const lost = `It is hostile to ${enemies} for good. Another tamer starts afresh.`;
  if (enemies) blocks.push(block.text(lost, { tone: "bad" }));
  const card: Card = { title: "Taming", order: -10, public: FIGURES, blocks };

  const [best] = tamers;
  if (!best) {
    const add = button("Add a handler", SHARED.addHandler, {}, { form: true, primary: true, public: false });
    blocks.push(block.text("Add a handler to see the odds of taming it."), block.buttons([add]));
    return [card];
  }
  const { terms, tally } = best.forecast;
  const needs = `${count(terms.successes, "success", "successes")} before ${count(terms.failures - tally.failures, "failure")}`;
  const text = `It takes ${needs}, at one check every ${count(world.rulings.workweekDays, "day")}.`;
  const items = tamers.map(({ handler: { name }, wait }, place) =>
    button(
      `Tame with ${name}`,
      tame,
      { animal: animal.name, handler: name },
      { primary: place === 0, note: wait && "once they are free" },
    ),
  );
  blocks.push(
    block.text(text, { public: FIGURES_AND_PROGRESS }),
    checkChips(terms, `Each check by ${best.handler.name}`),
    block.buttons(items),
    rulingLine("taming", best.forecast, animal, world),
  );
  const ready = core.notReady(animal, best.handler, world).length === 0;
  return ready ? [card, forecastCard("taming", best.forecast, world, !best.wait)] : [card];
}
