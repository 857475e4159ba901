import type { Fraction } from "../../basics/exact.ts";
import { exact } from "../../basics/exact.ts";
import type { Supply } from "../../campaign/contract/ruleset.ts";
import type { Breed } from "./breeds.ts";
import type { Rulings } from "./rulings.ts";

export const FODDER = "fodder";
export const WATER = "water";
const MEAT = "meat";
const IRON_RATIONS = "iron rations";

/** So many Watches at pasture cover a whole day. */
export const FULL_GRAZING = 3;

export interface Ration {
  supply: string;
  amount: Fraction;
}

export function suppliesUnder(rulings: Rulings): (Supply & { weight: string })[] {
  const grazed = rulings.pasture === "all";
  return [
    { name: FODDER, unit: "ration", price: rulings.fodderPrice, weight: rulings.fodderWeight, grazed: true },
    { name: MEAT, unit: "ration", price: rulings.meatPrice, weight: rulings.meatWeight, grazed },
    { name: WATER, unit: "ration", price: rulings.waterPrice, weight: rulings.waterWeight, grazed },
    { name: IRON_RATIONS, unit: "day", price: rulings.ironRationPrice, weight: rulings.meatWeight, grazed },
  ];
}

export interface Keeping {
  /** Watches at good pasture each day. */
  grazing?: number;
  /** Thirds that its place covers, which the ledger takes off itself. */
  grazedAtPlace?: number;
  waterFound?: boolean;
  ironRations?: boolean;
}

/** What one animal of a breed eats and drinks in a day. */
export function rationsOf(breed: Breed, rulings: Rulings, keeping: Keeping = {}): Ration[] {
  const { grazing = 0, grazedAtPlace = 0, waterFound, ironRations } = keeping;
  const thirds = Math.min(grazing, FULL_GRAZING);
  const rations: Ration[] = [];
  const add = (supply: string, daily: string): void => {
    if (daily === "0") return;
    const grazed = thirds > grazedAtPlace && (supply === FODDER || rulings.pasture === "all");
    const amount = grazed ? exact(daily).mul(FULL_GRAZING - thirds, FULL_GRAZING - grazedAtPlace) : exact(daily);
    rations.push({ supply, amount });
  };
  add(FODDER, breed.fodder);
  add(ironRations ? IRON_RATIONS : MEAT, breed.meat);
  if (!waterFound) add(WATER, breed.water);
  return rations;
}

/** The same rations, with each supply listed once. */
export function totalled(rations: readonly Ration[]): Ration[] {
  const sums = new Map<string, Fraction>();
  for (const { supply, amount } of rations) sums.set(supply, amount.add(sums.get(supply) ?? 0));
  return [...sums].map(([supply, amount]) => ({ supply, amount }));
}

/** What rations cost in silver, or weigh in stone. */
export function totalOf(what: "price" | "weight", rations: readonly Ration[], rulings: Rulings): Fraction {
  const supplies = suppliesUnder(rulings);
  return rations.reduce(
    (sum, { supply, amount }) => sum.add(amount.mul(exact(supplies.find(({ name }) => name === supply)?.[what] ?? 0))),
    exact(0),
  );
}
