import {
  type AllOptional,
  field,
  type Input,
  InputError,
  ownWeight,
  type Reasons,
  type Rules,
  shownWeight,
  type Values,
} from "../../kit.ts";
import { rounded, terrains, weathers } from "./country.ts";
import { milesInUnit, roadRulings } from "./distance.ts";
import { hasOwnTravel, travelRules } from "./figures.ts";
import { FULL_GRAZING } from "./rations.ts";
import { LONGEST_JOURNEY, PACES, watchesInDay } from "./routine.ts";
import type { Journeys, Route } from "./state.ts";

// A route as forms and flags give it.

const FARTHEST = 100_000;
const PLAIN_PACES = { slow: "Slow", normal: "Normal", fast: "Fast" } as const;
export type Pace = keyof typeof PACES | keyof typeof PLAIN_PACES;

export const routeFields = {
  days: field.days("Days", { min: 1, max: LONGEST_JOURNEY }),
  miles: field.number("Miles", { min: 1, max: FARTHEST }),
  hexes: field.number("Hexes", { min: 1, max: FARTHEST }),
  marches: field.integer("Marches a day", { min: 1, max: 24 }),
  grazing: field
    .integer("Watches of grazing a day", { min: 0, max: FULL_GRAZING })
    .or(0)
    .help("Each covers a third of the fodder."),
  pace: field.choice<Pace>("Pace", { ...PACES, ...PLAIN_PACES }),
  terrain: terrains.field("Terrain"),
  weather: weathers.field("Weather"),
  legs: field
    .rows("Stretches of the way", {
      terrain: terrains.field("Terrain"),
      length: field.number("Length", { min: 0.1, max: FARTHEST }),
    })
    .help("In order, in miles or in the campaign's hexes, such as plains:24,forest:12."),
  dry: field.flag("Dry country: water must be carried"),
  feedPeople: field.flag("Count the people's food"),
  cargo: field
    .number("Cargo", { min: 0, max: 1_000_000 })
    .help("Goods that the carriers share, in the campaign's unit of load."),
};

export type RouteChanges = Values<AllOptional<typeof routeFields>>;

export const paceOptions = (rules: Rules): { value: string; label: string }[] =>
  Object.entries(hasOwnTravel(rules) ? PACES : { slow: "Slow", march: "Normal", fast: "Fast" }).map(
    ([value, label]) => ({ value, label }),
  );

export function paceFrom(pace: Pace): Pick<Route, "pace" | "haste"> {
  if (pace === "slow" || pace === "fast") return { pace: "march", haste: pace };
  return { pace: pace === "normal" ? "march" : pace, haste: undefined };
}

/** A game with no rules for the road gives one march a day, and no cost for more; one with its own has no slow or fast. */
export function beyondTheGame(marches: number, given: Pace, rules: Rules<Journeys>): Reasons {
  const { pace, haste } = paceFrom(given);
  if (hasOwnTravel(rules)) return [haste && "These rules have a march, a forced march and double time."];
  return [(marches > 1 || pace !== "march") && "These rules give only one ordinary march a day."];
}

export function milesFrom({ miles, hexes }: Pick<RouteChanges, "miles" | "hexes">, rules: Rules): number | undefined {
  if (miles !== undefined && hexes !== undefined) throw new InputError("Give miles or hexes, not both.", "hexes");
  return hexes === undefined ? miles : rounded(hexes * roadRulings(rules).hexMiles);
}

/** Stretches begin where the party is, `covered` miles out, and give the length of the way unless that is given too. */
export function changed(route: Route, changes: RouteChanges, covered: number, rules: Rules<Journeys>): Route {
  const { days = route.days, marches = route.marches, grazing = route.grazing, dry = route.dry, cargo } = changes;
  const watches = watchesInDay(travelRules(rules));
  if (marches + grazing > watches)
    throw new InputError(`A day has only ${watches} Watches for marches and grazing together.`, "marches");
  let until = covered;
  const legs = changes.legs?.map(({ terrain, length }) => {
    until = rounded(until + length * milesInUnit(rules));
    return { terrain: terrain.name, until };
  });
  return {
    ...route,
    ...{ days, marches, grazing, dry },
    ...(changes.pace && paceFrom(changes.pace)),
    miles: milesFrom(changes, rules) ?? legs?.at(-1)?.until ?? route.miles,
    legs: legs ? (legs.length > 0 ? legs : undefined) : changes.terrain ? undefined : route.legs,
    terrain: changes.terrain?.name ?? route.terrain,
    weather: changes.weather?.name ?? route.weather,
    feeding: (changes.feedPeople ?? route.feeding) || undefined,
    cargo: cargo === undefined ? route.cargo : ownWeight(cargo, rules),
  };
}

/** As a form would be filled in, but for its stretches. */
export function routeInput(route: Route, rules: Rules): Input<AllOptional<typeof routeFields>> {
  const { days, miles, marches, grazing, dry, haste, pace, feeding, cargo } = route;
  const [terrain, weather] = [
    route.terrain && rules.entry(terrains, route.terrain),
    route.weather && rules.entry(weathers, route.weather),
  ];
  return {
    ...{
      days,
      miles,
      marches,
      grazing,
      dry,
      pace: haste ?? pace,
      feedPeople: feeding,
      cargo: shownWeight(cargo, rules),
    },
    terrain: terrain ? terrain.name : undefined,
    weather: weather ? weather.name : undefined,
  };
}

export function legsInput({ legs }: Route, rules: Rules): { terrain: string; length: number }[] | undefined {
  return legs?.map(({ terrain = "", until }, index) => ({
    terrain,
    length: rounded((until - (legs[index - 1]?.until ?? 0)) / milesInUnit(rules)),
  }));
}
