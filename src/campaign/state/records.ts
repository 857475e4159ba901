import type { Exact } from "../../basics/exact.ts";
import type { Phrase } from "./phrase.ts";

/** Ids stay inside the engine and the file. Everything outside refers to animals and handlers by name. */
export type Id = string;

/** Input as a person, a form or a program gives it, before any field has read it. */
export type RawInput = Record<string, unknown>;

/** Who may see something besides the GM: everyone (`true`), everyone once these secrets are revealed, or nobody. */
export type Audience = boolean | readonly string[] | undefined;

/** What a ruleset keeps in the records below, all of it plain JSON, and the values of its rulings. */
export interface Parts {
  animal: object;
  handler: object;
  world: object;
  project: object;
  rulings: object;
}

/** An action and its input. */
export interface Call {
  action: string;
  input: RawInput;
}

export interface Subject {
  id: Id;
  name: string;
  note?: string;
  gmNote?: string;
  conditions: string[];
  /** Secrets that the GM has revealed (true) or concealed (false), against the ruleset's default. */
  revealed: Record<string, boolean>;
}

export interface Handler<S extends Parts = Parts> extends Subject {
  data: S["handler"];
}

export const PARTY = "party";

export const DEPARTURES = ["sold", "died", "retired", "released"] as const;
export type Departure = (typeof DEPARTURES)[number];

export interface Animal<S extends Parts = Parts> extends Subject {
  /** Its species or breed, as shown: "Dire wolf". */
  kind: string;
  /** A handler, or `PARTY`. Absent while it is nobody's. */
  owner?: Id;
  /** Absent while it is with the party. */
  place?: string;
  /** Players do not know that it exists. */
  hidden?: boolean;
  gone?: { how: Departure; at: number };
  projects: Project<S>[];
  /** Actions that wait for its projects to end. */
  queue: Call[];
  data: S["animal"];
}

/** Dated work that the clock carries on: a taming, a course. */
export interface Project<S extends Parts = Parts> {
  /** A key of the ruleset's `projects`. An animal has at most one project of each kind. */
  kind: string;
  title: string;
  handler?: Id;
  startedAt: number;
  nextAt: number;
  pausedAt?: number;
  data: S["project"];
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

export interface Calendar {
  months: { name: string; days: number }[];
  /** The date of day 0. Month and day count from 1. */
  start: { year: number; month: number; day: number };
}

/** A change to the purse or the stores. */
export interface Charge {
  what: string;
  coins: Exact;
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
