import * as core from "../../kit.ts";
import { chanceOf, count, number, percent, type Solver, type Spread } from "../../kit.ts";
import { newWork, STAGES, type TrainingWork } from "./actions/projects.ts";
import { daysPerCheck, FRESH, PROCESSES, type Stage, type Tally, type Terms, termsOf } from "./rules/checks.ts";
import type { Animal, Handler, Rules, Trainee, World } from "./state.ts";
import { gpPerDay, type Lodging } from "./upkeep.ts";

/** One trainer with one animal: a campaign's own, from wherever their work stands, or mere figures. */
export type Setup = { lodging: Lodging; rules: Rules } & (
  | { world: World; animal: Animal; handler: Handler }
  | { world?: undefined; animal: Trainee; handler: Pick<Handler, "valenor"> }
);

export function setupOf(animal: Animal, handler: Handler, world: World): Setup {
  return { animal, handler, world, rules: world, lodging: world.placeOf(animal) };
}

/** The work that they have in hand, or else as it would begin. */
export function workIn(stage: Stage, { animal, handler, world }: Setup): TrainingWork | undefined {
  if (!world) return undefined;
  const work = core.workOf(animal, STAGES[stage], world);
  return work?.handler.id === handler.id ? { ...work, handler } : newWork(stage, animal, handler, world);
}

export interface TrainingForecast extends Pick<core.Outlook, "solution" | "days"> {
  terms: Terms;
  tally: Tally;
  /** Gold a day. */
  rate: number;
}

export function forecastOf(
  stage: Stage,
  setup: Setup,
  solver: Solver = core.exactSolver,
  horizon?: number,
): TrainingForecast {
  const { animal, handler, lodging, rules, world } = setup;
  const terms = termsOf(stage, animal, handler.valenor, rules);
  const work = workIn(stage, setup);
  const { solution, days } =
    world && work
      ? core.outlookOf(work, world, solver, horizon)
      : {
          solution: solver.solve(PROCESSES[stage](terms, FRESH), horizon),
          days: (checks: number): number => checks * daysPerCheck(stage, rules),
        };
  return { terms, tally: work?.data ?? FRESH, solution, days, rate: gpPerDay(animal, stage, lodging, rules) };
}

/** Checks as days, or as gold at so much a day. */
export function inDays({ days }: Pick<TrainingForecast, "days">, checks: Spread, rate: number = 1): Spread {
  const each = days(2) - days(1);
  // Work that is already decided still ends only when its next check falls.
  return core.scaled(checks, each * rate, (checks.mean === 0 ? days(1) : days(1) - each) * rate);
}

/** Says so, if the work would not go on at once. */
export function waitText(stage: Stage, setup: Setup): string | undefined {
  return setup.world && core.waitText(workIn(stage, setup) as TrainingWork, setup.world);
}

/** "d20 +7 Animal Handling −4 Int against DC 11". */
export function checkText(check: Terms["check"]): string {
  let text = check.dice === "d20" ? check.dice : core.diceText(check.dice);
  for (const { label, value } of check.modifiers ?? []) text += ` ${core.signed(value)} ${label}`;
  return `${text} against DC ${check.atLeast}`;
}

export function checkWithChance(check: Terms["check"]): string {
  return `${checkText(check)}: ${percent(chanceOf(check))} a check.`;
}

export function successesRuling({ rulings }: Rules): string {
  return `Our ruling: successes needed = ${rulings.tamingSuccesses === "ten" ? "ten" : "hit dice"}.`;
}

/** "40 gp" for a rough figure; small sums keep their coppers. */
export const roughly = (gp: number): string => `${number(gp, gp < 10 ? 2 : 0)} gp`;

export const roughDays = (days: number): string => count(days < 10 ? days : Math.round(days), "day");

export function answerFor(stage: Stage, setup: Setup, solver: Solver = core.exactSolver): core.OddsAnswer {
  const { animal, rules } = setup;
  const forecast = forecastOf(stage, setup, solver);
  const { terms, tally, solution, rate } = forecast;
  const soFar = tally.successes + tally.failures > 0 ? ` It stands at ${tally.successes} and ${tally.failures}.` : "";
  const pace =
    stage === "taming"
      ? `Our ruling: a workweek is ${count(rules.rulings.workweekDays, "day")}.`
      : "One check a day; the last failure starts the course over.";
  const feeding = animal.fifthEdition.creature.diet ? "" : ", with its food priced as meat";
  const working = [
    checkWithChance(terms.check),
    `It takes ${count(terms.successes, "success", "successes")} before ${count(terms.failures, "failure")}.${soFar}`,
    successesRuling(rules),
    `${pace} Upkeep is ${rules.money(rate)} a day${feeding}.`,
  ];
  const wait = waitText(stage, setup);
  const answer = (text: string, values?: Record<string, Spread>): core.OddsAnswer =>
    core.oddsAnswer(solution, `${animal.name}: ${text}.${wait ? ` ${wait}` : ""}`, working, values);

  const checks = solution.spent;
  if (!checks) return answer(`a course ${solution.method === "exact" ? "would never end" : "outlasted every trial"}`);
  if (stage === "course")
    return answer(`a course takes about ${roughDays(checks.mean)} and costs ${roughly(checks.mean * rate)}`, {
      days: checks,
    });
  const [days, gp] = [inDays(forecast, checks), inDays(forecast, checks, rate)];
  const { tamed = 0, hostile = 0 } = solution.outcomes;
  return answer(
    `${percent(tamed)} to be tamed and ${percent(hostile)} to turn hostile for good, after about ${roughDays(days.mean)} and ${roughly(gp.mean)}`,
    { checks, days, gp },
  );
}
