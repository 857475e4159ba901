import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { bestDice, targetOf } from "../../src/modules/shadowrun/rules/pools.ts";
import { woundLevel } from "../../src/modules/shadowrun/rules/wounds.ts";
import { bolt, data, kennel, order, question } from "./support.ts";

const stress = { stress: true };
const ATTACKS = [6, 6, 6, 1, 1];

describe("the pool", () => {
  const skills = { skill: 3, concentrations: [{ species: "dog", rating: 5 }], training: 6, attribute: 4 };

  test("the highest rating that fits the animal and the work is rolled", () => {
    expect(bestDice(skills, "handling", ["Horse"]).size).toBe(3);
    expect(bestDice(skills, "handling", ["Doberman", "Dog"]).size).toBe(5);
    expect(bestDice(skills, "training", ["Dog"]).size).toBe(6);
  });

  test.each([
    ["dogs", "Dog"],
    ["Wolves", "Wolf"],
    ["foxes", "Fox"],
    ["mice", "Mouse"],
    ["ponies", "Pony"],
    ["hell hounds", "Hell hound"],
  ])("a concentration in %s counts for a %s", (species, kind) => {
    const game = kennel({ species: undefined, trainability: "medium", kind }, { concentrations: `${species}:5` });
    expect(ask(game.world(), "odds", "command", bolt).outcomes!.refuses).toBeCloseTo(1 / 32, 12);
  });

  test("a typed pool or Willpower replaces the handler's or the animal's", () => {
    const world = kennel({ abilities: "attack" }).world();
    const typed = { ...bolt, handler: "Kestrel", pool: 4, willpower: 3 };
    expect(ask(world, "odds", "attack", typed).outcomes!.obeys).toBeCloseTo(19 / 27, 12);
  });

  test("with no rating, an attribute is rolled and the target is 4 higher", () => {
    const dice = bestDice({ ...skills, skill: 0 }, "raising", ["Horse"]);
    expect([dice.size, targetOf(dice)]).toEqual([4, 8]);
  });

  test("sixes explode", () => {
    const game = kennel({ abilities: "come" });
    expect(order(game, "come", [6, 2, 5, 5], { ...stress, modifier: 4 })).toMatch(/Bolt obeys/);
    expect(order(game, "come", [6, 1, 5, 5], { ...stress, modifier: 4 })).toMatch(/Bolt refuses/);
    expect(question("odds", "command", { pool: 6, target: 13 }).outcomes.refuses).toBeCloseTo((35 / 36) ** 6, 12);
  });

  test("a 1 always fails, and all 1s is a disaster", () => {
    expect(question("odds", "command", { pool: 1, target: -3 }).outcomes.obeys).toBeCloseTo(5 / 6, 12);
    expect(order(kennel({ abilities: "come" }), "come", [1, 1, 1], stress)).toMatch(/badly wrong/);
  });

  test("Raising rolls its own specialization", () => {
    expect(JSON.stringify(kennel({}, { raising: 4 }).do("raise", bolt, { dice: "4,4,1,5" }))).toMatch(/3 successes/);
  });
});

describe("commands", () => {
  test("a test is called for only under stress, and combat is stress unless the GM says not", () => {
    const game = kennel({ abilities: "come" });
    expect(order(game, "come")).toMatch(/Bolt obeys/);
    game.do("start-scene");
    expect(order(game, "come", [3, 3, 2])).toMatch(/Bolt refuses/);
    expect(order(game, "come", [], { stress: false })).toMatch(/Bolt obeys/);
  });

  test("it must have learned the ability", () => {
    expect(() => order(kennel(), "come")).toThrow(/has not learned/);
    expect(() => order(kennel({ abilities: "sit" }), "sit", [], { variant: "play dead" })).toThrow(/has not learned/);
  });

  test("Attack is always rolled, each side against the other's dice, and a tie goes to the animal", () => {
    const game = kennel({ abilities: "attack" });
    expect(order(game, "attack", [2, 2, 1, 3, 3])).toMatch(/Bolt refuses/);
    expect(order(game, "attack", [2, 2, 1, 3, 2])).toMatch(/Bolt obeys/);
    expect(question("odds", "attack", { pool: 4, willpower: 3 }).outcomes.obeys).toBeCloseTo(19 / 27, 12);
  });

  test("under the switch, both sides roll against 4", () => {
    const { outcomes } = question("odds", "attack", { pool: 2, willpower: 1, ruling: { attackTest: "target-4" } });
    expect(outcomes.obeys).toBeCloseTo(0.5, 12);
  });

  test("a concealed Willpower shows in no roll, button or answer", () => {
    const [meek, proud] = [1, 5].map((willpower) => {
      const game = kennel({ abilities: "attack", willpower });
      game.do("conceal", { ...bolt, secret: "willpower" });
      order(game, "attack", [5, 5, 5, ...Array(willpower).fill(1)]);
      const answers = game.query("answers", { verb: "odds", question: "attack", inputs: [bolt] }, "Kestrel");
      return JSON.stringify([game.standing("Kestrel"), game.query("journal", {}, "Kestrel"), answers]);
    });
    expect(meek).toEqual(proud);
  });

  test("concealing its Willpower hides the rolls that were made while it was known", () => {
    const game = kennel({ abilities: "attack", willpower: 7 });
    const journal = () => JSON.stringify(game.query("journal", {}, "Kestrel"));
    order(game, "attack", Array(10).fill(2));
    expect(journal()).toMatch(/7d6/);
    game.do("conceal", { ...bolt, secret: "willpower" });
    expect(journal()).not.toMatch(/7d6|needing 7/);
  });

  test("an animal left in town is neither ridden nor set on anyone, though it will still speak", () => {
    const game = kennel({ abilities: "attack, carry rider, speak", place: "Stables" });
    for (const ability of ["attack", "carry rider"]) expect(() => order(game, ability)).toThrow(/not with the party/);
    expect(order(game, "speak")).toMatch(/Bolt obeys/);
  });
});

