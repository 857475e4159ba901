import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { adoption } from "../../src/campaign/contract/question.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";

const ruleset = await loadRuleset("handle-animal");
const rex = { animal: "Rex" };

/** Rowan (+5) and his dog Rex (Intelligence 2, 10 hit points). */
function lodge(dog: Record<string, unknown> = {}, rowan: Record<string, unknown> = {}) {
  const game = new Game(ruleset);
  game.do("add-handler", { name: "Rowan", bonus: 5, ...rowan });
  game.do("add-animal", { name: "Rex", kind: "Dog", int: 2, hp: 10, owner: "Rowan", ...dog });
  return game;
}

const own = (game: Game, name = "Rex") => game.record(name).handleAnimal;
const busy = (game: Game) => game.record("Rex").projects.length > 0;
const outcome = (game: Game, action: string, input: object, die: number) =>
  game.do(action, { ...rex, ...input }, { dice: [die] }).events[0]!.badge;

describe("commands", () => {
  test.each([
    ["command", {}, {}, 5],
    ["push", {}, {}, 20],
    ["command", {}, { wounded: true }, 7],
    ["command", { notAnimal: true }, {}, 10],
    ["push", { companion: true }, {}, 16],
  ])("a %s for %j, %j, needs a die of %i", (action, dog, input, least) => {
    const game = lodge({ tricks: "Come", ...dog });
    const results = [least, least - 1].map((die) => outcome(game, action, { trick: "Come", ...input }, die));
    expect(results).toEqual(["obeys", "refuses"]);
  });

  test("lost hit points count as hurt", () => {
    const game = lodge({ tricks: "Come" });
    game.do("hurt", { ...rex, points: 1 });
    expect(ask(game.world(), "odds", "command", rex).outcomes!.obeys).toBeCloseTo(0.7, 12);
    expect(outcome(game, "command", { trick: "Come" }, 6)).toBe("refuses");
  });

  test("a companion's +4 is its owner's alone", () => {
    const game = lodge({ tricks: "Come", companion: true });
    game.do("add-handler", { name: "Odo", bonus: 5 });
    expect(outcome(game, "command", { trick: "Come", handler: "Odo" }, 4)).toBe("refuses");
  });

  test("a trick that it does not know takes a push, and one that it cannot do is refused", () => {
    expect(() => lodge().do("command", { ...rex, trick: "Come" })).toThrow(/does not know Come.*push/);
    expect(() => lodge().do("push", { ...rex, trick: "Track" })).toThrow(/needs scent/);
  });

  test("with no ranks, a handler handles domestic animals and their own companion, and teaches none", () => {
    const untrained = (dog: object) => lodge({ tricks: "Come", ...dog }, { untrained: true });
    for (const dog of [{}, { wild: true, companion: true }]) untrained(dog).do("command", { ...rex, trick: "Come" });
    expect(() => untrained({ wild: true }).do("push", rex)).toThrow(/only domestic/);
    expect(() => untrained({}).do("train", { ...rex, trick: "Stay" })).toThrow(/no ranks/);
  });
});

