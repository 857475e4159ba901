import { InputError } from "../../basics/errors.ts";
import { count, number, percent } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { Values } from "../../campaign/contract/field.ts";
import { field } from "../../campaign/contract/fields.ts";
import { oddsAnswer } from "../../campaign/contract/question.ts";
import type { World } from "../../campaign/contract/world.ts";
import type { Spread } from "../../odds/process.ts";
import { inTime } from "../../odds/sample.ts";
import { atMost, quantile } from "../../odds/spread.ts";
import { MOST_TURNS } from "./commands.ts";
import { fallDamage, gapNote, objectDamage, rowFor, weightsOf } from "./falling.ts";
import { feet, weight } from "./harm.ts";
import { bondOf, drilling, isTrained, training } from "./obedience.ts";
import { type Character, kit, type Ninja, OBEDIENCE, STAMINA } from "./shape.ts";

const COMMAND_WORKING =
  "Each command costs 1 Stamina, and earns 1 point if a d4 falls as called, odd or even (our ruling).";
const TRAINED_WORKING = "A pet is fully trained when the points reach its Obedience (our ruling).";

const pupil = {
  obedience: field.integer("Obedience", { ...OBEDIENCE, min: 0 }).optional(),
  earned: field.integer("Points already earned", { min: 0, max: OBEDIENCE.max }).optional(),
  animal: kit.animal("Pet").optional(),
  handler: kit.handler("Owner").optional(),
};

interface Standing {
  obedience: number;
  earned: number;
  character: Character | undefined;
}

/** Typed numbers come first, then those of the pet and its owner. */
function standingOf({ animal, handler, ...typed }: Values<typeof pupil>, world: World<Ninja> | undefined): Standing {
  const character = animal && world ? world.handlerFor(animal, handler) : handler;
  const obedience = typed.obedience ?? animal?.data.obedience;
  if (obedience === undefined) throw new InputError("Obedience is needed.", "obedience");
  return { obedience, earned: typed.earned ?? (animal && character ? bondOf(animal, character).earned : 0), character };
}

const train = kit.question({
  label: "Training a pet",
  summary: "How many commands it takes before a pet needs no roll.",
  fields: pupil,
  example: { obedience: 6 },
  public: ["obedience"],
  answer(input, { solver, world }) {
    const { obedience, earned } = standingOf(input, world);
    const solution = solver.solve(training(earned, obedience));
    const commands = solution.spent as Spread;
    const summary = `Training takes ${count(commands.mean, "command")} on average, and as much Stamina.`;
    const working = [`Obedience ${obedience}, with ${earned} earned so far.`, COMMAND_WORKING, TRAINED_WORKING];
    return oddsAnswer(solution, summary, working, { commands });
  },
});

const fallingObject = kit.question({
  label: "A falling object",
  summary: "The damage that it deals, by its weight and how far it falls.",
  fields: { feet, weight },
  example: { feet: 10, weight: 40 },
  answer(input, { solver, rules: { rulings } }) {
    const solution = solver.once(["struck"], (roller) => {
      roller.spend(objectDamage(input.feet, input.weight, rulings.weightGaps, roller));
      return "struck";
    });
    const damage = solution.spent as Spread;
    const row = rowFor(input.weight, rulings.weightGaps);
    const note = gapNote(input.weight, rulings.weightGaps);
    const working = [
      `${number(fallDamage(input.feet))} for the feet fallen.`,
      `${row.dice} for a weight of ${weightsOf(row)}.`,
    ];
    if (note) working.push(note);
    const answer = oddsAnswer(solution, `It deals ${number(damage.mean)} damage on average.`, working, { damage });
    return { ...answer, outcomes: {}, ...(answer.intervals && { intervals: {} }) };
  },
});

const fall = kit.question({
  label: "A fall",
  summary: "The Health that a pet or a character loses.",
  fields: { feet },
  example: { feet: 25 },
  answer(input) {
    const damage = fallDamage(input.feet);
    const summary = `A fall of ${count(input.feet, "foot", "feet")} costs ${number(damage)} Health.`;
    return { summary, figures: { damage }, working: ["1 Health for each foot."] };
  },
});

const trainingPlan = kit.question({
  label: "Turns and Stamina to train a pet",
  summary: "How long it takes if the owner spends their Stamina on commands every turn.",
  fields: {
    ...pupil,
    stamina: field
      .integer("Stamina a turn", { ...STAMINA, min: 1 })
      .optional()
      .help("What the owner spends on commands."),
    within: field.integer("Within turns", { min: 1, max: MOST_TURNS }).optional(),
  },
  example: { obedience: 6, stamina: 3, within: 5 },
  public: ["obedience"],
  answer(input, { solver, world }) {
    const { obedience, earned, character } = standingOf(input, world);
    const { animal, within } = input;
    const perTurn = input.stamina ?? character?.data.stamina;
    if (!perTurn) throw new InputError("Stamina a turn (stamina) is needed, and must be at least 1.", "stamina");
    const solution = solver.solve(drilling(earned, obedience, perTurn));
    const turns = solution.spent as Spread;
    const stamina = solver.solve(training(earned, obedience)).spent as Spread;
    const by = (share: number): number[] =>
      [turns, stamina].map(({ distribution }) => quantile(distribution, share) ?? 0);
    const [medianTurns = 0, medianStamina = 0] = by(0.5);
    const [likelyTurns = 0, likelyStamina = 0] = by(0.9);
    const ready = atMost(turns.distribution, within ?? Number.POSITIVE_INFINITY);
    const deadline =
      within === undefined ? "" : `, and the chance within ${count(within, "turn")} is ${percent(ready)}`;
    const summary =
      earned >= obedience
        ? `${animal?.name ?? "The pet"} is already fully trained.`
        : `At ${count(perTurn, "command")} a turn, expect ${count(turns.mean, "turn")} and ${number(stamina.mean, 1)} Stamina; nine times in ten it is done by turn ${likelyTurns}${deadline}.`;
    const working = [
      `Obedience ${obedience}, with ${earned} earned so far.`,
      COMMAND_WORKING,
      TRAINED_WORKING,
      "Stamina refills each turn (our ruling), and the count starts with a full one.",
    ];
    const adoptable = animal && character && !isTrained(animal, character);
    return {
      ...oddsAnswer(solution, summary, working, { turns, stamina }),
      ...(within !== undefined && inTime(ready, solution.trials)),
      figures: { medianTurns, medianStamina, turnsNineInTen: likelyTurns, staminaNineInTen: likelyStamina },
      adopt: adoptable
        ? [doing("train", { animal: animal.name, handler: character.name, perTurn, turns: within })]
        : undefined,
    };
  },
});

export const questions = {
  odds: { train, "falling-object": fallingObject },
  calc: { fall },
  plan: { train: trainingPlan },
};
