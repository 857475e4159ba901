import { type Amount, approximately, exact } from "../../basics/exact.ts";
import { remembered } from "../../basics/remembered.ts";
import type { Place } from "../../campaign/contract/places.ts";
import type { Need, Supply } from "../../campaign/contract/ruleset.ts";
import type { Rules, World } from "../../campaign/contract/world.ts";
import { isTame, workOf } from "./bonds.ts";
import type { Work } from "./checks.ts";
import type { Size } from "./creature.ts";
import { needed } from "./figures.ts";
import type { Pet, Pupil, Rulings, Valenor } from "./shape.ts";

/** Pounds of food and gallons of water a day alike, and the ruling that holds the kennel fee. */
export const BY_SIZE = {
  tiny: { ration: 0.25, kennel: "kennelTiny" },
  small: { ration: 1, kennel: "kennelSmall" },
  medium: { ration: 1, kennel: "kennelMedium" },
  large: { ration: 4, kennel: "kennelLarge" },
  huge: { ration: 16, kennel: "kennelHuge" },
  gargantuan: { ration: 64, kennel: "kennelGargantuan" },
} as const satisfies Record<Size, { ration: number; kennel: keyof Rulings }>;

export function supplies({ rulings }: Rules<Valenor>): Supply[] {
  return [
    { name: "hay", unit: "lb", price: rulings.hayPrice, grazed: true },
    { name: "meat", unit: "lb", price: rulings.meatPrice },
    { name: "water", unit: "gallon", price: rulings.waterPrice },
  ];
}

type Keep = Pick<Pupil, "creature" | "diet" | "doublings" | "food" | "water">;
export type Lodging = Pick<Place, "owned" | "grazing" | "fee">;

/** One day's needs. Only taming needs a kennel, and not on the party's own property. */
function needsOf(keep: Keep, work: Work | undefined, { owned }: Lodging, rulings: Rulings): Need[] {
  const size = needed(keep.creature, "size");
  const { ration, kennel } = BY_SIZE[size];
  const needs: Need[] = [
    { supply: keep.diet, amount: keep.food ?? ration },
    { supply: "water", amount: keep.water ?? ration },
  ];
  if (work !== "taming" || owned) return needs;
  const fee = rulings[kennel];
  const { doublings } = keep;
  needs.push({ fee: "Kennel", coins: size === "gargantuan" && doublings ? exact(fee).mul(2 ** doublings) : fee });
  return needs;
}

export function upkeep(animal: Pet, world: World<Valenor>): Need[] {
  const project = workOf(animal);
  const work = project?.pausedAt === undefined ? project?.kind : undefined;
  const idlyFed = world.rulings.feedIdlePets && (project !== undefined || isTame(animal));
  if (!(work || idlyFed) || !animal.data.creature.size) return [];
  return needsOf(animal.data, work, world.placeOf(animal), world.rulings);
}

/** Reading a fraction costs more than a whole forecast. */
const priceOf = remembered(approximately);

function numberOf(amount: Amount): number {
  return typeof amount === "string" ? priceOf(amount) : approximately(amount);
}

/** What a day of this work costs if everything is bought. For forecasts; the ledger is exact. */
export function gpPerDay(keep: Keep, work: Work, lodging: Lodging, rules: Rules<Valenor>): number {
  const goods = supplies(rules);
  let gp = numberOf(lodging.fee);
  for (const need of needsOf(keep, work, lodging, rules.rulings)) {
    if ("fee" in need) gp += numberOf(need.coins);
    else {
      const { price, grazed } = goods.find(({ name }) => name === need.supply) as Supply;
      gp += numberOf(need.amount) * numberOf(price) * (grazed ? 1 - lodging.grazing / 3 : 1);
    }
  }
  return Math.round(gp * 1e10) / 1e10;
}
