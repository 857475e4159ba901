import { exact, type Fraction } from "../../basics/exact.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import { type Check, type Modifier, sumOf } from "../../dice/roller.ts";
import { DECLINE } from "./aging.ts";
import { type Breed, breeds } from "./breeds.ts";
import { save } from "./checks.ts";
import { actionsFor, BASE_ACTIONS, type Legs, PERSON_STRIDE } from "./movement.ts";
import type { Rulings } from "./rulings.ts";
import { type Beast, type Creature, isBeast, type Osr, type Person } from "./shape.ts";

export type Figure = keyof ReturnType<typeof breedFigures>;
export type Figures = Record<Figure, number>;

export const AVERAGE_SCORE = 10;
export const PERSON_ENCUMBRANCE = 5;
const OBJECTS_ON_A_DOG = 3;
/** The least score for each modifier from −2 to +3. */
const MODIFIER_STEPS = [4, 6, 9, 13, 16, 18];

function breedFigures(
  breed: Breed,
  hp: number,
): Record<
  | ("encumbrance" | "run" | "swim" | "morale" | "attack" | "defense" | "missile")
  | ("might" | "will" | "wile" | "examination" | "actions" | "strength"),
  number
> {
  const { encumbrance, run, swim, morale, attack, defense, missile = defense, will, wile, examination } = breed;
  const inRounds = { actions: BASE_ACTIONS, strength: AVERAGE_SCORE };
  const saves = { might: Math.floor(hp / 10), will, wile };
  return { encumbrance, run, swim, morale, attack, defense, missile, examination, ...saves, ...inRounds };
}

export function breedOf({ data }: Beast, rules: Rules<Osr>): Breed {
  return rules.entry(breeds, data.breed) ?? (data.houseBreed as Breed);
}

export function gainOf({ gains }: Breed, figure: Figure | "hp"): number {
  return gains.reduce((sum, gain) => (gain.figure === figure ? sum + gain.by : sum), 0);
}

/** What has moved a figure from its breed's: levels, age and the GM. */
export function changesTo(figure: Figure, { data }: Beast, breed: Breed): Modifier[] {
  const lost: Partial<Figures> = DECLINE[breed.family];
  return [
    { label: "from levels", value: gainOf(breed, figure) * data.level },
    { label: "from age", value: -(lost[figure] ?? 0) * data.declines },
    { label: "by the GM", value: data.adjusted[figure] ?? 0 },
  ].filter(({ value }) => value !== 0);
}

/** An animal's figures before any is raised to its floor. */
export function rawFigures(beast: Beast, breed: Breed): Figures {
  const { maxHp, level, declines, adjusted } = beast.data;
  const figures = breedFigures(breed, maxHp);
  const changeable = level + declines > 0 ? figures : adjusted;
  for (const figure of Object.keys(changeable) as Figure[]) figures[figure] += sumOf(changesTo(figure, beast, breed));
  return figures;
}

export function figuresOf(beast: Beast, rules: Rules<Osr>): Figures {
  const figures = rawFigures(beast, breedOf(beast, rules));
  for (const figure of ["encumbrance", "run", "actions"] as const) figures[figure] = Math.max(1, figures[figure]);
  return figures;
}

export function worthOf(beast: Beast, rules: Rules<Osr>): Fraction {
  return exact(breedOf(beast, rules).valueFactor).pow(beast.data.level).mul(beast.data.price);
}

export function scoreModifier(score: number): number {
  return MODIFIER_STEPS.filter((step) => score >= step).length - 3;
}

export const SAVES = { might: "Might", will: "Will", wile: "Wile" } as const;

export function saveOf(creature: Creature, which: keyof typeof SAVES, rules: Rules<Osr>): Check {
  if (!isBeast(creature)) return save(which, SAVES[which], [], rules.rulings, creature.data[which]);
  return save(
    which,
    SAVES[which],
    [{ label: `${SAVES[which]} bonus`, value: figuresOf(creature, rules)[which] }],
    rules.rulings,
  );
}

/** What a rider and their gear put on a mount. */
export function riderWeight({ data }: Person, rulings: Rulings): number {
  return (data.weight ?? rulings.riderWeight) + data.cargo;
}

/** How many stone of load each stone of objects makes. */
export function objectFactor(creature: Creature, rules: Rules<Osr>): number {
  return isBeast(creature) && breedOf(creature, rules).family === "dog" ? OBJECTS_ON_A_DOG : 1;
}

/** Its own gear and any rider, without the party's stores and without phantom weight. */
export function carriedBy(creature: Creature, world: World<Osr>): number {
  const rider = isBeast(creature) && creature.data.rider ? world.handler(creature.data.rider) : undefined;
  return creature.data.cargo * objectFactor(creature, world) + (rider ? riderWeight(rider, world.rulings) : 0);
}

/** `share` is its part of a journey's stores and cargo. Fatigue is left out, since it changes from move to move. */
export function legsOf(creature: Creature, world: World<Osr>, share: number = 0): Legs {
  const load = carriedBy(creature, world) + creature.data.exhaustion + share;
  const might = saveOf(creature, "might", world);
  if (isBeast(creature)) {
    const { actions, run, encumbrance, strength } = figuresOf(creature, world);
    const flies = breedOf(creature, world).family === "bird";
    return { actions, stride: run, flies, encumbrance, load, strength, might };
  }
  const { str, dex, con, actions = actionsFor(scoreModifier(dex)) } = creature.data;
  const encumbrance = creature.data.encumbrance ?? PERSON_ENCUMBRANCE + scoreModifier(con);
  return { actions, stride: PERSON_STRIDE, flies: false, encumbrance, load, strength: str, might };
}

/** An unladen animal of a breed with these hit points or, with no breed, an ordinary person. */
export function typicalLegs(breed: Breed | undefined, hp: number, rulings: Rulings): Legs {
  const bonus = breed ? breedFigures(breed, hp).might : 0;
  return {
    actions: BASE_ACTIONS,
    stride: breed?.run ?? PERSON_STRIDE,
    flies: breed?.family === "bird",
    encumbrance: breed?.encumbrance ?? PERSON_ENCUMBRANCE,
    load: 0,
    strength: AVERAGE_SCORE,
    might: save("might", SAVES.might, [{ label: "Might bonus", value: bonus }], rulings),
  };
}
