import type { Exact } from "../../basics/exact.ts";
import { Kit } from "../../campaign/contract/kit.ts";
import type { Animal, Handler, Id } from "../../campaign/state/records.ts";
import type { Breed } from "./breeds.ts";
import type { Figure } from "./figures.ts";
import type { Activity } from "./marching.ts";
import type { Gait, Legs, Stride } from "./movement.ts";
import type { Rulings } from "./rulings.ts";

/** Real and phantom weight, in stone. */
interface Burden {
  cargo: number;
  fatigue: number;
  exhaustion: number;
}

interface BeastData extends Burden {
  breed: string;
  /** A house breed's figures when the animal was added, in case the house rule is removed. */
  houseBreed?: Breed;
  bornAt: number;
  hp: number;
  maxHp: number;
  /** What it was bought for, or would have been. */
  price: Exact;
  /** Levels gained since it was bought. */
  level: number;
  xp: number;
  /** Failed saves against age. */
  declines: number;
  /** How far the GM has moved each figure from what the rules give. */
  adjusted: Partial<Record<Figure, number>>;
  master?: Id;
  rider?: Id;
  ironRations?: boolean;
  /** A bird that has taken wing, and so may soar or dive. */
  aloft?: boolean;
  /** Strangers it has taken to, and will not readily attack. */
  friends: string[];
  training: string[];
}

interface PersonData extends Burden {
  bornAt: number;
  str: number;
  dex: number;
  con: number;
  hp?: number;
  maxHp?: number;
  might: number;
  will: number;
  wile: number;
  sneak: number;
  swim: number;
  climb: number;
  /** In place of what DEX, CON and the rulings give. */
  actions?: number;
  encumbrance?: number;
  weight?: number;
  startingMoney?: Exact;
}

export interface Route {
  to?: string;
  /** It ends after these days or these miles; with both, the days are a deadline. */
  days?: number;
  miles?: number;
  /** Watches of each day. The rest are slept. */
  marches: number;
  grazing: number;
  pace: "march" | "forced" | "double";
  dry: boolean;
  /** Goods shared among the carriers, in stone. */
  cargo: number;
  buying: boolean;
}

export interface Progress {
  /** Whole days behind, and Watches behind today. */
  day: number;
  watch: number;
  miles: number;
  marched: number;
  grazed: number;
}

export interface Journey {
  route: Route;
  people: Record<Id, true>;
  /** Who is to go, who rides which of them, and where the rest are left. These count only until it sets out. */
  animals: Id[];
  riders: Record<Id, Id>;
  leaveAt: string;
  /** Those named to carry the cargo and the stores. */
  carriers: Id[];
  /** Absent while it is only a plan. */
  underWay?: Progress & { startedAt: number; nextAt: number; orders?: Activity };
}

/** Someone in a chase: one of the campaign's own, or a stranger with fixed figures. */
export type Runner = {
  side: "pursuer" | "quarry";
  gait: Gait;
  /** Where they began. */
  from: number;
  stride: Stride;
  fate?: "caught" | "escaped";
} & ({ who: "animal" | "person"; id: Id; load: number } | { who: "stranger"; name: string; kind: string; legs: Legs });

export interface Chase {
  runners: Runner[];
  /** Where the quarry is safe, in feet from the pursuer's start. */
  refuge: number;
  rounds: number;
}

export interface Osr {
  animal: BeastData;
  handler: PersonData;
  project: { what?: string };
  world: {
    journey?: Journey;
    chase?: Chase;
    /** How each one who has acted in this scene stands, as of the round given. */
    strides?: Record<Id, Stride & { round: number }>;
    /** Animals looked over at market, and not yet bought. */
    offers?: { breed: string; hp: number }[];
  };
  rulings: Rulings;
}

export type Beast = Animal<Osr>;
export type Person = Handler<Osr>;
export type Creature = Beast | Person;

export const kit: Kit<Osr> = new Kit();

/** Everything in these rules happens in plain sight. */
export const OPENLY = { public: true } as const;

export function isBeast(creature: Creature): creature is Beast {
  return "kind" in creature;
}