describe("wounds", () => {
  test("they are Light, Moderate, Serious and Deadly at 1, 3, 6 and 10 boxes", () => {
    expect([0, 1, 2, 3, 5, 6, 9, 10].map(woundLevel)).toEqual([
      undefined,
      "light",
      "light",
      "moderate",
      "moderate",
      "serious",
      "serious",
      "deadly",
    ]);
  });

  test("at Serious an attacker flees for 1D6 turns, taught or not, and will not attack until healed", () => {
    const game = kennel({ abilities: "attack" });
    order(game, "attack", ATTACKS);
    game.do("wound", { ...bolt, level: "moderate" }, { dice: [] });
    game.do("wound", { ...bolt, level: "moderate" }, { dice: "2" });
    expect(data(game).activity).toMatchObject({ ability: "Withdraw", until: 6 });
    expect(() => order(game, "attack", ATTACKS)).toThrow(/Serious/);
    game.do("heal", { ...bolt, boxes: 1 });
    expect(order(game, "attack", ATTACKS)).toMatch(/Bolt obeys/);
  });

  test("at Deadly it takes no command", () => {
    const game = kennel({ abilities: "come" });
    game.do("wound", { ...bolt, level: "deadly" });
    expect(() => order(game, "come")).toThrow(/down/);
    expect(ask(game.world(), "odds", "command", bolt).outcomes).toEqual({ obeys: 0, refuses: 1 });
  });

  test("a box is a point of health, whichever way it is filled", () => {
    const game = kennel({ abilities: "attack" });
    order(game, "attack", ATTACKS);
    game.do("wound", { ...bolt, boxes: 2 });
    game.do("hurt", { ...bolt, points: 4 });
    expect([game.sheet("Bolt").health, data(game).activity.ability]).toEqual([{ current: 4, maximum: 10 }, "Withdraw"]);
  });
});

describe("what follows a command", () => {
  test("Stay lasts 2D6 turns, and then it resumes", () => {
    const game = kennel({ abilities: "attack, stay" });
    game.do("start-scene");
    order(game, "attack", ATTACKS);
    order(game, "stay", [4, 1, 1, 1, 2]);
    const doing = [1, 2, 3].map(() => game.do("next-round") && data(game).activity.ability);
    expect(doing).toEqual(["Stay", "Stay", "Attack"]);
    game.do("end-scene");
    expect(data(game).activity).toBeUndefined();
  });

  test("Fetch is given up after 30 minutes, while Retrieve goes on until stopped", () => {
    const game = kennel({ abilities: "fetch, retrieve:drugs" });
    order(game, "fetch");
    game.advance("29min");
    expect(data(game).activity.ability).toBe("Fetch");
    expect(JSON.stringify(game.advance("1min"))).toMatch(/gives up/);
    order(game, "retrieve");
    game.advance("5h");
    expect(JSON.stringify(game.do("stand-down", { ...bolt, found: true }))).toMatch(/finds drugs/);
  });

  test("Track needs a scent, and adds two Perception dice", () => {
    const game = kennel({ abilities: "track", perception: 2 });
    expect(() => order(game, "track", [], { scent: "none" })).toThrow(/sample/);
    expect(order(game, "track", [1, 2, 4, 5])).toMatch(/2 successes/);
  });

  test("a lookout warns, and a bodyguard warns and then fights", () => {
    const game = kennel({ species: "hell hound", abilities: "lookout, bodyguard" });
    order(game, "lookout");
    expect(JSON.stringify(game.do("danger", bolt))).toMatch(/warns its handler\./);
    order(game, "bodyguard", [], { target: "the client" });
    expect(JSON.stringify(game.do("danger", bolt))).toMatch(/warns the client, and goes for the threat/);
    game.do("wound", { ...bolt, level: "serious" });
    expect(data(game).activity.ability).toBe("Withdraw");
  });
});
