import { ask } from "../../src/campaign/ask.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { osr } from "../support/rulesets.ts";

type Input = Record<string, unknown>;

export const odds = (question: string, input: Input): any => ask(osr, "odds", question, input);
export const calc = (question: string, input: Input): any => ask(osr, "calc", question, input);
export const plan = (question: string, input: Input): any => ask(osr, "plan", question, input);

/** A campaign with Mira in it, and these animals by name. */
export function stable(animals: Record<string, Input> = {}, mira: Input = {}) {
  const game = new Game(osr);
  game.do("add-handler", { name: "Mira", ...mira });
  for (const [name, input] of Object.entries(animals)) game.do("add-animal", { name, hp: 17, ...input });
  return game;
}

/** What an action's events say. */
export function told(game: Game, action: string, input: Input = {}, dice?: string) {
  return game
    .do(action, input, { dice })
    .events.map(({ text }) => text)
    .join(" ");
}

/** Every figure of an animal, as the GM's overrule form shows it. */
export const figures = (game: Game, animal: string): any =>
  game.query("form", { action: "set", input: { animal } }).values;

export const purse = (game: Game) => game.query("overview").purse;

export const page = (game: Game, id: string, as?: string) => JSON.stringify(game.query("page", { id }, as));

/** The rations of a supply that an animal has used. */
export function used(game: Game, supply: string, animal?: string) {
  const { lines } = game.query("ledger");
  const own = lines.filter((line) => line.supply === supply && line.animal && (!animal || line.animal === animal));
  return own.reduce((sum, { quantity = 0 }) => sum - quantity, 0);
}

/** An answer about the campaign's own animals. */
export const asked = (game: Game, question: string, input: Input): any => ask(game.world(), "odds", question, input);

/** Why the rules refuse an action; undefined if they do it. */
export function refusal(game: Game, action: string, input: Input = {}) {
  const outcome = game.attempt(doing(action, input));
  if (outcome.status !== "done" && outcome.status !== "refused") throw new Error(JSON.stringify(outcome));
  return outcome.status === "refused" ? outcome.reasons.join(" ") : undefined;
}
