import { type Answer, type Asked, field, InputError, oddsAnswer, percent, sumOf, type Values } from "../../../kit.ts";
import { methodField, statField, threatField } from "../fields.ts";
import {
  cannotBeLost,
  type RollOff,
  requirementOf,
  rollOffText,
  SURE_LEAD,
  supposedRollOff,
  thresholdFor,
  thresholdOf,
} from "../rules/roll-offs.ts";
import { rankBonus, ranksRuling } from "../rules/trainers.ts";
import { kit, type Strife } from "../state.ts";
import { advantageOf, bonusFields, given, supposedHandler } from "../supposing.ts";
import { holdingOf } from "./groups.ts";
import { controlRoll, groupsNamed, whichFields } from "./rolling.ts";

const groupFields = {
  threats: field.list(threatField, "Threats").optional().help("One for each animal under the method, such as 1,1,2."),
  ...bonusFields,
  handler: kit.handler().optional().help("Their group, with any typed Threats added to it."),
  method: methodField.optional().advanced().help("For a handler with several groups."),
  hidden: whichFields.hidden,
};

function groupAsked(input: Values<typeof groupFields> & { stat?: number }, { rules, world }: Asked<Strife>): RollOff {
  const { handler, method, hidden, threats = [], stat, advantage, rank = 1 } = input;
  if (!handler || !world) {
    if (threats.length === 0)
      throw new InputError("Threats are needed: one for each animal, such as 1,1,2.", "threats");
    const modifiers = [
      { label: "stat", value: given(stat, "stat") },
      ...advantageOf(advantage),
      ...rankBonus(rank, rules),
    ];
    return supposedRollOff(modifiers, "Requirement", requirementOf(threats));
  }
  const [group, another] = groupsNamed(world, { handler: supposedHandler(handler, input), method, hidden });
  if (!group) throw new InputError(`${handler.name} has no such group of animals.`, "handler");
  if (another) throw new InputError(`${handler.name} controls by several methods. Say which.`, "method");
  return supposedRollOff(group.ours.modifiers ?? [], "Requirement", group.requirement + requirementOf(threats));
}

export const controlOdds = kit.question({
  label: "Keep control",
  summary: "The chance that one control roll holds a group.",
  fields: { stat: statField.optional(), ...groupFields },
  example: { stat: 13, threats: "1,1,1,1" },
  foretells: controlRoll,
  answer(input, asked) {
    const group = groupAsked(input, asked);
    const solution = holdingOf([group], asked.solver);
    const summary = cannotBeLost(group)
      ? "The animals cannot win, so no roll is made."
      : `Control holds ${percent(solution.outcomes.held)} of the time; a stat of ${thresholdOf(group)} would never roll.`;
    const working = [rollOffText(group), "The Requirement is Threat + 1 for each animal. A tie holds."];
    return oddsAnswer(solution, summary, [...working, ...ranksRuling(asked.rules)]);
  },
});

const ADVANTAGES_LISTED = [-2, -1, 0, 1, 2, 3];

export function thresholdTable(requirements: readonly number[]): NonNullable<Answer["tables"]>[number] {
  const heading = (value: number): string =>
    advantageOf(value).map(({ label }) => `${label} ${Math.abs(value)}`)[0] ?? "Neither";
  const row = (requirement: number): number[] =>
    ADVANTAGES_LISTED.map((advantage) => thresholdFor(requirement, advantage));
  return {
    title: "The least stat that needs no roll",
    columns: ["Requirement", ...ADVANTAGES_LISTED.map(heading)],
    rows: requirements.map((requirement) => [requirement, ...row(requirement)]),
  };
}

export const thresholdCalc = kit.question({
  label: "Control threshold",
  summary: "The Control Requirement, and the stat at which no roll is needed.",
  fields: groupFields,
  example: { threats: "1,1,1,1" },
  answer(input, asked) {
    const group = groupAsked({ ...input, stat: 0 }, asked);
    const [requirement, threshold] = [sumOf(group.theirs.modifiers), thresholdOf(group)];
    return {
      summary: `The Control Requirement is ${requirement}, and a stat of ${threshold} or more never rolls.`,
      figures: { requirement, threshold },
      working: [
        "The Requirement is Threat + 1 for each animal.",
        `Our ruling, as the source's table is missing: no roll once stat + Advantage reaches the Requirement + ${SURE_LEAD}.`,
      ],
      tables: [thresholdTable([requirement])],
    };
  },
});
