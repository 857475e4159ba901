import { exact, type Fraction, type Need, type Supply } from "../../kit.ts";

export const WATER = "water";

/** So many Watches at pasture cover a whole day. */
export const FULL_GRAZING = 3;

const POUNDS_IN: Record<string, number> = { lb: 1, gallon: 8 };

export interface Ration {
  supply: Supply;
  amount: Fraction;
}

export function weightOf({ weight, unit }: Supply): Fraction {
  return exact(weight ?? POUNDS_IN[unit] ?? 0);
}

/** What is left of a day's needs after so many Watches of grazing, each supply once. Only dry country has no water. */
export function rationsLeft(
  needs: readonly Need[],
  supplies: readonly Supply[],
  grazing: number,
  dry: boolean,
): Ration[] {
  const sums = new Map<string, Fraction>();
  for (const need of needs)
    if ("supply" in need) sums.set(need.supply, exact(need.amount).add(sums.get(need.supply) ?? 0));
  return supplies.flatMap((supply) => {
    const whole = sums.get(supply.name);
    if (!whole || (supply.name === WATER && !dry)) return [];
    return { supply, amount: supply.grazed ? whole.mul(Math.max(0, FULL_GRAZING - grazing), FULL_GRAZING) : whole };
  });
}

export function totalOf(what: "price" | "weight", rations: readonly Ration[]): Fraction {
  const each = (supply: Supply): Fraction => (what === "price" ? exact(supply.price) : weightOf(supply));
  return rations.reduce((sum, { supply, amount }) => sum.add(amount.mul(each(supply))), exact(0));
}
