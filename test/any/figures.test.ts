import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { withNames } from "../../src/campaign/play/lookup.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";
import { any, faultIn, pip, told, wagon } from "./support.ts";

const own = (game: Game, name = "Pip") => game.record(name).custom;

test("a name is enough", () => {
  const game = new Game(any);
  game.do("add-animal", { name: "Pip" });
  expect(game.sheet("Pip").health).toBeUndefined();
  game.do("set", { ...pip, hp: 4 });
  game.do("hurt", { ...pip, points: 1 });
  expect(game.sheet("Pip").health).toMatchObject({ current: 3, maximum: 4 });
});

test.each(["valenor", "strife", "shadowrun", "ninja", "handle-animal"])(
  "it keeps its hit points with %s",
  async (id) => {
    const game = new Game(await loadRuleset("any", [id]));
    game.do("house-template", { name: "Ferret", figures: "Size:Tiny" });
    game.do("add-animal", { name: "Pip", template: "Ferret", hp: 4 });
    expect(game.sheet("Pip").health).toMatchObject({ maximum: 4 });
  },
);

test.each(RULESET_IDS.filter((id) => id !== "any"))(
  "an animal is added as before once they have joined %s",
  async (id) => {
    const game = Game.example(await loadRuleset(id));
    const adding = game.campaign.steps.findLast(({ command }: any) => command.action === "add-animal")!;
    const { input } = withNames(adding.command, game.world()) as any;
    const without = game.reopened();
    // Entries keep in step, so that both have the same dice.
    without.do("note", { text: "Nothing is switched on." });
    game.do("use-rules", { add: "custom, clocks" });
    for (const one of [game, without]) one.do("add-animal", { ...input, name: "Newcomer", count: 1 }, { seed: 1 });
    expect(game.sheet("Newcomer").health).toEqual(without.sheet("Newcomer").health);
  },
);

describe("figures", () => {
  test("one is added, changed under its name in any letter case, and removed", () => {
    const game = wagon();
    game.do("set-figure", { ...pip, name: "Morale", value: 7 });
    game.do("set-figure", { ...pip, name: "morale", value: 9 });
    expect(own(game).figures).toEqual([{ name: "Morale", value: "9" }]);
    game.do("set-figure", { ...pip, name: "Morale", remove: true });
    expect(own(game).figures).toEqual([]);
  });

  test("some names mean something to the other rules", () => {
    const game = wagon({
      figures: [
        { name: "Armour class", value: "7 [12]" },
        { name: "Carries", value: "1,200 lb" },
        { name: "Price", value: 30 },
      ],
    });
    const figure = (name: any) => game.world().figure(game.record("Pip"), name);
    expect([figure("defence"), figure("capacity")]).toEqual([{ label: "AC", value: 12 }, 1200]);
    expect(told(game.do("sell", pip))).toContain("30 gp");
  });

  test("two of one name are refused at their list", () =>
    expect(faultIn(wagon(), "set", { ...pip, figures: "AC:1, ac:2" })).toBe("figures: ac: It is listed twice."));

  test("they join another game, whose own hit points stand", async () => {
    const game = new Game(await loadRuleset("5e"));
    game.do("add-animal", { name: "Pip", creature: "Wolf" });
    game.do("use-rules", { add: "custom" });
    game.do("set-roll", { ...pip, name: "Sniff", roll: "d20 + Perception" });
    expect(told(game.do("make-roll", { ...pip, name: "Sniff" }, { dice: "10" }))).toBe("Pip rolls Sniff: 13.");
    expect(game.sheet("Pip").health!.maximum).toBe(11);
    game.do("set-figure", { ...pip, name: "Str", value: 1 });
    game.do("set-roll", { ...pip, name: "Tug", roll: "d4 + Str" });
    expect(told(game.do("make-roll", { ...pip, name: "Tug" }, { dice: "1" }))).toBe("Pip rolls Tug: 2.");
  });
});

describe("tracks", () => {
  test("one moves as far as it goes, and a player moves their own", () => {
    const game = wagon({ tracks: "Loyalty:4:6" });
    game.do("move-track", { ...pip, track: "loyalty", by: 5 }, { as: "Ilse" });
    expect(own(game).tracks[0].value).toBe(6);
    expect(told(game.do("move-track", { ...pip, track: "Loyalty" }))).toContain("stays at 6");
    expect(faultIn(game, "set-track", { ...pip, name: "Loyalty", of: 3 })).toMatch(/^value: A track of 3/);
  });

  test("a hunger grows each midnight until it is full, and again from the day after a meal", () => {
    const game = wagon({ tracks: "Hunger:0:3:1" });
    expect(game.advance("10d").events.flatMap(({ kind, date }) => (kind === "track" ? date : []))).toEqual([
      "Day 1",
      "Day 2",
      "Day 3",
    ]);
    game.do("move-track", { ...pip, track: "Hunger", by: -3 });
    game.advance("23h");
    expect(own(game).tracks[0].value).toBe(0);
    game.advance("1h");
    expect(own(game).tracks[0].value).toBe(1);
  });

  test("days for which it was sold are not made up", () => {
    const game = wagon({ tracks: "Hunger:0:30:1" });
    game.do("sell", { ...pip, price: 1 });
    game.advance("10d");
    game.do("bring-back", pip);
    game.advance("1d");
    expect(own(game).tracks[0].value).toBeLessThanOrEqual(2);
  });
});

