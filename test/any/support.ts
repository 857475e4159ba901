import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";

export const any = await loadRuleset("any");
export const pip = { animal: "Pip" };

/** Ilse (Handling +2) and her ferret Pip. */
export function wagon(figures: Record<string, unknown> = {}) {
  const game = new Game(any);
  game.do("add-handler", { name: "Ilse", figures: "Handling:+2" });
  game.do("add-animal", { name: "Pip", kind: "Ferret", owner: "Ilse", ...figures });
  return game;
}

export const told = ({ events }: { events: { text: string }[] }) => events.map(({ text }) => text).join(" ");

/** The field at fault, and what is said there. */
export function faultIn(game: Game, action: string, input: Record<string, unknown>) {
  const outcome = game.attempt(doing(action, input));
  return outcome.status === "invalid" ? `${outcome.field}: ${outcome.message}` : outcome.status;
}
