import { InputError, Refusal } from "../../basics/errors.ts";
import { capitalised, count, kebab, percent } from "../../basics/words.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { type Answer, type Asked, oddsAnswer } from "../../campaign/contract/question.ts";
import type { Rules } from "../../campaign/contract/world.ts";
import { type Modifier, sumOf } from "../../dice/roller.ts";
import { resolveField, threatField } from "./codex.ts";
import { bestMethod } from "./efforts.ts";
import { groupsOf, holding } from "./groups.ts";
import { advantageField, rankField, STAT_RANGE } from "./handlers.ts";
import { methodField } from "./methods.ts";
import { naturalObstacles, skillObstacles } from "./obstacles.ts";
import { rankBonus, rankNeededFor, ranksRuling } from "./ranks.ts";
import {
  cannotBeLost,
  leadOf,
  type RollOff,
  requirementOf,
  rollOffFor,
  rollOffText,
  SURE_LEAD,
  type Terms,
  taming,
  thresholdOf,
  training,
  winsNeeded,
} from "./roll-offs.ts";
import { kit, type Strife, secrets } from "./shape.ts";
import { progressOf, termsFor, termsOf } from "./terms.ts";

export const statField = field.integer("The method's stat", STAT_RANGE);
export const EVERY_SECRET = Object.keys(secrets);

/** A figure that may be left out only when a campaign's animal or handler supplies it. */
export function given<Value>(value: Value | undefined, key: string): Value {
  if (value === undefined) throw new InputError(`${capitalised(kebab(key))} is needed.`, key);
  return value;
}

export function advantageOf(value: number): Modifier[] {
  return value === 0 ? [] : [{ label: value > 0 ? "Advantage" : "Disadvantage", value }];
}

export function withModifiers<Kind extends RollOff>(rollOff: Kind, more: readonly Modifier[]): Kind {
  return { ...rollOff, ours: { ...rollOff.ours, modifiers: [...(rollOff.ours.modifiers ?? []), ...more] } };
}

export function typedRollOff(modifiers: readonly Modifier[], against: Modifier): RollOff {
  return rollOffFor("question", { label: "Handler", modifiers }, { label: "Animal", modifiers: [against] });
}

export function typedTerms(
  stat: Modifier,
  input: { resolve?: number; threat?: number; advantage: number; rank?: number },
  rules: Rules<Strife>,
): Terms {
  const { advantage, rank } = input;
  const threat = given(input.threat, "threat");
  const needed = rankNeededFor(threat, rules);
  if (rank !== undefined && rank < needed)
    throw new Refusal([`Threat ${threat} needs Animal Trainer rank ${needed}, not ${rank}.`], true);
  const { ours, theirs } = typedRollOff([stat, ...advantageOf(advantage), ...rankBonus(rank ?? 1, rules)], {
    label: "Resolve",
    value: given(input.resolve, "resolve"),
  });
  return { ours, theirs, needed: winsNeeded(threat), answers: true };
}

const effortInputs = {
  stat: statField.optional(),
  resolve: resolveField.optional(),
  threat: threatField.optional(),
  advantage: advantageField.or(0),
  rank: rankField.optional().advanced(),
  animal: kit.animal().optional().help("Its figures and its progress, in place of typed ones."),
  handler: kit.handler().optional(),
  method: methodField.optional().advanced().help("For an animal. Left empty, the one in use, or else the best."),
};

function effortAsked(
  work: "taming" | "training",
  input: Values<typeof effortInputs>,
  { rules, world }: Asked<Strife>,
): { terms: Terms; won: number } {
  const { animal, handler: named, method: picked } = input;
  if (!animal || !world) {
    const terms = typedTerms({ label: "stat", value: given(input.stat, "stat") }, input, rules);
    return { terms, won: 0 };
  }
  const extra = advantageOf(input.advantage);
  const project = animal.projects.find(
    ({ kind, handler, data }) =>
      (kind === "training") === (work === "training") &&
      (named?.id ?? handler) === handler &&
      (picked ?? data.method) === data.method,
  );
  if (project) return { terms: withModifiers(termsOf(project, animal, world), extra), won: progressOf(project) };

  const handler = world.handlerFor(animal, named);
  const obstacles = [...naturalObstacles(work, animal), ...skillObstacles(animal, handler, world)];
  if (obstacles.length > 0) throw new Refusal(obstacles);
  const method = given(picked ?? bestMethod(work, animal, handler, world), "method");
  return { terms: withModifiers(termsFor(work, animal, handler, method, world), extra), won: 0 };
}

const WRONG_METHOD = "It does not answer to that method, so every roll fails.";

export const tameOdds = kit.question({
  label: "Tame or break",
  summary: "The chance of one day's attempt, and the hours that it takes.",
  fields: effortInputs,
  example: { stat: 11, resolve: 8, threat: 2 },
  public: EVERY_SECRET,
  answer(input, asked) {
    const { terms, won } = effortAsked("taming", input, asked);
    const solution = asked.solver.solve(taming(terms, won));
    const hours = solution.spent;
    const summary = `The attempt succeeds ${percent(solution.outcomes.tamed)} of the time, and lasts about ${count(hours?.mean ?? 0, "hour")} either way.`;
    const working = [
      `Each hour: ${rollOffText(terms)}`,
      terms.answers
        ? `Wins still needed: ${terms.needed - won}. A tie adds an hour, and one loss ends it.`
        : WRONG_METHOD,
      ...ranksRuling(asked.rules),
    ];
    return oddsAnswer(solution, summary, working, hours && { hours });
  },
});

