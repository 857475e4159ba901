import { count, field, number, type Rules, type Values } from "../../kit.ts";

export const rulings = {
  distanceUnit: field.choice("Distances are shown in", ["miles", "hexes"]).or("miles"),
  hexMiles: field.number("Miles across a hex", { min: 0.1, max: 1_000 }).or(6),
  foodPrice: field.amount("Price of a day's food for a person").or("0.5"),
};

/** Other modules' worlds have these too, though their types do not say so. */
export const roadRulings = (rules: Rules): Values<typeof rulings> => rules.rulings as never;

export const inHexes = (rules: Rules): boolean => roadRulings(rules).distanceUnit === "hexes";

/** "24 miles", or "4 hexes". */
export function distanceText(miles: number, rules: Rules): string {
  return inHexes(rules) ? count(miles / roadRulings(rules).hexMiles, "hex", "hexes") : count(miles, "mile");
}

/** "24 mi". */
export function briefDistance(miles: number, rules: Rules): string {
  return inHexes(rules) ? distanceText(miles, rules) : `${number(miles, 1)} mi`;
}

/** The miles in one of the campaign's units. */
export const milesInUnit = (rules: Rules): number => (inHexes(rules) ? roadRulings(rules).hexMiles : 1);
