import { describe, expect, test } from "vitest";
import { breeds } from "../../src/modules/breeds/rules/breeds.ts";
import { thresholdsOf } from "../../src/modules/breeds/rules/load.ts";
import { calc, figures, odds, page, purse, stable, told } from "./support.ts";

const breedNamed = (name: string) => stable().world().entry(breeds, name)!;
const eats = (breed: string) => calc("provisions", { breeds: breed, days: 1 }).figures;

describe("equines", () => {
  test.each([
    ["draft-horse", 20, "5d6", [8, 16, 32], "1d8", 8, 6, [4, 8, 12], 60, [3, 15], 350],
    ["rouncey", 20, "5d6", [7, 13, 26], "1d8", 10, 7, [8, 16, 24], 70, [2, 15], 350],
    ["palfrey", 20, "5d6", [7, 13, 26], "1d6", 8, 4, [7, 13, 26], 60, [2, 15], 350],
    ["charger", 30, "5d6", [8, 16, 32], "1d10", 14, 8, [8, 16, 24], 70, [3, 20], 525],
    ["jennet", 30, "5d6", [7, 13, 26], "1d6", 14, 8, [8, 16, 32], 80, [2, 12], 525],
    ["destrier", 90, "6d6", [8, 16, 32], "1d10,1d6", 14, 8, [4, 8, 12], 70, [3, 20], 1890],
    ["mule", 15, "4d6", [8, 15, 30], "1d6", 10, 7, [4, 8, 12], 60, [1, 12], 210],
    ["donkey", 10, "4d6", [4, 8, 16], "1d6", 10, 5, [4, 8, 12], 70, [0.5, 8], 140],
  ])("the %s's row", (name, rate, hp, load, attacks, defense, morale, march, run, [fodder, water], mean) => {
    const breed = breedNamed(name);
    expect(breed).toMatchObject({ pricePerHp: String(rate), hp, defense, morale, run, saleAge: 4 });
    expect(thresholdsOf(breed.encumbrance)).toEqual(load);
    expect(breed.attacks.join()).toBe(attacks);
    expect([breed.marchHeavy, breed.marchLaden, breed.marchLight]).toEqual(march);
    expect(breed.size).toBe(name === "donkey" ? undefined : "large");
    expect([breed.agingFrom, breed.agingStep]).toEqual(["mule", "donkey"].includes(name) ? [30, 3] : [20, 2]);
    expect(eats(name)).toMatchObject({ fodder, water, meat: 0 });
    expect(odds("price", { breed: name }).values.sp.mean).toBeCloseTo(mean, 9);
  });

  test("a level adds only to their value", () => {
    const game = stable({ Dusk: { breed: "rouncey" } });
    const before = figures(game, "Dusk");
    game.do("level-up", { animal: "Dusk" });
    expect(figures(game, "Dusk")).toEqual({ ...before, level: 1 });
  });
});

