import {
  type Animal,
  addChance,
  afterWaiting,
  allOptional,
  approximately,
  ascending,
  count,
  DAY,
  type Distribution,
  Formulas,
  field,
  formulaField,
  HOUR,
  InputError,
  NO_NAMES,
  type OddsAnswer,
  oddsAnswer,
  type Present,
  percent,
  Refusal,
  type Rules,
  readFields,
  type Solution,
  type Solver,
  type Spread,
  scaled,
  textsOf,
  timeToStep,
  type Values,
  type Waited,
  type World,
  withWait,
} from "../../kit.ts";
import { type ClockWork, clockNamed, clocksOf, raceFor } from "./project.ts";
import { canFail, chanceOfSuccess, FRESH, type Outcome, type Race, raceOf, secondsIn, ticking } from "./rules.ts";
import { newWork, startClock } from "./starting.ts";
import { type Clocks, clocks, kit, LONGEST_CLOCK, periodText, type Tally, type Terms, termFields } from "./state.ts";

/** A clock from where it stands. */
export interface Outlook {
  terms: Terms;
  race: Race;
  tally: Tally;
  /** Seconds to its next check, where it is under way. */
  first?: number;
  /** Whose calendar gives its months. */
  present?: Present;
  /** Adds any wait for room in its handler's day. */
  waiting?(days: Spread): Waited;
}

export function outlookFor(work: ClockWork, world: World<Clocks>): Outlook {
  const race = raceFor(work, world);
  if (race instanceof InputError) throw new Refusal([race.message]);
  const { clock: terms, tally } = work.data;
  const first = work.project && timeToStep(work, world);
  const waiting = (days: Spread): Waited => afterWaiting(days, { animal: work.animal, works: [work] }, world);
  return { terms, race, tally, first, present: world, waiting };
}

/** A calendar's months differ in length, so its checks are counted out one by one. */
function daysFor({ terms, present, first = secondsIn(terms, present) }: Outlook, checks: Spread): Spread {
  const period = secondsIn(terms, present) / DAY;
  const even = scaled(checks, period, first / DAY - period);
  if (terms.unit !== "months" || !present?.calendar) return even;
  const { now, calendar } = present;
  const distribution: Distribution = {};
  let [made, at, mean] = [1, now + first, even.mean];
  for (const [total, chance] of ascending(checks.distribution)) {
    for (; made < total; made++) at += secondsIn(terms, { now: at, calendar });
    addChance(distribution, (at - now) / DAY, chance);
    mean += chance * ((at - now - first) / DAY - (made - 1) * period);
  }
  return { ...scaled(even, 1, mean - even.mean), distribution };
}

type Effort = Waited & { cost?: Spread };

/** The days that so many checks take, and what they cost. */
function timeAndCost(outlook: Outlook, checks: Spread): Effort {
  const { terms, first, waiting } = outlook;
  const days = daysFor(outlook, checks);
  const time = waiting?.(days) ?? { days, note: "" };
  if (!terms.cost || terms.cost === "0") return time;
  const cost = approximately(terms.cost);
  const paid = {
    day: scaled(days, cost),
    check: scaled(checks, cost),
    start: scaled(checks, 0, first === undefined ? cost : 0),
  };
  return { ...time, cost: paid[terms.per] };
}

const timeText = (days: number): string =>
  days < 1 ? count((days * DAY) / HOUR, "hour") : count(days < 10 ? days : Math.round(days), "day");

function spentText({ days, cost }: Effort, rules: Rules): string {
  const coins = cost && rules.money(cost.mean < 10 ? Math.round(cost.mean * 100) / 100 : Math.round(cost.mean));
  return `about ${timeText(days.mean)}${coins ? ` and ${coins}` : ""}`;
}

/** "about 27 days and 54 gp". */
export function effortText(outlook: Outlook, { spent }: Solution<Outcome>, rules: Rules): string | undefined {
  return spent && spentText(timeAndCost(outlook, spent), rules);
}

function failureText({ failures, failing, attempt }: Race): string {
  if (!attempt) return "";
  const limit = failures && count(failures, "failure");
  if (failing === "restart") return `; ${limit ? `it starts over after ${limit}` : "a failure starts it over"}`;
  return `${limit ? ` before ${limit}` : ""}${failing === "setback" ? ", and each failure loses one" : ""}`;
}

