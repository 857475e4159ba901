import { describe, expect, test } from "vitest";
import { proficiencyAt } from "../../src/modules/fifth-edition/figures.ts";
import { tricks } from "../../src/modules/valenor/rules/tricks.ts";
import type { Game } from "../support/game.ts";
import { ash, camp, journal, known, question, sheetText, withPet } from "./support.ts";

function teach(game: Game, lessons: string) {
  game.do("train", { ...ash, tricks: lessons });
  const days = game.record("Ash").fifthEdition.creature.hitDice;
  game.advance(`${days}d`, { dice: Array(days).fill(20) });
}

const figures = (game: Game) => game.world().figure(game.record("Ash"), "statBlock")!.creature;
const FULL = "stay, heel, fetch, ride, attack, deliver:Mill";

describe("how many tricks", () => {
  test("a dog learns one at a time, and a mastiff six in all", () => {
    expect(question("calc", "tricks", { int: 3 }).figures).toEqual({ perCourse: 1, maximum: 6 });
    expect(question("calc", "tricks", { int: 6 }).figures).toEqual({ perCourse: 3, maximum: 12 });
    expect(() => teach(withPet(), "stay, fetch")).toThrow(/1 trick/);
    expect(() => teach(withPet(FULL), "work")).toThrow(/it can know 6/);
  });

  test("the first trick is asked for without stopping the clock, and holds up only further courses", () => {
    const game = camp({ creature: "mastiff" });
    game.do("tame", ash);
    game.advance("30d", { dice: "20" });
    expect(game.world().today).toBe(30);
    expect(() => game.do("train", ash)).toThrow(/First choose/);
    game.do("choose-tricks", { ...ash, tricks: "stay" });
    expect([known(game), game.sheet("Ash").decisions]).toEqual([["Stay"], []]);
  });

  test("the first trick is usually Non-aggression", () => {
    const game = camp({ creature: "mastiff" });
    game.do("tame", ash);
    game.advance("5d", { dice: "20", through: true });
    expect(known(game)).toEqual(["Non-aggression"]);
  });

  test("picks that were not named in advance are still to be had", () => {
    const game = withPet(undefined, { creature: "ape" });
    teach(game, "stay");
    expect(game.record("Ash").valenor.picks.count).toBe(2);
    game.do("choose-tricks", { ...ash, tricks: "heel", forgo: true });
    expect([known(game), game.sheet("Ash").decisions]).toEqual([["Stay", "Heel"], []]);
  });

  test("an animal added as a pet knows only what is entered", () => {
    expect(() => withPet().do("choose-tricks", { ...ash, tricks: "stay" })).toThrow(/no picks/);
  });

  test("an overruled lesson is taught when the course ends", () => {
    const game = withPet();
    game.do("train", { ...ash, tricks: "heel, work" }, { overrule: "A gifted dog." });
    game.advance("1d", { dice: "20" });
    expect(known(game)).toEqual(["Heel", "Work"]);
  });
});

describe("a course", () => {
  test("it has a check a day, and three failures zero both counters with no day lost and no hostility", () => {
    const game = withPet(undefined, { creature: "wolf" });
    game.do("train", { ...ash, tricks: "stay" });
    game.advance("4d", { dice: "20,1,1,1" });
    expect(game.record("Ash").projects[0].data).toMatchObject({ successes: 0, failures: 0 });
    game.advance("2d", { dice: "20,20" });
    expect([game.sheet("Ash").status, known(game)]).toEqual(["tamed", ["Stay"]]);
  });

  test("a wolf at +5 takes 50/11 days, and a course that no roll can pass never ends", () => {
    expect(question("odds", "train", { creature: "wolf", bonus: 5 }).values.days.mean).toBeCloseTo(50 / 11, 12);
    expect(question("odds", "train", { creature: "elephant", bonus: -1 }).outcomes).toEqual({ learned: 0, never: 1 });
  });

  test("only a handler it is friendly to can teach it", () => {
    expect(() => camp().do("train", ash)).toThrow(/must tame it first/);
  });
});

