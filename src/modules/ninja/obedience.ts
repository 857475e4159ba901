import { Bonds, PARTY, type Process, type Roll, type Roller, type World } from "../../kit.ts";
import type { Character, Ninja, Pet } from "./state.ts";

export const CALLS = ["odd", "even"] as const;
export type Parity = (typeof CALLS)[number];

const ODDS_AND_EVENS: Record<Parity, Roll> = {
  odd: { rule: "odds-and-evens", label: "Odds & Evens, calling odd", dice: "d4", public: true },
  even: { rule: "odds-and-evens", label: "Odds & Evens, calling even", dice: "d4", public: true },
};

/** One command, which earns a point if it is obeyed. A trained pet needs no roll. */
export function obeys(earned: number, obedience: number, call: Parity, roller: Roller): boolean {
  return earned >= obedience || (roller.total(ODDS_AND_EVENS[call]) % 2 === 1) === (call === "odd");
}

/** Commands, one after another, until the pet is fully trained. */
export function training(earned: number, obedience: number): Process<number, "trained"> {
  return {
    start: earned,
    outcomes: ["trained"],
    key: (points) => points,
    outcome: (points) => (points >= obedience ? "trained" : undefined),
    step: (points, roller) => (obeys(points, obedience, "odd", roller) ? points + 1 : points),
  };
}

/** The same, spending the turns: this one, which has room for `first` commands, and later ones with `perTurn` each. */
export function trainingByTurns(
  commands: Process<number, "trained">,
  perTurn: number,
  first: number,
): Process<{ earned: number; left: number; begun?: true }, "trained"> {
  return {
    start: { earned: commands.start, left: first },
    outcomes: commands.outcomes,
    key: ({ earned, left, begun }) => (begun ? 1 + earned * perTurn + left : 0),
    outcome: ({ earned }) => commands.outcome(earned),
    step({ earned, left, begun }, roller) {
      roller.spend((begun ? 0 : 1) + (left === 0 ? 1 : 0));
      return { earned: commands.step(earned, roller), left: (left || perTurn) - 1, begun: true };
    },
  };
}

/** The Obedience points that a character has earned with a pet, and has spent on its skills. */
export const points = new Bonds(() => ({ earned: 0, spent: 0 }));

export function earnedBy({ id }: Character, pet: Pet): number {
  return points.of(pet, id).earned;
}

export function isTrained(pet: Pet, character: Character): boolean {
  return earnedBy(character, pet) >= pet.ninja.obedience;
}

/** Points beyond those that trained the pet, less what skills have cost. */
export function sparePoints(pet: Pet, { id }: Character): number {
  const { earned, spent } = points.of(pet, id);
  return Math.max(0, earned - pet.ninja.obedience - spent);
}

/** Those who may command a pet: its owner, or every character if it is the party's. */
export function keepersOf(pet: Pet, world: World<Ninja>): Character[] {
  const owner = world.ownerOf(pet);
  if (owner) return [owner];
  return pet.owner === PARTY ? world.handlers() : [];
}
