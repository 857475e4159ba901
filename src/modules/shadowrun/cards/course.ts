import {
  ascending,
  type Block,
  block,
  button,
  type Card,
  count,
  type Distribution,
  exactSolver,
  forecastBars,
  percent,
  projectCard,
  type World,
} from "../../../kit.ts";
import { type CourseUnderWay, courseOf, daysLeft, daysWorked, missDays, usualTerms } from "../actions/training.ts";
import { courseOdds, HOURS_A_DAY, type Outcome, type Terms } from "../rules/course.ts";
import { lessonName } from "../rules/lessons.ts";
import { COURSE, type Shadowrun } from "../state.ts";

const MOST_BARS = 7;

/** The odds as anyone could work them out: a course that has lasted `worked` days was not one of the quicker ones. */
export function forecastCard(terms: Terms, title: string, worked?: number): Card {
  const odds = courseOdds(terms, exactSolver);
  const stillPossible = (distribution: Distribution = {}): [days: number, chance: number][] =>
    ascending(distribution).flatMap(([days, chance]) =>
      days > (worked ?? -1) ? [[days - (worked ?? 0), chance]] : [],
    );
  const all = stillPossible(odds.spent?.distribution);
  const whole = all.reduce((sum, [, chance]) => sum + chance, 0);
  const mean = all.reduce((sum, [days, chance]) => sum + days * chance, 0) / whole;
  const share = (outcome: Outcome): Distribution =>
    Object.fromEntries(stillPossible(odds.spentBy(outcome)).map(([days, chance]) => [days, chance / whole]));
  const learned = { label: "learned", tone: "good", distribution: share("learned") } as const;
  const never = { label: "never", tone: "bad", distribution: share("never") } as const;
  const { size, target } = terms.pool;
  const forecast: Block = {
    type: "forecast",
    figure: percent(Object.values(learned.distribution).reduce((sum, chance) => sum + chance, 0)),
    title,
    caption: `about ${count(Math.round(mean), worked ? "more day" : "day")}, on ${count(size, "die", "dice")} against ${target}`,
    bars: forecastBars([learned, never], (days) => count(days, "day"), MOST_BARS),
  };
  const subtitle = worked === undefined ? undefined : "without seeing the roll";
  return { title: "Forecast", subtitle, public: true, blocks: whole > 0 ? [forecast] : [] };
}

export function courseCards(work: CourseUnderWay, world: World<Shadowrun>): Card[] {
  const { animal, handler } = work;
  const { lesson, days, learns, target } = courseOf(work);
  const worked = daysWorked(work, world);
  const tone = learns ? "good" : "bad";
  const ending = `after ${count(daysLeft(work, world), "more day")} of work`;
  const text = learns
    ? `It will have learned it ${ending}.`
    : `The test failed. That it can never learn this comes out ${ending}.`;
  const card = projectCard(work, world, [
    block.stats([{ label: "Worked so far", value: count(worked, "day"), note: `${HOURS_A_DAY} hours a day` }]),
    block.tracks([{ label: "Days", filled: worked, of: days, tone }], { public: COURSE }),
    block.text(text, { tone, public: COURSE }),
  ]);
  card.blocks.push(block.buttons([button(missDays.label, missDays, { animal: animal.name })]));
  const terms = usualTerms(animal, handler, lesson.kind, world);
  // The GM's modifier is part of the secret roll.
  const pool = world.sees(animal, "course") ? { ...terms.pool, target } : terms.pool;
  return [card, forecastCard({ ...terms, pool }, `to learn ${lessonName(lesson)} from here`, worked)];
}
