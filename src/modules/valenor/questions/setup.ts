import { type Asked, type Fields, field, InputError, prospectOf, refuseFor, type Values } from "../../../kit.ts";
import { creatures } from "../../fifth-edition/bestiary.ts";
import { type Creature, natureFields } from "../../fifth-edition/creature.ts";
import { kindOf, notKnown, unlisted, withFigures } from "../../fifth-edition/figures.ts";
import { tame, train } from "../actions/training.ts";
import { commanderOf, usualHandler } from "../bonds.ts";
import { type Setup, workIn } from "../forecast.ts";
import type { Stage } from "../rules/checks.ts";
import { eligibilityOf } from "../rules/eligibility.ts";
import { circumstances, type Handler, kit, type Trainee, type Trainer, trainerFields, type Valenor } from "../state.ts";
import type { Lodging } from "../upkeep.ts";

// How a question's input becomes a trainer and an animal. A typed figure replaces the campaign's own.

function supposed<F extends Fields>(fields: F): F {
  return Object.fromEntries(Object.entries(fields).map(([key, one]) => [key, one.supposed()])) as F;
}

export const ownProperty = field.flag("Kept on your own property").advanced().help("There is then no kennel fee.");
export const lodgingFor = (owned: boolean): Lodging => ({ owned, grazing: 0, fee: "0" });

export const handlerFields = {
  handler: kit.handler().optional(),
  ...supposed({ ...trainerFields, bonus: trainerFields.bonus.optional() }),
};

export const setupFields = {
  animal: kit.animal().optional(),
  creature: creatures.field("Creature").optional(),
  ...handlerFields,
  ...supposed({ ...circumstances, ...natureFields, ownProperty }),
};
export type SetupInput = Values<typeof setupFields>;

export function trainerFrom({ bonus, nature }: Partial<Trainer>, handler: Handler | undefined): Trainer {
  return { bonus: bonus ?? handler?.valenor.bonus ?? 0, nature: nature || handler?.valenor.nature === true };
}

export function untrained(creature: Creature): Trainee {
  return { name: kindOf(creature), fifthEdition: { creature }, valenor: { tricks: [] } };
}

function traineeFrom(input: SetupInput): Trainee {
  if (!input.animal && !input.creature && input.hitDice === undefined && input.int === undefined)
    throw new InputError(
      "Name a creature, or give its hit dice, challenge rating, size and mental scores.",
      "creature",
    );
  const { name, fifthEdition, valenor } = input.animal ?? untrained(input.creature ?? unlisted("The animal"));
  const { food, water, bound, creature } = fifthEdition;
  const own = { ...valenor };
  // A box that is not ticked says nothing.
  if (input.reared) own.reared = true;
  if (input.admitted) own.admitted = true;
  if (input.predator) own.predator = true;
  if (input.doublings !== undefined) own.doublings = input.doublings;
  return { name, fifthEdition: { creature: withFigures(creature, input), food, water, bound }, valenor: own };
}

/** The handler whose work a question about a campaign's animal carries on, if it concerns one. */
export function handlerIn({ animal, handler, bonus }: SetupInput, { world }: Asked<Valenor>): Handler | undefined {
  if (handler || !animal || !world) return handler;
  const usual = usualHandler(animal, world) ?? commanderOf(animal, world);
  return bonus === undefined ? world.handlerFor(animal, usual) : usual;
}

export function setupFrom(input: SetupInput, { rules, world }: Asked<Valenor>, handler: Handler | undefined): Setup {
  const { animal, ownProperty: owned } = input;
  const [trainee, valenor] = [traineeFrom(input), trainerFrom(input, handler)];
  const { objections, missing } = eligibilityOf(trainee);
  refuseFor(objections.map(({ reason }) => reason));
  if (missing.length > 0) throw notKnown(trainee.fifthEdition.creature, missing);
  const lodging = animal && world && !owned ? world.placeOf(animal) : lodgingFor(owned);
  if (!(animal && world && handler)) return { rules, lodging, animal: trainee, handler: { valenor } };
  return { rules, lodging, world, animal: { ...animal, ...trainee }, handler: { ...handler, valenor } };
}

/** Refuses what play would refuse to begin, were another handler's work set aside. Their own work simply goes on. */
export function checkStart(stage: Stage, setup: Setup): void {
  if (!setup.world || workIn(stage, setup)?.project) return;
  const input = { animal: { ...setup.animal, projects: [] }, handler: setup.handler };
  refuseFor(prospectOf(stage === "taming" ? tame : train, setup.world, input).reasons);
}
