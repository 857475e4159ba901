import {
  type Check,
  exact,
  type Fraction,
  isAnimal,
  type Marching,
  type Modifier,
  type Rules,
  sumOf,
  type World,
} from "../../kit.ts";
import { carriedBy, sharesOnTheRoad } from "../journeys/party.ts";
import { DECLINE } from "./rules/age.ts";
import { type Breed, breeds } from "./rules/breeds.ts";
import { SAVES, save } from "./rules/checks.ts";
import { marchingOf } from "./rules/marching.ts";
import type { Beast, Breeds, Creature, Person } from "./state.ts";

export type Figure =
  | ("encumbrance" | "run" | "swim" | "morale" | "attack" | "defense" | "missile")
  | ("might" | "will" | "wile" | "examination" | "actions" | "strength");
export type BreedFigures = Record<Figure, number>;

export const AVERAGE_SCORE = 10;
export const BASE_ACTIONS = 4;
export const PERSON_ENCUMBRANCE = 5;
/** The least score for each modifier from −2 to +3. */
const MODIFIER_STEPS = [4, 6, 9, 13, 16, 18];

export function breedFigures(breed: Breed, hp: number): BreedFigures {
  const { encumbrance, run, swim, morale, attack, defense, missile = defense, will, wile, examination } = breed;
  const saves = { might: Math.floor(hp / 10), will, wile };
  const inRounds = { actions: BASE_ACTIONS, strength: AVERAGE_SCORE };
  return { encumbrance, run, swim, morale, attack, defense, missile, examination, ...saves, ...inRounds };
}

export function breedOf({ breeds: own }: Beast, rules: Rules<Breeds>): Breed {
  return rules.entry(breeds, own.breed) ?? (own.houseBreed as Breed);
}

export const isEquine = (beast: Beast, rules: Rules<Breeds>): boolean => breedOf(beast, rules).family === "equine";

export function gainOf({ gains }: Breed, figure: Figure | "hp"): number {
  return gains.reduce((sum, gain) => (gain.figure === figure ? sum + gain.by : sum), 0);
}

/** What has moved a figure from its breed's: levels, age and the GM. */
export function changesTo(figure: Figure, beast: Beast, breed: Breed): Modifier[] {
  const lost: Partial<BreedFigures> = DECLINE[breed.family];
  return [
    { label: "from levels", value: gainOf(breed, figure) * beast.breeds.level },
    { label: "from age", value: -(lost[figure] ?? 0) * beast.aging.declines },
    { label: "by the GM", value: beast.breeds.adjusted[figure] ?? 0 },
  ].filter(({ value }) => value !== 0);
}

/** An animal's figures before any is raised to its floor. */
export function rawFigures(beast: Beast, breed: Breed): BreedFigures {
  const { maxHp, level, adjusted } = beast.breeds;
  const figures = breedFigures(breed, maxHp);
  const changeable = level + beast.aging.declines > 0 ? figures : adjusted;
  for (const figure of Object.keys(changeable) as Figure[]) figures[figure] += sumOf(changesTo(figure, beast, breed));
  return figures;
}

export function figuresOf(beast: Beast, rules: Rules<Breeds>): BreedFigures {
  const figures = rawFigures(beast, breedOf(beast, rules));
  for (const figure of ["encumbrance", "run", "actions"] as const) figures[figure] = Math.max(1, figures[figure]);
  return figures;
}

/** One figure alone, for what the clock asks of a whole herd. */
export function rawFigure(beast: Beast, figure: "will" | "encumbrance", breed: Breed): number {
  return breed[figure] + sumOf(changesTo(figure, beast, breed));
}

/** Its price, less the share of the hit points that age has taken, and multiplied for each level. */
export function worthOf(beast: Beast, rules: Rules<Breeds>): Fraction {
  const [breed, { maxHp, level, price }] = [breedOf(beast, rules), beast.breeds];
  const kept = Math.max(0, maxHp - gainOf(breed, "hp") * level);
  const lost = DECLINE[breed.family].hp * beast.aging.declines;
  const worth = exact(breed.valueFactor).pow(level).mul(price);
  return lost === 0 ? worth : worth.mul(kept, kept + lost);
}

export function scoreModifier(score: number): number {
  return MODIFIER_STEPS.filter((step) => score >= step).length - 3;
}

export function saveOf(who: Creature, which: keyof typeof SAVES, rules: Rules<Breeds>): Check {
  if (!isAnimal(who)) return save(which, SAVES[which], [], rules.rulings, who.breeds[which]);
  const bonus = { label: `${SAVES[which]} bonus`, value: figuresOf(who, rules)[which] };
  return save(which, SAVES[which], [bonus], rules.rulings);
}

export function encumbranceOf(who: Creature, rules: Rules<Breeds>): number {
  if (isAnimal(who)) return Math.max(1, rawFigure(who, "encumbrance", breedOf(who, rules)));
  return who.breeds.encumbrance ?? PERSON_ENCUMBRANCE + scoreModifier(who.breeds.con);
}

export function marchingFor(who: Creature, rules: Rules<Breeds>): Marching {
  const { fatigue, exhaustion } = who.breeds;
  const breed = isAnimal(who) ? breedOf(who, rules) : undefined;
  const marching = marchingOf(breed, encumbranceOf(who, rules), { fatigue, exhaustion }, rules.rulings);
  marching.save = () => saveOf(who, "might", rules);
  return marching;
}

export function riderOf(who: Creature, world: World<Breeds>): Person | undefined {
  return isAnimal(who) && who.journeys.rider ? world.handler(who.journeys.rider) : undefined;
}

/** Anyone's real load: gear, a rider, and a share of a journey's goods. */
export function weighingIn(world: World<Breeds>): (who: Creature) => number {
  const shares = sharesOnTheRoad(world);
  return (who) => carriedBy(who, riderOf(who, world), world) + (shares.get(who.id) ?? 0);
}
