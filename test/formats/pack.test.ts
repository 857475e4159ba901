import { describe, expect, test } from "vitest";

import { places } from "../../src/campaign/contract/places.ts";
import { exportFrom } from "../../src/formats/export.ts";
import { rulesOfPack } from "../../src/formats/pack.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { Game, plain } from "../support/game.ts";
import { loadRuleset, ninja } from "../support/rulesets.ts";
import { bring } from "./importing.ts";

const rulesOf = ({ campaign: { state } }: Game) =>
  plain([state.campaign.get("rulings"), Object.fromEntries(state.house)]);

test.each(RULESET_IDS)("in %s, every ruling and table goes out and comes back the same", async (id) => {
  const ruleset = await loadRuleset(id);
  const source = new Game(ruleset);
  for (const [name, { spec }] of Object.entries(ruleset.rulings)) {
    const other = spec.options?.find(({ value }) => value !== spec.default)?.value;
    const value = spec.kind === "flag" ? !spec.default : spec.kind === "amount" ? "1/3" : (other ?? spec.max);
    if (value !== undefined) source.attempt({ type: "do", action: "rule", input: { name, value } });
  }
  for (const catalog of ruleset.catalogs) {
    for (const entry of [...catalog.builtIn.values()].slice(0, 40)) {
      const figures = Object.entries(entry).filter(([key]) => key in catalog.definition.fields);
      source.do(catalog.action.name, { ...Object.fromEntries(figures), name: `${entry.name}: 1e3 #2` });
    }
  }
  const { text } = await exportFrom(source.campaign, "pack");

  const copy = new Game(ruleset);
  const before = rulesOf(copy);
  expect((await bring(copy, text)).format).toBe("House rules");
  expect(rulesOf(copy)).toEqual(rulesOf(source));
  expect((await bring(copy, text)).summary).toMatch(/^Nothing to bring in/);
  copy.undo();
  expect(rulesOf(copy)).toEqual(before);
});

describe("a pack from a mix", () => {
  const packOf = async (game: Game) => (await exportFrom(game.campaign, "pack")).text;
  const mixed = async () => {
    const game = new Game(await loadRuleset("5e"));
    game.do("use-rules", { add: "valenor" });
    game.do("house-trick", { name: "Lurk" });
    game.do("rule", { name: "meat-price", value: 1 });
    return packOf(game);
  };

  test("goes into any campaign that has its modules, whatever its ruleset is called", async () => {
    for (const ruleset of [await loadRuleset("valenor"), await loadRuleset("5e", ["valenor"])])
      expect((await bring(new Game(ruleset), await mixed())).summary).toBe("1 ruling and 1 trick to bring in.");
  });

  test("switches on a module that it needs, in the one entry that Undo takes back", async () => {
    const game = new Game(await loadRuleset("5e"));
    const pack = await mixed();
    expect((await bring(game, pack)).summary).toBe("1 optional rule, 1 ruling and 1 trick to bring in.");
    expect(await packOf(game)).toBe(pack);
    game.undo();
    expect(game.query("overview").modules).not.toContain("valenor");
  });

  test("ties its rows to the one that switches on all its modules", async () => {
    const pack = (await mixed()).replace("modules: ", "modules: aging, ");
    const [first, ...rest] = (await bring(new Game(await loadRuleset("5e")), pack)).rows;
    expect(first?.name).toMatch(/ and Valenor/);
    expect(rest.map(({ needs }) => needs)).toEqual([first?.key, first?.key]);
  });

  test("brings nothing if that module is left out", async () => {
    const game = new Game(await loadRuleset("5e"));
    const { summary, problems } = await bring(game, await mixed(), { only: [1, 2] });
    expect([summary, ...problems]).toEqual([
      "Nothing to bring in; 1 left out.",
      expect.stringMatching(/needs Valenor/),
    ]);
    expect(game.query("overview").modules).not.toContain("valenor");
  });

  test("is refused where its modules cannot join", async () => {
    await expect(bring(new Game(await loadRuleset("5e", ["handle-animal"])), await mixed())).rejects.toThrow(
      /cannot|train/,
    );
    await expect(bring(new Game(ninja), await mixed())).rejects.toThrow(/for the 5e rules/);
  });

  test("says its rules, so that it can be previewed with no campaign", async () => {
    expect(rulesOfPack(await mixed())).toEqual({ ruleset: "5e", modules: ["fifth-edition", "valenor"] });
  });
});

describe("a pack written by hand", () => {
  const PACK = `ruleset: ninja
rulings:
  New owner: Carry over
places:
  - name: pasture
    fee: 0.1
skills:
  - name: Bow
    cost: 2
`;

  test("changes only the figures that it gives", async () => {
    const game = new Game(ninja);
    expect(Object.values((await bring(game, PACK)).standings)).toEqual(["changed", "changed", "new"]);
    expect(game.world().entry(places, "Pasture")).toMatchObject({ name: "Pasture", fee: "1/10", grazing: 3 });
    expect(game.world().rulings.newOwner).toBe("inherited");
  });

  test.each([
    ["ruleset: ninja", "ruleset: osr", /line 1: This pack is for the osr rules/],
    ["New owner", "new-onwer", /line 3: .*Did you mean "new-owner"/],
    ["Carry over", "always", /line 3: .*must be afresh or inherited/],
    ["places", "plces", /line 4: .*Did you mean "places"/],
    ["fee: 0.1", "fees: 0.1", /line 6: .*Did you mean "fee"/],
    ["fee: 0.1", "fee: 0.1\n    fee: 2", /Line 7 .*unique/],
    ["fee: 0.1", "fee: *missing", /line 5: .*alias/],
    ["cost: 2", "cost: -2", /line 9: Cost .* must be from 0/],
    ["cost: 2", "cost: !!js/function 'process.exit()'", /line 9: Cost .* must be a whole number/],
    ["    cost: 2\n", "", /line 8: Cost .* is needed/],
    ["cost: 2", "cost: 2\n  - name: bow\n    cost: 3", /line 10: "bow" is listed twice/],
    ["  - name: Bow\n    cost: 2", "  Bow: 2", /line 7: Begin each/],
  ])("with %j made %j, it names the line and changes nothing", async (good, bad, message) => {
    const game = new Game(ninja);
    await expect(bring(game, PACK.replace(good, bad))).rejects.toThrow(message);
    expect(game.campaign.entries).toEqual([]);
  });
});
