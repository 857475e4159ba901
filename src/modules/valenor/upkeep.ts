import { type Amount, approximately, exact, isInHand, type Need, type Place, remembered } from "../../kit.ts";
import { rationsOf } from "../fifth-edition/feeding.ts";
import { needed } from "../fifth-edition/figures.ts";
import { isTame, trainingOf } from "./bonds.ts";
import type { Stage } from "./rules/checks.ts";
import type { Animal, Rules, Trainee, World } from "./state.ts";

/** The ruling that holds each size's fee. */
export const KENNELS = {
  tiny: "kennelTiny",
  small: "kennelSmall",
  medium: "kennelMedium",
  large: "kennelLarge",
  huge: "kennelHuge",
  gargantuan: "kennelGargantuan",
} as const;

export type Lodging = Pick<Place, "owned" | "grazing" | "fee">;

/** Only taming needs a kennel, and not on the party's own property. */
function needsOf({ fifthEdition, valenor }: Trainee, stage: Stage | undefined, place: Lodging, rules: Rules): Need[] {
  const needs = rationsOf(fifthEdition, rules);
  if (stage !== "taming" || place.owned) return needs;
  const size = needed(fifthEdition.creature, "size");
  const fee = rules.rulings[KENNELS[size]];
  const doublings = size === "gargantuan" && valenor.doublings;
  return [...needs, { fee: "Kennel", coins: doublings ? exact(fee).mul(2 ** doublings) : fee }];
}

export function upkeep(animal: Animal, world: World): Need[] {
  const project = trainingOf(animal);
  const stage = project && isInHand(project) ? project.kind : undefined;
  const fed = stage || (world.rulings.feedIdlePets && (project || isTame(animal)));
  return fed && animal.fifthEdition.creature.size ? needsOf(animal, stage, world.placeOf(animal), world) : [];
}

/** Reading a fraction costs more than a whole forecast. */
const parsed = remembered(approximately);
const numberOf = (amount: Amount): number => (typeof amount === "string" ? parsed(amount) : approximately(amount));

/** What a day costs if everything is bought. For forecasts; the ledger is exact. */
export function gpPerDay(animal: Trainee, stage: Stage, place: Lodging, rules: Rules): number {
  const { hayPrice, meatPrice, waterPrice } = rules.rulings;
  const hay = numberOf(hayPrice) * (1 - place.grazing / 3);
  const prices: Record<string, number> = { hay, meat: numberOf(meatPrice), water: numberOf(waterPrice) };
  let gp = numberOf(place.fee);
  for (const need of needsOf(animal, stage, place, rules))
    gp += "fee" in need ? numberOf(need.coins) : numberOf(need.amount) * (prices[need.supply] as number);
  return Math.round(gp * 1e10) / 1e10;
}
