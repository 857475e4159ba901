import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { fifth } from "../support/rulesets.ts";
import { ash, camp, journal, known, question, sheetText, spent, status, withPet } from "./support.ts";

const odds = (game: Game, name: string, input: object = {}, as?: string): any =>
  ask(game.world(as), "odds", name, { ...ash, ...input });
const ledger = (game: Game) => game.query("ledger").lines.map(({ what }) => what);

describe("a handler's day", () => {
  test("one handler tames one animal at a time, and the next waits its turn at no cost", () => {
    const game = camp({ creature: "mastiff" });
    game.do("add-animal", { name: "Rook", creature: "mastiff" });
    for (const animal of ["Ash", "Rook"]) game.do("tame", { animal, tricks: "stay" });
    game.advance("5d", { dice: "20" });
    expect([status(game), game.sheet("Rook").status, spent(game)]).toEqual(["tamed", "taming", 5.6]);
    game.advance("5d", { dice: "20" });
    expect(game.sheet("Rook").status).toBe("tamed");
  });

  test("the odds say that it must wait, and a plan counts the days", () => {
    const game = camp({}, { bonus: 20 });
    game.do("add-animal", { name: "Rook", creature: "mastiff" });
    game.do("tame", ash);
    expect(odds(game, "tame", { animal: "Rook" }).summary).toMatch(/Mira is busy with Ash/);
    const ready = (within: number) =>
      ask(game.world(), "plan", "tricks", { animal: "Rook", want: "stay", within }).outcomes!.ready;
    expect([ready(29), ready(30)]).toEqual([0, 1]);
  });

  test("a course queued behind a taming waits for the first trick to be chosen, even one that it needs", () => {
    const game = camp({ creature: "mastiff" });
    game.do("tame", ash);
    game.submit({ ...doing("train", { ...ash, tricks: "heel" }), queued: true });
    game.advance("9d", { dice: "20" });
    expect(sheetText(game)).toMatch(/Teach tricks \(Heel\)/);
    game.do("choose-tricks", { ...ash, tricks: "stay" });
    game.advance("1d", { dice: "20" });
    expect(known(game)).toEqual(["Stay", "Heel"]);
  });
});

describe("being there", () => {
  test("a downed animal is neither tamed nor taught, and its work waits until it is healed", () => {
    const [wild, pet] = [camp({ creature: "mastiff" }), withPet()];
    for (const game of [wild, pet]) game.do("hurt", { ...ash, points: 5 });
    expect(() => wild.do("tame", ash)).toThrow(/is down/);
    expect(() => odds(wild, "tame")).toThrow(/is down/);
    expect(() => pet.do("train", ash)).toThrow(/is down/);
    wild.do("heal", ash);
    wild.do("tame", ash);
    wild.do("hurt", { ...ash, points: 5 });
    wild.do("rule", { name: "nights-heal", value: "off" });
    wild.advance("20d", { dice: [] });
    expect(wild.sheet("Ash").badge).toBe("Waiting");
  });

  test("a starving animal's taming waits", () => {
    const game = camp();
    game.do("buy-supplies", { supply: "meat", quantity: 4 });
    game.do("when-empty", { supply: "meat", whenEmpty: "hunger" });
    game.do("tame", ash);
    game.advance("1d", { dice: [] });
    game.advance("10d", { dice: [] });
    expect(sheetText(game)).toMatch(/going without meat/);
  });

  test("it hunts once a day, with the party, and not within a scene", () => {
    const game = withPet("hunt");
    game.do("hunt", ash);
    for (const action of ["hunt", "command"])
      expect(() => game.do(action, { ...ash, trick: "hunt" })).toThrow(/already hunted/);
    game.advance("1d");
    game.do("start-scene");
    expect(() => game.do("hunt", ash)).toThrow(/within a scene/);
    game.do("end-scene");
    game.do("move", { ...ash, place: "Stables" });
    expect(() => game.do("hunt", ash)).toThrow(/not with the party/);
  });

  test("in the stables it takes commands, but neither fights nor is ridden", () => {
    const game = withPet("stay, attack, ride", { place: "Stables" });
    game.do("command", { ...ash, trick: "stay" });
    for (const trick of ["attack", "ride"])
      expect(() => game.do("command", { ...ash, trick })).toThrow(/not with the party/);
  });

  test("one that stays at the end of a delivery takes no commands until it is fetched", () => {
    const game = withPet("stay, deliver:Mill road:3");
    game.do("deliver", { ...ash, stays: true });
    game.advance("1d");
    expect(() => game.do("command", { ...ash, trick: "stay" })).toThrow(/far end of Mill road/);
    game.do("move", { ...ash, place: "With the party" });
    expect(game.do("command", { ...ash, trick: "stay" }).status).toBe("done");
  });

  test("a course waits while it is out on its route", () => {
    const game = withPet("stay, deliver:Mill road:3");
    game.do("train", ash);
    game.do("deliver", ash);
    expect(game.sheet("Ash").badge).toBe("Waiting");
    game.advance("2h");
    expect(game.sheet("Ash").badge).toBe("Training");
  });

  test("helping a performance takes the handler's action", () => {
    const game = withPet("stay, perform:bow");
    game.do("start-scene");
    game.do("perform", { ...ash, helped: true });
    expect(() => game.do("perform", { ...ash, helped: true })).toThrow(/helping counts as one/);
    game.do("command", { ...ash, trick: "stay" });
    expect(() => game.do("command", { ...ash, trick: "stay" })).toThrow(/three commands/);
  });
});

