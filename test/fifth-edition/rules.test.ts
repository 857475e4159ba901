import { describe, expect, test } from "vitest";
import { exportFrom } from "../../src/formats/export.ts";
import { builtInCreatures, creatures } from "../../src/modules/fifth-edition/bestiary.ts";
import { homebrewery } from "../../src/modules/fifth-edition/formats/write/stat-block.ts";
import { bring } from "../formats/importing.ts";
import { TEXT_2014 } from "../formats/samples.ts";
import { Game } from "../support/game.ts";
import { fifth } from "../support/rulesets.ts";

function withAnimal(input: object) {
  const game = new Game(fifth);
  game.do("add-handler", { name: "Odo" });
  game.do("add-animal", { name: "Grit", ...input });
  return game;
}

const figure = (game: Game, name: any): any => game.world().figure(game.record("Grit"), name);
const dietOf = (input: object) => withAnimal(input).record("Grit").fifthEdition.creature.diet;

describe("what other modules ask of an animal", () => {
  test("its health is its hit points, and a typed figure replaces the creature's", () => {
    const game = withAnimal({ creature: "wolf" });
    game.do("hurt", { animal: "Grit", points: 4 });
    expect(game.sheet("Grit").health).toEqual({ current: 7, maximum: 11, temporary: 0 });
    expect(figure(withAnimal({ creature: "wolf", hp: 20 }), "health")).toBe(20);
  });

  test.each([
    ["cat", 22.5],
    ["mastiff", 195],
    ["mule", 420],
    ["draft horse", 540],
    ["elephant", 1320],
  ])("a %s carries %d pounds: 15 times its Strength, by its size and Beast of Burden", (creature, pounds) => {
    expect(figure(withAnimal({ creature }), "capacity")).toBe(pounds);
  });

  test("it travels 24 miles a day, and eats by its size, and drinks what it is given", () => {
    const game = withAnimal({ creature: "riding horse", water: 6 });
    expect(figure(game, "pace")).toBe(24);
    expect(figure(game, "rations")).toEqual([
      { supply: "feed", amount: 10 },
      { supply: "water", amount: "6" },
    ]);
  });

  test("a figure that nobody gave is absent, and not guessed", () => {
    const game = withAnimal({ kind: "Bison" });
    for (const name of ["health", "size", "capacity", "rations"]) expect(figure(game, name)).toBeUndefined();
  });

  test("concealed figures leave only its size to players", () => {
    const game = withAnimal({ creature: "wolf", hp: 987 });
    game.do("conceal", { animal: "Grit", secret: "figures" });
    game.do("hurt", { animal: "Grit", points: 1 });
    expect(game.sheet("Grit", "Odo").line).toBe("Medium");
    expect(JSON.stringify([game.standing("Odo"), game.query("journal", {}, "Odo")])).not.toMatch(/98[67]/);
  });
});

describe("diet", () => {
  test("every beast in the bestiary has one, and a sea horse does not eat hay", () => {
    expect(builtInCreatures().filter(({ type, diet }) => type === "beast" && !diet)).toEqual([]);
    expect(["giant sea horse", "pegasus", "wolf"].map((creature) => dietOf({ creature }))).toEqual([
      "meat",
      "hay",
      "meat",
    ]);
  });

  test("it is never guessed from a word in a name", () => {
    expect([dietOf({ kind: "Sheep dog" }), dietOf({ kind: "Bison" })]).toEqual([undefined, undefined]);
  });

  test("a house creature can have one, and so can a spreadsheet's", async () => {
    const game = new Game(fifth);
    game.do("house-creature", { name: "Bison", diet: "hay" });
    await bring(game, "Name,Size,CR,Diet\nYak,Large,1,Herbivore\nStoat,Tiny,0,meat\nGolem,Large,5,\n");
    const diets = ["Bison", "Yak", "Stoat", "Golem"].map((name) => game.world().entry(creatures, name)!.diet);
    expect(diets).toEqual(["hay", "hay", "meat", undefined]);
  });

  test("a stat block, which gives none, keeps that of its namesake in the bestiary", async () => {
    const game = new Game(fifth);
    const creature = game.world().entry(creatures, "mule")!;
    expect((await bring(game, homebrewery({ creature, notes: [] }))).standings).toEqual({ Mule: "present" });
    await bring(game, TEXT_2014);
    game.do("house-creature", { name: "Moor Hound", diet: "meat" });
    expect((await bring(game, TEXT_2014)).standings).toEqual({ "Moor Hound": "present" });
  });

  test("an animal's own data file brings it along", async () => {
    const { text } = await exportFrom(withAnimal({ creature: "mule" }).campaign, "json", { name: "Grit" });
    const game = new Game(fifth);
    await bring(game, text);
    expect(game.world().entry(creatures, "Grit")!.diet).toBe("hay");
  });
});