describe("rolls", () => {
  test.each([
    [{ roll: "d20+3", damage: "1d4" }, "10,2", "13 to hit, 2 damage"],
    [{ roll: "d20 + Handling", target: 12, damage: "1d4" }, "9", "a failure"],
    [{ roll: "2d6", test: "at-most", target: "Loyalty" }, "1,3", "a success"],
    [{ roll: "d12", test: "opposed", target: "d12 + Loyalty" }, "9,5", "a tie"],
    [{ roll: "Loyalty d6", test: "pool", target: 5 }, "5,6,1,4", "2 successes"],
    [{ damage: "1d4-3" }, "1", "0 damage"],
  ])("%j with %s is %s", (roll, dice, result) => {
    const game = wagon({ tracks: "Loyalty:4:6" });
    game.do("set-roll", { ...pip, name: "Try", ...roll });
    expect(told(game.do("make-roll", { ...pip, name: "Try" }, { dice, as: "Ilse" }))).toBe(`Pip rolls Try: ${result}.`);
  });

  test("the animal's figure comes before its handler's, unless the handler's is asked for", () => {
    const game = wagon({ figures: "Handling:10" });
    game.do("set-roll", { ...pip, name: "Both", roll: "d4 + Handling + handler's Handling" });
    expect(told(game.do("make-roll", { ...pip, name: "Both" }, { dice: "1" }))).toContain("13");
  });

  test.each([
    [{ roll: "d20 + Handlng" }, /^roll: Neither Pip nor Ilse has a number called "Handlng". Did you mean "Handling"/],
    [{ roll: "banana" }, /^roll: "banana" throws no dice/],
    [{ roll: "d20", target: "1d6" }, /^target: "1d6" has dice in it/],
    [{ roll: "d6+1", test: "pool", target: 4 }, /^roll: A pool is dice of one kind/],
    [{ roll: "d6", test: "opposed" }, /^target: Give the target/],
    [{ damage: "2d" }, /^damage: Cannot roll/],
    [{}, /^roll: Give the dice/],
  ])("%j is refused at its field", (roll, fault) =>
    expect(faultIn(wagon(), "set-roll", { ...pip, name: "Try", ...roll })).toMatch(fault),
  );

  test("the form gives the odds as it is filled in", () =>
    expect(
      wagon().query("form", { action: "set-roll", input: { ...pip, roll: "d20 + Handling", target: 13 } }).hint,
    ).toBe("d20 +2 Handling for 13 or more: 50%."));

  test("a player neither makes nor sees one that rests on a concealed track", () => {
    const game = wagon({ tracks: "Loyalty:4:6", rolls: "Obey:1d6:at-most:Loyalty, Bite:d20" });
    game.do("conceal", { ...pip, secret: "own-tracks" });
    expect(game.attempt(doing("make-roll", { ...pip, name: "Obey" }), { as: "Ilse" }).status).not.toBe("done");
    game.do("make-roll", { ...pip, name: "Obey" });
    game.do("make-roll", { ...pip, name: "Bite" }, { as: "Ilse" });
    expect(JSON.stringify(game.query("journal", {}, "Ilse"))).not.toContain("4 or less");
  });
});

describe("upkeep", () => {
  test("a cost is charged each midnight, and a supply comes from the stores", () => {
    const game = wagon({ upkeep: "Scraps:0.25" });
    expect(faultIn(game, "set-upkeep", { ...pip, name: "Oats", amount: 2 })).toMatch(/^amount: The stores hold only/);
    game.do("rule", { name: "food-ration", value: 1 });
    game.do("set-upkeep", { ...pip, name: "Food", amount: 2 });
    game.do("buy-supplies", { supply: "food", quantity: 10 });
    game.advance("4d");
    expect([game.query("overview").purse, game.world().stock("food")!.valueOf()]).toEqual([-11, 2]);
  });
});

describe("templates", () => {
  test("new animals of its kind start from one, each with a copy of its own", () => {
    const game = wagon({ hp: 4, figures: "AC:13", tracks: "Loyalty:2:6" });
    game.do("save-template", pip);
    game.do("add-animal", { kind: "ferret", count: 2, figures: "Speed:Quick" });
    game.do("move-track", { animal: "ferret 1", track: "Loyalty" });
    game.do("house-template", { name: "Ferret", hp: 9 });
    expect(own(game, "ferret 2")).toMatchObject({
      hp: 4,
      figures: [{ name: "AC" }, { name: "Speed" }],
      tracks: [{ value: 2 }],
    });
  });

  test("applied to an animal, it keeps where its tracks stand", () => {
    const game = wagon({ tracks: "Loyalty:5:6" });
    game.do("house-template", { name: "Stoat", hp: 3, tracks: "Loyalty:0:6, Hunger:0:3" });
    game.do("apply-template", { ...pip, template: "Stoat" });
    expect(own(game)).toMatchObject({ hp: 3, tracks: [{ value: 5 }, { name: "Hunger" }] });
  });

  test("a bad roll in one is refused at its list", () =>
    expect(faultIn(wagon(), "house-template", { name: "Stoat", rolls: "Bite:sharp" })).toMatch(/^rolls: Bite: /));

  test("striking one lapses what was made from it", () => {
    const game = wagon();
    game.do("house-template", { name: "Stoat", hp: 3 });
    game.do("add-animal", { template: "Stoat" });
    expect(game.submit({ type: "fix", entry: 3, strike: true }).lapsed).toHaveLength(1);
  });
});
