import { count, number, percent, signed } from "../../basics/words.ts";
import { type OddsAnswer, oddsAnswer } from "../../campaign/contract/question.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import { DAY, dayOf } from "../../campaign/state/time.ts";
import type { Check } from "../../dice/roller.ts";
import { exactSolver } from "../../odds/exact.ts";
import type { Solution, Solver, Spread } from "../../odds/process.ts";
import { scaled } from "../../odds/spread.ts";
import { bondOf, workOf } from "./bonds.ts";
import { course, FRESH, type Terms, taming, termsOf, type Work } from "./checks.ts";
import type { Keeper, Pet, Pupil, Tally, Trainer, Valenor } from "./shape.ts";
import { gpPerDay, type Lodging } from "./upkeep.ts";

/** One trainer with one animal, from wherever their work stands. */
export interface Setup {
  name: string;
  pupil: Pupil;
  trainer: Trainer;
  lodging: Lodging;
  /** The work that `tally` belongs to. The other kind starts afresh. */
  work?: Work;
  tally: Tally;
  /** Days until its next check, where a workweek is under way. */
  daysToCheck?: number;
}

export function setupOf(animal: Pet, handler: Keeper, world: World<Valenor>): Setup {
  const setup = { name: animal.name, pupil: animal.data, trainer: handler.data, lodging: world.placeOf(animal) };
  const project = workOf(animal);
  if (project?.handler !== handler.id)
    return { ...setup, work: "taming", tally: { successes: 0, failures: bondOf(animal, handler.id).failures } };
  const { successes, failures } = project.data;
  const wait = project.nextAt - (project.pausedAt ?? world.now);
  return {
    ...setup,
    work: project.kind,
    tally: { successes, failures },
    daysToCheck: dayOf((world.now % DAY) + wait),
  };
}

export function tallyFor(work: Work, setup: Setup): Tally {
  return setup.work === work ? setup.tally : FRESH;
}

export interface Forecast<Outcome extends string> {
  terms: Terms;
  solution: Solution<Outcome>;
  /** A check's length in days, and how many of the first check's days are behind it. */
  period: number;
  elapsed: number;
  rate: number;
}

export function tamingForecast(setup: Setup, rules: Rules<Valenor>, solver: Solver): Forecast<"tamed" | "hostile"> {
  const terms = termsOf("taming", setup.pupil.creature, setup.trainer, rules.rulings);
  const period = rules.rulings.workweekDays;
  const { successes, failures } = tallyFor("taming", setup);
  const underWay = setup.work === "taming" && successes < terms.successes;
  return {
    terms,
    solution: solver.solve(taming(terms, { successes, failures })),
    period,
    elapsed: underWay ? period - (setup.daysToCheck ?? period) : 0,
    rate: gpPerDay(setup.pupil, "taming", setup.lodging, rules),
  };
}

export function courseForecast(
  setup: Setup,
  rules: Rules<Valenor>,
  solver: Solver,
  horizon?: number,
): Forecast<"learned"> {
  const terms = termsOf("course", setup.pupil.creature, setup.trainer, rules.rulings);
  const solution = solver.solve(course(terms, tallyFor("course", setup)), horizon);
  return { terms, solution, period: 1, elapsed: 0, rate: gpPerDay(setup.pupil, "course", setup.lodging, rules) };
}

export function chanceToTame(setup: Setup, rules: Rules<Valenor>): number {
  return tamingForecast(setup, rules, exactSolver).solution.outcomes.tamed;
}

const PASS_OR_FAIL = ["pass", "fail"] as const;

export function chanceToPass(check: Check): number {
  return exactSolver.once(PASS_OR_FAIL, (roller) => (roller.check(check) ? "pass" : "fail")).outcomes.pass;
}

/** "d20 +7 Animal Handling −4 Int against DC 11". */
export function checkText({ dice, modifiers = [], atLeast }: Check & { atLeast: number }): string {
  let text = dice === "d20" ? dice : "d20 with advantage";
  for (const { label, value } of modifiers) text += ` ${signed(value)} ${label}`;
  return `${text} against DC ${atLeast}`;
}

export function successesRuling({ rulings }: Rules<Valenor>): string {
  return `Our ruling: successes needed = ${rulings.tamingSuccesses === "ten" ? "ten" : "hit dice"}.`;
}

/** "40 gp" for a rough figure; small sums keep their coppers. */
export function roughly(gp: number): string {
  return `${number(gp, gp < 10 ? 2 : 0)} gp`;
}

export function roughDays(days: number): string {
  return count(days < 10 ? days : Math.round(days), "day");
}

function workingOf(
  work: Work,
  { terms, period, rate }: Forecast<string>,
  setup: Setup,
  rules: Rules<Valenor>,
): string[] {
  const { successes, failures } = tallyFor(work, setup);
  const soFar = successes + failures > 0 ? ` It stands at ${successes} and ${failures}.` : "";
  return [
    `${checkText(terms.check)}: ${percent(chanceToPass(terms.check))} a check.`,
    `It takes ${count(terms.successes, "success", "successes")} before 3 failures.${soFar}`,
    successesRuling(rules),
    work === "taming"
      ? `Our ruling: a workweek is ${count(period, "day")}. Upkeep is ${rules.money(rate)} a day.`
      : `One check a day; a third failure starts the course over. Upkeep is ${rules.money(rate)} a day.`,
  ];
}

export function tamingAnswer(setup: Setup, rules: Rules<Valenor>, solver: Solver): OddsAnswer<"tamed" | "hostile"> {
  const forecast = tamingForecast(setup, rules, solver);
  const { solution, period, elapsed, rate } = forecast;
  const checks = solution.spent as Spread;
  const days = scaled(checks, period, -elapsed);
  const gp = scaled(checks, period * rate, -elapsed * rate);
  const { tamed, hostile } = solution.outcomes;
  const summary = `${setup.name}: ${percent(tamed)} to be tamed and ${percent(hostile)} to turn hostile for good, after about ${roughDays(days.mean)} and ${roughly(gp.mean)}.`;
  return oddsAnswer(solution, summary, workingOf("taming", forecast, setup, rules), { checks, days, gp });
}

export function courseAnswer(setup: Setup, rules: Rules<Valenor>, solver: Solver): OddsAnswer<"learned"> {
  const forecast = courseForecast(setup, rules, solver);
  const { solution, rate } = forecast;
  const days = solution.spent;
  const working = workingOf("course", forecast, setup, rules);
  if (!days) {
    const fate = solution.method === "exact" ? "would never end" : "outlasted every simulated trial";
    return oddsAnswer(solution, `${setup.name}: a course ${fate}.`, working);
  }
  const summary = `${setup.name}: a course takes about ${roughDays(days.mean)} and costs ${roughly(days.mean * rate)}.`;
  return oddsAnswer(solution, summary, working, { days });
}
