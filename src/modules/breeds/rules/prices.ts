import {
  approximately,
  exact,
  exactSolver,
  type Fraction,
  type Roller,
  type Solution,
  type Solver,
  type Spread,
} from "../../../kit.ts";
import type { Breed } from "./breeds.ts";

export function rollHp({ hp }: Breed, roller: Roller): number {
  return Math.max(1, roller.total({ rule: "hit-points", label: "Hit points", dice: hp, public: true }));
}

export const priceOf = ({ pricePerHp }: Breed, hp: number): Fraction => exact(pricePerHp).mul(hp);

/** Its `spent` is the hit points of one for sale. */
export function hpOdds(breed: Breed, solver: Solver = exactSolver): Solution<"sold"> {
  return solver.once(["sold"], (roller) => {
    roller.spend(rollHp(breed, roller));
    return "sold";
  });
}

export const meanHp = (breed: Breed): number => (hpOdds(breed).spent as Spread).mean;

export function meanPrice(breed: Breed): number {
  return Math.round(meanHp(breed) * approximately(breed.pricePerHp) * 1e6) / 1e6;
}
