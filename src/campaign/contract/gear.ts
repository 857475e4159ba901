import type { Item } from "../state/item.ts";
import type { Animal, Audience, Handler, Id, Parts } from "../state/records.ts";
import type { World } from "./world.ts";

/** An entry of a game's price list. Its weight is in the game's own unit, as are all weights but those of the views. */
export interface Equipment<S extends Parts = Parts> extends Pick<Item, "name" | "weight" | "kind"> {
  price: number;
  /** The defence of an animal that wears it. */
  protects?(animal: Animal<S>, world: World<S>, bare: number): number;
}

/** What weighs on someone besides their gear: a rider, or a share of the party's goods. */
export interface Burden {
  label: string;
  weight: number;
}

/** By how much a load is past its limit. `key` tells one load from another. */
export interface Overload {
  key: string;
  excess: number;
  reason: string;
}

/** What a module adds to gear and loads. */
export interface GearRules<S extends Parts = Parts> {
  equipment?: readonly Equipment<S>[];
  burdens?(who: Animal<S> | Handler<S>, world: World<S>): Burden[];
  /** Goods that are shared out afresh whenever anything changes, so that they alone put nobody past a limit. Only those who would take some are listed. */
  shares?(world: World<S>): Map<Id, Burden[]>;
  /** Further loads that gear put on anyone can bring past a limit, such as a mount's or the whole party's. */
  overloads?(world: World<S>): Overload[];
}

export interface GearRow extends Burden {
  /** For gear, which can be moved: its name, how many there are, and whether they are in the cart. */
  item?: { name: string; quantity: number; inCart?: boolean };
}

/** One carrier's load, in the campaign's unit. */
export interface LoadView {
  public?: Audience;
  name: string;
  /** Absent for a handler. */
  kind?: string;
  /** "Carries Rope and Lantern". */
  summary: string;
  carried: number;
  limit?: number;
  /** For the GM: players are not told the limit. */
  secretLimit?: boolean;
  tone: "good" | "warn" | "bad";
  /** Where a heavier band of load begins. */
  marks: { at: number; label: string }[];
  note?: string;
  /** It has died or left, and its gear waits to be given out. */
  waiting?: boolean;
  rows: GearRow[];
  cart?: { name: string; carried: number; limit?: number; rows: GearRow[] };
}

export interface LoadsBlock {
  type: "loads";
  /** "lb", "slots". */
  unit: string;
  items: LoadView[];
  /** The likeliest to be handed something. */
  takers: string[];
  /** One line, which opens. */
  brief?: boolean;
}

/** In the campaign's unit. The weight is that of one. */
export interface GearFacts {
  gear: (Omit<Item, "name"> & { item: string })[];
  load: { carried: number; limit?: number; unit: string };
}