describe("odds are those of play", () => {
  test("a downed or refusing animal has no chance of obeying", () => {
    const [downed, refusing] = [withPet("stay"), withPet("stay")];
    downed.do("hurt", { ...ash, points: 5 });
    refusing.do("suffer", { ...ash, level: "refusing" });
    for (const game of [downed, refusing]) {
      expect(odds(game, "command", { risk: "minor" }).outcomes.obeys).toBe(0);
      expect(game.query("form", { action: "command", input: { ...ash, trick: "stay" } }).hint).not.toMatch(/%/);
    }
  });

  test("a typed bonus replaces the handler's, in every question", () => {
    const game = camp({}, { bonus: 2 });
    const typed = { handler: "Mira", bonus: 7 };
    expect(odds(game, "tame", typed).outcomes).toEqual(
      question("odds", "tame", { creature: "dire wolf", bonus: 7 }).outcomes,
    );
    expect(odds(withPet("stay", {}, { bonus: 2 }), "command", { ...typed, risk: "minor" }).outcomes.obeys).toBeCloseTo(
      0.9,
      12,
    );
    expect(ask(game.world(), "plan", "bestiary", typed).tables).toEqual(
      question("plan", "bestiary", { bonus: 7 }).tables,
    );
  });

  test("a plan with a typed figure cannot be adopted, and nor can one with actions queued", () => {
    const game = camp();
    const adopt = (input: object) => ask(game.world(), "plan", "tricks", { ...ash, want: "heel", ...input }).adopt;
    expect(adopt({ reared: false })).toHaveLength(2);
    for (const typed of [{ handler: "Mira", bonus: 9 }, { nature: true }, { hitDice: 1 }])
      expect(adopt(typed)).toBeUndefined();
    game.submit({ type: "batch", label: "Plan", commands: adopt({})! });
    expect(adopt({})).toBeUndefined();
  });

  test("a simulated course that outlasts its trials is unfinished, and not one that can never end", () => {
    const { outcomes } = question("odds", "train", { creature: "elephant", bonus: 1, simulate: 5 });
    expect([outcomes.never, outcomes.unfinished > 0]).toEqual([undefined, true]);
  });

  test("a player may ask about an animal whose figures are open", () => {
    const game = withPet("stay", { gmNote: "A spy." });
    expect(odds(game, "train", {}, "Mira")).toEqual(odds(game, "train"));
    game.do("conceal", { ...ash, secret: "progress" });
    expect(odds(game, "command", {}, "Mira").outcomes.obeys).toBe(1);
  });
});

describe("diet", () => {
  const bison = { creature: undefined, kind: "Bison", size: "large", hitDice: 3, cr: 1, int: 3, wis: 10, cha: 5 };

  test("one that is not known is asked for when it is first fed, and holds up nothing", () => {
    const game = camp(bison);
    game.do("tame", ash);
    game.advance("1d");
    expect([ledger(game).toSorted(), spent(game)]).toEqual([["Food", "Kennel", "Water"], 2.48]);
    game.submit(game.sheet("Ash").decisions[0]!.choices[1]!.command);
    game.advance("1d");
    expect([ledger(game).includes("Hay"), game.sheet("Ash").decisions]).toEqual([true, []]);
  });

  test("a sheep dog is not taken for a grazer, and can hunt", () => {
    expect(known(withPet("hunt", { ...bison, kind: "Sheep dog" }))).toEqual(["Hunt"]);
  });

  test("pasture feeds a grazer's course, and not a wolf's", () => {
    const [horse, wolf] = ["riding horse", "wolf"].map((creature) => {
      const game = withPet(undefined, { creature, place: "Pasture" });
      game.do("train", ash);
      game.advance("1d", { dice: "1" });
      return ledger(game).toSorted();
    });
    expect([horse, wolf]).toEqual([["Water"], ["Meat", "Water"]]);
  });
});

test("when these rules join a campaign, the animals that are kept are pets already", () => {
  const game = Game.example(fifth);
  game.do("use-rules", { add: "valenor" });
  expect(["Fen", "Grit", "Dusk"].map((name) => game.sheet(name).status)).toEqual(["tamed", "tamed", "wild"]);
  expect(game.do("train", { animal: "Clover", tricks: "ride" }).status).toBe("done");
});

describe("settings and secrets", () => {
  test("the base DC and the number of failures are settings", () => {
    const game = camp({ hitDice: 1 });
    game.do("rule", { name: "base-dc", value: 12 });
    game.do("rule", { name: "most-failures", value: 1 });
    expect(odds(game, "tame").outcomes.tamed).toBeCloseTo(0.45, 12);
    game.do("tame", ash);
    game.advance("5d", { dice: "11" });
    expect(status(game)).toBe("hostile");
  });

  test("concealing its figures hides its own rolls from the past too", () => {
    const game = withPet("hunt");
    game.do("hunt", ash, { dice: "16,4" });
    expect(journal(game, "Mira")).toMatch(/Survival/);
    game.do("conceal", { ...ash, secret: "figures" });
    expect(journal(game, "Mira")).not.toMatch(/Survival|Wis/);
  });

  test("at its cap no trick is shown as one that can be learned, and one that has left has no taming card", () => {
    expect(sheetText(withPet("stay, heel, fetch, ride, attack, work"))).not.toMatch(/"open"/);
    const game = camp();
    game.do("release", ash);
    expect(game.sheet("Ash").cards.map(({ title }) => title)).not.toContain("Taming");
  });
});
