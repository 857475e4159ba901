import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game, plain } from "../support/game.ts";
import { loadRuleset, osr } from "../support/rulesets.ts";

const GAMES = [
  { ruleset: await loadRuleset("5e", ["journeys"]), mule: { creature: "mule" }, other: { creature: "mammoth" } },
  { ruleset: osr, mule: { breed: "mule", hp: 14 }, other: { breed: "donkey", hp: 14 } },
];

describe.each(GAMES)("a hidden animal on a journey under $ruleset.id", ({ ruleset, mule, other }) => {
  function party(withHidden: boolean) {
    const game = new Game(ruleset);
    game.do("add-handler", { name: "Mira" });
    game.do("add-animal", { name: "Burdock", owner: "party", ...mule });
    if (withHidden) game.do("add-animal", { name: "Shadow", owner: "party", hidden: true, ...other });
    else game.do("note", { text: "Keeps the entries in step." });
    game.do("plan-journey", { days: 4, cargo: 6 });
    return game;
  }

  /** The purse is common knowledge, so it is left out. */
  function seen(game: Game) {
    const { stores, journey, decisions } = game.query("overview", {}, "Mira");
    const pages = game.query("overview").pages.filter(({ id }) => id !== "market");
    return plain({
      overview: [stores, journey, decisions],
      pages: pages.map(({ id }) => game.query("page", { id }, "Mira")),
      sheets: ["Mira", "Burdock"].map((name) => game.sheet(name, "Mira").cards),
      told: game.query("journal", {}, "Mira").entries.flatMap(({ events }) => events.map(({ text }) => text)),
    });
  }

  test("changes no store, load, pace or word that a player gets", () => {
    const [alone, shadowed] = [party(false), party(true)];
    for (const command of [doing("set-out"), doing("travel"), doing("watch"), doing("travel")]) {
      expect(seen(shadowed)).toEqual(seen(alone));
      for (const game of [alone, shadowed]) game.submit(command);
    }
    expect(seen(shadowed)).toEqual(seen(alone));
  });

  test("goes along, and has its food bought apart from the stores", () => {
    const game = party(true);
    for (const action of ["set-out", "travel"]) game.do(action);
    const lines = game.query("ledger").lines.filter(({ animal, supply }) => animal === "Shadow" && supply);
    expect([game.sheet("Shadow").place, ...new Set(lines.map(({ source }) => source))]).toEqual([undefined, "bought"]);
  });

  test("leaves the loads that a player is shown true", () => {
    const game = party(true);
    game.do("set-out");
    const moving = (as?: string) => JSON.stringify(game.query("page", { id: "journey" }, as)).match(/"filled":[\d.]+/g);
    expect(moving("Mira")).toEqual(moving());
  });

  test("cannot be named to carry goods or a rider", () => {
    for (const plan of [{ carriers: "Shadow" }, { riders: "Mira:Shadow" }])
      expect(() => party(true).do("plan-journey", plan)).toThrow("Reveal it first");
  });
});

test("a player is given the true speeds of a carrier that shares the road with a hidden one", () => {
  const game = new Game(osr);
  game.do("add-handler", { name: "Mira" });
  for (const name of ["Burdock", "Shadow"]) game.do("add-animal", { name, breed: "mule", hidden: name === "Shadow" });
  game.do("plan-journey", { days: 2, cargo: 20 });
  game.do("set-out");
  const row = (as?: string) =>
    JSON.stringify(game.query("page", { id: "calibration" }, as)).match(/\["Burdock"[^\]]*/)![0];
  expect(row("Mira")).toBe(row());
});

test("a faster pace says how much faster", () => {
  expect(JSON.stringify(new Game(osr).query("page", { id: "calibration" }))).toContain("Forced march (+2 mph)");
});
