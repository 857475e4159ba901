import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { exportFrom } from "../../src/formats/export.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { bring } from "../formats/importing.ts";
import { Game } from "../support/game.ts";
import { loadRuleset, valenor } from "../support/rulesets.ts";
import { any, faultIn, pip, told, wagon } from "./support.ts";

const TAMING = { name: "Taming", roll: "d6", target: 4, successes: 2, failures: 2, grants: "Tame" };
const start = { ...pip, clock: "Taming" };

function begun(clock: Record<string, unknown> = {}, figures: Record<string, unknown> = {}) {
  const game = wagon(figures);
  game.do("house-clock", { ...TAMING, ...clock });
  game.do("start-clock", start);
  return game;
}

const tally = (game: Game) => game.record("Pip").projects[0]?.data.tally;
const granted = (game: Game) => game.record("Pip").clocks.granted;

test("a clock set up like Valenor's taming gives Valenor's odds", async () => {
  const game = new Game(await loadRuleset("5e", ["custom", "clocks"]));
  game.do("add-handler", { name: "Mira", figures: "Handling:7" });
  game.do("add-animal", { name: "Ash", creature: "Dire wolf" });
  const roll = "d20 + Handling + (Int - 10) / 2 + (Cha - 10) / 2";
  game.do("house-clock", {
    name: "Taming",
    roll,
    target: "10 + CR",
    successes: "Hit dice",
    failures: 3,
    period: 5,
    cost: 2.48,
  });
  const ours = ask(game.world(), "odds", "clock", { animal: "Ash", clock: "Taming" });
  const theirs = ask(valenor, "odds", "tame", { creature: "Dire wolf", bonus: 7 });
  expect(ours.outcomes!.done).toBeCloseTo(theirs.outcomes!.tamed!, 12);
  for (const value of ["checks", "days"]) {
    expect(ours.values![value]!.mean).toBeCloseTo(theirs.values![value]!.mean, 9);
    for (const [at, chance] of Object.entries(theirs.values![value]!.distribution))
      expect(ours.values![value]!.distribution[+at]).toBeCloseTo(chance, 12);
  }
});

test("its odds are those of a race between successes and failures", () =>
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 20 }),
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 1, max: 9 }),
      (atLeast, successes, failures) => {
        const p = (21 - atLeast) / 20;
        const wins = (s: number, f: number): number =>
          s === 0 ? 1 : f === 0 ? 0 : p * wins(s - 1, f) + (1 - p) * wins(s, f - 1);
        const { outcomes } = ask(any, "odds", "clock", { roll: "d20", atLeast, successes, failures });
        expect(outcomes!.done).toBeCloseTo(wins(successes, failures), 12);
      },
    ),
    { numRuns: 30 },
  ));

test.each(RULESET_IDS.filter((id) => id !== "any"))("clocks and one's own figures join %s", async (id) => {
  const game = Game.example(await loadRuleset(id));
  game.do("use-rules", { add: "clocks, custom" });
  game.do("house-clock", { name: "Settling in", successes: 2 });
  const { name } = game.query("roster").animals[0]!;
  game.do("start-clock", { animal: name, clock: "Settling in", handler: game.query("roster").handlers[0]!.name });
  game.advance("2d", { through: true });
  expect(game.record(name).clocks.granted).toEqual(["Settling in"]);
});

describe("its roll", () => {
  test.each([
    [{}, "4", [1, 0]],
    [{ test: "at-most" }, "5", [0, 1]],
    [{ test: "opposed", target: "d6" }, "3,3", [0, 0]],
    [{ test: "opposed", target: "d6" }, "2,3", [0, 1]],
    [{ roll: "4d6", test: "pool", successes: 9 }, "4,5,6,1", [3, 0]],
    [{ roll: "2d6", test: "pool" }, "1,3", [0, 1]],
    [{ roll: undefined, target: undefined }, "", [1, 0]],
    [{ roll: "d6 + Handling" }, "2", [1, 0]],
  ])("%j with %s stands at %j", (clock, dice, [successes, failures]) => {
    const game = begun(clock);
    game.advance("1d", { dice });
    expect(tally(game)).toEqual({ successes, failures });
  });

  test("a corrected die changes how it ends", () => {
    const game = begun();
    game.advance("2d", { dice: "4,4" });
    game.submit({ type: "fix", entry: 5, faces: { 2: 1 } });
    expect([granted(game), tally(game)]).toEqual([[], { successes: 1, failures: 1 }]);
  });

  test("it waits while a figure is missing, and says which", () => {
    const game = begun({ roll: "d6 + Trust" }, { figures: "Trust:1" });
    game.do("set-figure", { ...pip, name: "Trust", remove: true });
    game.advance("3d", { dice: [] });
    expect(JSON.stringify(game.sheet("Pip"))).toContain("has a number called");
    game.do("set-figure", { ...pip, name: "Trust", value: 3 });
    game.advance("1d", { dice: "1" });
    expect(tally(game).successes).toBe(1);
  });
});

