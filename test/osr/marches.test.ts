import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { osr } from "../support/rulesets.ts";
import { figures, page, refusal, stable, told, used } from "./support.ts";

const progress = (game: Game) => (game.world().data as any).journeys.journey?.underWay;
const exhaustion = (game: Game, name: string) => game.record(name).breeds.exhaustion;

function setOut(game: Game, plan: Record<string, unknown>) {
  game.do("plan-journey", { days: 3, ...plan });
  game.do("set-out");
  return game;
}

describe("marching", () => {
  const firstWatch = (game: Game, plan = {}) => {
    setOut(game, plan).do("watch");
    return progress(game).miles;
  };

  test("people march at 4, 2 or 1 mph by their load", () =>
    expect([0, 3, 5].map((cargo) => firstWatch(stable({}, { cargo })))).toEqual([16, 8, 4]));

  test("a horse goes by its breed's row, with the largest figure for the lightest load", () => {
    const ridden = (weight: number) =>
      firstWatch(stable({ Gale: { breed: "jennet" } }, { weight }), { grazing: 3, riders: "Mira:Gale" });
    expect([6, 7, 13].map(ridden)).toEqual([32, 16, 8]);
  });

  test("the party goes at the pace of its slowest; dogs march as people do, and birds keep up", () => {
    const withHorse = (breed: string) =>
      firstWatch(stable({ Gale: { breed: "jennet" }, Other: { breed } }), { unaccompanied: true, grazing: 3 });
    expect(["mule", "hound", "falcon"].map(withHorse)).toEqual([12, 16, 32]);
  });

  test("a longer Watch takes people further", () => {
    const game = stable();
    game.do("rule", { name: "watch-hours", value: 6 });
    expect([firstWatch(game), game.query("overview").date]).toEqual([24, "Day 0, 6:00"]);
  });

  test("a march costs a stone; an animal's second is forced, and a person's third, at four", () => {
    const game = setOut(stable({ Gale: { breed: "jennet" } }), { marches: 3, grazing: 3, onFoot: true });
    const after = [1, 2, 3].map(() => game.do("watch") && [exhaustion(game, "Gale"), exhaustion(game, "Mira")]);
    expect(after).toEqual([
      [1, 1],
      [5, 2],
      [9, 6],
    ]);
  });

  test.each([
    ["forced", "two-an-hour", 24, 4],
    ["double", "two-an-hour", 32, 8],
    ["double", "one-a-turn", 32, 24],
  ])("a %s Watch (%s) covers %i miles for %i stone", (activity, value, miles, stone) => {
    const game = setOut(stable(), {});
    game.do("rule", { name: "double-time", value });
    game.do("watch", { activity });
    expect([progress(game).miles, exhaustion(game, "Mira")]).toEqual([miles, stone]);
  });

  test("a Watch of sleep clears two exhaustion, a rest none, and a rider gains none", () => {
    const game = setOut(stable({ Gale: { breed: "jennet" } }), { riders: "Mira:Gale" });
    for (const activity of ["forced", "rest", "sleep"]) game.do("watch", { activity });
    expect([exhaustion(game, "Gale"), exhaustion(game, "Mira")]).toEqual([2, 0]);
  });

  test("one who begins a march past the limit makes a Might save, or the Watch is lost", () => {
    const miles = (dice: string) => {
      const game = setOut(stable({ Burdock: { breed: "mule" } }), { cargo: 30, grazing: 3 });
      game.do("set", { animal: "Burdock", exhaustion: 1 });
      game.do("watch", {}, { dice });
      return progress(game).miles;
    };
    expect([miles("15"), miles("14")]).toEqual([4, 0]);
  });

  test("what a plan loads can be carried without a save", () => {
    const game = stable({ Burdock: { breed: "mule" } });
    game.do("plan-journey", { days: 40 });
    expect(page(game, "journey")).not.toContain("Might save");
    game.do("set-out");
    game.do("watch");
    expect([progress(game).miles, game.campaign.steps.flatMap(({ dice }) => dice)]).toEqual([4, []]);
  });

  test("the GM can change the routine and the miles covered on the way", () => {
    const game = setOut(stable(), { miles: 100 });
    game.do("change-routine", { marches: 2, covered: 70 });
    expect(game.advance("1d").events.at(-1)!.text).toBe("The journey ends: 100 miles in 1 day.");
  });

  test("the goal cannot be moved to behind the party", () => {
    const game = setOut(stable(), { miles: 100 });
    game.advance("3d");
    expect(() => game.do("change-routine", { miles: 20 })).toThrow("already covered 48 miles");
  });

  test("goods are shared so that the slowest carrier goes as fast as it can", () => {
    const game = stable({ Burdock: { breed: "mule" }, Gale: { breed: "jennet" } });
    expect(firstWatch(game, { unaccompanied: true, carriers: "all", cargo: 20, grazing: 3 })).toBe(12);
  });
});

