import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { seededRandom } from "../../src/dice/random.ts";
import { stable } from "../osr/support.ts";
import { Game } from "../support/game.ts";
import { loadRuleset } from "../support/rulesets.ts";
import { journal, miles, mules, road, setOut, stock, strip } from "./support.ts";

describe("a day's travel", () => {
  test.each([
    [{ pace: "slow" }, 18],
    [{}, 24],
    [{ pace: "fast" }, 30],
    [{ terrain: "forest" }, 12],
    [{ terrain: "mountains", pace: "fast" }, 15],
    [{ terrain: "swamp", weather: "storm" }, 6],
  ])("with %j covers %i miles, and the next day is ordinary again", (input, far) => {
    const game = setOut(mules());
    game.do("travel", input);
    game.do("travel");
    expect(miles(game)).toBe(far + 24);
  });

  test("goes by the GM's own terrain and weather", () => {
    const game = setOut(mules());
    game.do("house-terrain", { name: "Forest", pace: "3/4" });
    game.do("house-weather", { name: "Ashfall", pace: "1/3" });
    game.do("change-routine", { terrain: "forest", weather: "ashfall" });
    game.do("travel");
    expect(miles(game)).toBe(6);
  });

  test("under osr is that game's Watch, slowed alike, and has no fast pace", () => {
    const game = setOut(stable());
    game.do("travel", { terrain: "swamp" });
    expect([miles(game), game.attempt(doing("travel", { pace: "fast" })).status]).toEqual([8, "refused"]);
  });

  test("changes pace where one stretch of the way meets the next", () => {
    const game = setOut(mules(), { to: "the Keep", legs: "plains:12,forest:18,hills:12" });
    expect(strip(game)).toEqual(["Plains · 18 mi", "Forest · 12 mi", "Hills · 12 mi", "The Keep"]);
    game.advance("3d");
    expect(journal(game)).toContain("The party marches 18 miles of plains and forest, making 18 miles in all.");
  });
});

describe("hex by hex", () => {
  test("each takes its share of the march, and one that the day cannot hold is finished in the morning", () => {
    const game = setOut(mules());
    game.do("rule", { name: "distance-unit", value: "hexes" });
    const after = ["plains", "forest", "forest"].map((terrain) => game.do("travel", { hexes: 1, terrain }).date);
    expect(after).toEqual(["Day 0, 2:00", "Day 0, 6:00", "Day 1, 2:00"]);
    expect(game.query("overview").journey).toMatchObject({ miles: 18, hexes: 3 });
  });

  test("a day's travel after a hex covers only what is left of the march", () => {
    const game = setOut(mules());
    game.do("travel", { hexes: 1 });
    game.do("travel");
    expect([miles(game), game.query("overview").date]).toEqual([24, "Day 1"]);
  });

  test("under osr a Watch of hexes tires as one march", () => {
    const game = setOut(stable());
    for (let hex = 0; hex < 4; hex++) game.do("travel", { miles: 4 });
    expect([miles(game), game.record("Mira").breeds.exhaustion]).toEqual([16, 1]);
  });
});

describe("days without a march", () => {
  test("a camp eats a day's feed, and a day's grazing none", () => {
    const game = setOut(mules(5), { miles: 100 });
    game.do("camp");
    game.do("graze");
    expect([miles(game), stock(game, "feed"), strip(game).slice(0, 2)]).toEqual([0, 80, ["Camp", "Grazing"]]);
  });

  test("nothing is grazed in a desert, unless the GM says so", () => {
    const game = setOut(mules(5), { terrain: "desert", grazing: 2, storesOnly: true });
    game.do("travel");
    expect([stock(game, "feed"), game.attempt(doing("graze")).status]).toEqual([80, "refused"]);
    game.do("graze", {}, { overrule: "An oasis" });
    expect(stock(game, "feed")).toBe(80);
  });

  test("foragers roll the dice of the terrain that they are in, and people then eat", () => {
    const game = setOut(mules());
    game.do("travel", { terrain: "forest" });
    game.do("forage", {}, { dice: "6" });
    expect([miles(game), stock(game, "food")]).toEqual([12, 4]);
  });
});

test("people's food is bought with the rest, and each ration is in the ledger under its eater and its day", () => {
  const game = setOut(mules(0), { days: 3, feedPeople: true });
  game.advance("5d");
  const eaten = game.query("ledger").lines.filter(({ animal }) => animal);
  expect(
    eaten.map(({ animal, supply, quantity, day, days }) => [animal, supply, quantity, day, days].join()).sort(),
  ).toEqual(["Burdock,feed,-30,0,3", "Mira,food,-3,0,3", "Sloe,feed,-30,0,3"]);
});

