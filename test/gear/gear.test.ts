import { describe, expect, test } from "vitest";
import { readList } from "../../src/animal/gear/list.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { fifth, osr, strife, valenor } from "../support/rulesets.ts";

function train(ruleset = fifth) {
  const game = new Game(ruleset);
  game.do("add-handler", { name: "Mira" });
  for (const name of ["Burdock", "Sloe"]) game.do("add-animal", { name, creature: "mule", owner: "party" });
  return game;
}

const add = (game: Game, animal: string, item: string, more: object = {}) =>
  game.do("add-item", { animal, item, ...more });
const gear = (game: Game, name: string) => game.sheet(name).gear!.map(({ item, quantity }) => `${quantity} ${item}`);
const carried = (game: Game, name: string) => game.sheet(name).load!.carried;
const refusal = (game: Game, action: string, input: Record<string, unknown>) =>
  (game.attempt(doing(action, input)) as { reasons?: string[] }).reasons?.join(" ");

describe("named gear", () => {
  test("has a quantity and the weight of one, and more of the same is added to it", () => {
    const game = train();
    add(game, "Burdock", "Rope", { quantity: 3, weight: 10 });
    add(game, "Burdock", "rope");
    expect(game.sheet("Burdock")).toMatchObject({
      gear: [{ item: "Rope", quantity: 4, weight: 10 }],
      load: { carried: 40, limit: 420, unit: "lb" },
    });
  });

  test("a namesake of another weight stands beside it", () => {
    const game = train();
    for (const weight of [5, 10, 10]) add(game, "Burdock", "Sack", { weight });
    expect(gear(game, "Burdock")).toEqual(["1 Sack", "2 Sack (2)"]);
  });

  test("moves in part or whole, to an animal or a handler, and is told in both journals", () => {
    const game = train();
    add(game, "Burdock", "Rope", { quantity: 3, weight: 10 });
    game.do("move-item", { animal: "Burdock", item: "Rope", quantity: 1, to: "Sloe" });
    game.do("move-item", { animal: "Burdock", item: "Rope", to: "Mira" });
    expect(["Burdock", "Sloe", "Mira"].map((name) => gear(game, name))).toEqual([[], ["1 Rope"], ["2 Rope"]]);
    for (const about of ["Burdock", "Sloe"])
      expect(JSON.stringify(game.query("journal", { about }))).toContain("Sloe takes Rope from Burdock.");
  });

  test("follows a correction and a rename", () => {
    const game = train();
    add(game, "Burdock", "Rope", { quantity: 3, weight: 10 });
    const entry = game.campaign.entries.length;
    game.do("move-item", { animal: "Burdock", item: "Rope", quantity: 1, to: "Mira" });
    game.do("rename", { handler: "Mira", name: "Wren" });
    game.submit({ type: "fix", entry, input: { weight: 5 } });
    expect([carried(game.reopened(), "Burdock"), carried(game, "Wren")]).toEqual([10, 5]);
  });

  test.each([
    ["move-item", { item: "Roep", to: "Sloe" }, 'Did you mean "Rope"'],
    ["move-item", { item: "Rope", quantity: 4, to: "Sloe" }, "only Rope × 3"],
    ["move-item", { item: "Rope", to: "Burdock" }, "already"],
    ["move-item", { item: "Rope", to: "Sloe", inCart: true }, "draws no cart"],
    ["add-item", { item: "Rope", weight: "3 furlongs" }, "can be in lb"],
    ["remove-item", {}, "Name one item"],
  ])("%s %j is bad input", (action, input, message) => {
    const game = train();
    add(game, "Burdock", "Rope", { quantity: 3, weight: 10 });
    expect(() => game.do(action, { animal: "Burdock", ...input })).toThrow(message);
  });

  test("is typed and shown in the campaign's unit, and converted when that changes", () => {
    const game = train();
    add(game, "Burdock", "Anvil", { weight: "3 stone" });
    game.do("rule", { name: "load-unit", value: "slots" });
    add(game, "Burdock", "Tent", { weight: 1 });
    expect(game.sheet("Burdock").load).toEqual({ carried: 3.8, limit: 28, unit: "slots" });
  });

  test("has no limit where the rules give none, until the GM does", () => {
    const game = Game.example(strife);
    add(game, "Old Grim", "Anvil", { weight: 900 });
    game.do("set-load-limit", { animal: "Old Grim", limit: 901 });
    expect(refusal(game, "add-item", { animal: "Old Grim", item: "Tongs", weight: 2 })).toContain("902 lb");
  });
});

