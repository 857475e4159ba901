import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { asked, calc, figures, odds, purse, refusal, stable, told, used } from "./support.ts";

const hound = (more = {}) => stable({ Bramble: { breed: "hound", hp: 7, ...more } });
const horse = (more = {}) => stable({ Dusk: { breed: "rouncey", ...more } }, { str: 12, hp: 9 });

describe("upkeep", () => {
  test("a ration of fodder costs 1 sp and weighs 1 stone", () => {
    const game = horse();
    game.advance("10d");
    expect([purse(game), used(game, "water")]).toEqual([-20, 150]);
    expect(calc("provisions", { breeds: "rouncey", days: 10 }).figures.foodStone).toBe(20);
  });

  test("a dog may eat iron rations, at the GM's price", () => {
    const game = hound();
    game.do("rule", { name: "iron-ration-price", value: "1.5" });
    game.do("feed", { animal: "Bramble", food: "iron-rations" });
    game.advance("4d");
    expect([used(game, "meat"), used(game, "iron rations"), purse(game)]).toEqual([0, 4, -6]);
  });

  test("a third of the feed is saved for each Watch of grazing", () => {
    const needs = (more: object) => calc("provisions", { breeds: "charger,hound", days: 3, ...more }).figures;
    expect([0, 1, 2, 3].map((grazing) => needs({ grazing }).fodder)).toEqual([9, 6, 3, 0]);
    const water = (pasture: string) => needs({ grazing: 1, ruling: { pasture } }).water;
    expect([needs({ grazing: 3 }).meat, water("all"), water("fodder")]).toEqual([3, 42, 63]);
  });

  test("pasture feeds a horse, but not a falcon or a dog", () => {
    const game = stable(
      Object.fromEntries(["rouncey", "falcon", "hound"].map((breed) => [breed, { breed, place: "Pasture" }])),
    );
    game.advance("10d");
    expect([used(game, "fodder"), used(game, "meat"), purse(game)]).toEqual([0, 20, -20]);
  });
});

