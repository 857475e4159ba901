import { expect, test } from "vitest";
import { mules } from "../journeys/support.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";

/** The party's purse, and Mira's. */
function purses(game: Game) {
  const { purse, purses: own } = game.query("overview");
  return [purse, own[0]?.amount ?? 0];
}

async function withMira(rules: string) {
  const game = new Game(await loadRuleset(rules));
  game.do("add-handler", { name: "Mira" });
  return game;
}

test("a sale goes into the purse that is named, which pays it back if the animal returns", () => {
  const game = mules(0);
  expect(game.do("sell", { animal: "Sloe", price: 8, purse: "Mira" }).events[0]?.text).toContain("into Mira's purse");
  game.do("sell", { animal: "Burdock", price: 5 });
  expect(purses(game)).toEqual([5, 8]);
  const reopened = game.reopened();
  reopened.do("bring-back", { animal: "Sloe" });
  expect(purses(reopened)).toEqual([5, 0]);
});

test("gear and stores are bought from, and sold into, the purse that is named", () => {
  const game = mules(0);
  game.do("add-item", { animal: "Sloe", item: "Rope", quantity: 2, price: 3, purse: "Mira" });
  game.do("remove-item", { animal: "Sloe", item: "Rope", price: 4, purse: "Mira" });
  game.do("buy-supplies", { supply: "feed", quantity: 10, price: 0 });
  game.do("take-supplies", { supply: "feed", quantity: 10, price: 1, purse: "Mira" });
  expect(purses(game)).toEqual([0, -1]);
});

test("a journey's provisions come out of the purse that is named", () => {
  const game = mules(0);
  game.do("plan-journey", { days: 10 });
  game.do("set-out", { purse: "Mira" });
  expect(purses(game)).toEqual([0, -1]);
});

test.each([
  ["osr", "buy", { breed: "mule", hp: 10 }],
  ["osr", "add-animal", { breed: "mule", hp: 10, buy: true }],
  ["strife", "add-animal", { name: "Rook" }],
  ["shadowrun", "add-animal", { name: "Rook", trainability: "high" }],
])("under %s, %s is paid from the purse that is named", async (rules, action, input) => {
  const game = await withMira(rules);
  game.do(action, { ...input, price: 30, purse: "Mira" });
  expect(purses(game)).toEqual([0, -30]);
});

test("a pet is claimed out of the purse that is named", async () => {
  const game = await withMira("ninja");
  game.do("add-animal", { name: "Kuro" });
  game.do("claim", { animal: "Kuro", price: 30, purse: "Mira" });
  expect(purses(game)).toEqual([0, -30]);
});

test("starting money can be the character's own", async () => {
  const game = await withMira("osr");
  game.do("add-handler", { name: "Odo", age: 20 });
  game.do("starting-money", { handler: "Odo", purse: "Odo" }, { dice: [1, 1, 1] });
  expect(purses(game)).toEqual([0, 35]);
});
