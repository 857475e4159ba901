import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { page, purse, refusal, stable, told, used } from "../osr/support.ts";
import type { Game } from "../support/game.ts";
import { journal, miles, road, setOut } from "./support.ts";

const ox = () => stable({ Ox: { breed: "draft-horse" } });

test("a routine of forced marches is on record, however many days are played at once", () => {
  const game = setOut(ox(), { days: 9, marches: 2, unaccompanied: true, storesOnly: true });
  game.advance("4d", { through: true });
  expect(journal(game, "Ox").filter((text) => /^Exhaustion rises/.test(text)).length).toBeGreaterThanOrEqual(4);
});

describe("grazing counts at the midnight by which it was done", () => {
  test("even if the journey then ends, and on that night alone", () => {
    const game = setOut(ox(), { days: 2, grazing: 2, storesOnly: true });
    for (const action of ["watch", "watch", "watch", "end-journey"]) game.do(action);
    game.advance("36h", { through: true });
    expect(purse(game)).toBe(-1 - 3);
  });

  test("and not if it is called off after midnight", () => {
    const game = ox();
    game.advance("20h");
    setOut(game, { days: 3, grazing: 2 }).do("watch");
    game.do("end-journey");
    expect(used(game, "fodder")).toBe(3);
  });
});

test.each([
  [24, 0],
  [12, 8],
  [30, 0],
])("a rest of %i Turns leaves %i miles of the Watch", (turns, left) => {
  const game = setOut(stable(), { days: 2 });
  game.do("rest", { turns });
  game.advance("4h");
  expect(miles(game)).toBe(left);
});

test("a goal behind the party is refused, and turning back is offered", () => {
  const game = setOut(stable(), { miles: 100 });
  game.advance("3d");
  expect(() => game.do("change-routine", { miles: 20 })).toThrow("turn back");
  expect(told(game, "turn-back")).toContain("48 miles");
});

test.each([
  ["buy-supplies", { supply: "fodder", quantity: 30 }],
  ["change-routine", { cargo: 40 }],
  ["change-routine", { cargo: 20, riders: "Mira:Burdock" }],
])("on the road, %s %j does not pass the limit", (action, input) => {
  const game = setOut(stable({ Burdock: { breed: "mule" } }), { days: 3 });
  expect(refusal(game, action, input)).toContain("the limit for Burdock is 30 stone");
});

describe("left to the defaults", () => {
  test("one person leads a rouncey, since riding it is slower", () => {
    const game = setOut(stable({ Dusk: { breed: "rouncey" } }), { days: 3 });
    game.do("watch");
    expect(miles(game)).toBe(16);
  });

  test("one who rides it anyway is warned, and can get down in one tap", () => {
    const game = setOut(stable({ Dusk: { breed: "rouncey" } }), { days: 3, riders: "Mira:Dusk" });
    expect(road(game).notices).toMatchObject([{ tone: "warn", remedy: { label: "Lead the mounts" } }]);
    game.submit(road(game).notices[0]!.remedy!.command);
    game.do("watch");
    expect(miles(game)).toBe(16);
  });

  test("a light rider rides", () => {
    const game = setOut(stable({ Gale: { breed: "jennet" } }, { weight: 6 }), { days: 3, grazing: 3 });
    expect(game.record("Gale").journeys.rider).toBeDefined();
  });

  test("there is no all-clear above overencumbered mules", () => {
    const game = stable({ Mule: { breed: "mule", count: 5 } });
    game.do("plan-journey", { days: 3, cargo: 120 });
    expect(new Set(road(game).notices.map(({ tone }) => tone))).toEqual(new Set(["warn"]));
  });
});

test("an animal left at the stables is named in the next plan and on setting out, and can be brought along", () => {
  const game = stable({ Dusk: { breed: "rouncey", owner: "Mira", place: "Stables" } });
  game.do("plan-journey", { days: 2 });
  expect(told(game.reopened(), "set-out")).toContain("Dusk is not with the party, and stays behind.");
  game.submit(road(game).notices.find(({ text }) => text.startsWith("Dusk is not with"))!.remedy!.command);
  expect(told(game, "set-out")).toContain("Dusk rejoins the party.");
});

