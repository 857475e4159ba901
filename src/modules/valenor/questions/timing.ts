import type { Distribution, Solver, Spread, Waited } from "../../../kit.ts";
import { addChance, afterWaiting, byDeadline, convolve, quantile, scaled } from "../../../kit.ts";
import { newWork, type TrainingWork } from "../actions/projects.ts";
import { forecastOf, inDays, type Setup, type TrainingForecast, workIn } from "../forecast.ts";
import { courseDays, FRESH, termsOf } from "../rules/checks.ts";
import type { Syllabus } from "../rules/syllabus.ts";
import { gpPerDay } from "../upkeep.ts";

/** How a syllabus is likely to go. */
export interface Timing {
  outcomes: { ready: number; late: number; hostile: number };
  /** Over all outcomes together. Absent if a course could never end. */
  values?: { days: Spread; gp: Spread };
  /** Given that it is tamed. A figure too far off to follow is absent. */
  ifTamed: { medianDays?: number; daysNineInTen?: number; medianGp?: number; gpNineInTen?: number };
  remainder: number;
  trials?: number;
  waited?: Waited;
}

const NONE: Spread = { mean: 0, distribution: { 0: 1 } };
const USUAL_HORIZON = 2_000;

function plus(a: Spread, b: Spread): Spread {
  if (b === NONE) return a;
  // Scaling by 1 rounds away the error of adding decimals.
  return scaled({ mean: a.mean + b.mean, distribution: convolve(a.distribution, b.distribution) }, 1);
}

/** A taming's days, at `rate` each, followed by `rest` unless it ends in hostility. */
function staged(stage: TrainingForecast, rate: number, rest: Spread): Record<"all" | "won", Spread> {
  const { solution } = stage;
  const { mean = 0 } = solution.spent ?? {};
  const { hostile = 0 } = solution.outcomes;
  const days = (distribution: Distribution): Spread => inDays(stage, { mean, distribution }, rate);
  const won = plus(days(solution.spentBy("tamed")), rest);
  const lost = days(solution.spentBy("hostile"));
  const distribution = { ...won.distribution };
  for (const [value, chance] of Object.entries(lost.distribution)) addChance(distribution, Number(value), chance);
  return { all: { mean: lost.mean + (1 - hostile) * (won.mean - lost.mean), distribution }, won };
}

/** With its turns among the handler's other animals, if it is a campaign's own. */
function inTurns(days: Spread, setup: Setup, { onTaming, courses }: Syllabus, horizon: number): Waited | undefined {
  if (!setup.world) return undefined;
  const { animal, handler, world } = setup;
  const stages = [...(onTaming ? (["taming"] as const) : []), ...courses.map(() => "course" as const)];
  const works = stages.map((stage, place) =>
    place === 0 ? (workIn(stage, setup) as TrainingWork) : newWork(stage, animal, handler, world),
  );
  return afterWaiting(days, { animal, works, horizon }, world);
}

/** The taming and the courses are solved apart, and their days and costs added. */
export function timingOf(setup: Setup, syllabus: Syllabus, solver: Solver, within?: number): Timing {
  const { onTaming, courses } = syllabus;
  const { animal, handler, lodging, rules } = setup;
  const horizon = Math.max(USUAL_HORIZON, within ?? 0);
  const taming = onTaming && forecastOf("taming", setup, solver);
  const terms = termsOf("course", animal, handler.valenor, rules);
  const training = solver.solve(courseDays(terms, workIn("course", setup)?.data ?? FRESH, courses.length), horizon);
  const { tamed = 1, hostile = 0 } = taming?.solution.outcomes ?? {};
  const trials = taming?.solution.trials ?? training.trials;
  const later = tamed === 0 ? NONE : training.spent;
  if (!later) return { outcomes: { ready: 0, late: tamed, hostile }, ifTamed: {}, remainder: 0, trials };

  const upkeep = scaled(later, gpPerDay(animal, "course", lodging, rules));
  const sure = (all: Spread): Record<"all" | "won", Spread> => ({ all, won: all });
  const alone = taming ? staged(taming, 1, later) : sure(later);
  const gp = taming ? staged(taming, taming.rate, upkeep) : sure(upkeep);
  const waited = inTurns(alone.all, setup, syllabus, horizon);
  if (waited?.isStuck) return { outcomes: { ready: 0, late: 1, hostile: 0 }, ifTamed: {}, remainder: 0 };
  const won = waited?.won ?? alone.won.distribution;
  const at = (distribution: Distribution, share: number): number | undefined =>
    tamed > 0 ? quantile(distribution, share * tamed) : undefined;
  return {
    outcomes: { ...byDeadline(tamed, won, within), hostile },
    values: { days: waited?.days ?? alone.all, gp: gp.all },
    ifTamed: {
      medianDays: at(won, 0.5),
      daysNineInTen: at(won, 0.9),
      medianGp: at(gp.won.distribution, 0.5),
      gpNineInTen: at(gp.won.distribution, 0.9),
    },
    remainder: tamed * training.remainder,
    waited,
    trials,
  };
}
