import { ask } from "../../src/campaign/ask.ts";
import type { Verb } from "../../src/campaign/contract/question.ts";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";

export const question = (verb: Verb, name: string, input: Record<string, unknown>): any =>
  ask(valenor, verb, name, input);

/** Mira, at +7 and level 9, and Ash: by default a wild dire wolf, with whom a d20 of 10 or more succeeds. */
export function camp(animal: object = {}, handler: object = {}) {
  const game = new Game(valenor);
  game.do("add-handler", { name: "Mira", bonus: 7, level: 9, ...handler });
  game.do("add-animal", { name: "Ash", creature: "dire wolf", ...animal });
  return game;
}

/** Ash as Mira's pet: by default a mastiff, with whom one d20 of 9 or more ends a course. */
export const withPet = (tricks?: string, animal: object = {}, handler: object = {}) =>
  camp({ creature: "mastiff", pet: true, owner: "Mira", tricks, ...animal }, handler);

export const ash = { animal: "Ash" };
export const status = (game: Game) => game.sheet("Ash").status;
export const known = (game: Game): string[] => game.record("Ash").valenor.tricks.map(({ trick }: any) => trick);
export const spent = (game: Game) => 0 - game.query("ledger").total;
export const journal = (game: Game, as?: string) => JSON.stringify(game.query("journal", {}, as));
export const sheetText = (game: Game, as?: string) => JSON.stringify(game.sheet("Ash", as));
