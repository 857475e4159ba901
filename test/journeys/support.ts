import type { RoadBlock } from "../../src/campaign/contract/road.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";

const fifth = await loadRuleset("5e", ["journeys"]);

/** Mira and two mules under fifth edition, with feed for so many days. */
export function mules(daysOfFeed = 20) {
  const game = new Game(fifth);
  game.do("add-handler", { name: "Mira" });
  for (const name of ["Burdock", "Sloe"]) game.do("add-animal", { name, creature: "mule", owner: "party" });
  if (daysOfFeed > 0) game.do("buy-supplies", { supply: "feed", quantity: 20 * daysOfFeed });
  return game;
}

export function setOut(game: Game, plan?: Record<string, unknown>) {
  if (plan) game.do("plan-journey", plan);
  game.do("set-out");
  return game;
}

export const miles = (game: Game) => (game.query("overview").journey as { miles: number } | undefined)?.miles;
export const road = (game: Game, as?: string) =>
  game.query("page", { id: "journey" }, as).cards[0]!.blocks[0] as RoadBlock;
export const strip = (game: Game) => road(game).days.map(({ label, alarm }) => (alarm ? `${label}: ${alarm}` : label));
export const stock = (game: Game, supply: string) => game.world().stock(supply)?.valueOf();
export const journal = (game: Game, about?: string) =>
  game.query("journal", { about, mostEvents: 1_000 }).entries.flatMap(({ events }) => events.map(({ text }) => text));
