import type { Amount } from "../../basics/exact.ts";
import type { Animal, Handler, Parts } from "../state/records.ts";
import type { World } from "./world.ts";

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
}

/** A part of one day's upkeep, charged at each midnight. */
export type Need = { supply: string; amount: Amount } | { fee: string; coins: Amount };

/** What one module may ask the others of an animal. Each is in the game's own units. */
export interface Figures {
  /** The damage at which it is down. Handlers can have it too. */
  health: number;
  size: Size;
  /** What it sells for. */
  value: Amount;
  /** The most that it can carry. */
  capacity: number;
  /** Miles a day. */
  pace: number;
  /** A full day's food and water, whether or not the rules are charging for it. */
  rations: Need[];
}

/** Each is given what the modules before it made of the figure, and can supply it, change it or leave it. */
export type FigureRules<S extends Parts, Who = Animal<S> | Handler<S>> = {
  [Name in keyof Figures]?: (who: Who, world: World<S>, soFar: Figures[Name] | undefined) => Figures[Name] | undefined;
};
