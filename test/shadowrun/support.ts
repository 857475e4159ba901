import { ask } from "../../src/campaign/ask.ts";
import type { Verb } from "../../src/campaign/contract/question.ts";
import { Game } from "../support/game.ts";
import { shadowrun } from "../support/rulesets.ts";

export const question = (verb: Verb, name: string, input: Record<string, unknown>): any =>
  ask(shadowrun, verb, name, input);

/** Kestrel, with three dice, and Bolt: by default a dog with Willpower 2 and room for four tricks and tasks. */
export function kennel(animal: object = {}, handler: object = {}) {
  const game = new Game(shadowrun);
  game.do("add-handler", { name: "Kestrel", skill: 3, ...handler });
  game.do("add-animal", { name: "Bolt", species: "dog", owner: "Kestrel", sharedSlots: 4, ...animal });
  return game;
}

export const bolt = { animal: "Bolt" };
export const data = (game: Game) => game.record("Bolt").shadowrun;
export const known = (game: Game): string[] => data(game).known.map(({ ability }: any) => ability);
export const train = (game: Game, ability: string, dice: string, input: object = {}) =>
  JSON.stringify(game.do("train", { ...bolt, ability, ...input }, { dice }));
export const order = (game: Game, ability: string, dice: number[] = [], input: object = {}) =>
  JSON.stringify(game.do("command", { ...bolt, ability, ...input }, { dice }));