test.each(["24h", "12h"])("exact provisions end with no question, setting out after %s", (wait) => {
  const game = stable({ Burdock: { breed: "mule" }, Bramble: { breed: "hound" } });
  game.advance(wait);
  setOut(game, { days: 4 });
  expect([game.advance("9d").stopped, game.questions()]).toEqual([undefined, []]);
});

describe("in a chase", () => {
  function mounted() {
    const game = stable({ Dusk: { breed: "rouncey" }, Bramble: { breed: "hound" } }, { hp: 30 });
    game.do("ride", { animal: "Dusk" });
    game.do("start-chase", {
      pursuer: "Mira",
      quarry: "Bramble",
      lead: 900,
      refuge: 900,
      pursuerGait: "run",
      quarryGait: "walk",
    });
    return game;
  }
  const lane = (game: Game, name: string) =>
    game
      .query("scene")
      .cards.flatMap(({ blocks }) => blocks.flatMap((block) => (block.type === "lanes" ? block.items : [])))
      .find((one) => one.name === name)!;
  const round = (game: Game, dice?: string) => told(game, "next-round", {}, dice);

  test("a rider goes at the mount's speed, in play and in the odds", () => {
    const game = mounted();
    round(game, "2,2");
    expect(lane(game, "Mira")).toMatchObject({ at: 140, note: expect.stringContaining("riding Dusk") });
    const working = (pursuer: string) =>
      (game.query("answers", { verb: "odds", question: "chase", inputs: [{ pursuer, quarry: "person" }] })[0] as any)
        .answer.outcomes;
    expect(working("Mira")).toEqual(working("Dusk"));
    expect(() => game.do("join-chase", { runner: "Dusk" })).toThrow("already in the chase");
  });

  test("a shy costs a round, and a thrown rider goes on on foot", () => {
    const game = mounted();
    const shied = [1, 2, 3, 4, 5, 6]
      .map((face) => `1,${face},20`)
      .find((dice) => {
        const outcome = game.reopened().attempt(doing("jump", { animal: "Dusk" }), { dice });
        return outcome.status === "done" && outcome.events.some(({ text }) => text.includes("falls off"));
      });
    expect(told(game, "jump", { animal: "Dusk" }, shied)).toContain("Mira loses 1 round of the chase.");
    expect(round(game, "")).toContain("Mira loses the round.");
    round(game, "2,2");
    expect(lane(game, "Mira").at).toBe(80);
  });

  test("a fall from a climb costs two", () => {
    expect(told(mounted(), "fall", { handler: "Mira", feet: 20 }, "20")).toContain("loses 2 rounds");
  });

  test("a rider whose mount dies goes on foot, and a pursuer who is felled lets the quarry go", () => {
    const game = mounted();
    game.do("record-death", { animal: "Dusk" });
    round(game, "2,2");
    expect(lane(game, "Mira").at).toBe(80);
    game.do("hurt", { handler: "Mira", points: 30 });
    expect(round(game, "")).toContain("Bramble gets away");
  });

  test("a quarry that dies ends it, and keeps its lane", () => {
    const game = mounted();
    expect(told(game, "record-death", { animal: "Bramble" })).toContain("Bramble is out of the chase.");
    expect([lane(game, "Bramble").note, JSON.stringify(game.query("scene"))]).toEqual([
      "Dead",
      expect.stringContaining("Over after"),
    ]);
  });
});

test("at market, Buy this one buys one, once, and its form warns of the debt", () => {
  const game = stable();
  game.do("browse", { breed: "mule", count: 1 }, { dice: "3,3,3,3" });
  const { command } = JSON.parse(page(game, "market")).cards[0].blocks[1].items[0].button;
  expect(game.query("form", command).hint).toContain("would be 180 sp in debt");
  expect(() => game.do(command.action, { ...command.input, count: 5 })).toThrow("no input called");
  game.submit(command);
  expect(() => game.submit(command)).toThrow("is for sale");
  expect(game.query("form", { action: "buy", input: { breed: "mule", hp: 12, count: 5 } }).hint).toContain(
    "900 sp in all",
  );
});