export const trainOdds = kit.question({
  label: "Train a command set",
  summary: "The weeks that one course takes.",
  fields: effortInputs,
  example: { stat: 11, resolve: 8, threat: 2 },
  public: EVERY_SECRET,
  answer(input, asked) {
    const { terms, won } = effortAsked("training", input, asked);
    const solution = asked.solver.solve(training(terms, won));
    const weeks = solution.spent;
    const why = terms.answers ? `At ${-leadOf(terms)} behind its Resolve, no week can be won.` : WRONG_METHOD;
    const summary = weeks ? `The course takes about ${count(weeks.mean, "week")}.` : `It never finishes. ${why}`;
    const working = [
      `Each week: ${rollOffText(terms)}`,
      `Wins still needed: ${terms.needed - won}. A tie or a loss costs only the week.`,
      "Our ruling: the animal rolls its Resolve, as in taming.",
      ...ranksRuling(asked.rules),
    ];
    return oddsAnswer(solution, summary, working, weeks && { weeks });
  },
});

const groupInputs = {
  threats: field.list(threatField, "Threats").optional().help("One for each animal under the method, such as 1,1,2."),
  advantage: advantageField.or(0),
  rank: rankField.optional().advanced(),
  handler: kit.handler().optional().help("Their group, with any typed Threats added to it."),
  method: methodField.optional().advanced().help("For a handler with several groups."),
};

function groupAsked(
  input: Values<typeof groupInputs>,
  stat: number | undefined,
  { rules, world }: Asked<Strife>,
): RollOff {
  const { handler, method, threats } = input;
  const against = (value: number): Modifier => ({ label: "Requirement", value });
  if (!handler || !world) {
    if (!threats?.length) throw new InputError("Threats are needed: one for each animal, such as 1,1,2.", "threats");
    const bonuses = [...advantageOf(input.advantage), ...rankBonus(input.rank ?? 1, rules)];
    return typedRollOff([{ label: "stat", value: given(stat, "stat") }, ...bonuses], against(requirementOf(threats)));
  }
  const [group, another] = groupsOf(handler, world).filter((one) => !method || one.method === method);
  if (!group) throw new InputError(`${handler.name} has no such group of animals.`, "handler");
  if (another) throw new InputError(`${handler.name} controls by several methods. Say which.`, "method");
  const modifiers = [...(group.ours.modifiers ?? []), ...advantageOf(input.advantage)];
  return typedRollOff(modifiers, against(group.requirement + requirementOf(threats ?? [])));
}

function figuresOf({ ours, theirs }: RollOff): { requirement: number; threshold: number } {
  const requirement = sumOf(theirs.modifiers);
  return { requirement, threshold: thresholdOf(requirement, sumOf(ours.modifiers?.slice(1))) };
}

export const controlOdds = kit.question({
  label: "Keep control",
  summary: "The chance that one control roll holds a group.",
  fields: { stat: statField.optional(), ...groupInputs },
  example: { stat: 13, threats: "1,1,1,1" },
  public: true,
  answer(input, asked) {
    const rollOff = groupAsked(input, input.stat, asked);
    const solution = holding([rollOff], asked.solver);
    const summary = cannotBeLost(rollOff)
      ? "The animals cannot win, so no roll is made."
      : `Control holds ${percent(solution.outcomes.held)} of the time; a stat of ${figuresOf(rollOff).threshold} would never roll.`;
    return oddsAnswer(solution, summary, [
      rollOffText(rollOff),
      "The Requirement is Threat + 1 for each animal. A tie holds.",
      ...ranksRuling(asked.rules),
    ]);
  },
});

const ADVANTAGES_LISTED = [-2, -1, 0, 1, 2, 3];

/** The least stat that needs no roll, for each Requirement and Advantage. */
export function thresholdTable(requirements: readonly number[]): NonNullable<Answer["tables"]>[number] {
  return {
    title: "The least stat that needs no roll",
    columns: [
      "Requirement",
      ...ADVANTAGES_LISTED.map(
        (value) => advantageOf(value).map(({ label }) => `${label} ${Math.abs(value)}`)[0] ?? "Neither",
      ),
    ],
    rows: requirements.map((requirement) => [
      requirement,
      ...ADVANTAGES_LISTED.map((one) => thresholdOf(requirement, one)),
    ]),
  };
}

export const thresholdCalc = kit.question({
  label: "Control threshold",
  summary: "The Control Requirement, and the stat at which no roll is needed.",
  fields: groupInputs,
  example: { threats: "1,1,1,1" },
  public: true,
  answer(input, asked) {
    const figures = figuresOf(groupAsked(input, 0, asked));
    return {
      summary: `The Control Requirement is ${figures.requirement}, and a stat of ${figures.threshold} or more never rolls.`,
      figures,
      working: [
        "The Requirement is Threat + 1 for each animal.",
        `Our ruling, as the source's table is missing: no roll once stat + Advantage reaches the Requirement + ${SURE_LEAD}.`,
      ],
      tables: [thresholdTable([figures.requirement])],
    };
  },
});
