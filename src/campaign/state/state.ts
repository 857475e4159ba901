import type { Exact } from "../../basics/exact.ts";
import type { Animal, Calendar, Decision, Handler, Id, RawInput, Scene, Store } from "./records.ts";

/** The single values of a campaign, each a record of the `campaign` collection. */
export interface Singles {
  name: string;
  clock: number;
  purse: Exact;
  rulings: RawInput;
  data: object;
  calendar?: Calendar;
  scene?: Scene;
}

export interface Records {
  campaign: Singles[keyof Singles];
  animals: Animal;
  handlers: Handler;
  /** Folded name → id, for animals and handlers alike. */
  names: Id;
  decisions: Decision;
  stores: Store;
  /** "catalog/folded name" → a house entry. */
  house: { name: string };
}

export type Collection = keyof Records;

/** Records are never changed in place, so states and journal entries can share them. */
export type State = { [Name in Collection]: Map<string, Records[Name]> };

export function emptyState(): State {
  return {
    campaign: new Map(),
    animals: new Map(),
    handlers: new Map(),
    names: new Map(),
    decisions: new Map(),
    stores: new Map(),
    house: new Map(),
  };
}

export function copyOfState(state: State): State {
  return Object.fromEntries(
    Object.entries(state).map(([name, records]) => [name, new Map(records as Map<string, unknown>)]),
  ) as State;
}
