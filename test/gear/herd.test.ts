import { expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Loft } from "../campaign/loft.ts";
import { Game } from "../support/game.ts";
import { osr, pigeonsWith } from "../support/rulesets.ts";

test("gear for a whole herd weighs up the party before and after, and not for each animal", async () => {
  let weighings = 0;
  const overloads = () => {
    weighings++;
    return [];
  };
  const loft = new Loft(await pigeonsWith(() => ({ gear: { overloads } }))).addPigeon("Dove", { count: 20 });
  loft.do("add-item", { animal: "Dove", item: "Ring", weight: 0.01 });
  expect(weighings).toBe(2);
});

test("gear for a whole herd is refused if it leaves no room for the cargo", () => {
  const game = new Game(osr);
  game.do("add-handler", { name: "Keeper" });
  game.do("add-animal", { name: "Mule", breed: "mule", hp: 14, count: 4, owner: "Keeper" });
  const limit = game.sheet("Mule 1").load!.limit!;
  game.do("plan-journey", { days: 5, cargo: 2 * limit });
  game.do("set-out");
  const adding = (weight: number) => game.attempt(doing("add-item", { animal: "Mule", item: "Sack", weight }));
  expect(adding(0.9 * limit)).toMatchObject({ reasons: [expect.stringMatching(/leaves room for/)] });
  expect(adding(0.1 * limit).status).toBe("done");
});
