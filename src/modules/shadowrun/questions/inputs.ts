import { type Asked, field, InputError, notReady, refuseFor, type Values, type World } from "../../../kit.ts";
import { rolledCourse, type Terms, termsOf, trainabilityOf } from "../rules/course.ts";
import { type Learner, learnerOf } from "../rules/lessons.ts";
import {
  bestDice,
  type Dice,
  diceOf,
  likelyHandler,
  type Specialization,
  USUAL_TARGET,
  withModifier,
} from "../rules/pools.ts";
import { species } from "../rules/species.ts";
import { kit, type Lesson, type Pet, type Shadowrun, type Trainability, type Trainer, traitFields } from "../state.ts";

// What the questions share. A typed figure replaces the handler's or the animal's.

export const poolFields = {
  animal: kit.animal().optional(),
  handler: kit.handler().optional(),
  pool: field.integer("Dice pool", { min: 1, max: 100 }).optional().supposed(),
};

export const natureFields = {
  trainability: traitFields.trainability.optional().supposed(),
  species: species.field("Species").optional().supposed().help("In place of a trainability."),
};

export const target = field
  .integer("Target number", { min: -20, max: 100 })
  .or(USUAL_TARGET)
  .help("4, plus the GM's modifiers.");

export const POOL_RULING = "Our ruling: sixes explode, ones fail, and the lowest target is 2.";

export type Given = Values<typeof poolFields & typeof natureFields> & { target?: number; modifier?: number };

export function diceIn(
  input: Given,
  work: Specialization,
  world: World<Shadowrun> | undefined,
): { dice: Dice; handler?: Trainer } {
  const { animal, pool, target = USUAL_TARGET, modifier = target - USUAL_TARGET } = input;
  const handler = input.handler ?? (animal && world && likelyHandler(animal, work, world));
  if (pool !== undefined) return { handler, dice: withModifier({ size: pool }, modifier) };
  if (!handler) throw new InputError("Dice pool is needed.", "pool");
  const dice = animal ? diceOf(handler, work, animal) : bestDice(handler.shadowrun, work, [input.species?.name]);
  return { handler, dice: withModifier(dice, modifier) };
}

function learnerIn(input: Given): Learner & { trainability: Trainability } {
  const { animal, species: listed } = input;
  const trainability = input.trainability ?? listed?.trainability ?? (animal && trainabilityOf(animal));
  if (!trainability) throw new InputError("Trainability is needed, or a species.", "trainability");
  const own = animal && learnerOf(animal);
  const body = listed ?? own;
  return { trainability, scent: body?.scent, hands: body?.hands, known: own?.known ?? [], never: own?.never ?? [] };
}

/** Who teaches whom, with what dice. */
export interface Schooling {
  dice: Dice;
  handler?: Trainer;
  learner: ReturnType<typeof learnerIn>;
  /** The animal, if the question is about it and its handler as they really are. */
  real?: Pet;
  termsFor(lesson: Lesson, size?: number): Terms;
}

/** Refuses a real animal that cannot be worked with. */
export function schoolingIn(input: Given, { rules, world }: Asked<Shadowrun>): Schooling {
  const learner = learnerIn(input);
  const { dice, handler } = diceIn(input, "training", world);
  const real = (input.pool ?? input.trainability ?? input.species) === undefined ? input.animal : undefined;
  if (real && world) refuseFor(notReady(real, handler, world));
  const termsFor = (lesson: Lesson, size: number = dice.size): Terms => {
    const rolled = real && world?.sees(real, "course") ? rolledCourse(real, lesson) : undefined;
    return termsOf(
      learner.trainability,
      lesson.kind,
      size === dice.size ? dice : { ...dice, size },
      rules.rulings,
      rolled,
    );
  };
  return { dice, handler, learner, real, termsFor };
}