describe("its failures", () => {
  test.each([
    ["restart", "4,1,1", { successes: 0, failures: 0 }],
    ["setback", "4,4,1", { successes: 1, failures: 1 }],
    ["end", "4,1,1", undefined],
  ])("%s: after %s it stands at %j", (failing, dice, expected) => {
    const game = begun({ failing, successes: 3 });
    game.advance("3d", { dice });
    expect(tally(game)).toEqual(expected);
  });

  test("may bar that handler for good, and no other", () => {
    const game = begun({ failing: "bar" });
    game.advance("2d", { dice: "1,1" });
    expect(() => game.do("start-clock", start)).toThrow(/for good/);
    game.do("add-handler", { name: "Odo" });
    game.do("start-clock", { ...start, handler: "Odo" });
    expect(tally(game)).toEqual({ successes: 0, failures: 0 });
  });

  test("are not shed by abandoning it", () => {
    const game = begun();
    game.advance("2d", { dice: "4,1" });
    game.do("abandon", pip);
    game.do("start-clock", start);
    expect(tally(game)).toEqual({ successes: 0, failures: 1 });
  });
});

test.each([
  ["day", -12],
  ["check", -4],
  ["start", -2],
])("a cost by the %s comes to %i, as its odds said", (per, purse) => {
  const game = wagon();
  game.do("house-clock", { name: "Taming", successes: 2, period: 3, cost: 2, per });
  expect(ask(game.world(), "odds", "clock", start).values!.cost!.mean).toBe(-purse);
  game.do("start-clock", start);
  game.advance("20d");
  expect(game.query("overview").purse).toBe(purse);
});

test("it grants a word, a change of figures and an owner, once, and opens the next clock", () => {
  const game = begun(
    { keeps: true, changes: "Trust:9, Bite:2" },
    { owner: "nobody", tracks: "Trust:0:5", figures: "Bite:+1" },
  );
  game.do("house-clock", { name: "Fetch", needs: "tame" });
  expect(() => game.do("start-clock", { ...pip, clock: "Fetch" })).toThrow(/needs tame first/);
  expect(told(game.advance("2d", { dice: "6,6" }))).toMatch(/Taming is done for Pip: Tame.*Trust goes from 0 to 5/);
  expect([game.sheet("Pip").owner, game.record("Pip").custom.figures[0].value]).toEqual(["Ilse", "+3"]);
  expect(() => game.do("start-clock", start)).toThrow(/already done/);
  game.do("start-clock", { ...pip, clock: "Fetch" });
});

test("one that takes the handler's whole day makes the next wait its turn", () => {
  const game = begun({ hours: 8 });
  game.do("add-animal", { name: "Tuck", owner: "Ilse" });
  game.do("start-clock", { ...start, animal: "Tuck" });
  expect(game.sheet("Tuck").badge).toBe("Queued");
});

test("a player alone needs no handler", () => {
  const game = new Game(any);
  game.do("add-animal", { name: "Pip" });
  game.do("house-clock", TAMING);
  game.do("start-clock", start);
  game.advance("2d", { dice: "4,4" });
  expect(granted(game)).toEqual(["Tame"]);
});

test("one under way follows a change to its clock, and outlives its removal", () => {
  const game = begun({ successes: 5 });
  game.advance("1d", { dice: "6" });
  game.do("house-clock", { name: "Taming", successes: 2 });
  game.do("remove-house-rule", { kind: "clock", name: "Taming" });
  game.advance("1d", { dice: "6" });
  expect(granted(game)).toEqual(["Tame"]);
});

