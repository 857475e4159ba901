import {
  type Animal,
  type Figures,
  isAnimal,
  type Marching,
  type Need,
  ownWeight,
  type Parts,
  type Rules,
  type Size,
  type Supply,
  type TravelRules,
  type World,
} from "../../kit.ts";
import { roadRulings } from "./distance.ts";
import type { Journeys, Traveller } from "./state.ts";

// What a journey asks of the campaign's other modules, and what it suggests where none of them answers.

export type TravelFigure = "pace" | "capacity" | "weight" | "feed";

export const FEED: Supply = { name: "feed", unit: "lb", price: 0, grazed: true };

export const FOOD = "food";
export const A_DAYS_FOOD: Need = { supply: FOOD, amount: 1 };

export function foodSupply(rules: Rules): Supply {
  return { name: FOOD, unit: "ration", price: roadRulings(rules).foodPrice, weight: ownWeight("2 lb", rules) };
}

const CAPACITY: Record<Size, number> = { tiny: 10, small: 40, medium: 150, large: 450, huge: 1_200, gargantuan: 3_000 };
const FEED_A_DAY: Record<Size, number> = { tiny: 0.25, small: 1, medium: 1, large: 4, huge: 16, gargantuan: 64 };

/** A day's pace is one march of eight hours, which tires nobody. */
const PLAIN_TRAVEL: TravelRules = {
  unit: "lb",
  watchHours: 8,
  extraMiles: { march: 0, forced: 0, double: 0 },
  tire: () => undefined,
};

export function hasOwnTravel({ ruleset }: Rules): boolean {
  return ruleset.modules.some(({ travel }) => travel);
}

export function travelRules<S extends Parts>(rules: Rules<S>): TravelRules<S> {
  return (rules.ruleset.modules.findLast(({ travel }) => travel)?.travel?.(rules) ?? PLAIN_TRAVEL) as never;
}

/** A figure that the viewer may not know counts as not given. */
export function gameFigure<Name extends keyof Figures>(
  who: Traveller,
  name: Name,
  world: World<Journeys>,
): Figures[Name] | undefined {
  return world.player ? world.ifKnown(who, (known, seen) => seen.figure(known, name)) : world.figure(who, name);
}

/** Whether the viewer may know all on which its load turns. */
export function isKnown(who: Traveller, world: World<Journeys>): boolean {
  if (!world.player) return true;
  const read = (known: Traveller, seen: World<Journeys>): unknown[] =>
    (["capacity", "carried", "pace", "role"] as const).map((name) => seen.figure(known, name));
  return world.ifKnown(who, read) !== undefined;
}

function suggestion(who: Traveller, name: TravelFigure, world: World<Journeys>): number {
  const size = gameFigure(who, "size", world) ?? "medium";
  return { pace: 24, capacity: CAPACITY[size], weight: 180, feed: FEED_A_DAY[size] }[name];
}

/** Its rations, or else whatever its game has it eat at home. */
function gameRations(animal: Animal<Journeys>, world: World<Journeys>): Need[] | undefined {
  const rations = gameFigure(animal, "rations", world);
  if (rations) return rations;
  const atHome = world.ifKnown(animal, (known, seen) =>
    seen.ruleset.modules.flatMap((module) => module.animal?.upkeep?.(known, seen) ?? []),
  );
  return atHome?.some((need) => "supply" in need) ? atHome : undefined;
}

/** By the GM, or else by the game. */
export function givenFigure(who: Traveller, name: TravelFigure, world: World<Journeys>): number | undefined {
  if (name === "capacity") return gameFigure(who, name, world);
  return who.journeys[name] ?? (name === "feed" ? undefined : gameFigure(who, name, world));
}

export function figureOf(who: Traveller, name: TravelFigure, world: World<Journeys>): number {
  return givenFigure(who, name, world) ?? suggestion(who, name, world);
}

/** Rations that its game gives are that game's to set. */
export function figuresFor(who: Traveller, world: World<Journeys>): TravelFigure[] {
  if (!isAnimal(who)) return ["pace", "capacity", "weight"];
  return gameRations(who, world) ? ["pace", "capacity"] : ["pace", "capacity", "feed"];
}

export function needsOf(animal: Animal<Journeys>, world: World<Journeys>): Need[] {
  return gameRations(animal, world) ?? [{ supply: FEED.name, amount: figureOf(animal, "feed", world) }];
}

export function marchingOf(who: Traveller, world: World<Journeys>): Marching {
  const own = gameFigure(who, "marching", world);
  if (own) return own;
  const miles = figureOf(who, "pace", world);
  const bands = [
    { name: "Within its limit", from: 0, miles },
    { name: "At the limit", from: figureOf(who, "capacity", world), miles },
  ];
  return { bands, bulk: 1, weariness: { fatigue: 0, exhaustion: 0 }, after: (weariness) => weariness };
}
