import {
  type Asked,
  count,
  diceText,
  field,
  InputError,
  notReady,
  type OddsAnswer,
  oddsAnswer,
  percent,
  refuseFor,
  remembered,
  type Spread,
  textsOf,
} from "../../../kit.ts";
import { command } from "../actions/commands.ts";
import { barsToLesson, train } from "../actions/training.ts";
import { type Ability, abilities } from "../rules/abilities.ts";
import { courseOdds } from "../rules/course.ts";
import { barsByNature, lessonFields, lessonOf } from "../rules/lessons.ts";
import { commandTest, modifier, RESPONSES, rollCommand, testText } from "../rules/pools.ts";
import { kit, type Shadowrun, traitFields } from "../state.ts";
import { diceIn, type Given, natureFields, POOL_RULING, poolFields, schoolingIn, target } from "./inputs.ts";

const weeksText = remembered(diceText);

export const trainingOdds = kit.question({
  label: "Teach an ability",
  summary: "The chance that it learns it, or never can, and the days that it takes.",
  fields: { ...poolFields, ...natureFields, ...lessonFields, variant: lessonFields.variant.advanced(), target },
  example: { pool: 5, trainability: "medium", ability: "Fetch" },
  foretells: train,
  answer(input, asked) {
    const { animal, ability } = input;
    const lesson = lessonOf(ability, input.variant);
    const { dice, learner, real, termsFor } = schoolingIn(input, asked);
    refuseFor(real && asked.world ? barsToLesson(real, ability, lesson, asked.world) : barsByNature(learner, ability));
    const terms = termsFor(lesson);
    const solution = courseOdds(terms, asked.solver);
    const days = solution.spent as Spread;
    const { learned, never } = solution.outcomes;
    const summary = `It is ${percent(learned)} to learn ${ability.name} and ${percent(never)} never to, after about ${count(days.mean, "day")}.`;
    const weeks = typeof terms.weeks === "number" ? terms.weeks : weeksText(terms.weeks.dice);
    const working = [
      `${testText(dice)}.`,
      `Base time for a ${ability.kind} at ${learner.trainability} trainability, in weeks: ${weeks}. It is divided by the successes.`,
      "Our ruling: days round up, and a failed course still takes all of its base time.",
      POOL_RULING,
    ];
    if (terms.rolled)
      working.push("That course has been rolled already, and the roll stands. The days are from its start.");
    else if (animal?.projects.length)
      working.push("This is for a fresh course. Its sheet forecasts the one under way.");
    return oddsAnswer(solution, summary, working, { days });
  },
});

function obedienceOdds(
  input: Given & { variant?: string; stress?: boolean; willpower?: number },
  { rules, solver, world }: Asked<Shadowrun>,
  ability: Ability | undefined,
): OddsAnswer<(typeof RESPONSES)[number]> {
  const { animal, variant, stress = true } = input;
  const { dice, handler } = diceIn(input, "handling", world);
  const attacks = ability?.result === "attack";
  const willpower = attacks ? (input.willpower ?? animal?.shadowrun.willpower) : undefined;
  if (attacks && willpower === undefined) throw new InputError("Willpower is needed.", "willpower");
  const guards = ability && handler ? command.guards : undefined;
  const reasons =
    animal && world
      ? textsOf(guards?.(world, { animal, handler, ability, variant }) ?? notReady(animal, handler, world))
      : [];
  const test = commandTest(dice, stress, willpower, rules.rulings);
  const solution = solver.once(RESPONSES, (roller) =>
    reasons.length > 0 ? "refuses" : rollCommand(test, roller).outcome,
  );
  const summary =
    reasons.join(" ") || `It ${attacks ? "attacks" : "obeys"} ${percent(solution.outcomes.obeys)} of the time.`;
  const { handler: ours, animal: theirs } = test;
  if (!ours) return oddsAnswer(solution, summary, ["With no stress, there is no roll."]);
  const working = theirs
    ? `The handler rolls ${count(ours.size, "die", "dice")} against ${ours.target}, and the animal ${theirs.size} against ${theirs.target}. By our ruling the handler needs more successes.`
    : `${testText(dice)}; one success is enough.`;
  return oddsAnswer(solution, summary, [working, POOL_RULING]);
}

export const commandOdds = kit.question({
  label: "Command under stress",
  summary: "The chance of at least one success. With no stress there is no roll.",
  fields: {
    ...poolFields,
    target,
    ability: lessonFields.ability.optional().advanced(),
    variant: lessonFields.variant.advanced(),
    stress: field.flag("Under stress").or(true).advanced(),
  },
  example: { pool: 4 },
  foretells: command,
  answer: (input, asked) => obedienceOdds(input, asked, input.ability),
});

export const attackOdds = kit.question({
  label: "Order an attack",
  summary: "The handler's dice against the animal's Willpower.",
  fields: { ...poolFields, willpower: traitFields.willpower.optional(), modifier: modifier.advanced() },
  example: { pool: 4, willpower: 3 },
  foretells: command,
  implies: { ability: "Attack", stress: true },
  answer: (input, asked) => obedienceOdds(input, asked, asked.rules.entry(abilities, "Attack")),
});
