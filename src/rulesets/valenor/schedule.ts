import { Refusal } from "../../basics/errors.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import type { Distribution, Solver, Spread } from "../../odds/process.ts";
import { addChance, atMost, convolve, quantile, scaled } from "../../odds/spread.ts";
import { courses, termsOf } from "./checks.ts";
import { needed } from "./figures.ts";
import { type Setup, tallyFor, tamingForecast } from "./forecast.ts";
import { syllabus, teaching, tricksPerCourse } from "./lessons.ts";
import type { Lesson, Pupil, Valenor } from "./shape.ts";
import { gpPerDay } from "./upkeep.ts";

/** Which tricks are taught at each stage. */
export interface Schedule {
  /** With picks that it has already earned. */
  now: Lesson[];
  /** Absent if it is friendly already. */
  onTaming?: Lesson[];
  courses: Lesson[][];
  warnings: string[];
}

/** Fills each stage in turn, which gives the fewest courses because a prerequisite may share a batch. */
export function scheduleFor(
  rules: Rules,
  pupil: Pupil,
  wanted: readonly Lesson[],
  { picks, friendly }: { picks: number; friendly: boolean },
): Schedule {
  const left = syllabus(rules, pupil.tricks, wanted);
  const { reasons, warnings } = teaching(rules, pupil, left);
  const atATime = tricksPerCourse(needed(pupil.creature, "int"));
  if (atATime === 0 && left.length > picks) reasons.push("It learns no tricks from a course.");
  if (reasons.length > 0) throw new Refusal(reasons, true);
  const now = left.splice(0, picks);
  const onTaming = friendly ? undefined : left.splice(0, atATime);
  const batches: Lesson[][] = [];
  while (left.length > 0) batches.push(left.splice(0, atATime));
  return { now, onTaming, courses: batches, warnings };
}

export interface Outlook {
  outcomes: { ready: number; late: number; hostile: number };
  /** Over all outcomes together. Absent if a course could never end. */
  values?: { days: Spread; gp: Spread };
  /** Given that it is tamed. A figure too far off to follow is absent. */
  ifTamed: { medianDays?: number; daysNineInTen?: number; medianGp?: number; gpNineInTen?: number };
  remainder: number;
  trials?: number;
}

const AT_ONCE: Spread = { mean: 0, distribution: { 0: 1 } };
const USUAL_HORIZON = 2_000;

/** How a schedule is likely to go: the taming and the courses are solved apart, and their days and costs added. */
export function outlookOf(
  setup: Setup,
  schedule: Schedule,
  within: number | undefined,
  rules: Rules<Valenor>,
  solver: Solver,
): Outlook {
  const taming = schedule.onTaming && tamingForecast(setup, rules, solver);
  const terms = termsOf("course", setup.pupil.creature, setup.trainer, rules.rulings);
  const process = courses(terms, tallyFor("course", setup), schedule.courses.length);
  const training = solver.solve(process, Math.max(USUAL_HORIZON, within ?? 0));
  const { tamed = 1, hostile = 0 } = taming?.solution.outcomes ?? {};
  const trials = taming?.solution.trials ?? training.trials;
  const courseDays = training.spent ?? (tamed === 0 ? AT_ONCE : undefined);
  if (!courseDays) return { outcomes: { ready: 0, late: tamed, hostile }, ifTamed: {}, remainder: 0, trials };

  /** The whole, and the part in which it is tamed, at so much for each day of taming and of a course. */
  const measured = (tamingRate: number, courseRate: number): { all: Spread; tamed: Distribution } => {
    const later = scaled(courseDays, courseRate);
    if (!taming) return { all: later, tamed: later.distribution };
    const { solution, period, elapsed } = taming;
    const part = (distribution: Distribution): Spread =>
      scaled({ mean: solution.spent?.mean ?? 0, distribution }, period * tamingRate, -elapsed * tamingRate);
    const first = part(solution.spentBy("tamed"));
    // Scaling by 1 rounds away the error of adding decimals.
    const won = scaled({ mean: 0, distribution: convolve(first.distribution, later.distribution) }, 1).distribution;
    const distribution = { ...won };
    for (const [value, chance] of Object.entries(part(solution.spentBy("hostile")).distribution))
      addChance(distribution, Number(value), chance);
    return { all: { mean: first.mean + (tamed > 0 ? tamed * later.mean : 0), distribution }, tamed: won };
  };
  const days = measured(1, 1);
  const gp = measured(taming?.rate ?? 0, gpPerDay(setup.pupil, "course", setup.lodging, rules));
  const ready = within === undefined ? tamed : Math.min(tamed, atMost(days.tamed, within));
  const at = (distribution: Distribution, share: number): number | undefined =>
    tamed > 0 ? quantile(distribution, share * tamed) : undefined;
  return {
    outcomes: { ready, late: tamed - ready < tamed * 1e-12 ? 0 : tamed - ready, hostile },
    values: { days: days.all, gp: gp.all },
    ifTamed: {
      medianDays: at(days.tamed, 0.5),
      daysNineInTen: at(days.tamed, 0.9),
      medianGp: at(gp.tamed, 0.5),
      gpNineInTen: at(gp.tamed, 0.9),
    },
    remainder: tamed * training.remainder,
    trials,
  };
}
