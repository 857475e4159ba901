import type { Call, Parts } from "../state/records.ts";
import type { Schemas } from "../state/schema.ts";

// biome-ignore lint/suspicious/noExplicitAny: a migration reads shapes for which there is no longer a type
export type Old = any;

/**
 * Brings what a module stored up by one version. Each part is given a copy, which it changes in place. It is run on
 * every version that a record ever had, so that undo and Fix go on working.
 */
export interface Migration {
  /** The whole record, with its projects. */
  animal?(animal: Old): void;
  handler?(handler: Old): void;
  world?(data: Old): void;
  rulings?(rulings: Old): void;
  /** A house rule's entry in the table of this id. */
  entry?(entry: Old, catalog: string): void;
  /** A call in the journal, a queue or a decision: for a renamed action or input. */
  call?(call: Call & { input: Old }): void;
  /** Former die keys, with their present ones. */
  dice?: Record<string, string>;
}

/** What a module keeps in a campaign. Any change to it, or to the name of an action, input or die, needs the next version. */
export interface Stored<S extends Parts = Parts> {
  version: number;
  schemas: Schemas<S>;
  /** By the version that each starts from. Only an old file needs them, so they can be loaded late. */
  migrations?(): Record<number, Migration> | Promise<Record<number, Migration>>;
}
