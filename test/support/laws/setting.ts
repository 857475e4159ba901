import fc from "fast-check";
import { expect } from "vitest";
import type { Command, DoCommand, Submission } from "../../../src/campaign/contract/commands.ts";
import type { Ruleset } from "../../../src/campaign/contract/ruleset.ts";
import { Game } from "../game.ts";
import { playAtRandom } from "../random-play.ts";

/** What the laws need to know of a ruleset, or of a mix. */
export interface Fixtures {
  /** The campaign to start from, in place of the ruleset's example. */
  opening?: Submission[];
  /** Each changes only something secret in it. */
  secretChanges: Command[];
  /** Further moves for random play, beside the buttons that the screens offer. */
  moves?: Command[];
  /** The keys of dice whose result stands: nothing done at the same moment may throw them anew. */
  standingRolls?: string[];
  /** Its own ways of trying for another such roll, in place of the usual ones. None, where the rules give another. */
  dodges?(command: DoCommand, game: Game): Command[][];
  /** Whether a question, asked of this animal, is about something other than doing its action now. */
  notForetold?(question: string, animal: any): boolean;
  /** Figures of the Overrule form that change by the mere passing of time. */
  timely?: string[];
  /** Plans to adopt, each with the way to play it out and see how it came out. */
  plans?: { question: string; input: object; playOut(game: Game, seed: number): string }[];
}

export const RUNS = Number(process.env.LAW_RUNS ?? 8);

export const SKIPPED = "skipped";

export function startOf(ruleset: Ruleset, { opening }: Fixtures) {
  if (!opening) return Game.example(ruleset);
  const game = new Game(ruleset);
  for (const { command, ...options } of opening) game.submit(command, options);
  return game;
}

/** Checks a law in states that random play reaches. It fails if the law skipped most of them. */
export function randomPlayIn(ruleset: Ruleset, fixtures: Fixtures) {
  return (law: (game: Game, pick: number) => unknown) => {
    let skips = 0;
    fc.assert(
      fc.property(fc.nat(), fc.nat(), (seed, pick) => {
        if (law(playAtRandom(startOf(ruleset, fixtures), seed, 25, fixtures.moves), pick) === SKIPPED) skips++;
      }),
      { numRuns: RUNS, endOnFailure: true },
    );
    expect(skips, "cases that the law skipped").toBeLessThanOrEqual(RUNS / 2);
  };
}

/** Every object within a view that has this key. */
export function partsWith(key: string, view: unknown): any[] {
  if (typeof view !== "object" || view === null) return [];
  return key in view ? [view] : Object.values(view).flatMap((part) => partsWith(key, part));
}
