import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { otherGame } from "../aging/support.ts";
import { Game } from "../support/game.ts";
import { osr } from "../support/rulesets.ts";

const journey = (game: Game) => game.query("overview").journey as { miles: number } | undefined;
const page = (game: Game) => JSON.stringify(game.query("page", { id: "journey" }));
const pigeons = await otherGame();

/** A game that gives these figures, and charges nothing at home. */
const steppe = await otherGame(({ animal, handler }) => ({
  supplies: () => [
    { name: "hay", unit: "lb", price: 1, grazed: true },
    { name: "water", unit: "gallon", price: 0 },
  ],
  animal: {
    ...animal,
    upkeep: () => [{ fee: "Care", coins: 1 }],
    figures: {
      pace: () => 30,
      capacity: () => 100,
      rations: () => [
        { supply: "hay", amount: 6 },
        { supply: "water", amount: 2 },
      ],
    },
  },
  handler: { ...handler, figures: { pace: () => 18, weight: () => 70 } },
}));

function party(ruleset = steppe) {
  const game = new Game(ruleset);
  game.do("add-handler", { name: "Wren" });
  game.do("add-animal", { name: "Slate", instinct: 0, owner: "Wren" });
  game.do("use-rules", { add: "journeys" });
  return game;
}

function setOut(game: Game, plan?: object) {
  if (plan) game.do("plan-journey", { ...plan });
  game.do("set-out");
  return game;
}

describe("with no plan", () => {
  test("everyone sets out, and each day of travel goes at the pace of the slowest", () => {
    const game = party();
    expect(journey(game)).toBeUndefined();
    setOut(game).do("travel");
    game.do("travel");
    expect([journey(game)?.miles, game.query("overview").date]).toEqual([36, "Day 2"]);
    expect(game.do("end-journey").events.at(-1)!.text).toBe("The journey ends: 36 miles in 2 days.");
  });

  test("time that merely passes is spent in camp, and a day of travel begun at noon is a whole one", () => {
    const game = setOut(party());
    game.advance("40h", { through: true });
    expect(journey(game)?.miles).toBe(0);
    game.do("travel");
    expect([journey(game)?.miles, game.query("overview").date]).toEqual([18, "Day 2, 16:00"]);
  });

  test("under osr a day of travel is the routine's one march", () => {
    const game = new Game(osr);
    game.do("add-animal", { breed: "mule" });
    setOut(game).do("travel");
    expect([journey(game)?.miles, game.record("Mule").breeds.exhaustion]).toEqual([12, 0]);
  });
});

describe("by the game's own figures", () => {
  test("a rider goes at the mount's pace, and takes up its room", () => {
    const game = party();
    game.do("plan-journey", { days: 9, riders: "Wren:Slate" });
    expect(page(game)).toContain("Slate can take 30 lb of goods, so the hay runs out on Day 5, 4 days short.");
    setOut(game).do("travel");
    expect([journey(game)?.miles, game.questions()]).toEqual([30, []]);
  });

  test("on the road it eats its rations from the stores, less what it grazes, and fees go on", () => {
    const game = setOut(party(), { days: 3, grazing: 1 });
    expect(game.world().stock("hay")?.valueOf()).toBe(12);
    game.advance("5d", { through: true });
    expect([game.world().stock("hay")?.valueOf(), game.query("overview").purse]).toEqual([0, -12 - 5]);
  });

  test("water weighs 8 lb a gallon, and is carried only in dry country", () => {
    const carried = (dry: boolean) => page(setOut(party(), { days: 2, dry })).match(/(\d+) lb of cargo and stores/)![1];
    expect([carried(false), carried(true)]).toEqual(["12", "44"]);
  });

  test("a load past the limit is refused; overruled, it is carried", () => {
    const game = party();
    game.do("plan-journey", { days: 1, cargo: 150 });
    expect(game.attempt(doing("set-out"))).toMatchObject({
      reasons: ["The limit for Slate is 100 lb, and the cargo and stores weigh 150 lb."],
    });
    game.do("set-out", {}, { overrule: "A cart" });
    game.do("watch");
    expect(journey(game)?.miles).toBe(18);
  });

  test("a second march or a faster one is refused, since the game gives it no cost", () => {
    const game = party();
    for (const plan of [{ marches: 2 }, { pace: "forced" }])
      expect(game.attempt(doing("plan-journey", plan)).status).toBe("refused");
    setOut(game).do("watch");
    expect(game.attempt(doing("watch", { activity: "march" })).status).toBe("refused");
  });
});

describe("where the game gives no figure", () => {
  test("only those that the journey needs are asked for, once, with a suggestion", async () => {
    const game = setOut(party(await otherGame(({ animal }) => ({ animal: { ...animal, upkeep: undefined } }))));
    expect(game.questions()).toEqual([
      expect.stringContaining("For Slate: 24 miles a day and 1 lb of feed a day. For Wren: 24 miles a day."),
    ]);
    game.do("set-travel", { animal: "Slate", pace: 20 });
    game.do("watch");
    expect([journey(game)?.miles, game.questions()]).toEqual([20, []]);
    game.do("end-journey");
    expect(setOut(game).questions()).toEqual([]);
    game.do("end-journey");
    expect(setOut(game, { days: 1, cargo: 5 }).questions()).toEqual([expect.stringContaining("150 lb at most")]);
  });

  test("an animal that its game feeds at home eats the same on the road", () => {
    const game = setOut(party(pigeons), { days: 4 });
    expect(game.query("overview").stores.map(({ text, supply }) => `${text} of ${supply}`)).toEqual([
      "4 scoops of seed",
    ]);
  });
});

describe("who is on the road", () => {
  test("training waits while a journey parts the two, and goes on when it ends", () => {
    const game = party();
    game.do("train", { animal: "Slate" });
    setOut(game, { days: 2, unaccompanied: true });
    expect(game.sheet("Slate").badge).toBe("Waiting");
    game.advance("2d", { through: true, dice: "" });
    expect(game.sheet("Slate").badge).toBe("Training");
  });

  test("one who is met on the way joins the party, and one who is left on the way slows it no more", () => {
    const game = setOut(party(), { days: 5, unaccompanied: true });
    game.do("add-handler", { name: "Odo" });
    game.do("travel");
    game.do("move", { handler: "Odo", place: "Stables" });
    game.do("travel");
    expect(journey(game)?.miles).toBe(18 + 30);
  });
});

test("journeys are not switched off on the road, and a plan goes with them", () => {
  const game = setOut(party());
  expect(() => game.do("use-rules", { remove: "journeys" })).toThrow("End it first");
  game.do("end-journey");
  game.do("plan-journey", { days: 3 });
  game.do("use-rules", { remove: "journeys" });
  game.advance("2d", { through: true });
  game.do("use-rules", { add: "journeys" });
  expect(page(game)).toContain("No journey is planned");
});
