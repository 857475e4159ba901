import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { abilities } from "../../src/modules/shadowrun/rules/abilities.ts";
import { Game } from "../support/game.ts";
import { shadowrun } from "../support/rulesets.ts";
import { bolt, data, kennel, known, question, train } from "./support.ts";

function capacity(trainability: string, dice: number[], rounding = "up", input = {}) {
  const game = new Game(shadowrun);
  game.do("rule", { name: "slot-rounding", value: rounding });
  game.do("add-animal", { name: "Bolt", trainability, ...input }, { dice });
  return data(game).capacity;
}

describe("capacity", () => {
  test("Low rolls 1D6/2+1 reactions, 1D6+2 tricks and 1D6/3 tasks, rounding up unless the GM says down", () => {
    expect(capacity("low", [3, 3, 4])).toEqual({ reaction: 3, trick: 5, task: 2 });
    expect(capacity("low", [3, 3, 2], "down")).toEqual({ reaction: 2, trick: 5, task: 0 });
  });

  test("Medium shares 1D6+2 between tricks and tasks, High 2D6+3, and None has nothing", () => {
    expect(capacity("medium", [5])).toEqual({ shared: 7 });
    expect(capacity("high", [5, 2])).toEqual({ shared: 10 });
    expect(capacity("none", [])).toEqual({ reaction: 0, shared: 0 });
  });

  test("it is at least what the animal already knows", () => {
    expect(capacity("medium", [1], "up", { abilities: "fetch, speak, sit, bodyguard" })).toEqual({ shared: 4 });
  });

  test("a full animal learns no more tricks or tasks, but each reaction is still to be trained", () => {
    const game = kennel({ sharedSlots: 1, abilities: "fetch" });
    expect(() => train(game, "track", "4,4,4")).toThrow(/no room/);
    train(game, "come", "1,4,4,4");
    game.advance("3d");
    expect(known(game)).toEqual(["Fetch", "Come"]);
  });
});

describe("who can learn what", () => {
  test("there are 4 reactions, 6 tricks and 6 tasks, and only Heel has prerequisites", () => {
    const all = [...abilities.builtIn.values()];
    expect(["reaction", "trick", "task"].map((kind) => all.filter((one) => one.kind === kind).length)).toEqual([
      4, 6, 6,
    ]);
    expect(all.filter(({ needs }) => needs)).toMatchObject([{ name: "Heel", needs: ["Come", "Stay"] }]);
    expect(() => train(kennel({ abilities: "come" }), "heel", "1,1,4,4,4")).toThrow(/needs Stay/);
  });

  test.each([
    ["snake", "come", /no trainability/],
    ["hawk", "track", /needs Medium trainability/],
    ["horse", "stunt riding", /needs High trainability/],
    ["horse", "track", /track by scent/],
  ])("a %s cannot learn %s", (species, ability, reason) => {
    expect(() => train(kennel({ species }), ability, "...")).toThrow(reason);
  });

  test("Weapon Use needs a body that can hold one, and gives rating 1", () => {
    expect(() => train(kennel({ species: "dolphin" }), "weapon use", "...", { variant: "knife" })).toThrow(
      /hold a weapon/,
    );
    const game = kennel({ species: "ape", abilities: "weapon use:club" });
    expect(JSON.stringify(game.sheet("Bolt"))).toMatch(/"label":"Club","value":1/);
  });

  test("the GM can overrule a minimum", () => {
    const game = kennel({ species: "horse" });
    game.do("train", { ...bolt, ability: "stunt riding" }, { dice: "4,4,1", overrule: "A circus horse." });
    game.advance("28d");
    expect(known(game)).toEqual(["Stunt Riding"]);
  });

  test("each pose and category is learned, or lost, on its own", () => {
    const game = kennel({ abilities: "sit" });
    expect(() => train(game, "sit", "...")).toThrow(/already knows/);
    expect(() => train(game, "retrieve", "...")).toThrow(/each category/);
    train(game, "retrieve", "1,2,3", { variant: "drugs" });
    game.advance("56d");
    expect(() => train(game, "retrieve", "...", { variant: "Drugs" })).toThrow(/never learn/);
    train(game, "retrieve", "4,4,4", { variant: "food" });
    game.advance("19d");
    expect(known(game)).toEqual(["Sit", "Retrieve"]);
  });

  test("a house ability and a house species work like any other", () => {
    const game = kennel();
    game.do("house-ability", { name: "Herd", kind: "task", minimum: "low", needs: "Come" });
    game.do("house-species", { name: "Llama", trainability: "low" });
    game.do("add-animal", { species: "llama", abilities: "come" });
    expect(train(game, "herd", "4,4,1", { animal: "Llama" })).toMatch(
      /10 weeks over 2 successes: it will take 35 days/,
    );
  });
});