test("turning back retraces the way, and the journey ends where it began", () => {
  const game = setOut(mules(), { from: "Highgate" });
  for (const terrain of ["plains", "swamp"]) game.do("travel", { terrain });
  expect(game.do("turn-back").events[0]!.text).toBe("The party turns back: 36 miles to Highgate.");
  expect(() => game.do("turn-back")).toThrow("already turned back");
  expect(strip(game).slice(2)).toEqual(["Swamp · 12 mi", "Plains · 24 mi", "Highgate"]);
  game.advance("2d");
  expect(journal(game).at(-1)).toBe("The journey to Highgate ends: 72 miles in 4 days.");
});

test("arriving names the place", () => {
  const game = setOut(mules());
  game.do("travel");
  expect(game.do("arrive", { at: "the Keep" }).events.at(-1)!.text).toBe(
    "The party arrives at the Keep: 24 miles in 1 day.",
  );
});

test("an animal's journal has its own miles and grazing, and none from while it was left behind", () => {
  const game = setOut(mules(), { days: 9, grazing: 1 });
  game.advance("1d");
  game.do("move", { animal: "Sloe", place: "Stables" });
  game.advance("2d");
  const told = (name: string) => journal(game, name).filter((text) => /marches|graze/.test(text));
  expect(told("Sloe")).toEqual([
    "The party marches 24 miles, making 24 miles in all.",
    "The animals graze for 1 Watch.",
  ]);
  expect(told("Burdock")).toHaveLength(6);
});

describe("the Journey page", () => {
  test("marks the first day without feed, and offers what mends it most", () => {
    const game = setOut(mules(4), { to: "the Keep", miles: 120, storesOnly: true });
    expect(strip(game).slice(3)).toEqual(["24 mi", "24 mi: No feed", "The Keep"]);
    const [{ text, remedy }] = road(game).notices as [ReturnType<typeof road>["notices"][number]];
    expect([text, remedy!.label]).toEqual([
      "As the stores stand, the feed runs out on Day 4, 1 day short.",
      "Graze 1 Watch a day",
    ]);
    game.submit(remedy!.command);
    expect(road(game).notices.map(({ tone }) => tone)).toEqual(["good"]);
  });

  test("says whose load slows the party, and balances it in one tap", () => {
    const game = stable({ Mule: { breed: "mule", count: 2 } });
    game.do("add-item", { animal: "Mule 1", item: "Salt", quantity: 10, weight: 1 });
    game.do("plan-journey", { days: 2, grazing: 3 });
    const [notice] = road(game).notices;
    expect(notice!.text).toBe("The load on Mule 1 holds the party to 8 miles a march, where it could make 12 miles.");
    game.submit(notice!.remedy!.command);
    expect(road(game).notices.map(({ tone }) => tone)).toEqual(["good"]);
  });

  test("gives a player the days and no buttons", () => {
    const game = setOut(mules(1), { miles: 60, storesOnly: true });
    expect(road(game, "Mira").days).toEqual(road(game).days);
    expect(JSON.stringify(road(game, "Mira"))).not.toContain("command");
  });
});

test("a long run of like days is one line, and comes to the same as its single days", () => {
  const game = setOut(stable({ Mule: { breed: "mule", count: 2 } }), {
    legs: "plains:500,forest:150",
    grazing: 3,
    weather: "rain",
  });
  const slowly = game.reopened();
  game.advance("80d");
  for (let day = 0; day < 80; day++) slowly.advance("1d");
  expect(game.standing()).toEqual(slowly.standing());
  expect(journal(game, "Mule 1")).toContain(
    "The party marches 477 miles of plains (rain) in 53 days, making 486 miles in all.",
  );
});

