import * as core from "../../kit.ts";
import { field, InputError, number, type OddsAnswer, percent, signed } from "../../kit.ts";
import { aimFields, aimOf, attack, strikesMagically } from "./actions/attack.ts";
import { creatures } from "./bestiary.ts";
import type { Attack } from "./creature.ts";
import { damageOf } from "./damage-types.ts";
import { creatureOf, effectsOn } from "./in-play.ts";
import {
  type Aim,
  type AttackResult,
  type Damage,
  partsInWords,
  RESULTS,
  riderText,
  routineOf,
  strike,
  totalDamage,
} from "./rules/attacks.ts";
import { termsFor, workedOut } from "./rules/formulas.ts";
import { afterDefences } from "./rules/wounds.ts";
import { kit, type World } from "./state.ts";

const fields = {
  animal: kit.animal().optional(),
  creature: creatures.field("Creature").optional(),
  ...aimFields,
  bonus: field.integer("Bonus to hit", { min: -999, max: 999 }).optional().supposed(),
  damage: field.dice("Damage").optional().supposed(),
};
type Input = core.Values<typeof fields>;

/** A typed bonus or damage takes the place of the attack's own. */
function routineFrom(input: Input, world: World | undefined): Attack[] {
  const { animal, bonus, damage } = input;
  const creature =
    animal && world ? creatureOf(animal, world) : input.creature && workedOut(input.creature, termsFor());
  if (!creature && bonus === undefined) throw new InputError("Name a creature, or give a bonus to hit.", "bonus");
  const routine = creature ? routineOf(creature, animal?.name ?? creature.name, input.with) : [{ name: "Attack" }];
  return routine.map((one) => ({
    ...one,
    ...(bonus !== undefined && { bonus }),
    ...(damage && { damage, extraDamage: undefined }),
  }));
}

/** Each attack in turn, spending its damage. It ends as the best of them went. */
function turnOf(
  aimed: readonly [Attack, Aim][],
  taken: (damage: Damage[]) => number,
): core.Process<{ made: number; best: number }, AttackResult> {
  return {
    start: { made: 0, best: RESULTS.indexOf("miss") },
    outcomes: RESULTS,
    key: ({ made, best }) => made * RESULTS.length + best,
    outcome: ({ made, best }) => (made === aimed.length ? RESULTS[best] : undefined),
    step({ made, best }, roller) {
      const { result, damage } = strike(...(aimed[made] as [Attack, Aim]), roller);
      roller.spend(taken(damage));
      return { made: made + 1, best: Math.min(best, RESULTS.indexOf(result)) };
    },
  };
}

function workingOf([one, { edge, because, against }]: [Attack, Aim]): string {
  const leaning = `${edge === "straight" ? "" : ` with ${edge}`}${because.length > 0 ? ` (${because.join(", ")})` : ""}`;
  const roll =
    one.bonus === undefined ? "if the save fails" : `d20 ${signed(one.bonus)}${leaning} against AC ${against}`;
  const [damage, rider] = [partsInWords(damageOf(one)), one.bonus !== undefined && riderText(one)];
  return `${one.name}: ${roll}${damage && `, for ${damage}`}.${rider ? ` Not counted: ${rider}.` : ""}`;
}

export const attackOdds = kit.question({
  label: "An attack",
  summary: "The chance of a hit and of a critical hit, and the damage to expect.",
  fields,
  listedLast: true,
  example: { creature: "Wolf", against: 13 },
  answer(input, { solver, world }): OddsAnswer<AttackResult> {
    const { animal, target } = input;
    const aimed = routineFrom(input, world).map((one): [Attack, Aim] => [one, aimOf(one, input, world)]);
    if (aimed.some(([{ bonus }, { against }]) => bonus !== undefined && against === undefined))
      throw new InputError("Say what armor class it is against.", "against");
    if (animal && world) core.refuseFor(core.prospectOf(attack, world, input).reasons);

    const defences = target && world && ([target.fifthEdition.creature, effectsOn(target, world)] as const);
    const magical = animal && strikesMagically(animal);
    const taken = (damage: Damage[]): number =>
      totalDamage(defences ? afterDefences(damage, ...defences, magical) : damage);
    const solution = solver.solve(turnOf(aimed, taken));
    const [{ critical, miss }, damage] = [solution.outcomes, solution.spent as core.Spread];
    const hits = aimed.length > 1 ? "At least one attack hits" : "It hits";
    const summary = `${hits} ${percent(1 - miss)} of the time (${percent(critical)} critical), for ${number(damage.mean)} damage on average, misses included.`;
    const working = [...new Set(aimed.map(workingOf)), "A natural 20 hits and doubles the dice; a natural 1 misses."];
    return core.oddsAnswer(solution, summary, working, { damage });
  },
});
