import type { Need, Supply } from "../../../kit.ts";
import { type Ration, rationsLeft, WATER } from "../../journeys/rations.ts";
import type { Breed } from "./breeds.ts";
import type { Rulings } from "./rulings.ts";

export function suppliesUnder(rulings: Rulings): Supply[] {
  return [
    { name: "fodder", unit: "ration", price: rulings.fodderPrice, weight: rulings.fodderWeight, grazed: true },
    { name: "meat", unit: "ration", price: rulings.meatPrice, weight: rulings.meatWeight },
    {
      name: WATER,
      unit: "ration",
      price: rulings.waterPrice,
      weight: rulings.waterWeight,
      grazed: rulings.pasture === "all",
    },
    { name: "iron rations", unit: "day", price: rulings.ironRationPrice, weight: rulings.meatWeight },
  ];
}

/** What one of a breed eats and drinks in a day. */
export function needsOf({ fodder, meat, water }: Breed, ironRations: boolean = false): Need[] {
  return [
    { supply: "fodder", amount: fodder },
    { supply: ironRations ? "iron rations" : "meat", amount: meat },
    { supply: WATER, amount: water },
  ].filter(({ amount }) => amount !== "0");
}

/** A day's rations for one of each of these breeds, after so many Watches of grazing. */
export function keepOf(eaters: readonly Breed[], rulings: Rulings, grazing: number = 0, dry: boolean = true): Ration[] {
  return rationsLeft(
    eaters.flatMap((breed) => needsOf(breed)),
    suppliesUnder(rulings),
    grazing,
    dry,
  );
}
