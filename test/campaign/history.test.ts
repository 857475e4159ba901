import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/basics/limits.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { checkRoom, toLine } from "../../src/campaign/journal/lines.ts";
import { createCampaign } from "../../src/index.ts";
import { Game } from "../support/game.ts";
import { osr, valenor } from "../support/rulesets.ts";
import { flights, HOME, LOST, Loft } from "./loft.ts";

const lastLine = ({ campaign }: Game) => toLine(campaign.entries.at(-1)!);
const fix = (game: Game, entry: number, change: object, options = {}) =>
  game.submit({ type: "fix", entry, ...change }, options);

describe("an entry stores what happened", () => {
  function herd() {
    const game = new Game(osr);
    game.do("income", { amount: 1_000_000 });
    game.do("add-animal", { name: "Mule", breed: "mule", hp: 14, count: 200 });
    game.do("buy-supplies", { supply: "fodder", quantity: 50_000 });
    for (let day = 0; day < 40; day++) game.advance("1d");
    return game;
  }

  test("a quiet day for a herd is a short line, and the ledger still has every animal's keep", () => {
    const game = herd();
    expect(lastLine(game).length).toBeLessThan(500);
    expect(game.query("ledger", { animal: "Mule 7" }).lines).toContainEqual(
      expect.objectContaining({ what: "Fodder", days: 40, quantity: -40, source: "stores" }),
    );
  });

  test.each([
    ["the opening purse", 1, { amount: 2_000_000 }],
    ["the opening stores", 3, { quantity: 60_000 }],
    ["an early advance's length", 5, { span: "3d" }],
  ])("a correction of %s is a short line", (_, entry, input) => {
    const game = herd();
    fix(game, entry, { input });
    expect(lastLine(game).length).toBeLessThan(900);
    expect(game.reopened().standing()).toEqual(game.standing());
    expect(game.query("ledger").total).toBe(game.query("overview").purse);
  });

  test("the warning of debt moves to the day on which the corrected purse runs out", () => {
    const loft = new Loft();
    loft.do("income", { amount: 0.25 });
    for (let day = 0; day < 5; day++) loft.advance("1d");
    const warned = () =>
      loft.query("journal").entries.flatMap(({ events }) => events.filter(({ kind }) => kind === "debt"));
    expect(warned()).toMatchObject([{ date: "Day 2" }]);
    fix(loft, 3, { input: { amount: 1 } });
    expect(warned()).toMatchObject([{ date: "Day 5" }]);
  });

  test("a campaign stops growing at its limit, where an entry can still be undone", () => {
    const [undo, step] = [{ type: "undo" }, { type: "step" }] as any[];
    expect(() => checkRoom(LIMITS.campaignBytes - 1_000, [step])).toThrow(/limit of 256 MB/);
    expect(() => checkRoom(LIMITS.campaignBytes - 1_000, [undo])).not.toThrow();
  });
});

test("two copies that each add a handler as the same entry give them different ids", async () => {
  const ids = new Set<string>();
  for (const _ of ["laptop", "phone"]) {
    const campaign = await createCampaign("ninja");
    await campaign.do("add-handler", { name: "Kenji" });
    ids.add(/"handlers","([^"]+)"/.exec(await campaign.text())![1]!);
  }
  expect(ids.size).toBe(2);
});

test("a seed rolls the same faces in two campaigns that are played alike", async () => {
  const play = async () => {
    const campaign = await createCampaign("osr");
    await campaign.do("add-animal", { breed: "destrier", count: 5 }, { seed: 7 });
    return (await campaign.view("journal")).entries[0]!.dice;
  };
  expect(await play()).toEqual(await play());
});

describe("when an advance's length changes", () => {
  /** Two courses, one after the other. The first takes entry 6's dice and the second entry 8's. */
  function courses() {
    const game = new Game(valenor);
    game.do("add-handler", { name: "Mira", bonus: 7 });
    game.do("add-animal", { name: "Biscuit", creature: "mastiff", pet: true, owner: "Mira" });
    game.do("add-animal", { name: "Ash", creature: "dire wolf" });
    game.advance("14d");
    game.do("train", { animal: "Biscuit", tricks: "stay" });
    game.advance("2d", { dice: "2,20" });
    game.do("train", { animal: "Biscuit", tricks: "fetch" });
    game.advance("1d", { dice: "19" });
    return game;
  }

  test.each(["15d", "13d", "16d", "340h"])("to %s, later courses keep their own dice", (span) => {
    const game = courses();
    expect(fix(game, 4, { input: { span } }, { ask: true }).lapsed).toEqual([]);
    const facesOf = (n: number) => game.query("journal").entries[n - 1]!.dice!.map(({ face }) => face);
    expect([facesOf(6), facesOf(8)]).toEqual([[2, 20], [19]]);
  });

  test("a course that needs one more roll does not take it from the next course", () => {
    const game = courses();
    game.undo();
    game.undo();
    fix(game, 6, { faces: { 2: 1 } });
    game.do("abandon", { animal: "Biscuit" });
    game.do("train", { animal: "Biscuit", tricks: "fetch" });
    game.advance("1d", { dice: "19" });
    expect(game.attempt({ type: "fix", entry: 6, input: { span: "3d" } }, { ask: true }).status).toBe("needs-die");
  });

  test("a project that runs across it keeps its dice in their order", () => {
    const loft = new Loft().training();
    loft.advance("1d", flights(LOST));
    loft.advance("2d", flights("1,2", HOME));
    fix(loft, 4, { input: { span: "2d" } }, { dice: "2,2" });
    expect(loft.faces()).toEqual([1, 1, 1, 2, 6, 6, 2, 2]);
  });
});

