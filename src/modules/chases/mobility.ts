import { isAnimal, type World } from "../../kit.ts";
import {
  AVERAGE_SCORE,
  BASE_ACTIONS,
  breedFigures,
  breedOf,
  encumbranceOf,
  figuresOf,
  PERSON_ENCUMBRANCE,
  saveOf,
  scoreModifier,
  weighingIn,
} from "../breeds/figures.ts";
import type { Breed } from "../breeds/rules/breeds.ts";
import { SAVES, save } from "../breeds/rules/checks.ts";
import { meanHp } from "../breeds/rules/prices.ts";
import type { Rulings } from "../breeds/rules/rulings.ts";
import { actionsFor, type Mobility, PERSON_STRIDE } from "./rules/movement.ts";
import { SKILL_FEET, type Skill } from "./rules/skills.ts";
import type { Chases, Creature } from "./state.ts";

/** How anyone moves just now, with all that is on their back. */
export function mobilityIn(world: World<Chases>): (who: Creature) => Mobility {
  const loadOf = weighingIn(world);
  return (who) => {
    const load = loadOf(who) + who.breeds.exhaustion;
    const body = { load, encumbrance: encumbranceOf(who, world), might: saveOf(who, "might", world) };
    if (isAnimal(who)) {
      const { actions, run, strength } = figuresOf(who, world);
      return { ...body, actions, stride: run, flies: breedOf(who, world).family === "bird", strength };
    }
    const { str, dex, actions = actionsFor(scoreModifier(dex)) } = who.breeds;
    return { ...body, actions, stride: PERSON_STRIDE, flies: false, strength: str };
  };
}

/** An unladen animal of a breed, with its mean hit points, or, with no breed, an ordinary person. */
export function typicalMobility(breed: Breed | undefined, rulings: Rulings): Mobility {
  const bonus = { label: "Might bonus", value: breed ? breedFigures(breed, meanHp(breed)).might : 0 };
  return {
    actions: BASE_ACTIONS,
    stride: breed?.run ?? PERSON_STRIDE,
    flies: breed?.family === "bird",
    encumbrance: breed?.encumbrance ?? PERSON_ENCUMBRANCE,
    load: 0,
    strength: AVERAGE_SCORE,
    might: save("might", SAVES.might, [bonus], rulings),
  };
}

/** Feet a minute. Of the three skills, animals have only swimming. */
export function skillSpeed(who: Creature, skill: Skill, world: World<Chases>): number {
  if (isAnimal(who)) return skill === "swim" ? figuresOf(who, world).swim : 0;
  return who.breeds[skill] * SKILL_FEET[skill];
}