describe("a load past the limit", () => {
  test.each([
    ["add-item", { animal: "Sloe", item: "Anvil", weight: 30 }],
    ["add-items", { animal: "Sloe", list: "Anvil, 30 lb" }],
    ["change-item", { animal: "Sloe", item: "Ore", weight: 430 }],
    ["move-item", { animal: "Burdock", item: "Tent", to: "Sloe" }],
    ["move-gear", { animal: "Burdock", to: "Sloe" }],
    ["share-gear", { animal: "Burdock" }],
  ])("is refused by %s, and can be overruled", (action, input) => {
    const game = train();
    add(game, "Sloe", "Ore", { weight: 400 });
    add(game, "Burdock", "Tent", { weight: 30 });
    expect(refusal(game, action, input)).toBe("That makes 430 lb, and the limit for Sloe is 420 lb.");
    game.do(action, input, { overrule: "Not far" });
    expect(carried(game, "Sloe")).toBe(430);
  });

  test("can always be lightened", () => {
    const game = train();
    game.do("add-item", { animal: "Sloe", item: "Ore", weight: 500 }, { overrule: "" });
    game.do("change-item", { animal: "Sloe", item: "Ore", weight: 450 });
    expect(carried(game, "Sloe")).toBe(450);
  });

  test("is not tried by a player from whom the limit is kept", () => {
    const game = train();
    const tried = () =>
      game.attempt(doing("add-item", { animal: "Sloe", item: "Ore", weight: 1 }), { as: "Mira" }).status;
    expect(tried()).toBe("done");
    game.do("conceal", { animal: "Sloe", secret: "figures" });
    expect([tried(), game.sheet("Sloe", "Mira").load!.limit]).toEqual(["needs-gm", undefined]);
  });

  test("counts a rider's gear against the mount", () => {
    const game = new Game(osr);
    game.do("add-handler", { name: "Mira" });
    game.do("add-animal", { name: "Ned", breed: "donkey" });
    game.do("ride", { animal: "Ned" });
    expect(refusal(game, "add-item", { handler: "Mira", item: "Mail", weight: 5 })).toBe(
      "That makes 17 stone, and the limit for Ned is 16 stone.",
    );
  });

  test("counts the party's goods on a travelling mule, and gives the figure that its sheet would", () => {
    const game = new Game(osr);
    game.do("add-animal", { name: "Burdock", breed: "mule" });
    game.do("plan-journey", { days: 3, cargo: 20 });
    game.do("set-out");
    for (const [action, input] of [
      ["load", { stone: 20 }],
      ["add-item", { item: "Ore", weight: 20 }],
    ] as const)
      expect(refusal(game, action, { animal: "Burdock", ...input })).toContain(
        "makes 43 stone, and the limit for Burdock is 30",
      );
    game.do("load", { animal: "Burdock", stone: 20 }, { overrule: "" });
    expect(game.sheet("Burdock").load).toMatchObject({ carried: 43, limit: 30 });
  });
});

describe("tack", () => {
  const defence = (game: Game, name: string) => game.world().figure(game.record(name), "defence")?.value;

  test("fifth edition's has its listed weight and price", () => {
    const game = train();
    add(game, "Burdock", "pack saddle", { buy: true });
    expect([gear(game, "Burdock"), carried(game, "Burdock"), game.query("overview").purse]).toEqual([
      ["1 Pack saddle"],
      15,
      -5,
    ]);
  });

  test("barding adds to defence while it is worn", () => {
    const game = new Game(osr);
    game.do("add-animal", { name: "Dusk", breed: "rouncey" });
    add(game, "Dusk", "Quilting", { weight: 2, defence: 2 });
    expect(defence(game, "Dusk")).toBe(12);
    game.do("move-item", { animal: "Dusk", item: "Quilting", to: "Dusk", spare: true });
    expect(defence(game, "Dusk")).toBe(10);
  });

  test("fifth edition's barding is armour, with as much of Dexterity as it allows", () => {
    const game = train();
    game.do("add-animal", { name: "Ash", creature: "wolf" });
    const wearing = (item: string) => {
      add(game, "Ash", `${item} barding`);
      const worn = defence(game, "Ash");
      game.undo();
      return worn;
    };
    expect(["Padded", "Studded leather", "Scale mail", "Ring mail"].map(wearing)).toEqual([13, 14, 16, 14]);
  });

  test("an animal draws five times what it carries, the cart included, and a team adds its strength", () => {
    const game = train();
    add(game, "Burdock", "Cart");
    add(game, "Burdock", "Ore", { quantity: 19, weight: 100, inCart: true });
    const more = { animal: "Burdock", item: "Ore", inCart: true };
    expect([carried(game, "Burdock"), refusal(game, "add-item", more)]).toEqual([
      420,
      expect.stringContaining("440 lb"),
    ]);
    game.do("hitch", { animal: "Sloe", beside: "Burdock" });
    game.do("add-item", more);
    expect([carried(game, "Burdock"), carried(game, "Sloe")]).toEqual([220, 220]);
    expect(refusal(game, "hitch", { animal: "Sloe" })).toContain("the limit for Burdock");
  });

  test("a cart goes with all that is in it", () => {
    const game = train();
    add(game, "Burdock", "Cart");
    add(game, "Burdock", "Ore", { weight: 100, inCart: true });
    game.do("move-item", { animal: "Burdock", item: "Cart", to: "Sloe" });
    expect([gear(game, "Burdock"), carried(game, "Sloe")]).toEqual([[], 60]);
  });
});

