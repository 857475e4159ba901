import {
  didYouMean,
  Field,
  fold,
  InputError,
  isAnimal,
  type Lookup,
  Misread,
  type Option,
  optionsOf,
  orFault,
  type Rules,
  type World,
} from "../../../kit.ts";
import { breedOf } from "../../breeds/figures.ts";
import { type Breed, breeds } from "../../breeds/rules/breeds.ts";
import { mobilityIn, typicalMobility } from "../mobility.ts";
import type { Mobility } from "../rules/movement.ts";
import type { Chases, Creature } from "../state.ts";

export const PERSON = "Person";

/** One of the campaign's own, any animal of a breed, or an ordinary person. */
export type Mover = Creature | Breed | typeof PERSON;

export function isCreature(mover: Mover): mover is Creature {
  return typeof mover === "object" && "id" in mover;
}

function find(raw: unknown, lookup: Lookup): Mover {
  const places: (() => Mover)[] = [
    () => lookup.animal(raw) as Creature,
    () => lookup.handler(raw) as Creature,
    () => lookup.entry(breeds.definition.id, raw) as Breed,
  ];
  if (typeof raw === "string" && fold(raw) === fold(PERSON)) return PERSON;
  for (const look of places) {
    const found = orFault(look);
    if (!(found instanceof InputError)) return found;
  }
  const name = typeof raw === "object" ? "" : String(raw).slice(0, 60);
  const mend = didYouMean(name, [PERSON, ...breeds.builtIn.keys()]);
  throw new Misread(`must be an animal or a character of the campaign, a breed or "person", not "${name}".${mend}`);
}

export function moverField(label: string): Field<Mover, string> {
  const help = 'An animal or a character of the campaign, a breed, or "person".';
  return new Field({ kind: "text", label, required: true, help }, find, (mover: Mover) =>
    mover === PERSON ? mover : isCreature(mover) ? { id: mover.id } : { entry: mover },
  );
}

export function moverOptions(world: World<Chases>): Option[] {
  const known = [...world.handlers(), ...world.animals(), { name: PERSON }, ...world.entries(breeds)];
  return optionsOf(new Set(known.map(({ name }) => name)));
}

export function nameOf(mover: Mover): string {
  return mover === PERSON ? mover : mover.name;
}

/** "Mira", "the hound", "the person". */
export function titleOf(mover: Mover): string {
  return isCreature(mover) ? mover.name : `the ${nameOf(mover).toLowerCase()}`;
}

/** Whose legs they go on: a rider's mount, or their own. A hidden mount would show in its rider's speed. */
export function bodyOf<Who extends Mover>(mover: Who, world: World<Chases> | undefined): Who | Creature {
  if (!world || !isCreature(mover) || isAnimal(mover)) return mover;
  const { id } = mover as Creature;
  return world.animals(({ journeys, hidden }) => journeys.rider === id && !hidden)[0] ?? mover;
}

/** None for a person. */
export function breedOfMover(mover: Mover, rules: Rules<Chases>): Breed | undefined {
  if (!isCreature(mover)) return mover === PERSON ? undefined : mover;
  return isAnimal(mover) ? breedOf(mover, rules) : undefined;
}

export function mobilityOf(mover: Mover, rules: Rules<Chases>, world: World<Chases> | undefined): Mobility {
  if (isCreature(mover)) return mobilityIn(world as World<Chases>)(mover);
  return typicalMobility(breedOfMover(mover, rules), rules.rulings);
}
