import { type Amount, approximately, exact, isInHand, type Need, type Place, remembered } from "../../kit.ts";
import { RATIONS, rationsOf } from "../fifth-edition/feeding.ts";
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

/** Only taming needs one, and not on the party's own property. */
function kennelFee({ fifthEdition, valenor }: Trainee, stage: Stage | undefined, place: Lodging, rules: Rules): Amount {
  if (stage !== "taming" || place.owned) return 0;
  const size = needed(fifthEdition.creature, "size");
  const fee = rules.rulings[KENNELS[size]];
  return size === "gargantuan" && valenor.doublings ? exact(fee).mul(2 ** valenor.doublings) : fee;
}

export function upkeep(animal: Animal, world: World): Need[] {
  const project = trainingOf(animal);
  const stage = project && isInHand(project) ? project.kind : undefined;
  const fed = stage || (world.rulings.feedIdlePets && (project || isTame(animal)));
  if (!fed || !animal.fifthEdition.creature.size) return [];
  const [rations, coins] = [
    rationsOf(animal.fifthEdition, world),
    kennelFee(animal, stage, world.placeOf(animal), world),
  ];
  return coins ? [...rations, { fee: "Kennel", coins }] : rations;
}

/** Reading a fraction costs more than a whole forecast. */
const parsed = remembered(approximately);
const numberOf = (amount: Amount): number => (typeof amount === "string" ? parsed(amount) : approximately(amount));

/** What a day costs if everything is bought. For forecasts; the ledger is exact. */
export function gpPerDay(animal: Trainee, stage: Stage, place: Lodging, rules: Rules): number {
  const { rulings } = rules;
  const { creature, food, water } = animal.fifthEdition;
  const usual = RATIONS[needed(creature, "size")];
  const pound =
    creature.diet === "hay" ? numberOf(rulings.hayPrice) * (1 - place.grazing / 3) : numberOf(rulings.meatPrice);
  const fees = numberOf(place.fee) + numberOf(kennelFee(animal, stage, place, rules));
  const gp = fees + numberOf(food ?? usual) * pound + numberOf(water ?? usual) * numberOf(rulings.waterPrice);
  return Math.round(gp * 1e10) / 1e10;
}
