import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import type { ModuleListing } from "../../src/campaign/contract/ruleset.ts";
import { MODULES, RULESET_IDS } from "../../src/rulesets/list.ts";
import { Game } from "../support/game.ts";
import { fifth, loadRuleset, osr, valenor } from "../support/rulesets.ts";

const idsOf = (game: Game) => game.world().ruleset.modules.map(({ id }) => id);
const switching = (game: Game, input: object) => game.attempt({ type: "do", action: "use-rules", input: { ...input } });

function withWolf(ruleset = fifth) {
  const game = new Game(ruleset);
  game.do("add-handler", { name: "Mira" });
  game.do("add-animal", { creature: "Wolf", name: "Ash" });
  return game;
}

describe("which modules stand together", () => {
  test.each(RULESET_IDS)("aging and journeys join %s", async (id) => {
    const { modules } = await loadRuleset(id, ["aging", "journeys"]);
    expect(modules.map((one) => one.id)).toEqual(expect.arrayContaining(["aging", "journeys"]));
  });

  test("one way of training joins 5e, and a second is refused by name", async () => {
    await expect(loadRuleset("5e", ["strife", "ninja"])).rejects.toThrow(/ninja.*strife/);
    await expect(loadRuleset("osr", ["valenor"])).rejects.toThrow(/one way of training/);
  });

  test("a name may be in any letter case, and a near miss is pointed out", async () => {
    expect((await loadRuleset("5e", ["Aging"])).mix).toMatchObject({ aging: true });
    await expect(loadRuleset("5e", ["ageing"])).rejects.toThrow(/Did you mean "aging"/);
  });

  test("the order in which they are named does not matter", async () => {
    const [one, other] = [await loadRuleset("5e", ["aging", "ninja"]), await loadRuleset("5e", ["ninja", "aging"])];
    expect(one.modules).toEqual(other.modules);
  });

  test("each is listed after those that it needs", () => {
    const ids = Object.keys(MODULES);
    for (const [id, listing] of Object.entries(MODULES))
      for (const need of "needs" in listing ? listing.needs : [])
        expect(ids.indexOf(need)).toBeLessThan(ids.indexOf(id));
  });
});

describe("switching rules in a campaign under way", () => {
  test("those who are already there play by them from then on", () => {
    const game = withWolf();
    expect(game.attempt({ type: "do", action: "tame", input: { animal: "Ash" } }).status).toBe("invalid");
    game.do("use-rules", { add: ["valenor"] });
    game.do("tame", { animal: "Ash", handler: "Mira" });
    expect(game.reopened().sheet("Ash").status).toBe("taming");
  });

  test("it is undone like anything else", () => {
    const game = withWolf();
    const before = game.standing();
    game.do("use-rules", { add: ["strife", "aging"] });
    game.undo();
    expect(idsOf(game)).toEqual(["animal", "fifth-edition", "gear"]);
    expect(game.standing()).toEqual(before);
  });

  test("rules with work under way cannot be switched off", () => {
    const game = withWolf();
    game.do("use-rules", { add: ["valenor"] });
    game.do("tame", { animal: "Ash", handler: "Mira" });
    expect(switching(game, { remove: ["valenor"] })).toMatchObject({ message: expect.stringContaining("Ash") });
  });

  test("what a module kept is there when it is switched on again, and newcomers get their part", () => {
    const game = withWolf();
    game.do("use-rules", { add: ["valenor"] });
    game.do("set-handler", { handler: "Mira", bonus: 7 });
    game.do("use-rules", { remove: ["valenor"] });
    game.do("add-animal", { creature: "Wolf", name: "Elm" });
    game.do("use-rules", { add: ["valenor"] });
    expect(game.query("form", { action: "set-handler", input: { handler: "Mira" } }).values).toMatchObject({
      bonus: 7,
    });
    expect(game.do("tame", { animal: "Elm", handler: "Mira" }).status).toBe("done");
  });

  test("changing the way of training tames nothing", () => {
    const game = withWolf();
    game.do("use-rules", { add: ["valenor"] });
    game.do("tame", { animal: "Ash", handler: "Mira" });
    game.do("abandon", { animal: "Ash" });
    game.do("use-rules", { remove: ["valenor"], add: ["strife"] });
    expect(game.sheet("Ash").status).toBe("wild");
  });

  test("Ninja's odds are refused for a pet that is down or has left", () => {
    const game = withWolf();
    game.do("transfer", { animal: "Ash", to: "Mira" });
    game.do("use-rules", { add: ["ninja"] });
    const odds = () => ask(game.world(), "odds", "train", { animal: "Ash", obedience: 4 });
    game.do("hurt", { animal: "Ash", points: 11 });
    expect(odds).toThrow(/is down/);
    game.do("heal", { animal: "Ash" });
    game.do("sell", { animal: "Ash", price: 1 });
    expect(odds).toThrow(/has left/);
  });

  test("a preview does not take a card's leaving the Table for a loss of hit points", () => {
    const game = withWolf(valenor);
    game.do("set-handler", { handler: "Mira", bonus: 7 });
    game.do("tame", { animal: "Ash", handler: "Mira" });
    game.advance("14d", { dice: "10,9" });
    const { changes } = game.submit({ type: "fix", entry: 5, input: { span: "9d" } }, { preview: true });
    expect(changes!.filter(({ label }) => label.includes("Hit points"))).toEqual([]);
  });

  test("striking the switch says in plain words why later actions lapse", () => {
    const game = withWolf();
    game.do("use-rules", { add: ["valenor"] });
    game.do("tame", { animal: "Ash", handler: "Mira" });
    game.submit({ type: "fix", entry: 3, strike: true });
    expect(game.campaign.steps.at(-1)!.lapsed).toBe(
      "At that point the campaign does not play by Valenor's taming and tricks.",
    );
  });

  test("striking the switch names the rules as the switch does, and lists none of their settings", () => {
    const game = withWolf();
    game.do("use-rules", { add: ["valenor", "aging"] });
    const { changes = [] } = game.submit({ type: "fix", entry: 3, strike: true }, { preview: true });
    expect(changes.filter(({ about }) => about === "Campaign")).toEqual([
      { about: "Campaign", label: "Valenor's taming and tricks", before: "on", after: "off" },
      { about: "Campaign", label: "Aging", before: "on", after: "off" },
    ]);
    expect(changes).toContainEqual(expect.objectContaining({ about: "Mira", before: "+0", after: "does not apply" }));
    expect(changes.filter(({ before, after }) => !after || before === "none")).toEqual([]);
  });

  test("a ruleset's own modules stay on", () => {
    expect(switching(new Game(osr), { remove: ["aging"] }).status).toBe("invalid");
    expect(switching(new Game(valenor), { remove: ["valenor"] }).status).toBe("invalid");
  });

  test("a player cannot even ask for it", () => {
    const game = withWolf();
    expect(JSON.stringify(game.query("actions", {}, "Mira"))).not.toContain("use-rules");
    expect(JSON.stringify(game.query("actions"))).toContain("use-rules");
  });
});

test.each(Object.entries<ModuleListing>(MODULES))(
  "the listing of %s names the exports that it has",
  async (_, listing) => {
    const { formats } = await listing.load();
    expect(listing.exports ?? []).toEqual(Object.keys(formats?.writers ?? {}));
  },
);
