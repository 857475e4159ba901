import type { Calendar } from "../calendar/calendar.ts";
import type { Account, Animal, Charge, Decision, Handler, Id, RawInput, Reminder, Scene, Store } from "./records.ts";

/** The single values of a campaign, each a record of the `campaign` collection. */
export interface CampaignValues {
  name: string;
  rulings: RawInput;
  /** Which modules it has had, and whether each is in use. */
  modules: Readonly<Record<string, boolean>>;
  /** Each module's own part. */
  data: object;
  calendar?: Calendar;
  reminders?: Reminder[];
  scene?: Scene;
}

/** What patches hold. */
interface StoredRecords {
  campaign: CampaignValues[keyof CampaignValues];
  animals: Animal;
  handlers: Handler;
  /** Folded name → id, for animals and handlers alike. */
  names: Id;
  decisions: Decision;
  stores: Store;
  /** "catalog/folded name" → a house entry. */
  house: { name: string };
}

/** What follows from the steps' spans and postings. No patch holds these, so an early change to one rewrites no later step. */
interface RunningRecords {
  /** Its one key is `NOW`. */
  clock: number;
  accounts: Account;
  /** By animal: what each midnight charges. */
  upkeep: Charge[];
}

export type Records = StoredRecords & RunningRecords;
export type Collection = keyof Records;
export type StoredCollection = keyof StoredRecords;

export const STORED: readonly StoredCollection[] = [
  "campaign",
  "animals",
  "handlers",
  "names",
  "decisions",
  "stores",
  "house",
];

export const NOW = "now";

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
    clock: new Map(),
    accounts: new Map(),
    upkeep: new Map(),
  };
}

export function copyOfState(state: State): State {
  return Object.fromEntries(
    Object.entries(state).map(([name, records]) => [name, new Map(records as Map<string, unknown>)]),
  ) as State;
}

export function calendarOf(state: State): Calendar | undefined {
  return state.campaign.get("calendar") as Calendar | undefined;
}

export function clockOf(state: State): number {
  return state.clock.get(NOW) ?? 0;
}