describe("what a dead or sold animal carried", () => {
  function loss(action = "record-death") {
    const game = train();
    add(game, "Burdock", "Rope", { quantity: 2, weight: 10 });
    add(game, "Burdock", "Silver", { quantity: 900, weight: 0.02 });
    game.do(action, { animal: "Burdock", ...(action === "sell" && { price: 8 }) });
    return game;
  }

  test.each(["record-death", "sell"])("waits after %s, even when the question is put off", (action) => {
    const game = loss(action);
    expect(game.questions()).toEqual(["Burdock was carrying Rope × 2 and Silver × 900. Where does it go?"]);
    game.advance("9d", { through: true });
    expect(JSON.stringify(game.query("page", { id: "gear" }))).toContain("Silver × 900");
  });

  test("is given out a thing at a time, or all at once", () => {
    const game = loss();
    game.do("move-item", { animal: "Burdock", item: "Silver", to: "Mira" });
    expect(game.questions()).toEqual([expect.stringContaining("carrying Rope × 2.")]);
    game.submit(game.query("overview").decisions[0]!.choices[1]!.command);
    expect([game.questions(), gear(game, "Sloe")]).toEqual([[], ["2 Rope"]]);
  });

  test("is its own again if it is brought back", () => {
    const game = loss();
    game.do("bring-back", { animal: "Burdock" });
    expect([game.questions(), carried(game, "Burdock")]).toEqual([[], 38]);
  });
});

describe("balancing the loads", () => {
  test("finds the even split that taking the heaviest first misses, and leaves tack alone", () => {
    const game = train();
    for (const animal of ["Burdock", "Sloe"]) add(game, animal, "Pack saddle");
    game.do("add-items", { animal: "Burdock", list: "Keg x2, 30 lb; Tent x3, 20 lb" });
    expect(game.do("balance-loads").events.at(-1)!.text).toBe("The loads are now as even as they can be.");
    expect([carried(game, "Burdock"), carried(game, "Sloe")]).toEqual([75, 75]);
    expect(game.do("balance-loads").events.map(({ text }) => text)).toEqual([
      "The loads are already as even as they can be.",
    ]);
  });

  test("where load slows, it keeps the party's pace before it evens the loads", () => {
    const game = new Game(osr);
    game.do("add-animal", { name: "Burdock", breed: "mule" });
    game.do("add-animal", { name: "Gale", breed: "jennet" });
    add(game, "Burdock", "Salt", { quantity: 19, weight: 1 });
    game.do("balance-loads");
    expect([carried(game, "Burdock"), carried(game, "Gale")]).toEqual([7, 12]);
  });
});

test("a stabled mule costs the SRD's stall and feed, where Valenor has its own prices", () => {
  const cost = (ruleset: typeof fifth) => {
    const game = train(ruleset);
    game.do("move", { animal: "Sloe", place: "Stables" });
    game.advance("10d", { through: true });
    return game.query("ledger", { animal: "Sloe" }).lines.map(({ what, amount }) => `${what} ${amount}`);
  };
  expect(cost(fifth)).toEqual(["Feed -0.5", "Stabling -5"]);
  expect(cost(valenor).join()).not.toMatch(/Feed|Stabling/);
});

test("a pasted line may begin with its weight", () => {
  expect(readList("5 lb of salt", "lb")).toMatchObject([{ item: "salt", weight: "5 lb" }]);
});