describe("teaching", () => {
  test.each([
    [{ trick: "come" }, 15, 4, 7, 1],
    [{ trick: "guard" }, 20, 4, 7, 1],
    [{ trick: "attack anything" }, 20, 4, 7, 2],
    [{ purpose: "combat-riding" }, 20, 21, 42, 6],
    [{ purpose: "fighting" }, 20, 11, 21, 3],
    [{ purpose: "guarding" }, 20, 14, 28, 4],
    [{ purpose: "heavy-labor" }, 15, 7, 14, 2],
    [{ purpose: "hunting" }, 20, 21, 42, 6],
    [{ purpose: "performance" }, 15, 18, 35, 5],
    [{ purpose: "riding" }, 15, 11, 21, 3],
  ])("%j is DC %i on day %i, ends on day %i, and fills %i slots", (subject, dc, half, days, slots) => {
    const [passing, failing] = [lodge({ scent: true }), lodge({ scent: true })];
    for (const game of [passing, failing]) {
      game.do("train", { ...rex, ...subject });
      game.advance(`${half - 1}d`, { dice: [] });
      game.advance("1d", { dice: [game === passing ? dc - 5 : dc - 6] });
    }
    expect(busy(failing)).toBe(false);
    passing.advance(`${days - half - 1}d`, { dice: [] });
    expect(own(passing).tricks).toEqual([]);
    passing.advance("1d", { dice: [] });
    expect(own(passing).tricks).toHaveLength(slots);
  });

  test.each([
    [{ int: 1, tricks: "Come, Stay, Heel" }, { trick: "Down" }, /hold 3 tricks/],
    [{ int: 1, tricks: "Come, Stay" }, { trick: "Attack anything" }, /make 4/],
    [{ int: 9, purpose: "Combat riding" }, { trick: "Stay" }, /hold 6 tricks/],
    [{ int: 0 }, { trick: "Stay" }, /hold 0 tricks/],
    [{}, { purpose: "Hunting" }, /Track needs scent/],
    [{ purpose: "Heavy labor" }, { purpose: "Riding" }, /already has a purpose/],
    [{ tricks: "Come" }, { trick: "Come" }, /already knows/],
    [{}, {}, /either a trick or a purpose/],
  ])("for %j, %j is refused", (dog, subject, reason) =>
    expect(() => lodge(dog).do("train", { ...rex, ...subject })).toThrow(reason),
  );

  test("an Intelligence that is not known is asked for, once", () => {
    const game = lodge({ int: undefined });
    expect(() => game.do("train", { ...rex, trick: "Come" })).toThrow(/need Rex's Int/);
    game.do("train", { ...rex, trick: "Come", int: 1 });
    expect(own(game).int).toBe(1);
  });

  test("combat riding takes three weeks from riding, and replaces all its tricks", () => {
    const game = lodge({ purpose: "Riding", tricks: "Fetch" });
    game.do("train", { ...rex, purpose: "Combat riding" });
    game.advance("21d", { dice: "15" });
    expect(own(game)).toMatchObject({
      purpose: "Combat riding",
      tricks: ["Attack", "Come", "Defend", "Down", "Guard", "Heel"],
    });
  });

  test.each([
    ["pause", {}],
    ["hurt", { points: 10 }],
  ])("an interruption (%s) fails it, even after the check", (action, input) => {
    const game = lodge();
    game.do("train", { ...rex, trick: "Come" });
    game.advance("5d", { dice: "20" });
    game.do(action, { ...rex, ...input });
    expect([busy(game), own(game).tricks]).toEqual([false, []]);
  });

  test("told to try again, it starts afresh after a failure or a break", () => {
    const game = lodge();
    game.do("train", { ...rex, trick: "Come", again: true });
    game.advance("9d", { dice: "1,20" });
    game.do("pause", rex);
    game.advance("3d");
    game.do("resume", rex);
    game.advance("6d", { dice: "20" });
    expect(busy(game)).toBe(true);
    game.advance("1d");
    expect(own(game).tricks).toEqual(["Come"]);
  });

  test("each animal takes three hours, so a third waits its turn and loses nothing", () => {
    const game = lodge({ count: 3 });
    game.do("train", { ...rex, trick: "Come" });
    expect(game.sheet("Rex 3").badge).toBe("Queued");
    game.advance("14d", { dice: "20,20,20" });
    expect(own(game, "Rex 3").tricks).toEqual(["Come"]);
  });

  test("a companion's bonus trick takes no slot, time or check", () => {
    const game = lodge({ int: 1, tricks: "Come, Stay, Heel", companion: true });
    game.do("bonus-trick", { ...rex, trick: "Down" }, { dice: [], as: "Rowan" });
    expect(outcome(game, "command", { trick: "Down" }, 1)).toBe("obeys");
    expect(() => game.do("bonus-trick", { ...rex, trick: "Seek" })).toThrow(/0 bonus tricks left/);
  });

  test("a fifth-edition creature goes by its own Intelligence and nose", async () => {
    const game = new Game(await loadRuleset("5e", ["handle-animal"]));
    game.do("add-handler", { name: "Rowan" });
    game.do("add-animal", { name: "Rex", creature: "Wolf" });
    expect(game.do("train", { ...rex, purpose: "Hunting" }).status).toBe("done");
  });
});

describe("rearing", () => {
  const cub = { wild: true, owner: "nobody", figures: "Hit dice:2" };
  const rear = { ...rex, days: 10 };

  test("is DC 15 + its hit dice, and makes it domestic while it learns", () => {
    const game = lodge(cub);
    game.do("rear", rear);
    game.do("train", { ...rex, trick: "Come" });
    game.advance("10d", { dice: "10,12" });
    expect([own(game).wild, own(game).tricks, game.sheet("Rex").owner]).toEqual([false, ["Come"], "Rowan"]);
  });

  test.each<[string, (game: Game) => unknown]>([
    ["a failed check", (game) => game.advance("5d", { dice: "11" })],
    ["abandoning it", (game) => [game.advance("1d"), game.do("abandon", rex)]],
    ["a break", (game) => [game.advance("1d"), game.do("pause", rex)]],
  ])("has no second try after %s", (_, fail) => {
    const game = lodge(cub);
    game.do("rear", rear);
    fail(game);
    expect(() => game.do("rear", rear)).toThrow(/no second try/);
  });

  test("takes three of a kind at once", () => {
    const game = lodge({ ...cub, count: 4 });
    game.do("add-animal", { ...cub, name: "Tib", kind: "Cat" });
    game.do("rear", { ...rear, animal: "Rex 1" });
    expect(() => game.do("rear", { ...rear, animal: "Tib" })).toThrow(/one kind/);
    game.do("rear", { ...rear, animal: "Rex 2, Rex 3" });
    expect(() => game.do("rear", { ...rear, animal: "Rex 4" })).toThrow(/three at once/);
    game.advance("10d", { dice: "20,20,20" });
    expect(own(game, "Rex 3").wild).toBe(false);
  });
});

describe("odds and plans", () => {
  test("each failure costs half the time", () =>
    expect(ask(ruleset, "odds", "teach", { bonus: 5, trick: "come" }).values!.days!.mean).toBeCloseTo(
      7 + (4 * 9) / 11,
      9,
    ));

  test("a DC out of reach is never learned", () =>
    expect(ask(ruleset, "odds", "teach", { bonus: -1, trick: "guard" }).outcomes).toMatchObject({ never: 1 }));

  test.each([
    ["Come, Heel, Stay", /^Teaching Riding takes/],
    ["Come, Heel", /^Teaching Come and Heel takes/],
    ["Attack, Attack anything", /^Teaching Attack anything takes/],
  ])("the quickest way to %s", (want, summary) =>
    expect(ask(ruleset, "plan", "tricks", { bonus: 5, want }).summary).toMatch(summary),
  );

  test("more tricks than it can hold are refused", () =>
    expect(() => ask(ruleset, "plan", "tricks", { bonus: 5, int: 1, want: "Come, Heel, Stay, Down" })).toThrow(
      /hold 3/,
    ));

  test("an adopted plan runs back to back, trying again", () => {
    const game = lodge();
    game.submit(adoption(ask(game.world(), "plan", "tricks", { ...rex, want: "Come, Guard" })));
    game.advance("18d", { dice: "1,20,20" });
    expect(own(game).tricks).toEqual(["Come", "Guard"]);
  });

  const days = (game: Game, kind: "odds" | "plan", input: object) =>
    ask(game.world(), kind, kind === "odds" ? "teach" : "tricks", { ...rex, ...input }).values!.days!;

  test("a companion's bonus trick goes to the hardest that is wanted", () => {
    const game = lodge({ companion: true });
    const plan = ask(game.world(), "plan", "tricks", { ...rex, want: "Come, Guard" });
    expect(plan.values!.days!.mean).toBeCloseTo(7 + 4 / 3, 9);
    game.submit(adoption(plan));
    game.advance("7d", { dice: "20" });
    expect(own(game)).toMatchObject({ tricks: ["Come"], freeTricks: ["Guard"] });
  });

  test.each([
    ["Attack anything, Come", 2, 1, 7],
    ["Attack anything, Guard, Defend", 2, 2, 7],
    ["Come, Heel, Stay, Down", 1, 1, 21],
    ["Come", 1, 2, 0],
  ])("%s, with %i bonus tricks and Intelligence %i, takes %i days", (want, bonusTricks, int, expected) => {
    const plan = ask(ruleset, "plan", "tricks", { bonus: 20, companion: true, bonusTricks, int, want });
    expect(plan.values!.days!.mean).toBe(expected);
  });

  test("the odds of work under way go from where it stands", () => {
    const game = lodge();
    game.do("train", { ...rex, trick: "Come" });
    game.advance("1d");
    expect(days(game, "odds", { trick: "Come" }).mean).toBeCloseTo(6 + (4 * 9) / 11, 9);
    game.advance("4d", { dice: "20" });
    expect(days(game, "odds", { trick: "Come" }).distribution).toEqual({ 2: 1 });
  });

  describe("when the handler's day is full", () => {
    function kennel(bonus: number, ...lessons: object[]) {
      const game = lodge({}, { bonus });
      lessons.forEach((lesson, index) => {
        game.do("add-animal", { name: `Pup ${index}`, int: 2, owner: "Rowan" });
        game.do("train", { animal: `Pup ${index}`, ...lesson });
      });
      return game;
    }

    test("the plan counts the wait, as play does", () => {
      const game = kennel(20, { purpose: "Riding" }, { trick: "Come" }, { trick: "Heel" });
      game.advance("1d");
      const plan = ask(game.world(), "plan", "tricks", { ...rex, want: "Come", within: 19 });
      expect([plan.values!.days!.distribution, plan.outcomes!.ready]).toEqual([{ 20: 1 }, 0]);
      expect(plan.summary).toMatch(/wait of about 13 days/);
      game.submit(adoption(plan));
      game.advance("19d");
      expect(own(game).tricks).toEqual([]);
      game.advance("1d");
      expect(own(game).tricks).toEqual(["Come"]);
    });

    test("it ends with whichever other lesson ends first", () => {
      const game = kennel(5, { trick: "Come" }, { trick: "Heel" });
      const wait = 4 + 3 * 0.55 ** 2;
      expect(days(game, "odds", { trick: "Come" }).mean).toBeCloseTo(wait + 7 + (4 * 9) / 11, 6);
    });

    test("one that never ends gives no figure for it, and says so", () => {
      const game = kennel(-1, { trick: "Guard", again: true }, { trick: "Guard", again: true });
      expect(ask(game.world(), "odds", "teach", { ...rex, trick: "Come" }).summary).toMatch(/counted from its turn/);
    });
  });
});

describe("bonus tricks", () => {
  test("do not let Intelligence 1 take a purpose of four", () => {
    const game = lodge({ int: 1, companion: true });
    game.do("bonus-trick", { ...rex, trick: "Guard" });
    expect(() => game.do("train", { ...rex, purpose: "Guarding" })).toThrow(/can hold 3 tricks/);
  });

  test("end the lesson in the same trick", () => {
    const game = lodge({ companion: true });
    game.do("train", { ...rex, trick: "Come" });
    game.do("bonus-trick", { ...rex, trick: "Come" });
    expect(busy(game)).toBe(false);
  });
});

test("the module is at most 600 lines, and imports only the public kit", () => {
  const folder = new URL("../../src/modules/handle-animal/", import.meta.url);
  const source = readdirSync(folder)
    .map((name) => readFileSync(new URL(name, folder), "utf8"))
    .join("");
  expect(source.split("\n").length - 1).toBeLessThanOrEqual(600);
  expect(new Set(source.match(/(?<= from ")(?!\.\/)[^"]+/g))).toEqual(new Set(["../../kit.ts"]));
});
