import { isDown, listed, signed } from "../../kit.ts";
import type { Creature } from "./creature.ts";
import { type Affliction, effectsOf, exhaustionOf, HALVES_HIT_POINTS } from "./rules/conditions.ts";
import { followsOwner, hitPointsBy, type Terms, termsFor, workedOut } from "./rules/formulas.ts";
import type { Animal, BOUND, StatBlock, World } from "./state.ts";

// An animal as it stands now: with its owner's level, its training and its conditions.

declare module "../../kit.ts" {
  interface Figures {
    /** A later module can raise its bonuses here. */
    statBlock: StatBlock;
  }
}

const termsOf = (animal: Animal, world: World): Terms =>
  termsFor(world.ownerOf(animal)?.fifthEdition, animal.fifthEdition.spellLevel);

/** Before any later module adds to it. */
export function ownStatBlock(animal: Animal, world: World): StatBlock {
  const { creature } = animal.fifthEdition;
  if (!followsOwner(creature)) return { creature, notes: [] };
  const [owner, terms] = [world.ownerOf(animal), termsOf(animal, world)];
  const bonus = (term: string): string => signed(terms.get(term) ?? 0);
  const figures = `level ${terms.get("level")}, proficiency ${bonus("pb")} and spellcasting ${bonus("spell modifier")}`;
  const working = `Its figures follow ${owner ? `${owner.name}'s` : "its owner's. Until it has one, they go by"} ${figures}.`;
  return { creature: workedOut(creature, terms), notes: [], working: [working] };
}

export function statBlockOf(animal: Animal, world: World): StatBlock {
  return world.figure(animal, "statBlock") as StatBlock;
}

export const creatureOf = (animal: Animal, world: World): Creature => statBlockOf(animal, world).creature;

/** With the skills that hold in an ordinary check. */
export function everydayCreature(animal: Animal, world: World): Creature {
  const { creature, everydaySkills: skills } = statBlockOf(animal, world);
  return skills ? { ...creature, skills } : creature;
}

export function hitPointsOf(animal: Animal, world: World): number | undefined {
  const { creature } = animal.fifthEdition;
  const usual = creature.hpFormula ? hitPointsBy(creature, termsOf(animal, world)) : creature.hp;
  return usual && exhaustionOf(animal.conditions) >= HALVES_HIT_POINTS ? Math.max(1, Math.floor(usual / 2)) : usual;
}

/** At 0 hit points it is unconscious. */
export function effectsOn(animal: Animal, world: World): Affliction[] {
  return effectsOf(isDown(animal, world) ? [...animal.conditions, { name: "unconscious" }] : animal.conditions);
}

/** Why it can take no action. */
export function cannotAct(animal: Animal, world: World): string | undefined {
  const names = new Set(effectsOn(animal, world).flatMap(({ name, incapacitated }) => (incapacitated ? name : [])));
  return names.size > 0 ? `${animal.name} is ${listed([...names])}, and cannot act.` : undefined;
}

/** "40 ft, climb 30 ft". */
export function speedOf({ fifthEdition: { creature }, conditions }: Animal): string | undefined {
  const factor = Math.min(1, ...effectsOf(conditions).map(({ speed = 1 }) => speed));
  if (factor === 0) return creature.speeds && "0 ft";
  const each = creature.speeds?.map(
    ({ mode, feet }) => `${mode === "walk" ? "" : `${mode} `}${Math.floor(feet * factor)} ft`,
  );
  return each?.join(", ") || undefined;
}

/** As a familiar, a steed or a class's companion, if it is one. */
export function boundAs({ fifthEdition: { bound } }: Pick<Animal, "fifthEdition">): keyof typeof BOUND | undefined {
  return bound === "no" ? undefined : bound;
}

/** It vanishes where another would fall, and is summoned again. */
export const isSpirit = (animal: Animal): boolean => boundAs(animal) === "familiar" || boundAs(animal) === "steed";
