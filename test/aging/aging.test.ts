import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { ageAtDeath, oldAgeFor } from "../../src/modules/aging/rules.ts";
import { exactSolver } from "../../src/odds/exact.ts";
import { Game } from "../support/game.ts";
import { osr } from "../support/rulesets.ts";
import { otherGame } from "./support.ts";

const pigeons = await otherGame();

function loft(slate: object, ruleset = pigeons) {
  const game = new Game(ruleset);
  game.do("add-handler", { name: "Wren" });
  game.do("add-animal", { name: "Slate", instinct: 0, ...slate });
  game.do("use-rules", { add: "aging" });
  return game;
}

const giving = (figures: object) =>
  otherGame(({ animal }) => ({ animal: { ...animal, figures: { ...animal.figures, ...figures } } }));

describe("in a game with no rule for old age", () => {
  test.each([2, 3, 8, 14, 28, 100])("an animal whose lifespan is %i years dies at that age on average", (years) =>
    expect(ageAtDeath(oldAgeFor(years, 0), 0, exactSolver)[1].mean).toBeCloseTo(years, 9),
  );

  test("the lifespan is asked for a year before it could matter, with a suggestion, and no die is thrown", () => {
    const game = loft({ age: 3 });
    expect(game.advance("30y", { dice: "" })).toMatchObject({ stopped: true, date: `Day ${7 * 365}` });
    expect(game.questions()).toEqual(["Slate is 10, and old age may be near. How long does its kind live?"]);
    const [suggested] = game.query("overview").decisions[0]!.choices;
    expect(suggested!.label).toBe("About 14 years");
    game.submit(suggested!.command);
    expect(game.questions()).toEqual([]);
  });

  test("the suggestion goes by its size", async () => {
    const game = loft({ age: 3 }, await giving({ size: () => "tiny" }));
    game.advance("30y");
    expect(game.query("overview").decisions[0]!.choices[0]!.label).toBe("About 8 years");
  });

  test("nothing is asked where a module gives the lifespan", async () => {
    const game = loft({ age: 3 }, await giving({ lifespan: () => 6 }));
    game.advance("30y", { dice: "11" });
    expect(game.questions()).toEqual([expect.stringContaining("5th birthday of Slate")]);
  });

  test("it needs 11 on each birthday in the last third, and dies after a failure for each six years", () => {
    const game = loft({ age: 7 });
    game.do("set-lifespan", { animal: "Slate", years: 12 });
    const { events } = game.advance("9y", { through: true, dice: "11,10,20,10" });
    expect(events.flatMap(({ kind, text }) => (kind === "birthday" || kind === "died" ? text : []))).toEqual([
      "Slate turns 9, and is none the worse.",
      "Slate turns 10 and grows frailer.",
      "Slate turns 11, and is none the worse.",
      "Slate dies of old age at 12.",
    ]);
  });

  test("one whose age is unknown has no birthdays until it is given one", () => {
    const game = loft({});
    game.advance("40y", { dice: "" });
    expect(JSON.stringify(game.sheet("Slate"))).toContain("Its age is not known");
    game.do("set", { animal: "Slate", age: 30, birthdayIn: 2 });
    expect(game.query("agenda")[0]).toMatchObject({ label: "31st birthday", wait: "2 days" });
  });

  test("switched off, it brings no saves; switched on again, it remembers those that failed", () => {
    const game = loft({ age: 8 });
    game.do("set-lifespan", { animal: "Slate", years: 12 });
    game.advance("1y", { through: true, dice: "1" });
    game.do("use-rules", { remove: "aging" });
    game.advance("5y", { dice: "" });
    game.do("use-rules", { add: "aging" });
    expect(game.advance("1y", { dice: "1" }).events.at(-1)!.text).toBe("Slate dies of old age at 15.");
  });
});

test("a game's own rule for old age needs no lifespan", () => {
  const game = new Game(osr);
  game.do("add-animal", { breed: "hound" });
  expect(game.attempt(doing("set-lifespan", { animal: "Hound", years: 30 })).status).toBe("refused");
  expect(JSON.stringify(game.sheet("Hound"))).not.toContain("lifespan");
});

describe("a birthday on which the lifespan had to be asked for", () => {
  const saves = ({ events }: { events: { kind: string; text: string }[] }) =>
    events.flatMap(({ kind, text }) => (kind === "birthday" || kind === "died" ? text : []));

  test("has its save when the GM answers, and only once", () => {
    const game = loft({ age: 30 });
    game.advance("3y", { dice: "" });
    const answer = (dice: string) => saves(game.do("set-lifespan", { animal: "Slate", years: 8 }, { dice }));
    expect(answer("11")).toEqual(["Slate turns 31, and is none the worse."]);
    expect(answer("")).toEqual([]);
  });

  test("has it too when an advance takes the suggestion", () => {
    expect(saves(loft({ age: 30 }).advance("2y", { through: true, dice: "11,1" }))).toEqual([
      "Slate turns 31, and is none the worse.",
      "Slate turns 32 and grows frailer.",
    ]);
  });

  test("is not forgotten when the answer comes years late, and no save follows a death", () => {
    const game = loft({ age: 30 });
    for (let year = 0; year < 3; year++) game.advance("1y", { dice: "" });
    expect(saves(game.do("set-lifespan", { animal: "Slate", years: 8 }, { dice: "11,1" }))).toEqual([
      "Slate turns 31, and is none the worse.",
      "Slate dies of old age at 32.",
    ]);
  });

  test("has none if the answer makes it too young", () => {
    const game = loft({ age: 30 });
    game.advance("1y", { dice: "" });
    expect(saves(game.do("set-lifespan", { animal: "Slate", years: 100 }, { dice: "" }))).toEqual([]);
  });
});

test("the sheet of one that has outlived its kind does not pass its prospects off as its lifespan", () => {
  const game = loft({ age: 16 });
  game.do("set-lifespan", { animal: "Slate", years: 12 });
  const sheet = JSON.stringify(game.sheet("Slate"));
  expect(sheet).toContain('"figure":"20","title":"its expected age at death"');
  expect(sheet).toContain("Its kind lives about 12 years.");
});