describe("a course", () => {
  test.each([
    ["low", "come", [7, 42]],
    ["low", "fetch", [21, 56]],
    ["medium", "come", [7, 21]],
    ["medium", "fetch", [14, 42]],
    ["medium", "track", [56, 56]],
    ["high", "come", [7, 21]],
    ["high", "fetch", [7, 21]],
    ["high", "lookout", [42, 42]],
  ])("at %s trainability, the base time for %s runs over %j days", (trainability, ability, range) => {
    const days = Object.keys(
      question("odds", "train", { pool: 1, trainability, ability }).values.days.distribution,
    ).map(Number);
    expect([Math.min(...days), Math.max(...days)]).toEqual(range);
  });

  test("the base time is divided by the successes, rounding up", () => {
    const game = kennel();
    train(game, "track", "4,5,6");
    game.advance("18d");
    expect(known(game)).toEqual([]);
    game.advance("1d");
    expect(known(game)).toEqual(["Track"]);
  });

  test("a failed course runs its full length, fills no slot, and bars the ability with every trainer", () => {
    const game = kennel({ sharedSlots: 1 });
    game.do("add-handler", { name: "Mason", skill: 9 });
    train(game, "fetch", "1,1,1,2,3");
    game.advance("13d");
    expect(game.sheet("Bolt").status).toBe("training");
    game.advance("1d");
    expect(() => train(game, "fetch", "...", { handler: "Mason" })).toThrow(/never learn/);
    expect(train(game, "speak", "1,1,4,4,4")).toMatch(/5 days/);
  });

  test("the GM's modifier moves the target", () => {
    expect(train(kennel(), "track", "4,5,6", { modifier: 2 })).toMatch(/1 success:/);
  });

  test("rounding down can give a course of no time", () => {
    const game = kennel();
    game.do("rule", { name: "slot-rounding", value: "down" });
    train(game, "come", "1,4,4,4");
    expect(known(game)).toEqual(["Come"]);
  });

  test("it takes one course at a time, and a missed or paused day does not count", () => {
    const game = kennel();
    train(game, "come", "1,4,1,1");
    expect(() => train(game, "stay", "...")).toThrow(/one course at a time/);
    game.do("miss-days", { ...bolt, days: 2 });
    game.do("pause", bolt);
    game.advance("3d");
    game.do("resume", bolt);
    game.advance("8d");
    expect(known(game)).toEqual([]);
    game.advance("1d");
    expect(known(game)).toEqual(["Come"]);
  });

  test("a trainer's fifth course is queued, and begins when one of the four ends", () => {
    const game = kennel();
    game.do("add-animal", { name: "Pup", species: "dog", count: 4 });
    train(game, "come", "1,4,1,1,".repeat(3).concat("1,4,1,1"), { animal: "Pup" });
    expect(train(game, "come", "1,4,1,1")).toMatch(/queued for Bolt/);
    game.advance("13d");
    expect(known(game)).toEqual([]);
    game.advance("1d");
    expect(known(game)).toEqual(["Come"]);
  });

  test("an animal that is down starts no course, and one under way waits until it is healed", () => {
    const game = kennel();
    game.do("wound", { ...bolt, level: "deadly" });
    expect(() => train(game, "come", "...")).toThrow(/is down/);
    expect(() => ask(game.world(), "odds", "train", { ...bolt, ability: "come" })).toThrow(/is down/);
    game.do("heal", bolt);
    train(game, "come", "1,4,1,1");
    game.do("wound", { ...bolt, level: "deadly" });
    game.advance("30d");
    game.do("heal", bolt);
    expect(known(game)).toEqual([]);
    game.advance("7d");
    expect(known(game)).toEqual(["Come"]);
  });

  test.each<[string, (game: Game) => unknown]>([
    ["abandoning it", (game) => game.do("abandon", bolt)],
    ["a sale", (game) => [game.do("sell", { ...bolt, price: 1 }), game.do("bring-back", bolt)]],
    [
      "another course put in its place",
      (game) => [game.do("train", { ...bolt, ability: "stay" }, { overrule: "Urgent" }), game.advance("21d")],
    ],
  ])("a failed roll stands after %s, for any trainer", (_, dodge) => {
    const game = kennel();
    game.do("add-handler", { name: "Mason", skill: 9 });
    train(game, "come", "1,1,2,3");
    dodge(game);
    expect(ask(game.world(), "odds", "train", { ...bolt, ability: "come" }).outcomes!.never).toBe(1);
    expect(() => train(game, "come", "6", { handler: "Mason" })).toThrow(/Too many dice/);
    game.do("train", { ...bolt, ability: "come", handler: "Mason" });
    game.advance("7d");
    expect(data(game).never).toContainEqual({ ability: "Come", kind: "reaction" });
  });

  test("a player is given the odds before the roll, whatever its capacity and whatever was rolled", () => {
    const game = kennel({ sharedSlots: 1 });
    train(game, "track", "1,1,1");
    game.do("abandon", bolt);
    game.do("set", { ...bolt, sharedSlots: 0 });
    expect(ask(game.world("Kestrel"), "odds", "train", { ...bolt, ability: "track" }).outcomes!.learned).toBe(7 / 8);
    expect(() => ask(game.world(), "odds", "train", { ...bolt, ability: "track" })).toThrow(/no room/);
  });

  test("the GM can set its length, its progress and its result", () => {
    const game = kennel();
    train(game, "track", "1,1,1");
    game.do("set", { ...bolt, courseDays: 10, learns: true });
    game.do("set", { ...bolt, daysWorked: 10 });
    expect(known(game)).toEqual(["Track"]);
  });

  test("the forecast allows for the days already worked", () => {
    const game = kennel();
    train(game, "track", "4,1,1");
    expect(JSON.stringify(game.sheet("Bolt", "Kestrel"))).toMatch(/"figure":"87\.5%"/);
    game.advance("30d");
    expect(JSON.stringify(game.sheet("Bolt", "Kestrel"))).toMatch(/"figure":"75%".*about 26 more days/);
  });

  test("players cannot tell a doomed course from a quick one until it ends, or the GM reveals it", () => {
    const games = [
      { dice: "1,1,1", modifier: 3 },
      { dice: "6,6,6", modifier: 0 },
    ].map(({ dice, modifier }) => {
      const game = kennel();
      train(game, "track", dice, { modifier });
      game.advance("10d");
      return game;
    });
    const [doomed, quick] = games.map((game) =>
      JSON.stringify([game.standing("Kestrel"), game.query("journal", {}, "Kestrel")]),
    );
    expect(doomed).toEqual(quick);
    games[0]!.do("reveal", { ...bolt, secret: "course" });
    expect(JSON.stringify(games[0]!.sheet("Bolt", "Kestrel"))).toMatch(/The test failed/);
  });
});

test("a second course by overrule ends the first, and the journal says so", () => {
  const game = kennel();
  train(game, "come", "2,4,1,1");
  expect(() => train(game, "stay", "2,4,1,1")).toThrow(/would have to give up Come/);
  const outcome = game.do("train", { ...bolt, ability: "stay" }, { dice: "2,4,1,1", overrule: "Stay is urgent" });
  expect(JSON.stringify(outcome)).toMatch(/course in Come ends unfinished/);
  game.advance("7d");
  expect(known(game)).toEqual(["Stay"]);
});

test("the odds name the trainability that they use, and own up to ignoring a course under way", () => {
  const { working } = question("odds", "train", { pool: 3, species: "crow", ability: "fetch" });
  expect(working.join(" ")).toMatch(/a trick at low trainability, in weeks: 1d6\+2/);
  const game = kennel();
  train(game, "come", "2,4,1,1");
  expect(ask(game.world(), "odds", "train", { ...bolt, ability: "stay" }).working.at(-1)).toMatch(/fresh course/);
});

test("the price of each animal added comes out of the purse", () =>
  expect(kennel({ price: 300, count: 2 }).world().purse.valueOf()).toBe(-600));
