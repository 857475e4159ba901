import { type Card, type Need, type Rules, referenceCard, type Supply, tableOf, type Values } from "../../kit.ts";
import { RATIONS, rationsOf } from "./feeding.ts";
import { type Animal, type FifthEdition, price, type World } from "./state.ts";

/** Miles a day at a normal pace, whatever the traveller's speed. */
export const PACE = 24;

/** Pounds a day for a horse or a mule. Larger grazers eat more, in step with other food. */
const DAYS_FEED = 10;

export const stablingRulings = {
  feedPrice: price("Feed, a pound", "0.005"),
  stablingPrice: price("Stabling, a day", "0.5").help("For a place that has no fee of its own."),
};

const pricesIn = ({ rulings }: Rules<FifthEdition>): Values<typeof stablingRulings> => rulings as never;

/** Valenor has prices of its own for food and lodging. */
const bySrd = ({ ruleset }: Rules<FifthEdition>): boolean => !ruleset.mix.valenor;

export function feedSupply(rules: Rules<FifthEdition>): Supply[] {
  return bySrd(rules) ? [{ name: "feed", unit: "lb", price: pricesIn(rules).feedPrice, grazed: true }] : [];
}

/** A day's food and water, once its size and diet are known. */
export function daysRations({ fifthEdition: own }: Animal, rules: Rules<FifthEdition>): Need[] | undefined {
  const { size, diet } = own.creature;
  if (!size || !diet) return undefined;
  const needs = rationsOf(own, rules);
  if (diet !== "hay" || !bySrd(rules)) return needs;
  const usual =
    size === "tiny" || size === "small" ? RATIONS[size] : DAYS_FEED * Math.max(1, RATIONS[size] / RATIONS.large);
  return needs.with(0, { supply: "feed", amount: own.food ?? usual });
}

/** At a stable it has its food bought, and its stall paid for. Water comes with the stall. */
export function stablingOf(animal: Animal, world: World): Need[] {
  const place = animal.place && animal.owner && bySrd(world) ? world.placeOf(animal) : undefined;
  if (place?.routine !== "stabled") return [];
  const stall = place.owned || place.fee !== "0" ? [] : [{ fee: "Stabling", coins: pricesIn(world).stablingPrice }];
  return [...(daysRations(animal, world)?.slice(0, 1) ?? []), ...stall];
}

export function roadReference(rules: Rules<FifthEdition>): Card {
  const { feedPrice, stablingPrice } = pricesIn(rules);
  const paces = [
    ["Slow", 18, 9, "Stealth can be used"],
    ["Normal", PACE, 12, ""],
    ["Fast", 30, 15, "−5 to passive Perception"],
  ];
  const text = `Feed is ${rules.money(feedPrice)} a pound, and a horse or a mule eats ${DAYS_FEED} a day. Stabling is ${rules.money(stablingPrice)} a day.`;
  const table = tableOf(["Pace", "Miles a day", "If difficult", "Effect"], paces);
  const subtitle = "Forest, swamp and mountains are difficult";
  return referenceCard("On the road", [table, bySrd(rules) && text], { subtitle, order: 12 });
}
