import { count, percent } from "../../basics/words.ts";
import { forecastBars } from "../../campaign/contract/forecast-bars.ts";
import type { Block, Card } from "../../campaign/contract/sheet.ts";
import type { World } from "../../campaign/contract/world.ts";
import { exactSolver } from "../../odds/exact.ts";
import type { Distribution } from "../../odds/process.ts";
import { ascending } from "../../odds/spread.ts";
import { lessonName } from "./abilities.ts";
import { courseOdds, type Terms } from "./course.ts";
import type { Critter, Shadowrun, Trainer } from "./shape.ts";
import { daysWorked, termsFor } from "./training.ts";

const MOST_BARS = 7;

/** The odds as anyone could work them out: a course that has lasted `worked` days was not one of the quicker ones. */
function forecastCard(terms: Terms, title: string, worked?: number): Card[] {
  const odds = courseOdds(terms, exactSolver);
  const stillPossible = (distribution: Distribution = {}): [days: number, chance: number][] =>
    ascending(distribution).flatMap(([days, chance]) =>
      days > (worked ?? -1) ? [[days - (worked ?? 0), chance]] : [],
    );
  const all = stillPossible(odds.spent?.distribution);
  const whole = all.reduce((sum, [, chance]) => sum + chance, 0);
  if (whole === 0) return [];
  const [learned = {}, never = {}] = (["learned", "never"] as const).map(
    (outcome): Distribution =>
      Object.fromEntries(stillPossible(odds.spentBy(outcome)).map(([days, chance]) => [days, chance / whole])),
  );
  const mean = all.reduce((sum, [days, chance]) => sum + days * chance, 0) / whole;
  const { size, target } = terms.pool;
  const forecast: Block = {
    type: "forecast",
    figure: percent(Object.values(learned).reduce((sum, chance) => sum + chance, 0)),
    title,
    caption: `about ${count(Math.round(mean), worked ? "more day" : "day")}, on ${count(size, "die", "dice")} against ${target}`,
    bars: forecastBars(
      [
        { label: "learned", tone: "good", distribution: learned },
        { label: "never", tone: "bad", distribution: never },
      ],
      (days) => count(days, "day"),
      MOST_BARS,
    ),
  };
  const subtitle = worked === undefined ? undefined : "without seeing the roll";
  return [{ title: "Forecast", subtitle, public: true, blocks: [forecast] }];
}

export function forecastCards(animal: Critter, trainer: Trainer | undefined, world: World<Shadowrun>): Card[] {
  const [course] = animal.projects;
  if (course) {
    const { lesson } = course.data;
    const terms = termsFor(animal, world.handler(course.handler ?? ""), lesson.kind, world);
    // The GM's modifier is part of the secret roll.
    const { target } = world.sees(animal, "course") ? course.data : terms.pool;
    const title = `to learn ${lessonName(lesson)} from here`;
    return forecastCard({ ...terms, pool: { ...terms.pool, target } }, title, daysWorked(course, world));
  }
  if (!trainer || animal.data.trainability === "none") return [];
  return forecastCard(termsFor(animal, trainer, "trick", world), `to learn a trick from ${trainer.name}`);
}
