import { InputError, Refusal } from "../../basics/errors.ts";
import { count, percent } from "../../basics/words.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { type Asked, oddsAnswer } from "../../campaign/contract/question.ts";
import type { Spread } from "../../odds/process.ts";
import { abilities, lessonOf, variantField } from "./abilities.ts";
import { likelyHandler } from "./command-cards.ts";
import { barsByNature, barsBySchooling, courseOdds, type Nature, termsOf } from "./course.ts";
import {
  attackContest,
  attackTest,
  commandTest,
  type Dice,
  diceOf,
  kindsOf,
  OBEDIENCE,
  obedienceOf,
  poolOf,
  testText,
  USUAL_TARGET,
} from "./pools.ts";
import { kit, type Shadowrun, type Trainer, WILLPOWER } from "./shape.ts";
import { species, traitFields } from "./species.ts";
import { modifier } from "./training.ts";

export const poolFields = {
  animal: kit.animal().optional(),
  handler: kit.handler().optional(),
  pool: field.integer("Dice pool", { min: 1, max: 100 }).optional(),
};
export const target = field
  .integer("Target number", { min: -20, max: 100 })
  .or(USUAL_TARGET)
  .help("4, plus the GM's modifiers.");
export const natureFields = {
  trainability: traitFields.trainability.optional(),
  species: species.field("Species").optional().help("In place of a trainability."),
};
type PoolInput = Values<typeof poolFields> & Partial<Values<typeof natureFields>>;

export const POOL_RULING = "Our ruling: sixes explode, ones fail, and the lowest target is 2.";

/** A named handler's dice come before a typed pool, and a typed pool before those of the animal's likely handler. */
export function diceIn(
  input: PoolInput,
  work: "handling" | "training",
  { world }: Asked<Shadowrun>,
): { dice: Dice; handler?: Trainer } {
  const { animal, pool } = input;
  if (!input.handler && pool !== undefined) return { dice: { size: pool, source: "", modifiers: [] } };
  const handler = input.handler ?? (animal && world && likelyHandler(animal, work, world));
  if (!handler) throw new InputError("Dice pool is needed.", "pool");
  return { handler, dice: diceOf(handler.data, work, animal ? kindsOf(animal) : [input.species?.name]) };
}

export function natureIn({ animal, species: listed, trainability }: PoolInput): Nature {
  const nature = animal?.data ?? listed ?? (trainability && { trainability });
  if (!nature) throw new InputError("Trainability is needed, or a species.", "trainability");
  return nature;
}

const train = kit.question({
  label: "Teach an ability",
  summary: "The chance that it learns it, or never can, and the days that it takes.",
  fields: {
    ...poolFields,
    ...natureFields,
    ability: abilities.field("Ability"),
    variant: variantField.advanced(),
    target,
  },
  example: { pool: 5, trainability: "medium", ability: "Fetch" },
  public: true,
  answer(input, asked) {
    const { animal, ability } = input;
    const nature = natureIn(input);
    const reasons = barsByNature(ability, nature);
    if (animal) reasons.push(...barsBySchooling(ability, lessonOf(ability, input.variant), animal.data));
    if (reasons.length > 0) throw new Refusal(reasons, true);
    const { dice } = diceIn(input, "training", asked);
    const terms = termsOf(nature.trainability, ability.kind, dice, asked.rules.rulings, input.target);
    const solution = courseOdds(terms, asked.solver);
    const days = solution.spent as Spread;
    const { learned, never } = solution.outcomes;
    const summary = `It is ${percent(learned)} to learn ${ability.name} and ${percent(never)} never to, after about ${count(days.mean, "day")}.`;
    const weeks = typeof terms.weeks === "number" ? terms.weeks : terms.weeks.dice;
    const working = [
      `${testText(dice, input.target)}.`,
      `Base time: ${weeks} weeks for a ${ability.kind} at ${nature.trainability} trainability, divided by the successes.`,
      "Our ruling: days round up, and a failed course still takes all of its base time.",
      POOL_RULING,
    ];
    if (animal?.projects.length) working.push("This is for a fresh course. Its sheet forecasts the one under way.");
    return oddsAnswer(solution, summary, working, { days });
  },
});

const command = kit.question({
  label: "Command under stress",
  summary: "The chance of at least one success. With no stress there is no roll.",
  fields: { ...poolFields, target },
  example: { pool: 4 },
  public: true,
  answer(input, asked) {
    const { dice } = diceIn(input, "handling", asked);
    const pool = poolOf("command", "Command", dice, true, input.target);
    const solution = asked.solver.once(OBEDIENCE, (roller) => obedienceOf(commandTest(pool, roller)));
    const working = [`${testText(dice, input.target)}; one success is enough.`, POOL_RULING];
    return oddsAnswer(solution, `It obeys ${percent(solution.outcomes.obeys)} of the time.`, working);
  },
});

const attack = kit.question({
  label: "Order an attack",
  summary: "The handler's dice against the animal's Willpower.",
  fields: { ...poolFields, willpower: traitFields.willpower.optional(), modifier: modifier.advanced() },
  example: { pool: 4, willpower: 3 },
  public: WILLPOWER,
  answer(input, asked) {
    const willpower = input.animal?.data.willpower ?? input.willpower;
    if (willpower === undefined) throw new InputError("Willpower is needed.", "willpower");
    const { dice } = diceIn(input, "handling", asked);
    const modifiers = [...dice.modifiers, { label: "from the GM", value: input.modifier }];
    const contest = attackContest({ ...dice, modifiers }, willpower, asked.rules.rulings);
    const solution = asked.solver.once(OBEDIENCE, (roller) => obedienceOf(attackTest(contest, roller)));
    const { handler, animal } = contest;
    return oddsAnswer(solution, `It attacks ${percent(solution.outcomes.obeys)} of the time.`, [
      `The handler rolls ${count(handler.size, "die", "dice")} against ${handler.target}, and the animal ${animal.size} against ${animal.target}.`,
      `Our ruling: ${asked.rules.rulings.attackTest === "opposed" ? "each side's dice are the other's target" : "both roll against 4"}, and the handler needs more successes.`,
      POOL_RULING,
    ]);
  },
});

export const odds = { train, command, attack };