test("a secret one shows players neither its pips, its rolls nor its odds", () => {
  const game = begun({ secret: true });
  game.advance("1d", { dice: "6" });
  expect(JSON.stringify([game.sheet("Pip", "Ilse"), game.query("journal", {}, "Ilse")])).not.toMatch(
    /uccess|4 or more/,
  );
  expect(() => ask(game.world("Ilse"), "odds", "clock", pip)).toThrow(/secret/);
  game.do("reveal", { ...pip, secret: "clock" });
  expect(ask(game.world("Ilse"), "odds", "clock", pip).outcomes!.done).toBeCloseTo(0.75, 12);
});

describe("its form", () => {
  const hint = (game: Game, input: object) => game.query("form", { action: "house-clock", input }).hint;

  test("gives the odds as it is filled in, for someone who has the figures that it names", () => {
    const game = wagon();
    expect(hint(game, { roll: "d6", target: 4, successes: 2 })).toBe("It takes about 4 days.");
    expect(hint(game, { ...TAMING, roll: "d6 + Handling" })).toMatch(/^For Pip with Ilse: 92.6% to be done/);
    expect(hint(game, { ...TAMING, roll: "d6 + Charm" })).toMatch(/once an animal or its handler has Charm/);
    expect(hint(game, { ...TAMING, roll: "d6 +" })).toBeUndefined();
  });

  test.each([
    [{ roll: "2d6 +" }, /^roll: Cannot roll "2d6 \+"/],
    [{ target: 7, failures: undefined }, /^target: d6 for 7 or more can never succeed, so the clock would never end/],
    [{ target: 7 }, /^target: .* could only fail/],
    [{ target: 6, successes: 30, failing: "restart" }, /^successes: It would take over 100 years/],
    [{ target: undefined }, /^target: Give the target/],
    [{ successes: 0 }, /^successes: /],
    [{ successes: 51 }, /^successes: A clock needs at most 50/],
    [{ successes: "d6" }, /^successes: "d6" has dice/],
    [{ period: 0 }, /^period: /],
    [{ needs: "tame" }, /^needs: .* could never begin/],
  ])("refuses %j at its field", (clock, fault) =>
    expect(faultIn(wagon(), "house-clock", { ...TAMING, ...clock })).toMatch(fault),
  );

  test("one that is endless only for this animal is refused as it starts", () =>
    expect(() => begun({ target: "Wildness" }, { figures: "Wildness:9" })).toThrow(/can never succeed/));
});

test("it travels in a pack, where a bad one is named by its line", async () => {
  const source = begun({ roll: "d6 + Handling", changes: "Trust:1", cost: "1/3" }, { figures: "Trust:0" });
  const { text } = await exportFrom(source.campaign, "pack");
  const copy = new Game(await loadRuleset("ninja", ["clocks"]));
  await bring(copy, text);
  expect([...copy.campaign.state.house]).toEqual([...source.campaign.state.house]);
  await expect(bring(new Game(any), text.replace("d6 + Handling", "d6 + require('fs')"))).rejects.toThrow(
    /line \d+: Cannot roll/,
  );
});

test("a monthly clock goes by the calendar's months, in play and in its odds", () => {
  const game = wagon();
  game.do("set-calendar", { months: "Thaw:30,Frostfall:5,Bloom:20", year: 1204, month: "thaw", day: 2 });
  game.do("house-clock", { name: "Taming", successes: 2, unit: "months", cost: 1 });
  const odds = () => ask(game.world(), "odds", "clock", start).values!;
  expect(odds().days).toEqual({ mean: 35, distribution: { 35: 1 } });
  game.do("start-clock", start);
  game.advance("34d");
  expect([tally(game).successes, odds().cost!.mean]).toEqual([1, 1]);
  game.advance("1d");
  expect(granted(game)).toEqual(["Taming"]);
});

test("a clock's odds count the wait for its handler, who pays nothing meanwhile", () => {
  const game = begun({ roll: undefined, target: undefined, hours: 8, cost: 1 });
  game.do("add-animal", { name: "Tuck", owner: "Ilse" });
  const { days, cost } = ask(game.world(), "odds", "clock", { animal: "Tuck", clock: "Taming" }).values!;
  expect([days!.mean, cost!.mean]).toEqual([4, 2]);
});