describe("the fifteen tricks", () => {
  test.each([
    ["Help", "Non-aggression"],
    ["Improved Fetch", "Fetch"],
    ["Stunt Riding", "Ride"],
    ["Deliver", "Stay"],
    ["Heel", "Stay"],
  ])("%s needs %s, which may come in the same batch", (trick, first) => {
    const game = withPet(undefined, { creature: "ape" });
    expect(() => teach(game, trick)).toThrow(`needs ${first}`);
    teach(game, `${trick}, ${first}`);
    expect(known(game)).toEqual([trick, first]);
  });

  test("the other ten need no trick", () => {
    expect([...tricks.builtIn.values()].filter(({ needs }) => !needs)).toHaveLength(10);
  });

  test("only a predator hunts", () => {
    expect(() => teach(withPet(undefined, { creature: "mule" }), "hunt")).toThrow(/predator/);
  });

  test("Deliver without Non-aggression and Track without a keen nose only warn", () => {
    const game = withPet("stay", { creature: "ape" });
    teach(game, "deliver, track");
    expect(journal(game)).toMatch(/usually goes with Non-aggression.*keen nose/);
  });

  test("a choice is fixed at learning, and a plain trick is learned once", () => {
    const game = withPet();
    teach(game, "fetch:nothing");
    expect(sheetText(game)).toMatch(/Fetch \(nothing\)/);
    expect(() => teach(game, "fetch:something similar")).toThrow(/already knows/);
  });

  test("each act and each route takes a slot", () => {
    const game = withPet("stay, perform:back flip, deliver:Mill:2");
    teach(game, "perform:play dead");
    teach(game, "deliver:Ferry:3");
    expect(game.sheet("Ash").badge).toBe("5 of 6 tricks");
    expect(() => teach(game, "perform:Back flip")).toThrow(/already knows/);
  });

  test("a route is at most its Intelligence in miles, and can replace another at the cap", () => {
    const game = withPet(FULL);
    expect(() => teach(game, "deliver:Ferry:4:Mill")).toThrow(/at most 3 miles/);
    teach(game, "deliver:Ferry:3:Mill");
    expect(game.record("Ash").valenor.tricks.at(-1)).toMatchObject({ detail: "Ferry", miles: 3 });
    expect(known(game)).toHaveLength(6);
  });

  test("a house trick is taught like any other, and stays known when its rule is removed", () => {
    const game = withPet("stay");
    game.do("house-trick", { name: "Lurk", needs: "Stay", skills: "stealth" });
    teach(game, "lurk");
    expect(figures(game).skills).toContainEqual({ skill: "stealth", bonus: 6 });
    game.do("remove-house-rule", { kind: "trick", name: "Lurk" });
    expect(sheetText(game)).toMatch(/"Lurk"[^}]*"known"/);
  });
});

describe("the stat block", () => {
  test("proficiency is +2 up to level or CR 4, and 1 more for each further four", () => {
    expect([0, 0.5, 1, 4, 5, 8, 9, 17, 20, 30].map(proficiencyAt)).toEqual([2, 2, 2, 2, 3, 3, 4, 6, 6, 9]);
  });

  test("Attack lends the trainer's proficiency to attack rolls and rider DCs", () => {
    expect(figures(withPet("attack")).attacks).toMatchObject([{ name: "Bite", bonus: 5, saveDc: 13 }]);
  });

  test("Stunt Riding, Track and Work grant their skills and saves", () => {
    const { skills, saves } = figures(withPet("ride, stunt riding, track, work"));
    expect(Object.fromEntries(skills!.map(({ skill, bonus }) => [skill, bonus]))).toEqual({
      acrobatics: 6,
      athletics: 5,
      investigation: 0,
      perception: 5,
      survival: 5,
    });
    expect(saves).toEqual([
      { ability: "dex", bonus: 6 },
      { ability: "con", bonus: 5 },
    ]);
  });

  test("a borrowed bonus is frozen until retraining, which needs no free slot", () => {
    const game = withPet(FULL, {}, { level: 1 });
    game.do("set-handler", { handler: "Mira", level: 17 });
    expect(figures(game).attacks![0]!.bonus).toBe(3);
    teach(game, "attack");
    expect([figures(game).attacks![0]!.bonus, known(game).length]).toEqual([7, 6]);
  });

  test("it keeps its own proficiency where that is higher", () => {
    const game = withPet("attack, work", { creature: "giant ape" }, { level: 1 });
    expect(figures(game).attacks![0]!.bonus).toBe(9);
    expect(figures(game).saves).toEqual([{ ability: "con", bonus: 7 }]);
  });
});
