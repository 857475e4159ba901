import { expect, test } from "vitest";
import { Game } from "../support/game.ts";
import { valenor } from "../support/rulesets.ts";

test("the Table is searched as every list is, with or without accents", () => {
  const game = new Game(valenor);
  for (const name of ["Éowyn", "Ash"]) game.do("add-animal", { name, creature: "wolf" });
  expect(game.query("scene", { find: "wolf eowyn" }).rows.map(({ name }) => name)).toEqual(["Éowyn"]);
});
