import { expect, test } from "vitest";
import { Forecaster, forecast } from "../../src/campaign/forecast.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { Game } from "../support/game.ts";
import { loadRuleset, pigeons } from "../support/rulesets.ts";

function loft() {
  const game = new Game(pigeons);
  game.do("add-handler", { name: "Wren", skill: 1 });
  game.do("add-animal", { name: "Slate", owner: "Wren", instinct: 0 });
  return game;
}

test("with nothing left to chance, a forecast is what advancing gives", () => {
  const game = loft();
  game.do("buy-supplies", { supply: "seed", quantity: 10 });
  const { purse, stores, date } = forecast(pigeons, game.campaign.state, { span: "25d", trials: 3 });
  game.advance("25d", { through: true });
  const after = game.query("overview");
  expect([purse.low, purse.median, purse.high]).toEqual([after.purse, after.purse, after.purse]);
  expect(date).toBe(after.date);
  expect(purse.debt.chance).toBe(1);
  expect(stores).toMatchObject([{ supply: "seed", median: 0, empty: { chance: 1 } }]);
  expect(stores[0]?.path.slice(0, 3).map(({ day, median }) => [day, median])).toEqual([
    [0, 10],
    [3, 7],
    [6, 4],
  ]);
});

test("an animal's chance of a status agrees with playing it out", () => {
  const trials = 250;
  const training = () => {
    const game = loft();
    game.do("train", { animal: "Slate" });
    return game;
  };
  let homing = 0;
  for (let seed = 0; seed < trials; seed++) {
    const game = training();
    game.advance("6d", { through: true, seed });
    homing += Number(game.sheet("Slate").status === "homing");
  }
  const [slate] = forecast(pigeons, training().campaign.state, { span: "6d", trials }).animals;
  const found = slate?.statuses.find(({ status }) => status === "homing");
  expect(slate?.from).toBe("training");
  expect(homing).toBeGreaterThan(20);
  expect(Math.abs((found?.chance ?? 0) - homing / trials)).toBeLessThan(0.13);
  expect(found?.interval[0]).toBeLessThan(found?.chance ?? 0);
  expect(found?.interval[1]).toBeGreaterThan(found?.chance ?? 1);
});

test.each(RULESET_IDS)("%s: the same seed gives the same forecast in any slices, and changes nothing", async (id) => {
  const ruleset = await loadRuleset(id);
  const game = Game.example(ruleset);
  const before = game.standing();
  const options = { span: "60d", trials: 12, seed: "kennel" };
  const sliced = new Forecaster(ruleset, game.campaign.state, options);
  while (!sliced.finished) sliced.playFor(0);
  const whole = forecast(ruleset, game.campaign.state, options);
  expect(sliced.result()).toEqual(whole);
  for (const { statuses } of whole.animals)
    expect(statuses.reduce((sum, { chance }) => sum + chance, 0)).toBeCloseTo(1);
  expect(game.standing()).toEqual(before);
});

test("a span or a number of trials past its limit is refused by name", () => {
  const { state } = loft().campaign;
  expect(() => forecast(pigeons, state, { span: "101y" })).toThrow(/100 years/);
  expect(() => forecast(pigeons, state, { span: "soon" })).toThrow(/not a span/);
  expect(() => forecast(pigeons, state, { span: "1d", trials: 0 })).toThrow(/Trials must be from 1/);
});
