import { expect, test } from "vitest";
import { Game } from "../support/game.ts";
import { pigeons } from "../support/rulesets.ts";

test("a scene ends by itself a day after its last round began", () => {
  const game = Game.example(pigeons);
  game.do("start-scene");
  game.advance("20h", { through: true });
  game.do("next-round");
  game.advance("20h", { through: true });
  expect(game.query("scene").round).toBe(2);
  game.advance("4h", { through: true });
  expect(game.query("scene").round).toBeUndefined();
});