describe("masters and commands", () => {
  test("becoming master takes a full month, and its end stops an advance", () => {
    const game = hound();
    game.do("master", { animal: "Bramble" });
    game.advance("29d");
    expect(figures(game, "Bramble").master).toBeUndefined();
    expect(game.advance("10d")).toMatchObject({ stopped: true, date: "Day 30" });
    expect(figures(game, "Bramble").master).toBe("Mira");
  });

  test.each([0, 1, 2])("each answer at the month's end closes the question: choice %i", (choice) => {
    const game = hound();
    game.do("master", { animal: "Bramble" });
    game.advance("30d");
    game.submit(game.query("overview").decisions[0]!.choices[choice]!.command);
    expect(game.query("overview").decisions).toEqual([]);
    expect(figures(game, "Bramble").master).toBe(choice === 2 ? undefined : "Mira");
  });

  test("a palfrey is mastered and trained within a month, whatever the GM sets", () => {
    const game = stable({ Silk: { breed: "palfrey" }, Dusk: { breed: "rouncey" } });
    game.do("rule", { name: "mastering-days", value: 45 });
    game.do("master", { animal: "all" });
    game.do("train", { animal: "all", what: "Kneel", days: 90 });
    expect(figures(game, "Silk")).toMatchObject({ masteringDays: 30, trainingDays: 30 });
    expect(figures(game, "Dusk")).toMatchObject({ masteringDays: 45, trainingDays: 90 });
    game.advance("30d");
    expect(figures(game, "Silk").training).toEqual(["Kneel"]);
  });

  test("a command is 2d6 within Morale: +2 with the master, and −1 for each word after the first", () => {
    const game = hound({ master: "Mira" });
    const order = (words: string, dice: string, more = {}) =>
      told(game, "command", { animal: "Bramble", words, ...more }, dice);
    expect(order("Stay!", "4,5")).toContain("does as it is told");
    expect(order("Stay!", "4,4", { masterAway: true })).toContain("will not");
    expect(order("Fetch the  stick", "4,3")).toContain("does as it is told");
    expect(order("Fetch the  stick", "4,4")).toContain("will not");
  });

  test("the odds of a command, and of a reaction, know that its master is there", () => {
    const game = hound({ master: "Mira" });
    const chance = (question: string, input: object) => asked(game, question, { animal: "Bramble", ...input }).outcomes;
    expect(chance("command", { words: 2 }).obeys).toBeCloseTo(26 / 36, 12);
    expect(chance("command", { words: 2, master: false }).obeys).toBeCloseTo(15 / 36, 12);
    expect(chance("reaction", {}).unruly).toBeCloseTo((1 / 36) * (6 / 36), 12);
  });

  test("a starving animal obeys nothing, and its month and its training wait", () => {
    const game = hound();
    game.do("master", { animal: "Bramble" });
    game.do("train", { animal: "Bramble", what: "Beg" });
    game.do("buy-supplies", { supply: "meat", quantity: 2 });
    game.do("when-empty", { supply: "meat", whenEmpty: "hunger" });
    game.advance("40d", { through: true });
    expect(figures(game, "Bramble")).toMatchObject({ masteringDays: 28, trainingDays: 28 });
    expect(refusal(game, "command", { animal: "Bramble" })).toContain("going without meat");
    expect(asked(game, "command", { animal: "Bramble" }).outcomes.refuses).toBe(1);
  });

  test("no roll passes or fails Morale by itself", () => {
    expect(odds("command", { breed: "palfrey", words: 4 }).outcomes.obeys).toBe(0);
    expect(told(hound({ morale: 12 }), "command", { animal: "Bramble", words: "Sit" }, "6,6")).toContain("does as");
  });

  test("on a reaction of 2 it passes Morale, or attacks or flees", () => {
    expect(told(hound(), "react", { animal: "Bramble" }, "1,1,3,4")).toContain("but holds");
    expect(told(hound(), "react", { animal: "Bramble" }, "1,1,4,4")).toContain("or flees");
    expect(odds("reaction", { breed: "hound" }).outcomes.unruly).toBeCloseTo((1 / 36) * (15 / 36), 12);
  });

  test("after a reaction of 12 it must pass Morale to attack that stranger", () => {
    const game = hound();
    game.do("react", { animal: "Bramble", to: "the pedlar" }, { dice: "6,6" });
    const attack = (target: string, dice: string) =>
      told(game, "attack", { animal: "Bramble", target, defense: 10 }, dice);
    expect(attack("The Pedlar", "4,4")).toContain("will not attack");
    expect(attack("the pedlar", "3,4,10,5")).toContain("for 5 damage");
    expect(attack("the bandit", "9")).toContain("misses");
  });

  test("XP adds up", () => {
    const game = hound();
    for (const xp of [150, 75]) game.do("award-xp", { animal: "Bramble", xp });
    expect(figures(game, "Bramble").xp).toBe(225);
  });
});

describe("saves and wounds", () => {
  const saves = (hp: number, save: string, die: string) =>
    told(horse({ hp }), "save", { animal: "Dusk", save }, die).includes("makes");

  test("a save is 16 or more, and Might alone gains 1 for each full 10 HP", () => {
    expect([saves(9, "might", "15"), saves(9, "might", "16"), saves(10, "might", "15")]).toEqual([false, true, true]);
    expect([saves(19, "might", "14"), saves(20, "might", "14"), saves(20, "will", "15")]).toEqual([false, true, false]);
  });

  test("under the other ruling it is 16 or less, and a penalty lowers the mark", () => {
    expect(odds("jump", { breed: "jennet", inches: 60, ruling: { saves: "under" } }).outcomes.cleared).toBeCloseTo(0.7);
  });

  test("healing stops at full HP, and 0 HP is death", () => {
    const game = hound();
    game.do("damage", { animal: "Bramble", amount: "1d6" }, { dice: "5" });
    game.do("heal", { animal: "Bramble", amount: "3" });
    expect(game.sheet("Bramble").health).toEqual({ current: 5, maximum: 7 });
    game.do("heal", { animal: "Bramble", points: "9" });
    expect(game.sheet("Bramble").health).toEqual({ current: 7, maximum: 7 });
    game.do("damage", { animal: "Bramble", amount: "7" });
    expect(game.record("Bramble").gone.how).toBe("died");
  });
});

