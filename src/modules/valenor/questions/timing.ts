import type { Call, Distribution, Id, Solver, Spread } from "../../../kit.ts";
import { addChance, atMost, convolve, outlookOf, quantile, scaled } from "../../../kit.ts";
import { type TrainingWork, workUnderWay } from "../actions/projects.ts";
import { tame, train } from "../actions/training.ts";
import { trainingOf } from "../bonds.ts";
import { forecastOf, inDays, rivalsOf, type Setup, type TrainingForecast, workIn } from "../forecast.ts";
import { courseDays, FRESH, termsOf } from "../rules/checks.ts";
import type { Syllabus } from "../rules/syllabus.ts";
import type { Animal, World } from "../state.ts";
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

/** A stage's days, at `rate` each, after `first` and followed by `rest` unless it ends in hostility. */
function staged(
  stage: Pick<TrainingForecast, "solution" | "days">,
  rate: number,
  first: Spread,
  rest: Spread,
  firstIfWon = first,
): Record<"all" | "won", Spread> {
  const { solution } = stage;
  const { mean = 0, distribution: whole = {} } = solution.spent ?? {};
  const hostile = solution.outcomes.hostile;
  const days = (distribution: Distribution): Spread => inDays(stage, { mean, distribution }, rate);
  const won = plus(plus(firstIfWon, days(hostile === undefined ? whole : solution.spentBy("tamed"))), rest);
  if (hostile === undefined) return { all: won, won };
  const lost = plus(first, days(solution.spentBy("hostile")));
  const distribution = { ...won.distribution };
  for (const [value, chance] of Object.entries(lost.distribution)) addChance(distribution, Number(value), chance);
  return { all: { mean: lost.mean + (1 - hostile) * (won.mean - lost.mean), distribution }, won };
}

/** The courses queued behind this work that its handler goes on to give, up to the first that is not theirs. */
function coursesQueued({ animal, handler }: TrainingWork): number {
  const stages = animal.queue.filter(({ action }) => action === tame.name || action === train.name);
  const isTheirs = ({ action, input }: Call): boolean =>
    action === train.name && ((input.handler as { id: Id } | undefined) ?? handler).id === handler.id;
  const end = stages.findIndex((call) => !isTheirs(call));
  return end < 0 ? stages.length : end;
}

/** The days that another animal's work takes, with what is queued behind it, in so many turns. */
function daysOf(work: TrainingWork, turns: number, world: World, solver: Solver, horizon: number): Spread {
  if (turns === 0) return NONE;
  const outlook = outlookOf(work, world, solver, horizon);
  if (!outlook.solution.spent) return ENDLESS;
  const courses = outlook.solution.outcomes.tamed === 0 ? 0 : Math.min(turns - 1, coursesQueued(work));
  const terms = termsOf("course", work.animal, work.handler.valenor, world);
  const rest = courses === 0 ? NONE : (solver.solve(courseDays(terms, FRESH, courses), horizon).spent ?? ENDLESS);
  return staged(outlook, 1, NONE, rest).all;
}

/**
 * The days that its handler spends on other animals before the last of so many stages. Each stage that ends sends
 * its animal to the back of the line, so those ahead of it get as many turns as it does, and the others one fewer.
 */
function waitFor(setup: Setup, stages: number, solver: Solver, horizon: number): Spread {
  if (!setup.world || stages === 0) return NONE;
  const { world, animal, handler } = setup;
  const turnOf = (one: Animal): number => {
    const project = trainingOf(one);
    if (project?.handler !== handler.id) return world.now;
    return project.pausedAt === undefined ? -1 : project.startedAt;
  };
  const rivals = new Set(rivalsOf(setup).map(({ id }) => id));
  const line = world.animals(({ id }) => id === animal.id || rivals.has(id)).sort((a, b) => turnOf(a) - turnOf(b));
  const place = line.findIndex(({ id }) => id === animal.id);
  return line.reduce((wait, other, index) => {
    const work = index !== place && workUnderWay(other, world);
    return work ? plus(wait, daysOf(work, index < place ? stages : stages - 1, world, solver, horizon), horizon) : wait;
  }, NONE);
}

/** The waits, the taming and the courses are solved apart, and their days and costs added. */
export function timingOf(setup: Setup, { onTaming, courses }: Syllabus, solver: Solver, within?: number): Timing {
  const { animal, handler, lodging, rules } = setup;
  const horizon = Math.max(USUAL_HORIZON, within ?? 0);
  const taming = onTaming && forecastOf("taming", setup, solver);
  const terms = termsOf("course", animal, handler.valenor, rules);
  const training = solver.solve(courseDays(terms, workIn("course", setup)?.data ?? FRESH, courses.length), horizon);
  const { tamed = 1, hostile = 0 } = taming?.solution.outcomes ?? {};
  const stages = courses.length + (taming ? 1 : 0);
  const before = waitFor(setup, Math.min(1, stages), solver, horizon);
  const inAll = stages > 1 && tamed > 0 ? waitFor(setup, stages, solver, horizon) : before;
  const trials = taming?.solution.trials ?? training.trials;
  const later = tamed === 0 ? NONE : training.spent;
  if (before.mean === ENDLESS.mean) return { outcomes: { ready: 0, late: 1, hostile: 0 }, ifTamed: {}, remainder: 0 };
  if (!later || inAll.mean === ENDLESS.mean)
    return { outcomes: { ready: 0, late: tamed, hostile }, ifTamed: {}, remainder: 0, trials };

  const upkeep = scaled(later, gpPerDay(animal, "course", lodging, rules));
  const sure = (all: Spread): Record<"all" | "won", Spread> => ({ all, won: all });
  const days = taming ? staged(taming, 1, before, later, inAll) : sure(plus(inAll, later));
  const gp = taming ? staged(taming, taming.rate, NONE, upkeep) : sure(upkeep);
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
      inAll === NONE ? tamed * training.remainder : 1 - atMost(days.all.distribution, Number.POSITIVE_INFINITY),
    trials,
  };
}
