import { expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game, plain } from "../support/game.ts";
import { pigeons } from "../support/rulesets.ts";

test("a secret action inserted into an advance leaves no seam in a player's journal", () => {
  const game = Game.example(pigeons);
  game.advance("6d", { through: true });
  const before = plain(game.query("journal", {}, "Wren"));
  game.submit({ type: "insert", day: 4, command: doing("set-gm-note", { animal: "Ember", text: "A spy's bird." }) });
  expect(plain(game.query("journal", {}, "Wren"))).toEqual(before);
});