export function answerFor(outlook: Outlook, rules: Rules, solver: Solver): OddsAnswer<Outcome> {
  const { terms, race, tally } = outlook;
  const solution = solver.solve(ticking(race, tally));
  const checks = solution.spent;
  const time = checks && timeAndCost(outlook, checks);
  const effort = time && spentText(time, rules);
  const { done, failed } = solution.outcomes;
  const summary = !effort
    ? `It ${solution.method === "exact" ? "can never end" : "outlasted every trial"}.`
    : canFail(race)
      ? `${percent(done)} to be done and ${percent(failed)} to fail, after ${effort}.`
      : `It takes ${effort}.`;
  const soFar = tally.successes + tally.failures > 0 ? ` It stands at ${tally.successes} and ${tally.failures}.` : "";
  const working = [
    race.attempt ? `${race.attempt.text}: ${percent(chanceOfSuccess(race))} a check.` : "There is no roll.",
    `A check every ${periodText(terms)}. It takes ${count(race.successes, "success", "successes")}${failureText(race)}.${soFar}`,
  ];
  const values = checks && time && { checks, days: time.days, ...(time.cost && { cost: time.cost }) };
  return withWait(oddsAnswer(solution, summary, working, values), time);
}

const target = (label: string): ReturnType<typeof field.integer> => field.integer(label, { min: -10_000, max: 10_000 });
const { test: _test, target: _target, ...otherTerms } = termFields;

/** Each test has an input of its own, so that the Odds screen can sweep it. */
const typed = allOptional({
  ...otherTerms,
  atLeast: target("At or over"),
  atMost: target("Or at or under").advanced(),
  against: formulaField("Or over this roll").advanced(),
  each: target("Or a pool: each die at or over").advanced(),
  successes: field.integer("Successes needed", { min: 1, max: LONGEST_CLOCK }),
});
const { roll, atLeast, atMost, against, each, ...tallies } = typed;
const TEST_OF = { atLeast: "at-least", atMost: "at-most", against: "opposed", each: "pool" } as const;

/** What is typed lies over the clock's own terms. */
function termsFrom(input: Values<typeof typed>, base?: Terms): Terms {
  const [key, second] = (Object.keys(TEST_OF) as (keyof typeof TEST_OF)[]).filter((one) => input[one] !== undefined);
  if (second) throw new InputError("Give one target only: over, under, opposed or a pool.", second);
  const given: Record<string, unknown> = { ...input, test: key && TEST_OF[key], target: key && input[key] };
  const terms = Object.keys(termFields).map((name) => [name, given[name] ?? base?.[name as keyof Terms]]);
  return readFields(termFields, Object.fromEntries(terms), NO_NAMES);
}

function workAsked(
  world: World<Clocks>,
  animal: Animal<Clocks>,
  { clock, handler }: Partial<Values<typeof named>>,
): ClockWork {
  const [first] = clocksOf(animal, world);
  const work = clock ? clockNamed(animal, clock.name, world) : first;
  if (work) return { ...work, handler: handler ?? work.handler };
  if (!clock) throw new InputError(`${animal.name} has no clock under way. Pick one.`, "clock");
  const starting = { animal, clock, handler, alongside: first !== undefined };
  const reasons = textsOf(startClock.guards?.(world, starting));
  if (reasons.length > 0) throw new Refusal(reasons);
  return newWork(world, starting);
}

const named = allOptional({ clock: clocks.field("One of your clocks"), animal: kit.animal(), handler: kit.handler() });

export const clockOdds = kit.question({
  label: "A clock",
  summary: "So many successes before so many failures, with any roll.",
  fields: { ...named, roll, atLeast, atMost, against, each, ...tallies },
  example: { roll: "2d6+1", atLeast: 9, successes: 3, failures: 2 },
  foretells: startClock,
  answer(input, { rules, solver, world }) {
    const work = world && input.animal && workAsked(world, input.animal, input);
    const terms = termsFrom(input, work?.data.clock ?? input.clock);
    try {
      if (!work)
        return answerFor(
          { terms, race: raceOf(terms, Formulas.ofNobody()), tally: FRESH, present: world },
          rules,
          solver,
        );
      const clock = { ...work.data.clock, ...terms };
      return answerFor(outlookFor({ ...work, data: { ...work.data, clock } }, world), rules, solver);
    } catch (fault) {
      if (!(fault instanceof InputError && fault.field === "target")) throw fault;
      throw new InputError(fault.message, input.against ? "against" : "atLeast");
    }
  },
});