test("a queued course keeps its own dice when one ahead of it is struck", () => {
  const game = new Game(valenor);
  game.do("add-handler", { name: "Mira", bonus: 7 });
  game.do("add-animal", { name: "Ash", creature: "wolf", pet: true, owner: "Mira" });
  for (const tricks of ["stay", "fetch", "heel"])
    game.submit({ ...doing("train", { animal: "Ash", tricks }), queued: true });
  game.advance("10d", { dice: "20,19,1,18,17,2,16,15" });
  fix(game, 4, { strike: true }, { ask: true });
  expect(game.query("journal").entries[5]!.dice!.map(({ face }) => face)).toEqual([20, 19, 2, 16, 15]);
});

describe("a preview", () => {
  test("that has gone out of date is shown again, and not applied", () => {
    const loft = new Loft();
    const { asOf } = fix(loft, 2, { strike: true }, { preview: true });
    loft.do("sell", { animal: "Slate" });
    expect(fix(loft, 2, { strike: true }, { asOf })).toMatchObject({
      status: "preview",
      stale: true,
      lapsed: [{ entry: 3 }],
    });
    expect(loft.last).toBe(3);
  });

  test("of a new name lists that name alone", () => {
    const loft = new Loft().training();
    expect(fix(loft, 1, { input: { name: "Robin" } }, { preview: true }).changes).toMatchObject([{ label: "Name" }]);
  });

  function party() {
    const game = new Game(valenor);
    game.do("add-handler", { name: "Mira", level: 1 });
    game.do("add-handler", { name: "Tobin" });
    game.do("add-animal", { name: "Ash", creature: "wolf", pet: true, owner: "Mira", tricks: "attack", count: 70 });
    game.do("set-attitude", { animal: "Ash 1", handler: "Tobin", attitude: "hostile" });
    return game;
  }

  test("lists an attack bonus that a handler's level changes, for every animal", () => {
    const { changes } = fix(party(), 1, { input: { level: 17 } }, { preview: true });
    const bites = changes!.filter(({ label, after }) => /Bite/.test(label + after) && /\+8/.test(after!));
    expect(new Set(bites.map(({ about }) => about)).size).toBe(70);
  });

  test("lists an attitude", () => {
    const { changes } = fix(party(), 4, { strike: true }, { preview: true });
    expect(changes).toContainEqual(
      expect.objectContaining({ about: "Ash 1", before: expect.stringMatching(/hostile/i) }),
    );
  });
});

describe("inserting", () => {
  function sold() {
    const loft = new Loft();
    loft.advance("1d");
    loft.do("sell", { animal: "Slate" });
    loft.advance("1d");
    return loft;
  }

  test("an animal that has since been sold can be named, under today's name", () => {
    const loft = sold();
    loft.do("rename", { animal: "Slate", name: "Pewter" });
    for (const at of [{}, { day: 0 }, { day: 1 }, { before: 4 }])
      expect(loft.query("form", { action: "train", at }).fields.animal!.options).toMatchObject([{ value: "Pewter" }]);
  });

  test("a player's form never looks into the past", () => {
    const loft = sold();
    loft.do("conceal", { animal: "Slate", secret: "existence" });
    expect(JSON.stringify(loft.query("form", { action: "train", at: { day: 0 } }, "Wren"))).not.toContain("Slate");
  });

  test("an action can go before another on its day", () => {
    const loft = sold();
    const command = doing("set", { animal: "Slate", homing: true });
    loft.submit({ type: "insert", day: 1, before: 4, command });
    expect(loft.ledger().at(-1)).toBe("Day 1 Slate Sold 20");
    expect(loft.attempt({ type: "insert", day: 0, before: 4, command })).toMatchObject({ field: "before" });
  });
});
