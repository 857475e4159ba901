import type { Call } from "../state/records.ts";

// biome-ignore lint/suspicious/noExplicitAny: a migration reads shapes for which there is no longer a type
export type Old = any;

/**
 * Brings what a module stored up by one version. Each part is given a copy, which it changes in place. It is run on
 * every version that a record ever had, so that undo and Fix go on working.
 */
export interface Migration {
  /** The whole record of one that has the module's part, with its bonds and projects. */
  animal?(animal: Old): void;
  handler?(handler: Old): void;
  /** Its own part. */
  world?(data: Old): void;
  rulings?(rulings: Old): void;
  /** A house rule's entry in the table of this id. */
  entry?(entry: Old, catalog: string): void;
  /** A call in the journal, a queue or a decision: for a renamed action or input. */
  call?(call: Call & { input: Old }): void;
  /** Former die keys, with their present ones. */
  dice?: Record<string, string>;
}
