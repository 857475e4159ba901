import fc from "fast-check";
import { expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import type { Game } from "../support/game.ts";
import { realms } from "./support.ts";

/** A mule and a hound, who each eat 1 sp a day. */
function kept() {
  const game = realms();
  game.do("add-handler", { name: "Odo" });
  game.do("add-animal", { name: "Burdock", breed: "mule", hp: 14, owner: "party" });
  game.do("add-animal", { name: "Bramble", breed: "hound", hp: 7, owner: "Mira" });
  return game;
}

function purses(game: Game, as?: string) {
  const { purse, purses: own } = game.query("overview", {}, as);
  return { party: purse, ...Object.fromEntries(own.map(({ name, amount }) => [name, amount])) };
}

const pairs = (totals: { name?: string; amount: number }[]) => totals.map(({ name, amount }) => [name, amount]);

test("upkeep is paid by whoever is named, from the day that they are, whoever owns the animal", () => {
  const game = kept();
  game.advance("2d");
  game.do("set-payer", { animal: "Bramble", payer: "Odo" });
  expect(game.advance("5d").coins).toBe("−10 sp");
  expect(purses(game)).toEqual({ party: -9, Odo: -5 });
  game.do("set-payer", { animal: "Bramble", payer: "the party" });
  game.advance("1d");
  expect(purses(game.reopened())).toEqual({ party: -11, Odo: -5 });
});

test("the ledger totals by animal and by payer, and narrows to either", () => {
  const game = kept();
  game.do("income", { amount: 20, purse: "Mira" });
  game.do("set-payer", { animal: "Bramble", payer: "Mira" });
  game.do("spend", { amount: 3, what: "Collar", animal: "Bramble" });
  game.advance("5d");
  const { byAnimal, byPayer } = game.query("ledger");
  expect(pairs(byAnimal)).toEqual([
    ["Bramble", -8],
    ["Burdock", -5],
    [undefined, 20],
  ]);
  expect(pairs(byPayer)).toEqual([
    [undefined, -8],
    ["Mira", 15],
  ]);
  expect(game.query("ledger", { payer: "mira", animal: "Bramble" }).lines).toMatchObject([
    { payer: "Mira", amount: -5 },
  ]);
  expect(game.query("ledger", { payer: "party" }).total).toBe(-8);
});

test("what is eaten from the stores costs its payer nothing", () => {
  const game = kept();
  game.do("set-payer", { animal: "Burdock", payer: "Odo" });
  game.do("buy-supplies", { supply: "fodder", quantity: 3, purse: "Mira" });
  game.advance("5d", { through: true });
  expect(purses(game)).toEqual({ party: -5, Mira: -3, Odo: -2 });
});

test("money moves between purses, and never to the one that it is in", () => {
  const game = kept();
  expect(game.do("move-money", { amount: 7, to: "Odo" }).events[0]?.text).toBe("7 sp goes from the party to Odo.");
  expect(purses(game)).toEqual({ party: -7, Odo: 7 });
  expect(game.attempt(doing("move-money", { amount: 1, from: "Odo", to: "odo" })).status).toBe("invalid");
});

test("a payer can be named after the fact, and the preview shows each purse that changes", () => {
  const game = kept();
  game.advance("10d");
  const command = doing("set-payer", { animal: "Bramble", payer: "Mira" });
  const { changes } = game.submit({ type: "insert", day: "16 Eleint", command });
  expect(changes).toContainEqual({ about: "Campaign", label: "Purse of Mira", after: "−6 sp" });
  expect(purses(game)).toEqual({ party: -14, Mira: -6 });
  game.undo();
  expect(purses(game)).toEqual({ party: -20 });
});

test("a player cannot put their animal's keep on another, and no total names a hidden animal", () => {
  const game = kept();
  expect(game.attempt(doing("set-payer", { animal: "Bramble", payer: "Odo" }), { as: "Mira" }).status).toBe("needs-gm");
  game.do("add-animal", { name: "Shade", breed: "hound", hp: 7, hidden: true });
  game.do("set-payer", { animal: "Shade", payer: "Odo" });
  game.advance("3d");
  const seen = game.query("ledger", {}, "Mira");
  expect(JSON.stringify(seen)).not.toContain("Shade");
  expect(pairs(seen.byPayer)).toEqual([
    [undefined, -6],
    ["Odo", -3],
  ]);
});

test("whatever is done, each purse holds its total in the ledger", () => {
  const purse = fc.constantFrom("party", "Mira", "Odo");
  const amount = fc.constantFrom(1, 2.5, "1/3", 40);
  const commands = fc.oneof(
    fc
      .record({ animal: fc.constantFrom("Burdock", "Bramble"), payer: purse })
      .map((input) => doing("set-payer", input)),
    fc.record({ amount, purse }).map((input) => doing("income", input)),
    fc.record({ amount, from: purse, to: purse }).map((input) => doing("move-money", input)),
    fc.record({ quantity: amount, purse }).map((input) => doing("buy-supplies", { supply: "fodder", ...input })),
    fc.nat(200_000).map((span) => ({ type: "advance", span, through: true }) as const),
    fc.constant({ type: "undo" } as const),
    fc.integer({ min: 6, max: 12 }).map((entry) => ({ type: "fix", entry, strike: true }) as const),
  );
  fc.assert(
    fc.property(fc.array(commands, { minLength: 6, maxLength: 14 }), (some) => {
      const game = kept();
      for (const command of some) game.attempt(command);
      const totals = game.query("ledger").byPayer.filter(({ amount: sum }) => sum !== 0);
      expect({ party: 0, ...Object.fromEntries(totals.map(({ name = "party", amount: sum }) => [name, sum])) }).toEqual(
        purses(game),
      );
    }),
    { numRuns: 30, seed: 15 },
  );
});

test("a third of a coin is shown to two places, and a small price in full", () => {
  const world = kept().world();
  expect(["-1/3", "1/30", "1/8", "1/400"].map((amount) => world.money(amount))).toEqual([
    "−0.33 sp",
    "0.033 sp",
    "0.125 sp",
    "0.0025 sp",
  ]);
});

test("the journal is the same however often it was read between undos and corrections", () => {
  const game = kept();
  const journal = (of: Game) => of.query("journal").entries.map(({ n, title, coins }) => [n, title, coins]);
  const moves = [
    () => game.advance("2d"),
    () => game.do("sell", { animal: "Burdock", price: 3 }),
    () => game.advance("3d"),
    () => game.undo(),
    () => game.undo(),
    () => game.advance("4d"),
    () => game.submit({ type: "fix", entry: 5, strike: true }),
    () => game.undo(),
  ];
  for (const move of moves) {
    move();
    expect(journal(game)).toEqual(journal(game.reopened()));
  }
});