describe("aging", () => {
  const afterFailure = (breed: string, age: number) => {
    const game = stable({ Old: { breed, age, hp: 6 } });
    game.advance("1y", { dice: "1" });
    return figures(game, "Old");
  };

  test("a horse that fails loses 2 HP, a stone of encumbrance and 2 feet", () =>
    expect(afterFailure("rouncey", 19)).toMatchObject({ age: 20, maxHp: 4, encumbrance: 12, run: 68 }));

  test("a dog's costs 1 HP and 2 feet", () =>
    expect(afterFailure("hound", 9)).toMatchObject({ maxHp: 5, encumbrance: 3, run: 48 }));

  test("a bird's takes one each from HP and attack", () =>
    expect(afterFailure("falcon", 9)).toMatchObject({ maxHp: 5, attack: -1, run: 150 }));

  test.each([
    ["rouncey", 20, [16, 16, 17, 17, 18]],
    ["mule", 30, [16, 16, 16, 17, 17]],
    ["hound", 10, [16, 17, 18, 19, 20]],
    ["raven", 10, [14, 15, 16, 17, 18]],
  ])("a %s first saves at %i, and needs more with each full step", (breed, onset, needed) => {
    const declines = (short: number) => {
      const game = stable({ Old: { breed, age: onset - 3 } });
      game.advance("7y", { through: true, dice: needed.map((face) => face - short).join() });
      return figures(game, "Old").declines;
    };
    expect([declines(0), declines(1)]).toEqual([0, 5]);
  });

  test("a 20 does not save an animal that needs more, and it dies at 0 HP", () => {
    const game = hound({ age: 14, hp: 1 });
    game.advance("3y", { dice: "20" });
    expect(game.record("Bramble").gone).toEqual({ how: "died", at: 365 * 86_400 });
  });

  test("the first birthday that tells stops an advance, and later ones do not", () => {
    const game = hound({ age: 9, birthdayIn: 40 });
    expect(game.advance("3y", { dice: "20" })).toMatchObject({ stopped: true, date: "Day 40" });
    expect(game.advance("2y", { dice: "20,20" }).stopped).toBeFalsy();
  });

  test("so does the first save of an animal that was added when already old", () => {
    const game = horse({ age: 24 });
    expect(game.advance("3y", { dice: "20" })).toMatchObject({ stopped: true, date: "Day 365" });
    expect(game.advance("2y", { dice: "20,20" }).stopped).toBeFalsy();
  });

  test.each([
    ["rouncey", 17, 19, 0, 8, 20],
    ["hound", 7, 9, 2, 3, 4 * 4 * 4],
  ])(
    "a %s is worth the hit points that it was bought with and has not lost to age",
    (breed, hp, age, level, years, value) => {
      const game = stable({ Old: { breed, hp, age, level } });
      game.advance(`${years}y`, { through: true, dice: Array(years).fill(1).join() });
      expect(told(game, "sell", { animal: "Old" })).toContain(`is sold for ${value} sp`);
    },
  );

  test("one that died of age is brought back with 1 HP", () => {
    const game = hound({ age: 14, hp: 1 });
    game.advance("1y", { dice: "1" });
    game.do("bring-back", { animal: "Bramble" });
    expect(game.sheet("Bramble").health).toEqual({ current: 1, maximum: 1 });
  });

  test("a horse has about 30 years, and a dog about 17", () => {
    expect(odds("lifespan", { breed: "hound", hp: 7 }).values.age.mean).toBeCloseTo(16.75, 9);
    expect(odds("lifespan", { breed: "rouncey", hp: 17 }).values.age.mean).toBeCloseTo(29.49, 2);
  });

  test("an old animal's lifespan starts from its next birthday", () => {
    const [answer] = hound({ age: 15, hp: 2 }).query("answers", {
      verb: "odds",
      question: "lifespan",
      inputs: [{ animal: "Bramble" }],
    });
    expect(JSON.stringify(answer)).toContain('"distribution":{"17":1}');
  });
});