describe("exhaustion in the journal", () => {
  const journal = (game: Game, about: string, as?: string) =>
    game
      .query("journal", { about }, as)
      .entries.flatMap(({ events = [] }: any) => events.map(({ text }: any) => text))
      .filter((text) => /exhaustion/i.test(text));
  const mules = (count: number) =>
    setOut(stable({ Mule: { breed: "mule", count } }), { days: 9, grazing: 3, unaccompanied: true });

  test("a forced march, and the sleep after it, are told of each animal", () => {
    const game = mules(2);
    game.do("watch", { activity: "forced" });
    game.advance("44h");
    expect(journal(game, "Mule 2")).toEqual(
      ["rises from 0 to 4", "falls from 4 to 2", "falls from 2 to 0"].map(
        (change) => `Exhaustion ${change} stone for Mule 1 and Mule 2.`,
      ),
    );
  });

  test("so is an ordinary march's stone, when the clock stops before it is slept off", () => {
    const game = mules(1);
    game.advance("5h");
    game.do("end-journey");
    game.advance("1d");
    expect(journal(game, "Mule")).toEqual([
      "Exhaustion rises from 0 to 1 stone for Mule.",
      "Exhaustion falls from 1 to 0 stone for Mule.",
    ]);
  });

  test("a herd's quiet day on the road is a short line", () => {
    const game = mules(200);
    game.advance("1d");
    game.advance("1d");
    game.do("travel");
    for (const entry of game.campaign.entries.slice(-2)) expect(JSON.stringify(entry).length).toBeLessThan(1_000);
  });

  test("a hidden animal's does not hide the others'", () => {
    const game = setOut(stable({ Dusk: { breed: "rouncey" }, Shadow: { breed: "mule", hidden: true } }), {});
    game.do("watch");
    expect(journal(game, "Dusk", "Mira")).toEqual(["Exhaustion rises from 0 to 1 stone for Dusk and Mira."]);
  });
});

describe("provisions", () => {
  test("the fodder's own weight slows the party, which speeds up as it is eaten", () => {
    const game = stable({ Ox: { breed: "draft-horse" } });
    game.do("plan-journey", { miles: 44, days: 4 });
    expect(page(game, "journey")).toContain("It will arrive 1 day late.");
    game.do("set-out");
    const days = game.advance("5d").events.filter(({ kind }) => kind === "march");
    expect(days.map(({ text }) => Number(text.match(/\d+/)))).toEqual([8, 8, 8, 12, 8]);
    expect([progress(game), game.world().stock("fodder")?.valueOf()]).toEqual([undefined, 0]);
  });

  test("water is carried only in dry country", () => {
    const drunk = (dry: boolean) => {
      const game = setOut(stable({ Burdock: { breed: "mule" } }), { dry });
      const carried = page(game, "journey").match(/([\d.]+) stone of cargo and stores/)![1];
      game.advance("3d");
      return [carried, used(game, "water")];
    };
    expect([drunk(false), drunk(true)]).toEqual([
      ["3", 0],
      ["15", 36],
    ]);
  });

  test("a Watch given to pasture by order covers a third of that day alone", () => {
    const game = setOut(stable({ Ox: { breed: "draft-horse" } }), {});
    game.do("watch", { activity: "pasture" });
    game.advance("2d", { through: true });
    expect(used(game, "fodder")).toBe(2 + 3);
  });

  test("a journey begun at noon is not thought short of food after each midnight", () => {
    const game = stable({ Dusk: { breed: "rouncey" } });
    game.advance("12h");
    setOut(game, {}).advance("14h");
    expect(page(game, "journey")).toContain("The stores will last");
    game.advance("58h", { through: true });
    expect([progress(game), used(game, "fodder"), game.record("Dusk").journeys.rider]).toEqual([
      undefined,
      6,
      undefined,
    ]);
  });

  test("a party that cannot lift its stores is refused, unless the GM overrules", () => {
    const game = stable({ Burdock: { breed: "mule" } });
    game.do("buy-supplies", { supply: "fodder", quantity: 60 });
    game.do("plan-journey", { days: 3 });
    expect(game.attempt(doing("set-out"))).toMatchObject({
      reasons: ["The limit for Burdock is 30 stone, and the cargo and stores weigh 60 stone."],
    });
    expect(game.attempt(doing("set-out"), { overrule: "A cart" }).status).toBe("done");
  });

  test("a month with a new master stops counting when the journey parts them", () => {
    const game = stable({ Dusk: { breed: "rouncey" }, Thunder: { breed: "destrier" } });
    game.do("master", { animal: "all" });
    setOut(game, { animals: "Dusk" }).advance("3d");
    expect(["Dusk", "Thunder"].map((name) => figures(game, name).masteringDays)).toEqual([27, 30]);
    game.advance("2d", { through: true });
    expect(["Dusk", "Thunder"].map((name) => figures(game, name).masteringDays)).toEqual([25, 28]);
  });

  test("so does one whose animal is left behind on the way", () => {
    const game = stable({ Dusk: { breed: "rouncey" }, Burdock: { breed: "mule" } });
    game.do("master", { animal: "Dusk" });
    setOut(game, { days: 6 }).advance("1d");
    game.do("move", { animal: "Dusk", place: "Stables" });
    game.advance("4d", { through: true });
    expect(figures(game, "Dusk").masteringDays).toBe(29);
  });

  test("a horse in town is not mounted on the road, commanded from it, or fetched to it", () => {
    const game = setOut(stable({ Dusk: { breed: "rouncey", place: "Stables" } }), {});
    expect(refusal(game, "ride", { animal: "Dusk" })).toContain("Mira is on the road, and Dusk is not.");
    expect(refusal(game, "command", { animal: "Dusk" })).toContain("Mira is on the road, and Dusk is not.");
    expect(refusal(game, "start-chase", { pursuer: "Dusk", quarry: "person" })).toContain("not with the party");
    expect(refusal(game, "move", { animal: "Dusk", place: "With the party" })).toContain("left behind");
  });

  test("a master who stays behind gives no Morale, and nobody begins the month from afar", () => {
    const game = stable({ Dusk: { breed: "rouncey", master: "Mira" }, Burdock: { breed: "mule" } });
    game.do("add-handler", { name: "Odo" });
    const order = () => told(game, "command", { animal: "Dusk", words: "Stay" }, "4,5");
    expect(order()).toContain("does as it is told");
    setOut(game, { people: "Odo" });
    expect(order()).toContain("will not");
    expect(game.attempt(doing("master", { animal: "Burdock", handler: "Mira" })).status).toBe("refused");
  });

  test("a player's Journey page says nothing of a hidden animal", () => {
    const game = stable({ Dusk: { breed: "rouncey" }, Shadow: { breed: "mule", hidden: true } });
    setOut(game, { days: 20 }).advance("1d", { seed: 1 });
    expect(page(game, "journey")).toContain("Shadow");
    expect(page(game, "journey", "Mira") + JSON.stringify(game.query("journal", {}, "Mira"))).not.toContain("Shadow");
  });
});

