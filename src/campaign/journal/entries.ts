import type { Modifier } from "../../dice/roller.ts";
import type { PlayCommand } from "../contract/commands.ts";
import type { Telling } from "../contract/world.ts";
import type { Patch } from "../state/patch.ts";
import type { Phrase } from "../state/phrase.ts";
import type { Audience, Charge, Id, Posting } from "../state/records.ts";

// What a campaign file holds; docs/file-format.md describes it. A change here needs a new version and a migration.

export const FORMAT_VERSION = 2;

export interface JournalHeader {
  format: "menagerie";
  version: number;
  id: string;
  name: string;
  ruleset: string;
  /** The version of each module's part of the records. */
  modules: Record<string, number>;
  /** The records that it began with, its defaults among them, so that a later release's do not change it. */
  start: Patch;
  /** How many of its entries were written in format 1. */
  formatOneEntries?: number;
}

/** A die, keyed by purpose. With 0 sides, `face` is a typed total for the whole roll. */
export type Die = [rule: string, subject: Id, at: number, ordinal: number, sides: number, face: number, typed?: 1];

/** A roll's working, as the journal shows it. */
export interface RollNote {
  label: string;
  dice: string;
  faces: number[];
  modifiers?: readonly Modifier[];
  total: number;
  needs?: string;
  passed?: boolean;
  typed?: boolean;
  public?: Audience;
  about?: readonly Id[];
}

export interface JournalEvent extends Telling {
  kind: string;
  at: number;
  text: Phrase;
  rolls?: RollNote[];
}

/** From this day on, each of these animals is charged this daily. */
export type UpkeepChange = [day: number, animals: Id[], charges: Charge[]];

/** A project began. The dice that it throws are its own, wherever a correction moves them. `order` is the command that asked for it. */
export type ProjectStart = [animal: Id, kind: string, at: number, order?: string];

/** All that came of a command. */
export interface StepResult {
  at: number;
  /** Present when time passed. */
  until?: number;
  dice: Die[];
  events: JournalEvent[];
  ledger: Posting[];
  /** In order of day. */
  upkeep?: UpkeepChange[];
  begun?: ProjectStart[];
  patch: Patch;
}

/** One command as it was played. */
export interface Step extends StepResult {
  /** The same in every copy that holds this step, and in no other. Ids that it makes begin with this. */
  id: string;
  /** The entry that first gave the command; for one that merge 12 brought in, 12.1, 12.2 and so on. */
  origin: number;
  command: PlayCommand;
  /** The player who did it. */
  by?: Id;
  overrule?: { note: string; reasons: string[] };
  /** A correction has struck it, or has left it illegal for this reason. It then changes nothing. */
  struck?: boolean;
  lapsed?: string;
}

/** So many of the replaced steps, counted from 0, stand as they were: at the same time, or `shift` seconds later. */
export type StepRange = [first: number, count: number, shift?: number];

/** A change to a step, or to a roll of passing time. */
export interface Revision {
  /** The step's id, or the roll's key. */
  of: string;
  /** Names the entry that made it. */
  by: string;
  /** The `by` of the latest revisions of the same thing that its maker had heard of. */
  after: string[];
  /** Digests of the version that it replaced, and of its own. */
  from: string;
  to: string;
  /** For an advance: the seconds that it added. */
  longer?: number;
}

export type EntryBody =
  | { type: "step"; step: Step }
  | { type: "undo" }
  | { type: "redo" }
  | {
      type: "fix";
      title: string;
      /** The first `keep` steps stand; `steps` replace the rest. */
      keep: number;
      steps: (Step | StepRange)[];
      /** Dice of passing time that the new story has no use for. They come up again if it ever has. */
      spare?: Die[];
      /** It is a merge. These name the last entry of the copy that it brought in, and of each that that copy had merged. */
      merged?: string[];
      /** For a merge: the undos, redos and fixes that it heard of, and what it changed itself. */
      revisions?: Revision[];
      /** The first of the figures that it changed, in the words of its preview, and how many more there were. */
      changes?: { about: string; label: string; before?: string; after?: string }[];
      moreChanges?: number;
    };

/** One line of the file. `n` counts from 1; `time` is the wall clock; `modules` has the version of any that it brings in. */
export type JournalEntry = { n: number; id: string; time: string; modules?: JournalHeader["modules"] } & EntryBody;

export interface Journal {
  header: JournalHeader;
  entries: JournalEntry[];
}

/** Every module that has ever had a part in it, with the version of that part. */
export function modulesOf({ header, entries }: Journal): JournalHeader["modules"] {
  const versions = { ...header.modules };
  for (const { modules } of entries) if (modules) Object.assign(versions, modules);
  return versions;
}

/** Those that it holds in full, and not as a run of earlier ones. */
export function stepsIn(entry: JournalEntry): Step[] {
  if (entry.type === "fix") return entry.steps.filter((part): part is Step => !Array.isArray(part));
  return entry.type === "step" ? [entry.step] : [];
}
