import { Catalog, field, HAIR, percent, type Rules } from "../../kit.ts";
import type { Leg, Route } from "./state.ts";

export const PICTURES = ["road", "plains", "hills", "forest", "swamp", "mountains", "desert", "snow"] as const;

export interface Weather {
  name: string;
  /** What the party's pace is multiplied by. */
  pace: number;
  /** Nothing can be grazed. */
  barren: boolean;
}

export interface Terrain extends Weather {
  /** Rations that one person finds in a day. */
  forage: string;
  picture: (typeof PICTURES)[number];
}

const fields = {
  name: field.name(),
  pace: field.number("Share of the usual pace", { min: 0.05, max: 10 }).or(1).help("1/2 halves it."),
  barren: field.flag("Nothing can be grazed"),
};

const effects = ({ pace, barren }: Weather): string[] => [
  pace === 1 ? "The usual pace" : `${percent(pace)} of the usual pace`,
  ...(barren ? ["no grazing"] : []),
];

/** Where the GM names none. */
const OPEN_COUNTRY: Terrain = { name: "", pace: 1, barren: false, forage: "1d4-1", picture: "road" };
const FAIR: Weather = { name: "", pace: 1, barren: false };

export const terrains = new Catalog<Terrain>({
  id: "terrain",
  label: "Terrain",
  public: "all",
  credit: "Half pace in difficult terrain is from the SRD 5.1. The rest is ours.",
  fields: {
    ...fields,
    forage: field.dice("Rations that a forager finds in a day").or(OPEN_COUNTRY.forage),
    picture: field.choice("Picture", PICTURES).or("plains"),
  },
  builtIn: () => [
    { ...OPEN_COUNTRY, name: "Road" },
    { ...OPEN_COUNTRY, name: "Plains", picture: "plains" },
    { ...OPEN_COUNTRY, name: "Hills", picture: "hills" },
    { name: "Forest", pace: 0.5, barren: false, forage: "1d6-1", picture: "forest" },
    { name: "Swamp", pace: 0.5, barren: false, forage: "1d4-1", picture: "swamp" },
    { name: "Mountains", pace: 0.5, barren: true, forage: "1d4-2", picture: "mountains" },
    { name: "Desert", pace: 1, barren: true, forage: "1d4-3", picture: "desert" },
    { name: "Snowfield", pace: 0.5, barren: true, forage: "1d4-3", picture: "snow" },
  ],
  describe: (terrain) => ({
    note: [...effects(terrain), `a forager finds ${terrain.forage} rations`].join(" · "),
  }),
});

export const weathers = new Catalog<Weather>({
  id: "weather",
  label: "Weather",
  public: "all",
  credit: "These figures are ours.",
  fields,
  builtIn: () => [
    { ...FAIR, name: "Fair" },
    { name: "Rain", pace: 0.75, barren: false },
    { name: "Fog", pace: 0.75, barren: false },
    { name: "Heat", pace: 0.75, barren: false },
    { name: "Storm", pace: 0.5, barren: false },
    { name: "Snow", pace: 0.5, barren: true },
  ],
  describe: (weather) => ({ note: effects(weather).join(" · ") }),
});

/** One whose house rule has been removed keeps its name, and has no effect. */
export function terrainNamed(name: string | undefined, rules: Rules): Terrain {
  return name ? (rules.entry(terrains, name) ?? { ...OPEN_COUNTRY, name }) : OPEN_COUNTRY;
}

/** What lies ahead. Each leg ends `until` so many miles from setting out, and the last never does. */
export interface Way {
  legs: { terrain: Terrain; until: number }[];
  weather: Weather;
}

/** `ordered` is for one day's travel, in place of the route's own. */
export function wayOf(route: Route, rules: Rules, ordered: Pick<Route, "terrain" | "weather"> = {}): Way {
  const beyond = { terrain: ordered.terrain ?? route.terrain, until: Number.POSITIVE_INFINITY };
  const legs: Leg[] = [...(ordered.terrain ? [] : (route.legs ?? [])), beyond];
  const weather = ordered.weather ?? route.weather;
  return {
    legs: legs.map(({ terrain, until }) => ({ terrain: terrainNamed(terrain, rules), until })),
    weather: (weather && rules.entry(weathers, weather)) || FAIR,
  };
}

export function legAt({ legs }: Way, miles: number): Way["legs"][number] {
  return legs.find(({ until }) => until > miles + HAIR) as Way["legs"][number];
}

export interface Walk {
  /** The terrain crossed, each up to so many miles from setting out. */
  steps: { terrain: Terrain; until: number }[];
  from: number;
  to: number;
  /** The share of the effort that it took. */
  spent: number;
}

export const rounded = (miles: number): number => Math.round(miles * 1e6) / 1e6;

/** How far an effort that would cover `effort` miles in the open takes the party, stopping at `goal`. */
export function walk(way: Way, from: number, effort: number, goal: number = Number.POSITIVE_INFINITY): Walk {
  const steps: Walk["steps"] = [];
  let [to, left] = [from, effort];
  while (left > 1e-6 && to < goal) {
    const { terrain, until } = legAt(way, to);
    const rate = terrain.pace * way.weather.pace;
    const miles = Math.min(left * rate, until - to, goal - to);
    left -= miles / rate;
    to = Math.min(goal, Math.max(rounded(to + miles), to + 1e-6));
    steps.push({ terrain, until: to });
  }
  return { steps, from, to, spent: effort > 0 ? 1 - left / effort : 1 };
}
