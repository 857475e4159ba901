import { addChance, atMost, convolve, outlookOf, quantile, type Solver, type Spread, scaled } from "../../../kit.ts";
import { workUnderWay } from "../actions/projects.ts";
import { trainingOf } from "../bonds.ts";
import { forecastOf, inDays, rivalsOf, type Setup, workIn } from "../forecast.ts";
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
}

const NONE: Spread = { mean: 0, distribution: { 0: 1 } };
const ENDLESS: Spread = { mean: Number.POSITIVE_INFINITY, distribution: {} };
const USUAL_HORIZON = 2_000;

function plus(a: Spread, b: Spread, limit?: number): Spread {
  if (a === NONE || b === NONE) return a === NONE ? b : a;
  // Scaling by 1 rounds away the error of adding decimals.
  return scaled({ mean: a.mean + b.mean, distribution: convolve(a.distribution, b.distribution, limit) }, 1);
}

/** The days that its handler spends on other animals: before its first stage, and between that and the next. */
function waitsOf(setup: Setup, stages: number, solver: Solver, horizon: number): Record<"before" | "between", Spread> {
  const waits = { before: NONE, between: NONE };
  if (!setup.world || stages === 0) return waits;
  const own = trainingOf(setup.animal);
  const place =
    own?.handler !== setup.handler.id ? Number.POSITIVE_INFINITY : own.pausedAt === undefined ? -1 : own.startedAt;
  for (const work of rivalsOf(setup).flatMap((rival) => workUnderWay(rival, setup.world) ?? [])) {
    const when = (work.project.pausedAt === undefined ? 0 : work.project.startedAt) <= place ? "before" : "between";
    if (when === "between" && stages === 1) continue;
    const outlook = outlookOf(work, setup.world, solver, horizon);
    const { spent } = outlook.solution;
    waits[when] = plus(waits[when], spent ? inDays(outlook, spent) : ENDLESS, horizon);
  }
  return waits;
}

/** The waits, the taming and the courses are solved apart, and their days and costs added. */
export function timingOf(setup: Setup, { onTaming, courses }: Syllabus, solver: Solver, within?: number): Timing {
  const { animal, handler, lodging, rules } = setup;
  const horizon = Math.max(USUAL_HORIZON, within ?? 0);
  const taming = onTaming && forecastOf("taming", setup, solver);
  const terms = termsOf("course", animal, handler.valenor, rules);
  const training = solver.solve(courseDays(terms, workIn("course", setup)?.data ?? FRESH, courses.length), horizon);
  const { before, between } = waitsOf(setup, courses.length + (taming ? 1 : 0), solver, horizon);
  const { tamed = 1, hostile = 0 } = taming?.solution.outcomes ?? {};
  const trials = taming?.solution.trials ?? training.trials;
  const later = tamed === 0 ? NONE : training.spent;
  if (before.mean === ENDLESS.mean) return { outcomes: { ready: 0, late: 1, hostile: 0 }, ifTamed: {}, remainder: 0 };
  if (!later || between.mean === ENDLESS.mean)
    return { outcomes: { ready: 0, late: tamed, hostile }, ifTamed: {}, remainder: 0, trials };

  /** The whole, and the part in which it is tamed. `rate` is what a day of taming counts for. */
  const total = (first: Spread, rate: number, rest: Spread): { all: Spread; won: Spread } => {
    if (!taming) return { all: plus(first, rest), won: plus(first, rest) };
    const { solution } = taming;
    const upTo = (outcome: string): Spread =>
      plus(first, inDays(taming, { mean: solution.spent?.mean ?? 0, distribution: solution.spentBy(outcome) }, rate));
    const [won, lost] = [plus(upTo("tamed"), rest), upTo("hostile")];
    const distribution = { ...won.distribution };
    for (const [value, chance] of Object.entries(lost.distribution)) addChance(distribution, Number(value), chance);
    return { all: { mean: lost.mean + tamed * rest.mean, distribution }, won };
  };
  const days = total(before, 1, plus(between, later));
  const gp = total(NONE, taming?.rate ?? 0, scaled(later, gpPerDay(animal, "course", lodging, rules)));
  const ready = within === undefined ? tamed : Math.min(tamed, atMost(days.won.distribution, within));
  const at = ({ distribution }: Spread, share: number): number | undefined =>
    tamed > 0 ? quantile(distribution, share * tamed) : undefined;
  return {
    outcomes: { ready, late: tamed - ready < tamed * 1e-12 ? 0 : tamed - ready, hostile },
    values: { days: days.all, gp: gp.all },
    ifTamed: {
      medianDays: at(days.won, 0.5),
      daysNineInTen: at(days.won, 0.9),
      medianGp: at(gp.won, 0.5),
      gpNineInTen: at(gp.won, 0.9),
    },
    remainder:
      before === NONE && between === NONE
        ? tamed * training.remainder
        : 1 - atMost(days.all.distribution, Number.POSITIVE_INFINITY),
    trials,
  };
}
