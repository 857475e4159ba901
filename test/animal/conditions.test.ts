import { describe, expect, test } from "vitest";
import { conditionButtons } from "../../src/animal/conditions.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { strife } from "../support/rulesets.ts";

const warg = { animal: "Warg" };

function withWarg(lasts?: string) {
  const game = new Game(strife);
  for (const name of ["Bran", "Ivy"]) game.do("add-handler", { name });
  game.do("add-animal", { species: "warg", owner: "Bran" });
  game.do("add-condition", { ...warg, condition: "Dazed", lasts });
  return game;
}
const buttons = (game: Game) => conditionButtons(game.record("Warg"), game.world());
const labels = (game: Game) => buttons(game).map(({ label }) => label);

describe("a condition", () => {
  test("counts its rounds down, ends by itself, and comes back on an undo", () => {
    const game = withWarg("2 rounds");
    game.do("start-scene");
    expect(labels(game)).toEqual(["Dazed, 2 rounds"]);
    game.do("next-round");
    expect(labels(game)).toEqual(["Dazed, 1 round"]);
    expect(JSON.stringify(game.do("next-round").events)).toMatch(/Warg is no longer Dazed/);
    expect(labels(game)).toEqual([]);
    game.undo();
    expect(labels(game.reopened())).toEqual(["Dazed, 1 round"]);
  });

  test("that is counted in rounds ends with the scene, on a handler too, and a longer one outlasts it", () => {
    const game = withWarg("1 minute");
    game.do("start-scene");
    game.do("add-condition", { ...warg, condition: "Drunk", lasts: "10 minutes" });
    game.do("add-condition", { handler: "Bran", condition: "Stunned", lasts: "2 rounds" });
    expect(JSON.stringify(game.do("end-scene").events)).toMatch(/Warg is no longer Dazed/);
    expect([labels(game), game.sheet("Bran").conditions]).toEqual([["Drunk, 10 minutes"], []]);
  });

  test("lasts for a span of the clock, on a handler too", () => {
    const game = withWarg("2d");
    game.do("add-condition", { handler: "Bran", condition: "Drunk", lasts: "8 hours" });
    game.advance("45h");
    expect([labels(game), game.sheet("Bran").conditions]).toEqual([["Dazed, 3 hours"], []]);
  });

  test("with no duration it stays, until one tap by its owner's player ends it", () => {
    const game = withWarg();
    game.advance("30d");
    const { command } = buttons(game)[0]!;
    expect(game.attempt(command, { as: "Ivy" }).status).toBe("needs-gm");
    game.submit(command, { as: "Bran" });
    expect(labels(game)).toEqual([]);
  });

  test("given again, it takes the new duration", () => {
    const game = withWarg("1");
    game.do("add-condition", { ...warg, condition: "dazed", lasts: "1 hour" });
    game.advance("10min");
    expect(labels(game)).toEqual(["dazed, 50 minutes"]);
  });

  test.each(["0", "-2 rounds", "soon", "9999 years"])("cannot last %s", (lasts) => {
    const outcome = withWarg().attempt(doing("add-condition", { ...warg, condition: "Prone", lasts }));
    expect(outcome).toMatchObject({ status: "invalid", field: "lasts" });
  });
});
