import type { Roll, Roller } from "../../dice/roller.ts";
import type { Process } from "../../odds/process.ts";
import type { Bond, Character, Pet } from "./shape.ts";

export const CALLS = ["odd", "even"] as const;
export type Call = (typeof CALLS)[number];

const ODDS_AND_EVENS: Record<Call, Roll> = {
  odd: { rule: "odds-and-evens", label: "Odds & Evens, calling odd", dice: "d4", public: true },
  even: { rule: "odds-and-evens", label: "Odds & Evens, calling even", dice: "d4", public: true },
};

/** One command, returning the owner's points after it. The pet obeyed if they went up; a trained pet needs no roll. */
export function pointsAfterCommand(earned: number, obedience: number, call: Call, roller: Roller): number {
  const obeys = earned >= obedience || (roller.total(ODDS_AND_EVENS[call]) % 2 === 1) === (call === "odd");
  return obeys ? earned + 1 : earned;
}

/** Commands, one after another, until the pet is fully trained. */
export function training(earned: number, obedience: number): Process<number, "trained"> {
  return {
    start: earned,
    outcomes: ["trained"],
    key: (points) => points,
    outcome: (points) => (points >= obedience ? "trained" : undefined),
    step: (points, roller) => pointsAfterCommand(points, obedience, "odd", roller),
  };
}

interface Drill {
  earned: number;
  /** Stamina left in the turn under way. */
  left: number;
}

/** The same, counting the turns begun, when the owner gives `perTurn` commands in each. */
export function drilling(earned: number, obedience: number, perTurn: number): Process<Drill, "trained"> {
  const commands = training(earned, obedience);
  return {
    start: { earned, left: 0 },
    outcomes: commands.outcomes,
    key: (drill) => drill.earned * (perTurn + 1) + drill.left,
    outcome: (drill) => commands.outcome(drill.earned),
    step(drill, roller): Drill {
      if (perTurn === 0) return drill;
      roller.spend(drill.left === 0 ? 1 : 0);
      return { earned: commands.step(drill.earned, roller), left: (drill.left || perTurn) - 1 };
    },
  };
}

export function bondOf(pet: Pet, character: Character): Bond {
  return pet.data.bonds[character.id] ?? { earned: 0, spent: 0 };
}

export function isTrained(pet: Pet, character: Character): boolean {
  return bondOf(pet, character).earned >= pet.data.obedience;
}

/** Points beyond those that trained the pet, less what skills have cost. */
export function sparePoints(pet: Pet, character: Character): number {
  const { earned, spent } = bondOf(pet, character);
  return Math.max(0, earned - pet.data.obedience - spent);
}
