import {
  type Asked,
  count,
  type Modifier,
  type OddsAnswer,
  oddsAnswer,
  outlookOf,
  percent,
  prospectOf,
  Refusal,
  type Rules,
  type Solution,
  type Values,
} from "../../../kit.ts";
import { methodField, resolveField, statField, threatField } from "../fields.ts";
import {
  course,
  leadOf,
  oneAttempt,
  rollOffText,
  supposedRollOff,
  type Terms,
  winsNeeded,
} from "../rules/roll-offs.ts";
import { rankBonus, ranksRuling, tooUnskilled } from "../rules/trainers.ts";
import { kit, type Strife } from "../state.ts";
import { advantageOf, bonusFields, given, supposedAnimal, supposedHandler } from "../supposing.ts";
import { actionFor, tame, train } from "./actions.ts";
import { lessonsOf, termsOf, training } from "./projects.ts";
import { bestLessons, hourlyStageOf, newLesson } from "./prospects.ts";

export const figureFields = {
  resolve: resolveField.optional().supposed(),
  threat: threatField.optional().supposed(),
  ...bonusFields,
};

export function typedTerms(stat: Modifier, input: Values<typeof figureFields>, rules: Rules<Strife>): Terms {
  const { advantage, rank } = input;
  const threat = given(input.threat, "threat");
  const unskilled = rank !== undefined && tooUnskilled("The handler", rank, threat, rules);
  if (unskilled) throw new Refusal([unskilled], true);
  const modifiers = [stat, ...advantageOf(advantage), ...rankBonus(rank ?? 1, rules)];
  const { ours, theirs } = supposedRollOff(modifiers, "Resolve", given(input.resolve, "resolve"));
  return { ours, theirs, needed: winsNeeded(threat), answers: true };
}

const fields = {
  stat: statField.optional(),
  ...figureFields,
  animal: kit.animal().optional().help("Its figures and its progress. Any that you type replaces its own."),
  handler: kit.handler().optional(),
  method: methodField.optional().advanced().help("For an animal. Left empty, the one in use, or else the best."),
};

interface Forecast {
  terms: Terms;
  /** The wins that are still needed. */
  left: number;
  solution: Solution<string>;
}

/** From typed figures, or else the lesson under way, or else the action that would begin one. */
function forecastFor(weekly: boolean, input: Values<typeof fields>, { rules, world, solver }: Asked<Strife>): Forecast {
  if (!input.animal || !world) {
    const terms = typedTerms({ label: "stat", value: given(input.stat, "stat") }, input, rules);
    return { terms, left: terms.needed, solution: solver.solve<number, string>((weekly ? course : oneAttempt)(terms)) };
  }
  const animal = supposedAnimal(input.animal, input);
  const begun = lessonsOf(animal, world).find(
    ({ kind, handler, data }) =>
      (kind === training) === weekly &&
      (input.handler ?? handler).id === handler.id &&
      (input.method ?? data.method) === data.method,
  );
  const handler = supposedHandler(begun?.handler ?? world.handlerFor(animal, input.handler), input);
  if (begun) {
    const [lesson, terms] = [{ ...begun, handler }, termsOf({ ...begun, handler }, world)];
    return { terms, left: terms.needed - begun.data.won, solution: outlookOf(lesson, world, solver).solution };
  }
  const stage = weekly ? training : hourlyStageOf(animal);
  const method = given(input.method ?? bestLessons(stage, animal, [handler], world)[0]?.data.method, "method");
  const { reasons, solution } = prospectOf(actionFor(stage), world, { animal, handler, method }, solver);
  if (!solution) throw new Refusal(reasons);
  const terms = termsOf(newLesson(stage, animal, handler, method), world);
  return { terms, left: terms.needed, solution };
}

const WRONG_METHOD = "It does not answer to that method, so every roll fails.";

export const tameOdds = kit.question({
  label: "Tame or break",
  summary: "The chance of one day's attempt, and the hours that it takes.",
  fields,
  example: { stat: 11, resolve: 8, threat: 2 },
  foretells: tame,
  answer(input, asked): OddsAnswer<"tamed" | "failed"> {
    const { terms, left, solution } = forecastFor(false, input, asked);
    const hours = solution.spent;
    const summary = `The attempt succeeds ${percent(solution.outcomes.tamed as number)} of the time, and lasts about ${count(hours?.mean ?? 0, "hour")} either way.`;
    const needed = `Wins still needed: ${left}. A tie adds an hour, and one loss ends it.`;
    const working = [`Each hour: ${rollOffText(terms)}`, terms.answers ? needed : WRONG_METHOD];
    return oddsAnswer(solution, summary, [...working, ...ranksRuling(asked.rules)], hours && { hours });
  },
});

export const trainOdds = kit.question({
  label: "Train a command set",
  summary: "The weeks that one course takes.",
  fields,
  example: { stat: 11, resolve: 8, threat: 2 },
  foretells: train,
  answer(input, asked): OddsAnswer<"trained"> {
    const { terms, left, solution } = forecastFor(true, input, asked);
    const weeks = solution.spent;
    const why = terms.answers ? `At ${-leadOf(terms)} behind its Resolve, no week can be won.` : WRONG_METHOD;
    const summary = weeks ? `The course takes about ${count(weeks.mean, "week")}.` : `It never finishes. ${why}`;
    const working = [
      `Each week: ${rollOffText(terms)}`,
      `Wins still needed: ${left}. A tie or a loss costs only the week.`,
      "Our ruling: the animal rolls its Resolve, as in taming.",
      ...ranksRuling(asked.rules),
    ];
    return oddsAnswer(solution, summary, working, weeks && { weeks });
  },
});
