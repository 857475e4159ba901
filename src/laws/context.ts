import { deepStrictEqual, ok } from "node:assert";
import { type Command, type DoCommand, doing, type Submission } from "../campaign/contract/commands.ts";
import type { Example, Ruleset } from "../campaign/contract/ruleset.ts";
import { exampleCampaign } from "../campaign/example.ts";
import type { Animal, RawInput } from "../campaign/state/records.ts";
import { Game, plain } from "./game.ts";
import { playAtRandom } from "./random-play.ts";

/** What the laws need to know of a ruleset, or of a mix. */
export interface Fixtures {
  /** The campaign to start from, in place of the ruleset's example. It needs a handler and an animal. */
  opening?: Submission[];
  /** Each changes only something secret in it. */
  secretChanges?: Command[];
  /** Further moves for random play, beside the buttons that the screens offer. */
  moves?: Command[];
  /** The keys of dice whose result stands: nothing done at the same moment may throw them anew. */
  standingRolls?: string[];
  /** Its own ways of trying for another such roll, in place of the usual ones. None, where the rules give another. */
  dodges?(command: DoCommand, game: Game): Command[][];
  /** Whether a question, asked of this animal, is about something other than doing its action now. */
  notForetold?(question: string, animal: Animal): boolean;
  /** Figures of the Edit form that change by the mere passing of time. */
  timely?: string[];
  /** Plans to adopt, each with the way to play it out and see how it came out. */
  plans?: { question: string; input: object; playOut(game: Game, seed: number): string }[];
}

export interface Law {
  name: string;
  /** Throws if the law is broken. */
  check(): void;
}

/** The seed of a run of random play, and a number by which a law picks what to try at the end of it. */
export type RunSeeds = readonly [seed: number, pick: number];

export const SKIPPED = "skipped";
const MOVES_IN_A_RUN = 25;

/** For a module with no example. */
const PLAIN_OPENING: Submission[] = [
  { command: doing("add-handler", { name: "Wren" }) },
  { command: doing("add-animal", { name: "Slate", owner: "Wren" }) },
];

/** What the laws are checked on. */
export class LawContext {
  constructor(
    readonly ruleset: Ruleset,
    readonly fixtures: Fixtures,
    private readonly example: Example,
    private readonly runs: readonly RunSeeds[],
    /** A small module may give a law nothing to check, and has not broken it by that. */
    private readonly maySkip: boolean = false,
  ) {}

  start(): Game {
    const opening = this.fixtures.opening ?? (this.example.script().length === 0 ? PLAIN_OPENING : undefined);
    if (!opening) return new Game(exampleCampaign(this.ruleset, this.example, "test"));
    const game = new Game(this.ruleset);
    for (const { command, ...options } of opening) game.submit(command, options);
    return game;
  }

  /** Fails if `check` skipped most runs, unless it may. A failure says which run it was. */
  forEachRun(check: (seed: number, pick: number) => unknown): void {
    let skips = 0;
    for (const [seed, pick] of this.runs) {
      try {
        if (check(seed, pick) === SKIPPED) skips++;
      } catch (fault) {
        if (fault instanceof Error) fault.message = `In the run [${seed}, ${pick}]: ${fault.message}`;
        throw fault;
      }
    }
    ok(this.maySkip || skips <= this.runs.length / 2, `The law skipped ${skips} of ${this.runs.length} runs.`);
  }

  /** Checks something in states that random play reaches. */
  inRandomPlay(check: (game: Game, pick: number) => unknown): void {
    this.forEachRun((seed, pick) => check(playAtRandom(this.start(), seed, MOVES_IN_A_RUN, this.fixtures.moves), pick));
  }

  law(name: string, check: (game: Game, pick: number) => unknown): Law {
    return { name, check: () => this.inRandomPlay(check) };
  }
}

/** Equal as they would arrive over the wire. */
export function same(actual: unknown, expected: unknown): void {
  deepStrictEqual(plain(actual), plain(expected));
}

export function none(found: readonly unknown[] | undefined, where: string): void {
  ok(found?.length === 0, `${where}: ${JSON.stringify(found)}`);
}

export function firstOf<Item>(items: readonly Item[], what: string): Item {
  ok(items.length > 0, `The laws need a campaign with ${what}.`);
  return items[0] as Item;
}

/** Every object within a view that has this key. */
export function partsWith<Part = RawInput>(key: string, view: unknown): Part[] {
  if (typeof view !== "object" || view === null) return [];
  return key in view ? [view as Part] : Object.values(view).flatMap((part) => partsWith<Part>(key, part));
}
