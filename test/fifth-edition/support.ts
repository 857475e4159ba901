import { Game } from "../support/game.ts";
import { fifth } from "../support/rulesets.ts";

export const fen = { animal: "Fen" };

/** Kestrel's wolf Fen (AC 13, 11 hit points, bite +4 for 2d4+2), and the party's elephant Ox (AC 12, 76 hit points). */
export function party(figures: object = {}, ruleset = fifth) {
  const game = new Game(ruleset);
  game.do("add-handler", { name: "Kestrel", level: 3 });
  game.do("add-handler", { name: "Odo" });
  game.do("add-animal", { name: "Fen", creature: "wolf", owner: "Kestrel" });
  game.do("add-animal", { name: "Ox", creature: "elephant", owner: "party" });
  if (Object.keys(figures).length > 0) game.do("set", { ...fen, ...figures });
  return game;
}

export const hp = (game: Game, name = "Fen") => game.sheet(name).health!.current;

/** All that a command said, with its rolls. */
export const told = ({ events }: ReturnType<Game["do"]>) =>
  events
    .flatMap(({ text, aside = "", badge = "", rolls }) => [text, aside, badge, ...rolls.map((roll) => roll.text)])
    .join(" ");
