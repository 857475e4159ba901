import type { Exact } from "../../basics/exact.ts";
import type { Item } from "./item.ts";
import type { Phrase } from "./phrase.ts";

/** Ids stay inside the engine and the file. Everything outside refers to animals and handlers by name. */
export type Id = string;

/** Input as a person, a form or a program gives it, before any field has read it. */
export type RawInput = Record<string, unknown>;

/** Who may see something besides the GM: everyone (`true`), everyone once these secrets are revealed, or nobody. */
export type Audience = boolean | readonly string[] | undefined;

/** What a module sees of the records below, all of it plain JSON: its own parts, and those of the modules that it needs. */
export interface Parts {
  /** Each part under its module's id in camel case: `{ strife: … }`. */
  animal: object;
  handler: object;
  world: object;
  rulings: object;
}

/** An action and its input. */
export interface Call {
  action: string;
  input: RawInput;
}

export interface Condition {
  name: string;
  /** When it ends by itself. */
  until?: number;
}

export interface Subject {
  id: Id;
  name: string;
  note?: string;
  gmNote?: string;
  bornAt?: number;
  /** What has been chosen for it. `picture` is an id: the picture itself stays in the command that gave it. */
  portrait?: { picture?: string; icon?: string; colour?: string };
  /** A birthday that `bornAt` does not give, from which later ones follow. They have been a year younger `since` then. */
  birthday?: { age: number; at: number; since: number };
  /** Taken off its health. Absent while it is unhurt. */
  damage?: number;
  /** Points that damage takes before it reaches their health. */
  temporary?: number;
  conditions: Condition[];
  /** Absent while it carries nothing. */
  gear?: Item[];
  /** The GM's, in place of the rules'. */
  loadLimit?: number;
  /** Absent while it is with the party. */
  place?: string;
  /** Secrets that the GM has revealed (true) or concealed (false), against the module's default. */
  revealed: Record<string, boolean>;
}

export type Handler<S extends Parts = Parts> = Subject & S["handler"];

export const PARTY = "party";

export const DEPARTURES = ["sold", "died", "retired", "released"] as const;
export type Departure = (typeof DEPARTURES)[number];

/** Something that a person has written into an animal's story. */
export interface WrittenMoment {
  text: string;
  /** With none, it was some time before the campaign. */
  at?: number;
  /** Shown in place of the date: "That hard winter". */
  when?: string;
  /** The handler whose player wrote it. */
  by?: Id;
  secret?: boolean;
}

interface AnyAnimal extends Subject {
  /** Its species or breed, as shown: "Dire wolf". */
  kind: string;
  /** In a few words: "one ear, hates boats". */
  looks?: string;
  /** A handler, or `PARTY`. Absent while it is nobody's. */
  owner?: Id;
  /** The handler whose purse pays its upkeep. Absent while the party's does. */
  payer?: Id;
  /** It is out of everyone's reach, and this says where: "at the far end of its route". */
  away?: string;
  /** The animal whose cart it helps to draw. */
  hitchedTo?: Id;
  /** Players do not know that it exists. */
  hidden?: boolean;
  gone?: { how: Departure; at: number; price?: Exact; payer?: Id };
  /** It has yet to grow up: at `until`, or when the GM says. `adult` has the figures that it will then have again. */
  young?: { until?: number; adult: RawInput };
  moments?: WrittenMoment[];
  /** By handler: what the modules keep between the two. */
  bonds: Record<Id, object>;
  projects: Project[];
  /** Actions that wait for its projects to end. */
  queue: (Call & { order?: string })[];
}

export type Animal<S extends Parts = Parts> = AnyAnimal & S["animal"];

export type Someone<S extends Parts = Parts> = Animal<S> | Handler<S>;

export function isAnimal<S extends Parts>(who: Someone<S> | undefined): who is Animal<S> {
  return who !== undefined && "kind" in who;
}

/** The input that names them, for an action that suits an animal or a handler. */
export function inputNaming<S extends Parts>(who: Someone<S>): { animal: string } | { handler: string } {
  return isAnimal(who) ? { animal: who.name } : { handler: who.name };
}

/** Why a project waits: the two are apart, one is down, the animal starves, the handler's day is full, or its own rules say so. */
export const WAITS = ["apart", "down", "hunger", "busy", "rules"] as const;
export type Wait = (typeof WAITS)[number];

export interface Project {
  /** The name of a `ProjectKind`. */
  kind: string;
  title: string;
  handler?: Id;
  startedAt: number;
  nextAt: number;
  /** Since when its time has not counted. */
  pausedAt?: number;
  /** It goes on by itself once this is over. With `pausedAt` alone, the GM has paused it. */
  waits?: { cause: Wait; why: string };
  data: unknown;
}

export interface Choice extends Partial<Call> {
  label: string;
  /** Opens the action's form, with `input` filled in. */
  form?: boolean;
  /** It throws dice, so "Type my die" stands beside it. */
  rolls?: boolean;
}

/** A question waiting for an answer. The first choice is the default; a choice with no action just closes it. */
export interface Decision {
  at: number;
  about?: Id;
  topic: string;
  question: Phrase;
  choices: Choice[];
  public?: Audience;
}

/** The purse, or the stock of one supply. */
export interface Account {
  balance: Exact;
  /** What upkeep adds at each midnight. */
  perDay: Exact;
}

export interface Store {
  whenEmpty: "buy" | "hunger";
  /** The GM has been told that it is running out. */
  warned?: boolean;
}

export interface Scene {
  round: number;
  /** When the round began. */
  at: number;
  /** The animals in it. */
  present: Id[];
}

export interface Reminder {
  at: number;
  text: string;
  public?: boolean;
}

/** A change to a purse or the stores. */
export interface Charge {
  what: string;
  coins: Exact;
  /** The handler whose purse the coins are from, or go to. Absent for the party's. */
  payer?: Id;
  supply?: string;
  /** Negative when used up. */
  quantity?: Exact;
  via?: "stores" | "hunger";
}

/** A charge that is made once. */
export interface Posting extends Charge {
  day: number;
  animal?: Id;
}
