import {
  atMost,
  count,
  doing,
  field,
  InputError,
  inTime,
  notReady,
  number,
  oddsAnswer,
  percent,
  prospectOf,
  quantile,
  Refusal,
  refuseFor,
  type Spread,
  type Values,
  type World,
} from "../../kit.ts";
import { ATTRIBUTES, scoreField } from "./attributes.ts";
import { MOST_TURNS, train } from "./commands.ts";
import { DAMAGE_A_FOOT, objectRoll, objectWorking } from "./falling.ts";
import { feet, weight } from "./harm.ts";
import { earnedBy, isTrained, training, trainingByTurns } from "./obedience.ts";
import { staminaSpent } from "./stamina.ts";
import { type Character, kit, type Ninja } from "./state.ts";

const POINTS = { min: 0, max: ATTRIBUTES.obedience.max };

const petFields = {
  obedience: field.integer("Obedience", POINTS).optional().supposed(),
  earned: field.integer("Points already earned", POINTS).optional().supposed(),
  animal: kit.animal("Pet").optional(),
  handler: kit.handler("Owner").optional(),
};

/** Typed figures come first, then those of the pet and its owner. What play would refuse is refused. */
function progressIn(
  { animal, handler, ...typed }: Values<typeof petFields>,
  world: World<Ninja> | undefined,
): { obedience: number; earned: number; character?: Character; canStart: boolean; working: string[] } {
  const character = animal && world ? world.handlerFor(animal, handler) : handler;
  const obedience = typed.obedience ?? animal?.ninja.obedience;
  if (obedience === undefined) throw new InputError("Obedience is needed.", "obedience");
  const earned = typed.earned ?? (animal && character ? earnedBy(character, animal) : 0);
  // An animal that is nobody's is asked about as if it had been claimed.
  const isUntrained = animal && character && !isTrained(animal, character) && earned < obedience;
  const canStart = Boolean(isUntrained && animal.owner && character.ninja.stamina > 0);
  if (animal?.gone) throw new Refusal([`${animal.name} has left the party.`], true);
  if (animal && world)
    refuseFor(
      canStart ? prospectOf(train, world, { animal, handler: character }).reasons : notReady(animal, character, world),
    );
  const working = [
    `Obedience ${obedience}, with ${earned} earned so far.`,
    "Each command costs 1 Stamina, and earns 1 point if a d4 falls as called, odd or even (our ruling).",
    "A pet is fully trained when the points reach its Obedience (our ruling).",
  ];
  return { obedience, earned, character, canStart, working };
}

export const trainingOdds = kit.question({
  label: "Training a pet",
  summary: "How many commands it takes before a pet needs no roll.",
  fields: petFields,
  example: { obedience: 6 },
  foretells: train,
  answer(input, { solver, world }) {
    const { obedience, earned, character, working } = progressIn(input, world);
    if (input.animal && character?.ninja.stamina === 0 && earned < obedience)
      throw new Refusal([`${character.name} has no Stamina to spend.`], true);
    const solution = solver.solve(training(earned, obedience));
    const commands = solution.spent as Spread;
    const summary = `Training takes ${count(commands.mean, "command")} on average, and as much Stamina.`;
    return oddsAnswer(solution, summary, working, { commands });
  },
});

export const trainingPlan = kit.question({
  label: "Turns and Stamina to train a pet",
  summary: "How long it takes if the owner spends their Stamina on commands every turn.",
  fields: {
    ...petFields,
    stamina: scoreField("stamina").optional().supposed().help("What the owner has for commands each turn."),
    within: field
      .integer("Within turns", { min: 1, max: MOST_TURNS })
      .optional()
      .help("Days, if Stamina refills daily."),
  },
  example: { obedience: 6, stamina: 3, within: 5 },
  answer(input, { solver, world, rules }) {
    const { obedience, earned, character, canStart, working } = progressIn(input, world);
    const { animal, within } = input;
    const perTurn = input.stamina ?? character?.ninja.stamina;
    if (!perTurn) throw new InputError("Stamina is needed, and must be at least 1.", "stamina");

    const first = Math.max(0, perTurn - (world && character ? staminaSpent(character, world) : 0));
    const commands = training(earned, obedience);
    const solution = solver.solve(trainingByTurns(commands, perTurn, first));
    const [turns, stamina] = [solution.spent as Spread, solver.solve(commands).spent as Spread];
    const by = (share: number, { distribution }: Spread): number => quantile(distribution, share) ?? 0;
    const ready = atMost(turns.distribution, within ?? Number.POSITIVE_INFINITY);
    const unit = rules.rulings.staminaRefills;
    const deadline = within ? `, and the chance within ${count(within, unit)} is ${percent(ready)}` : "";
    const summary =
      earned >= obedience
        ? `${animal?.name ?? "The pet"} is already fully trained.`
        : `At ${count(perTurn, "command")} a ${unit}, expect ${count(turns.mean, unit)} and ${number(stamina.mean, 1)} Stamina; nine times in ten it is done by ${unit} ${by(0.9, turns)}${deadline}.`;
    working.push(`Stamina refills each ${unit} (our ruling). The count starts with this one, which has ${first} left.`);
    // The action does not count a turn that is already spent.
    const turnsToPlay = within && within - (first === 0 ? 1 : 0);
    return {
      ...oddsAnswer(solution, summary, working, { turns, stamina }),
      ...(within && inTime(ready, solution.trials)),
      figures: {
        medianTurns: by(0.5, turns),
        medianStamina: by(0.5, stamina),
        turnsNineInTen: by(0.9, turns),
        staminaNineInTen: by(0.9, stamina),
      },
      adopt:
        canStart && animal && character && turnsToPlay !== 0
          ? [doing(train, { animal: animal.name, handler: character.name, turns: turnsToPlay })]
          : undefined,
    };
  },
});

export const fallingObjectOdds = kit.question({
  label: "A falling object",
  summary: "The damage that it deals, by its weight and how far it falls.",
  fields: { feet, weight },
  example: { feet: 10, weight: 40 },
  answer({ feet, weight }, { solver, rules: { rulings } }) {
    const roll = objectRoll(feet, weight, rulings.weightGaps);
    const solution = solver.once(["struck"], (roller) => {
      roller.spend(roller.total(roll));
      return "struck";
    });
    const damage = solution.spent as Spread;
    const working = objectWorking(feet, weight, rulings.weightGaps);
    const answer = oddsAnswer(solution, `It deals ${number(damage.mean)} damage on average.`, working, { damage });
    return { ...answer, outcomes: {}, ...(answer.intervals && { intervals: {} }) };
  },
});

export const fallDamage = kit.question({
  label: "A fall",
  summary: "The Health that a pet or a character loses.",
  fields: { feet },
  example: { feet: 25 },
  answer({ feet }) {
    const damage = feet * DAMAGE_A_FOOT;
    const summary = `A fall of ${count(feet, "foot", "feet")} costs ${number(damage)} Health.`;
    return { summary, figures: { damage }, working: ["1 Health for each foot."] };
  },
});
