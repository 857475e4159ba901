import { type Exact, exact, type Fraction, stored } from "../../basics/exact.ts";
import { capitalised } from "../../basics/words.ts";
import type { Supply } from "../contract/ruleset.ts";
import type { Animal } from "../state/records.ts";
import type { WorldView } from "./world-view.ts";

/** One part of an animal's day, once its place has been taken into account. */
export interface DailyNeed {
  what: string;
  /** What it costs if bought. */
  cost: Exact;
  supply?: string;
  quantity?: Exact;
  /** It would come from the stores, if they hold any. */
  fromStores?: boolean;
}

export function suppliesOf(world: WorldView): Supply[] {
  return world.ruleset.supplies?.(world) ?? [];
}

export function dailyNeeds(animal: Animal, world: WorldView, supplies: readonly Supply[]): DailyNeed[] {
  if (animal.gone) return [];
  const place = world.placeOf(animal);
  const needs = (world.ruleset.animal.upkeep?.(animal, world) ?? []).map((need): DailyNeed => {
    if ("fee" in need) return { what: need.fee, cost: stored(need.coins) };
    const supply = supplies.find(({ name }) => name === need.supply);
    if (!supply) throw new Error(`"${need.supply}" is not among the ruleset's supplies.`);
    const full = exact(need.amount);
    const quantity = supply.grazed && place.grazing ? full.mul(3 - place.grazing, 3) : full;
    return {
      what: capitalised(supply.name),
      cost: stored(quantity.mul(exact(supply.price))),
      supply: supply.name,
      quantity: stored(quantity),
      fromStores: place.routine === "party",
    };
  });
  needs.push({ what: `Fee: ${place.name}`, cost: place.fee });
  return needs.filter(({ cost, quantity }) => (quantity ?? cost) !== "0");
}

/** Adds what these needs take from the stores each day to `draw`; with `sign` −1, takes it off again. */
export function addDraw(draw: Map<string, Fraction>, needs: readonly DailyNeed[], sign: 1 | -1 = 1): void {
  for (const { supply, quantity, fromStores } of needs)
    if (supply && quantity && fromStores)
      draw.set(
        supply,
        exact(quantity)
          .mul(sign)
          .add(draw.get(supply) ?? 0),
      );
}

/** The whole days that `amount` lasts; infinite when nothing draws on it. */
export function daysCovered(amount: Fraction, draw: Fraction | undefined): number {
  return draw?.gt(0) ? amount.div(draw).floor().valueOf() : Number.POSITIVE_INFINITY;
}
