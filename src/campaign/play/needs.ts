import { type Amount, approximately, type Exact, exact, type Fraction, stored } from "../../basics/exact.ts";
import { capitalised, measured } from "../../basics/words.ts";
import type { Need, Supply } from "../contract/figures.ts";
import type { Rules } from "../contract/world.ts";
import { type Animal, type Handler, type Id, isAnimal } from "../state/records.ts";
import type { WorldView } from "./world-view.ts";

/** One part of an animal's day, once its place has been taken into account. */
export interface DailyNeed {
  what: string;
  /** What it costs if bought. */
  cost: Exact;
  payer?: Id;
  supply?: string;
  quantity?: Exact;
  /** It would come from the stores, if they hold any. */
  fromStores?: boolean;
}

/** Where two modules have a supply of one name, the first one's stands. */
export function suppliesOf(rules: Rules): Supply[] {
  const all = rules.ruleset.modules.flatMap((module) => module.supplies?.(rules) ?? []);
  return all.filter(({ name }, index) => all.findIndex((other) => other.name === name) === index);
}

/** "12 lb", "3 rations". */
export function quantityText(amount: Amount, { unit }: Pick<Supply, "unit">): string {
  return measured(approximately(amount), unit);
}

/** Those whose store is empty, and that are not bought day by day. */
export function suppliesLacking(world: WorldView): string[] {
  if (world.draft.isEmpty("stores")) return [];
  return world.draft
    .all("stores")
    .flatMap(([supply, { whenEmpty }]) => (whenEmpty === "hunger" && !world.stock(supply)?.gt(0) ? supply : []));
}

function needsByTheRules(who: Animal | Handler, world: WorldView): Need[] {
  const { modules } = world.ruleset;
  if (!isAnimal(who)) return modules.flatMap(({ handler }) => handler?.upkeep?.(who, world) ?? []);
  let all: Need[] = [];
  for (const { animal: rules } of modules) if (rules?.upkeep) all.push(...rules.upkeep(who, world));
  for (const { animal: rules } of modules) if (rules?.adjustUpkeep) all = rules.adjustUpkeep(who, world, all);
  return all;
}

export function dailyNeeds(who: Animal | Handler, world: WorldView, supplies: readonly Supply[]): DailyNeed[] {
  const animal = isAnimal(who) ? who : undefined;
  if (animal?.gone) return [];
  const [place, all] = [world.placeOf(who), needsByTheRules(who, world)];
  const needs = all.map((need): DailyNeed => {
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
      // Players see the stores, whose totals would give a hidden animal away.
      fromStores: place.routine === "party" && !animal?.hidden,
    };
  });
  if (animal) needs.push({ what: `Fee: ${place.name}`, cost: place.fee });
  if (animal?.payer) for (const need of needs) need.payer = animal.payer;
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