describe("twelve days of steppe, and the winter after", () => {
  function steppe(grazing: number) {
    const game = new Game(osr);
    for (const name of ["Ilse", "Odo"]) game.do("add-handler", { name });
    game.do("add-animal", { name: "Rouncey", breed: "rouncey", count: 2, hp: 17 });
    game.do("add-animal", { name: "Burdock", breed: "mule", hp: 14 });
    game.do("add-animal", { name: "Bramble", breed: "hound", hp: 7, age: 9, birthdayIn: 50 });
    game.do("add-animal", { name: "Thunder", breed: "destrier", hp: 21 });
    game.do("master", { animal: "Rouncey 1", handler: "Odo" });
    const riders = "Ilse:Rouncey 2,Odo:Rouncey 1";
    game.do("plan-journey", { days: 12, grazing, animals: "Rouncey,Burdock,Bramble", carriers: "Burdock", riders });
    return game;
  }

  function wintered(game: Game) {
    const stops: string[] = [];
    for (let today = game.world().today; today < 100; today = game.world().today) {
      game.advance(`${100 - today}d`, { seed: 3 });
      for (const { question, choices } of game.query("overview").decisions) {
        stops.push(`${game.world().today}: ${question}`);
        game.submit(choices[0]!.command);
      }
    }
    return stops;
  }

  test.each([
    [0, "Day 6, 6 days short"],
    [1, "Day 9, 3 days short"],
  ])("with %i Watches of grazing, the plan gives the need, the mule's limit and the day", (grazing, when) => {
    const shown = page(steppe(grazing), "journey");
    expect(shown).toContain("12 days need 60 stone of fodder, or 40 with a Watch of grazing a day.");
    expect(shown).toContain(`The limit for Burdock is 30 stone, so the fodder runs out on ${when}.`);
  });

  test("the winter stops only for empty stores, the new master's month and the tenth birthday", () => {
    const game = steppe(1);
    expect(told(game, "set-out")).toContain("Thunder is left at Stables");
    expect(wintered(game)).toEqual([
      expect.stringMatching(/^9: The fodder/),
      expect.stringMatching(/^30: The month is up/),
      expect.stringMatching(/^50: It is the 10th birthday of Bramble/),
    ]);
    expect([used(game, "fodder", "Thunder"), used(game, "fodder", "Burdock")]).toEqual([300, 8 + 88]);
  });

  test("a sale inserted on day 4 keeps every roll, and the rounceys take up the fodder", () => {
    const game = steppe(1);
    game.do("set-out");
    wintered(game);
    const rolls = () => game.campaign.steps.flatMap(({ dice }) => dice);
    const before = rolls();
    expect(before).toHaveLength(1);

    const { changes } = game.submit({ type: "insert", day: 4, command: doing("sell", { animal: "Burdock" }) });
    expect(changes?.length).toBeGreaterThan(0);
    expect(rolls()).toEqual(before);
    expect(used(game, "fodder", "Burdock")).toBeCloseTo(8 / 3, 9);
    expect(JSON.stringify(game.query("journal"))).toContain("The party marches 8 miles");
  });
});
