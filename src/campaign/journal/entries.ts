import type { Modifier } from "../../dice/table.ts";
import type { PlayCommand } from "../contract/commands.ts";
import type { Telling } from "../contract/world.ts";
import type { Patch } from "../state/patch.ts";
import type { Phrase } from "../state/phrase.ts";
import type { Audience, Id, Posting, RawInput } from "../state/records.ts";

// What a campaign file holds; docs/file-format.md describes it. A change here needs a new version and a migration.

export const FORMAT_VERSION = 1;

export interface Header {
  format: "menagerie";
  version: number;
  id: string;
  name: string;
  ruleset: string;
  /** The defaults when it was made, so that a later release's defaults do not change it. */
  rulings: RawInput;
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
}

export interface JournalEvent extends Telling {
  kind: string;
  at: number;
  text: Phrase;
  rolls?: RollNote[];
}

/** One command as it was played, with all that came of it. */
export interface Step {
  /** The entry that first gave the command. Ids that it makes are numbered from this. */
  origin: number;
  at: number;
  /** Present when time passed. */
  until?: number;
  command: PlayCommand;
  /** The player who did it. */
  by?: Id;
  overrule?: { note: string; reasons: string[] };
  /** A correction has struck it, or has left it illegal for this reason. It then changes nothing. */
  struck?: boolean;
  lapsed?: string;
  dice: Die[];
  events: JournalEvent[];
  ledger: Posting[];
  patch: Patch;
}

export type EntryBody =
  | { type: "step"; step: Step }
  | { type: "undo" }
  | { type: "redo" }
  | {
      type: "fix";
      title: string;
      /** The first `keep` steps stand; `steps` replace the rest. A number reuses that one of the replaced steps. */
      keep: number;
      steps: (Step | number)[];
      /** Dice of passing time that the new story has no use for. They come up again if it ever has. */
      spare?: Die[];
    };

/** One line of the file. `n` counts from 1; `time` is the wall clock. */
export type Entry = { n: number; id: string; time: string } & EntryBody;