describe("dogs and birds", () => {
  const dog = { attack: 0, defense: 12, missile: 12, morale: 7, run: 50, swim: 30, encumbrance: 3, age: 2 };
  const bird = { attack: 0, defense: 15, morale: 6, run: 150, encumbrance: 1, age: 2 };
  const soaring = { defense: 1, missile: 1, attack: 1, run: 4 };
  test.each([
    [
      "guard-dog",
      4,
      "2d6",
      "1d8",
      8,
      { ...dog, attack: 1, encumbrance: 4 },
      { hp: 1, might: 1, attack: 1, defense: 1 },
    ],
    ["sheepdog", 3, "2d4", "1d6", 4, { ...dog, missile: 13 }, { hp: 1, run: 1, wile: 1 }],
    ["bird-dog", 4, "2d4", "1d6", 4, { ...dog, defense: 13, missile: 13, swim: 60 }, { hp: 1, swim: 30, morale: 1 }],
    ["hound", 4, "2d6", "1d6", 8, { ...dog, examination: 1 }, { hp: 1, attack: 1, examination: 1 }],
    ["greyhound", 5, "2d6", "1d6", 8, { ...dog, defense: 13, missile: 13, run: 60 }, { hp: 1, attack: 1, run: 2 }],
    ["terrier", 3, "2d4", "1d6", 4, { ...dog, missile: 13 }, { hp: 1, defense: 1, attack: 1 }],
    ["lapdog", 50, "1d4", "1", 1, dog, { hp: 1 }],
    ["falcon", 10, "1d6", "1d6", undefined, { ...bird, missile: 18 }, soaring],
    ["raven", 10, "1d4", "1d4", undefined, { ...bird, missile: 22, will: 2, wile: 2 }, soaring],
  ])("the %s's row, and its gains for a level", (name, rate, hp, attack, weight, row, gains) => {
    const breed = breedNamed(name);
    expect([breed.pricePerHp, breed.hp, breed.attacks, breed.weight]).toEqual([String(rate), hp, [attack], weight]);
    expect([breed.agingFrom, breed.agingStep]).toEqual([10, 1]);
    const rations = name === "raven" ? 0 : 1;
    expect(eats(name)).toMatchObject({ fodder: 0, meat: rations, water: rations });

    const game = stable({ Pet: { breed: name, hp: 4 } });
    const before = figures(game, "Pet");
    expect(before).toMatchObject(row);
    game.do("level-up", { animal: "Pet" });
    const after = figures(game, "Pet");
    const changed = Object.keys(after).filter((key) => typeof after[key] === "number" && after[key] !== before[key]);
    const { level, maxHp, ...gained } = Object.fromEntries(changed.map((key) => [key, after[key] - before[key]]));
    expect([level, maxHp, gained]).toEqual([1, gained.hp, gains]);
  });
});

describe("the market", () => {
  test("it offers all 17 breeds", () => {
    expect(page(stable(), "market").match(/"label":"Buy"/g)).toHaveLength(17);
  });

  test("an animal costs its breed's rate for each hit point rolled", () => {
    const game = stable();
    game.do("buy", { breed: "mule", name: "Burdock" }, { dice: "4,4,2,5" });
    expect([figures(game, "Burdock").maxHp, purse(game)]).toEqual([15, -225]);
  });

  test("adding an animal that the party already has costs nothing", () => {
    expect(purse(stable({ Burdock: { breed: "mule" } }))).toBe(0);
  });

  test("one that was looked over can be bought at its price, once", () => {
    const game = stable();
    expect(told(game, "browse", { breed: "falcon", count: 2 }, "2,6")).toContain("2 HP for 20 sp and 6 HP for 60 sp");
    game.do("buy", { breed: "falcon", hp: 6 });
    expect([purse(game), page(game, "market").match(/Buy this one/g)?.length]).toEqual([-60, 1]);
  });

  test.each([
    ["hound", 4 * 4 * 4],
    ["lapdog", 50 * 4 * 9],
  ])("a %s of two levels sells at its purchase price, multiplied for each", (breed, value) => {
    const game = stable({ Pet: { breed, hp: 4 } });
    game.do("level-up", { animal: "Pet", levels: 2 });
    game.do("sell", { animal: "Pet" });
    expect(purse(game)).toBe(value);
  });

  test("a house breed is sold and played, and its animals outlive its removal", () => {
    const game = stable();
    game.do("house-breed", { name: "Camel", pricePerHp: 25, hp: "5d6", encumbrance: 18, fodder: 1, pack: true });
    expect(page(game, "market")).toContain("Camel");
    game.do("buy", { breed: "camel", name: "Dune", hp: 20 });
    game.do("house-breed", { name: "Camel", fodder: 2 });
    game.advance("1d");
    expect(purse(game)).toBe(-502);
    game.do("remove-house-rule", { kind: "breed", name: "Camel" });
    expect(figures(game, "Dune").encumbrance).toBe(18);
  });

  test("a house breed's dice cannot pass 1,000 HP", () =>
    expect(() => stable().do("house-breed", { name: "Mule", hp: "900d6" })).toThrow(/pass 1,000/));

  test("an unlisted animal borrows a breed, and keeps its own figures through its levels", () => {
    const game = stable({ Fang: { breed: "greyhound", kind: "Wolf", run: 70, morale: 9 } });
    game.do("level-up", { animal: "Fang" });
    expect(figures(game, "Fang")).toMatchObject({ kind: "Wolf", run: 72, morale: 9 });
  });
});
