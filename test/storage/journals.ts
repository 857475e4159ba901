import type { JournalEntry, JournalHeader } from "../../src/campaign/journal/entries.ts";
import { toLine } from "../../src/campaign/journal/lines.ts";
import { Game } from "../support/game.ts";
import { ninja } from "../support/rulesets.ts";

export const header: JournalHeader = new Game(ninja).campaign.header;

/** The smallest entry that a store will take. */
export const entry = (n: number, id = `entry ${n} 狼`): JournalEntry => ({
  n,
  id,
  time: "2020-01-01T00:00:00Z",
  type: "undo",
});

export const entries = (count: number) => Array.from({ length: count }, (_, index) => entry(index + 1));

export const textOf = (some: readonly JournalEntry[], head = header) => [head, ...some].map(toLine).join("");