test("quiet days played at once equal the same days played Watch by Watch, and the plan foretells them", () => {
  const random = seededRandom("quiet days");
  const pick = <One>(...some: One[]) => some[random.face(some.length) - 1]!;
  for (let trial = 0; trial < 25; trial++) {
    const game = stable({
      Mule: { breed: "mule", count: pick(1, 3) },
      Gale: { breed: "jennet", hidden: pick(false, true) },
    });
    game.advance(`${pick(24, 7, 16, 20)}h`);
    const length = pick<object>({ days: 6 }, { legs: "plains:10,desert:16,forest:9" });
    game.do("plan-journey", {
      ...length,
      marches: pick(1, 2),
      grazing: pick(0, 1, 3),
      cargo: pick(0, 9),
      feedPeople: pick(true, false),
    });
    const foretold = strip(game).slice(0, -1);
    game.do("set-out");
    const slowly = game.reopened();
    const days = Math.min(5, foretold.length - 1);
    game.advance(`${days}d`, { through: true, seed: 1 });
    for (let hours = 0; hours < 24 * days; hours += 4) slowly.advance("4h", { through: true, seed: 1 });
    expect(game.standing()).toEqual(slowly.standing());
    const said = (one: typeof game) => journal(one).filter((text) => /marches|graze/.test(text));
    expect(said(game)).toEqual(said(slowly));
    if (!journal(game).join().includes("past the limit"))
      expect(strip(game).slice(0, days)).toEqual(foretold.slice(0, days).map((day) => day.split(":")[0]));
  }
});

describe("gear shared out on the road", () => {
  /** Burdock alone takes the stores, since Sloe is ridden. */
  function mixedTrain() {
    const game = mules(10);
    game.do("plan-journey", { days: 5, carriers: "Burdock", riders: "Mira:Sloe", storesOnly: true });
    return setOut(game);
  }

  test("leaves room for the stores on those who carry them", () => {
    const game = mixedTrain();
    game.do("add-animal", { name: "Teasel", creature: "mule", owner: "party" });
    game.do("add-item", { animal: "Teasel", item: "Silver", quantity: 400, weight: 1 });
    game.do("record-death", { animal: "Teasel" });
    game.do("share-gear", { animal: "Teasel" });
    expect(journal(game)).toContain("Burdock takes Silver × 190 from Teasel.");
  });

  test("is balanced with the stores counted, and only once", () => {
    const game = mixedTrain();
    game.do("add-item", { animal: "Burdock", item: "Silver", quantity: 200, weight: 1 });
    game.do("balance-loads");
    game.do("balance-loads");
    expect(journal(game)).toContain("Sloe takes Silver × 110 from Burdock.");
    expect(journal(game)).toContain("The loads are already as even as they can be.");
  });
});

describe("the journey screen", () => {
  const notices = (game: ReturnType<typeof mules>) => road(game).notices.map(({ text }) => text);

  test("says when the country or the weather slows the party", () => {
    const game = setOut(mules(), { miles: 12, terrain: "swamp", weather: "storm" });
    expect(notices(game)).toContain("In swamp and storm the party makes 6 miles a march, and in the open 24 miles.");
    game.do("change-routine", { terrain: "road", weather: "fair" });
    expect(notices(game).join()).not.toContain("a march");
  });

  test("says before setting out that the provisions mean debt", () => {
    const game = mules(0);
    game.do("plan-journey", { days: 5 });
    expect(notices(game)).toContain("The provisions cost 0.50 gp, and the purse holds 0 gp.");
    game.do("income", { amount: 1 });
    expect(notices(game)).toHaveLength(1);
  });

  test("names a day of several hexes for the country in which it was halfway", () => {
    const game = setOut(mules());
    game.do("travel", { miles: 18, terrain: "plains" });
    game.do("travel", { miles: 1, terrain: "forest" });
    expect(strip(game)).toEqual(["Plains · 19 mi"]);
  });
});

test("grazing saves feed in a game that has no rations of its own", async () => {
  const game = new Game(await loadRuleset("any", ["journeys"]));
  game.do("add-animal", { name: "Burdock", owner: "party" });
  game.do("buy-supplies", { supply: "feed", quantity: 10 });
  setOut(game).do("graze");
  expect(stock(game, "feed")).toBe(10);
});

describe("when the people's food runs short", () => {
  function hungry(terrain: string) {
    const game = mules();
    game.do("buy-supplies", { supply: "food", quantity: 1 });
    return setOut(game, { days: 5, terrain, storesOnly: true });
  }

  test.each([
    ["plains", "Forage for a day"],
    ["desert", "Stock up on food"],
  ])("the remedy in %s is %s", (terrain, label) => {
    expect(road(hungry(terrain)).notices.map(({ remedy }) => remedy?.label)).toContain(label);
  });

  test("the question closes with the journey, since nobody eats from the stores at home", () => {
    const game = hungry("plains");
    game.do("travel");
    expect(game.world().decision(undefined, "stores-food")).toBeDefined();
    game.do("arrive");
    expect(game.world().decision(undefined, "stores-food")).toBeUndefined();
  });
});