describe("jumps", () => {
  const jump = (game: ReturnType<typeof horse>, inches: number, dice?: string) =>
    told(game, "jump", { animal: "Dusk", inches, rider: "Mira" }, dice);

  test("under 4 feet there is no roll; above it, each 6 inches or part is −1", () => {
    expect(jump(horse(), 47, "")).toContain("clears");
    const chances = [48, 49, 54, 55, 78].map((inches) => odds("jump", { breed: "charger", inches }).outcomes.cleared);
    expect(chances.map((chance) => Math.round(chance * 20))).toEqual([5, 4, 4, 3, 0]);
  });

  test("when it shies, only a STR check keeps the rider on", () => {
    expect(jump(horse(), 48, "15,3,12")).toContain("stays in the saddle");
    expect(jump(horse(), 48, "15,3,13")).toContain("falls off");
  });

  test("a crash is 1d10 to horse and rider, rolled separately", () => {
    const game = horse();
    jump(game, 48, "15,4,7,2");
    expect(["Dusk", "Mira"].map((name) => game.sheet(name).health?.current)).toEqual([10, 7]);
  });

  test("a horse at the stables neither jumps nor is mounted, and a rider gets down as it is led there", () => {
    const game = horse();
    game.do("ride", { animal: "Dusk" });
    game.do("move", { animal: "Dusk", place: "Stables" });
    expect(game.record("Dusk").journeys.rider).toBeUndefined();
    for (const action of ["ride", "jump"])
      expect(refusal(game, action, { animal: "Dusk" })).toContain("not with the party");
    expect(asked(game, "jump", { animal: "Dusk", inches: 48 }).outcomes.cleared).toBe(0);
  });

  test("a dog's jump is refused, unless the GM overrules", () => {
    const leap = doing("jump", { animal: "Bramble" });
    expect(hound().attempt(leap).status).toBe("refused");
    expect(hound().attempt(leap, { overrule: "A low wall" }).status).toBe("done");
  });
});

describe("characters", () => {
  test("age brings a copper a year to 20, a silver to 50, and a gold after", () => {
    const bonuses = [0, 18, 20, 21, 50, 55].map((age) => calc("starting-money", { age }).figures.bonusSp);
    expect(bonuses).toEqual([0, 4.5, 5, 6, 35, 85]);
  });

  test("a new character's age is asked for in plain sight, with the money that it brings", () => {
    const { fields, hint } = stable().query("form", { action: "add-handler", input: { age: 55 } });
    const inSight = Object.keys(fields).filter((key) => !fields[key]?.advanced);
    expect(inSight.slice(0, 2)).toEqual(["name", "age"]);
    expect(hint).toBe("At 55, starting money is 3d6 × 10 sp and 85 sp more.");
  });

  test("starting money is 3d6 × 10 sp on top, and comes once", () => {
    const game = stable({}, { age: 55 });
    game.do("starting-money", { handler: "Mira" }, { dice: "4,2,5" });
    expect(purse(game)).toBe(195);
    expect(game.attempt(doing("starting-money", { handler: "Mira" })).status).toBe("refused");
  });

  test("after 50, the GM is asked on every birthday", () => {
    const game = stable({}, { age: 48 });
    expect(game.advance("5y")).toMatchObject({ stopped: true, date: "Day 1095" });
    expect(game.questions()).toEqual([expect.stringContaining("Mira is 51")]);
    expect(game.advance("5y").date).toBe("Day 1460");
  });

  test("the birthdays before play began count too", () => {
    expect(stable({}, { age: 55 }).questions()).toEqual([expect.stringContaining("5 attribute points")]);
    expect(stable({}, { age: 50 }).questions()).toEqual([]);
  });
});

describe("an animal added without a breed", () => {
  test.each([
    [{ name: "Mule" }, "Mule"],
    [{ name: "Rex", kind: "guard dog" }, "Guard dog"],
    [{ name: "Humps", kind: "Camel" }, "Draft horse"],
    [{ name: "Talon", kind: "Goshawk" }, "Falcon"],
    [{ name: "Grey", kind: "Wolf" }, "Hound"],
  ])("%j has the figures of a %s", (input, breed) => {
    const game = stable();
    game.do("add-animal", input);
    expect(figures(game, input.name).breed).toBe(breed);
  });

  test("the GM is asked about what it borrows, diet and all, and a bare name is too little", () => {
    const game = stable({ Grey: { kind: "Wolf" } });
    expect(game.questions()).toEqual(["Grey borrows the figures of a hound, and does not graze. Will that do?"]);
    game.do("set", { animal: "Grey", breed: "greyhound" });
    expect([game.questions(), game.sheet("Grey").kind]).toEqual([[], "Wolf"]);
    expect(() => stable({ Rex: {} })).toThrow(/give its kind/);
  });
});

test("however low the DEX modifier, a round has one action", () =>
  expect(calc("pace", { gait: "walk", dexMod: -5 }).figures.feetPerRound).toBe(5));
