import type { Amount } from "../../basics/exact.ts";
import type { Check } from "../../dice/roller.ts";
import type { Animal, Handler, Id, Parts } from "../state/records.ts";
import type { Play, World } from "./world.ts";

export const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"] as const;
export type Size = (typeof SIZES)[number];

/** Something that animals use up, which can be bought ahead into the stores. */
export interface Supply {
  /** Lower case: "meat". */
  name: string;
  /** "lb", "ration". */
  unit: string;
  price: Amount;
  /** A place's grazing covers it. */
  grazed?: boolean;
  /** Of one unit, in the game's unit of load. A pound or a gallon needs none. */
  weight?: Amount;
}

/** A part of one day's upkeep, charged at each midnight. */
export type Need = { supply: string; amount: Amount } | { fee: string; coins: Amount };

/** A game's own rule for old age: a save on each birthday. */
export interface OldAge {
  /** The age of the first. */
  from: number;
  save(age: number): Check;
  /** So many more failures are its death. */
  failuresLeft: number;
  /** What each takes away, in words and in deed: "1 HP and 2 feet of speed". */
  cost?: string;
  decline?(play: Play, animal: Animal): void;
}

export type MarchPace = "march" | "forced" | "double";

/** What a Watch, one of the equal parts of a day on the road, is spent on. */
export type Activity = MarchPace | "pasture" | "rest" | "sleep";

/** Both count as load. */
export interface Weariness {
  fatigue: number;
  exhaustion: number;
}

/** How someone marches, in a game where load slows and marching tires. It stands in place of `pace`. */
export interface Marching {
  /** Lightest first: the load from which each holds, and its miles a Watch. */
  bands: { name: string; from: number; miles: number }[];
  /** The load that each unit of goods makes on them. */
  bulk: number;
  weariness: Weariness;
  /** What a Watch makes of that, after `marched` marches on the same day. */
  after(weariness: Weariness, activity: Activity, marched: number): Weariness;
  /** To march with more than their capacity. */
  save?(): Check;
}

/** A game's own rules for the road. Its travellers have the figure `marching`. */
export interface TravelRules<S extends Parts = Parts> {
  /** Of load: "stone". */
  unit: string;
  watchHours: number;
  /** What each pace adds to the miles of a Watch. */
  extraMiles: Record<MarchPace, number>;
  /** Keeps what a Watch has left of each one's weariness, and tells of it. */
  tire(play: Play<S>, changes: [Animal<S> | Handler<S>, Weariness][]): void;
}

/** What one module may ask the others of an animal. Each is in the game's own units. */
export interface Figures {
  /** The damage at which it is down. Handlers can have it too. */
  health: number;
  /** What an attack must reach or beat, under the game's short name for it: "AC" 13. */
  defence: { label: string; value: number };
  /** As the card shows it: "40 ft". */
  speed: string;
  size: Size;
  /** It is tame, and goes with the party. Until then its card leads with what it is doing. By default, it has an owner. */
  companion: boolean;
  /** It can track by scent. */
  keenSmell: boolean;
  /** Its type, in a game that sorts creatures so: "beast", "dragon". */
  creatureType: string;
  /** What it sells for. */
  value: Amount;
  /** The handler whom it answers to, where that need not be its owner. */
  master: Id;
  /** The years that its kind lives, on average. */
  lifespan: number;
  oldAge: OldAge;
  /** The most that it can carry. */
  capacity: number;
  /** The load that its own gear makes. */
  carried: number;
  /** What a handler puts on a mount, before their gear. */
  weight: number;
  /** On the road, a pack animal is loaded first and a mount ridden first. A walker is never ridden; a flier keeps up. */
  role: "pack" | "mount" | "walker" | "flier";
  marching: Marching;
  /** Miles a day. */
  pace: number;
  /** A full day's food and water, whether or not the rules are charging for it. */
  rations: Need[];
}

/** Each is given what the modules before it made of the figure, and can supply it, change it or leave it. */
export type FigureRules<S extends Parts, Who = Animal<S> | Handler<S>> = {
  [Name in keyof Figures]?: (who: Who, world: World<S>, soFar: Figures[Name] | undefined) => Figures[Name] | undefined;
};
