import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { exportFrom } from "../../src/formats/export.ts";
import { exportsFor } from "../../src/formats/export-list.ts";
import { readCreatures } from "../../src/modules/fifth-edition/formats/read/read.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { Game } from "../support/game.ts";
import { loadRuleset, ninja, valenor } from "../support/rulesets.ts";
import { bring } from "./importing.ts";

const rowsOf = (text: string) => Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;

describe.each(RULESET_IDS)("in %s", (id) => {
  test("no secret changes a players' version, and the GM's has them", async () => {
    const game = Game.example(await loadRuleset(id));
    const { animals, handlers } = game.query("roster");
    const { name } = animals.find(({ hidden, gone }) => !hidden && !gone)!;
    const versions = (options: object) =>
      Promise.all(
        exportsFor(game.campaign.ruleset, true).map((format) =>
          exportFrom(game.campaign, format.id, { name, ...options }),
        ),
      );
    const asked = [{ audience: "players" }, { viewer: handlers[0]!.name, audience: "gm" }];
    const before = await Promise.all(asked.map(versions));
    game.do("set-gm-note", { animal: name, text: "Secretly a spy" });
    expect(await Promise.all(asked.map(versions))).toEqual(before);
    expect((await exportFrom(game.campaign, "markdown", { name })).text).toContain("Secretly a spy");
    await expect(exportFrom(game.campaign, "pack", { viewer: handlers[0]!.name })).rejects.toThrow("Only the GM");
  });

  test("the ledger's amounts add up to the purse", async () => {
    const game = Game.example(await loadRuleset(id));
    const rows = rowsOf((await exportFrom(game.campaign, "ledger")).text);
    expect(rows.reduce((sum, { amount }) => sum + Number(amount), 0)).toBeCloseTo(game.query("overview").purse, 6);
  });
});

test.each(["foundry", "statblock", "homebrewery", "markdown", "json"])(
  "each companion reads back from %s with its tricks' bonuses",
  async (format) => {
    const game = Game.example(valenor);
    for (const { name } of game.query("roster").animals) {
      const { source, senses, diet, ...figures } = game.world().figure(game.record(name), "statBlock")!.creature;
      const { text } = await exportFrom(game.campaign, format, { name });
      expect(readCreatures([{ name: "x", text }])).toMatchObject({ creatures: [{ ...figures, name }], problems: [] });
    }
  },
);

test("a Markdown sheet gives its attacks once, in the stat block", async () => {
  const game = new Game(valenor);
  game.do("add-animal", { name: "Ash", creature: "wolf" });
  expect((await exportFrom(game.campaign, "markdown", { name: "Ash" })).text.match(/Bite/g)).toHaveLength(1);
});

test("figures that the GM has concealed are in no players' version", async () => {
  const game = new Game(valenor);
  game.do("add-animal", { name: "Ash", creature: "Wolf", hp: 987 });
  game.do("conceal", { animal: "Ash", secret: "figures" });
  const asPlayers = (format: string) => exportFrom(game.campaign, format, { name: "Ash", audience: "players" });
  for (const format of ["foundry", "statblock", "homebrewery"])
    await expect(asPlayers(format)).rejects.toThrow("do not know");
  for (const format of ["markdown", "json", "roster", "recap"])
    expect((await asPlayers(format)).text).not.toMatch(/987|1\/4/);
  expect((await exportFrom(game.campaign, "json", { name: "Ash" })).text).toContain("987");
});

describe("a campaign with awkward names and a hidden animal", () => {
  const played = () => {
    const game = new Game(ninja);
    for (const name of ["=cmd()", "<b>*x* @everyone"]) game.do("add-animal", { name, species: "Dog", carePerDay: 4 });
    game.advance("3d");
    game.do("add-animal", { name: "Lurker", species: "Wolf", hidden: true });
    game.do("add-animal", { name: "Late", species: "Cat" });
    return game;
  };

  test("a recap is the players' unless asked, and keeps to its days", async () => {
    const { campaign } = played();
    expect((await exportFrom(campaign, "recap")).text).not.toContain("Lurker");
    expect((await exportFrom(campaign, "recap", { audience: "gm" })).text).toMatch(/Lurker.*GM only/);
    const { text } = await exportFrom(campaign, "recap", { from: 1, to: 3 });
    expect([text.includes("Late"), text.includes("cmd")]).toEqual([true, false]);
    await expect(exportFrom(campaign, "markdown", { name: "Lurker", audience: "players" })).rejects.toThrow(
      "no such animal",
    );
  });

  test("names stay text, and a roster reads back", async () => {
    const { campaign } = played();
    expect((await exportFrom(campaign, "recap")).text).toContain("\\<b\\>\\*x\\* @\u200beveryone");
    const sheet = await exportFrom(campaign, "markdown", { name: "<b>*x* @everyone" });
    expect(sheet.filename).toBe("b-x-everyone.md");
    expect(sheet.text).not.toMatch(/<b>|\*x\*/);
    const { text } = await exportFrom(campaign, "roster");
    expect(rowsOf(text)[0]!.name).toBe("'=cmd()");
    const copy = new Game(ninja);
    await bring(copy, text);
    expect(copy.query("roster").animals.map(({ name, hidden }) => [name, !!hidden])).toEqual([
      ["=cmd()", false],
      ["<b>*x* @everyone", false],
      ["Lurker", true],
      ["Late", false],
    ]);
  });

  test("a format of another ruleset, or a misspelt one, is refused with the choices", async () => {
    await expect(exportFrom(played().campaign, "foundry", { name: "Late" })).rejects.toThrow(
      /no export called "foundry".*recap/,
    );
    await expect(exportFrom(played().campaign, "ledgre")).rejects.toThrow('Did you mean "ledger"?');
  });
});

test("an animal's recap has all that its journal has, named in it or not", async () => {
  const game = Game.example(await loadRuleset("osr"));
  game.do("set-out", {}, { overrule: "" });
  expect((await exportFrom(game.campaign, "recap", { name: "Burdock" })).text).toContain("The party sets out");
});
