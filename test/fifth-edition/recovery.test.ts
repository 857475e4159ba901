import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import type { Game } from "../support/game.ts";
import { fen, hp, party, told } from "./support.ts";

const hurt = (game: Game, points: number, more: object = {}) => game.do("hurt", { ...fen, points, ...more });
const status = (game: Game) => game.sheet("Fen").status;
const saves = (game: Game, ...faces: string[]) => faces.map((dice) => game.do("death-save", fen, { dice }));

function fallen() {
  const game = party();
  hurt(game, 11);
  return game;
}

describe("damage", () => {
  test.each([
    [{ resistances: "cold, fire" }, { type: "fire" }, 2],
    [{ resistances: "fire" }, {}, 5],
    [{ immunities: "fire" }, { type: "fire" }, 0],
    [{ vulnerabilities: "fire" }, { type: "fire" }, 10],
    [{ resistances: "fire", vulnerabilities: "fire" }, { type: "fire" }, 4],
    [{ resistances: "bludgeoning, piercing, and slashing from nonmagical attacks" }, { type: "piercing" }, 2],
    [
      { resistances: "bludgeoning, piercing, and slashing from nonmagical attacks" },
      { type: "piercing", magical: true },
      5,
    ],
  ])("with %o, 5 points %o do %d", (defences, harm, lost) => {
    const game = party(defences);
    hurt(game, 5, harm);
    expect(11 - hp(game)).toBe(lost);
  });

  test("temporary hit points go first, do not add up, and are not healed", () => {
    const game = party();
    for (const points of [5, 3]) game.do("heal", { ...fen, points, temporary: true });
    hurt(game, 2);
    expect(game.sheet("Fen").health).toEqual({ current: 11, maximum: 11, temporary: 3 });
    hurt(game, 4);
    game.do("heal", fen);
    expect(game.sheet("Fen").health).toEqual({ current: 11, maximum: 11, temporary: 0 });
  });

  test("what is left over kills outright once it equals the maximum", () => {
    const [spared, killed] = [party(), party()];
    hurt(spared, 21);
    hurt(killed, 22);
    expect([status(spared), status(killed)]).toEqual(["kept", "died"]);
    killed.undo();
    expect(hp(killed)).toBe(11);
  });

  test("under the other ruling, it dies at 0", () => {
    const game = party();
    game.do("rule", { name: "at-zero", value: "dies" });
    hurt(game, 11);
    expect(status(game)).toBe("died");
  });
});

describe("death saves", () => {
  test("three failures kill, and a 1 is two", () => {
    const game = fallen();
    saves(game, "1", "10");
    expect(status(game)).toBe("kept");
    saves(game, "9");
    expect(status(game)).toBe("died");
  });

  test("three successes make it stable, and it comes round in 1d4 hours", () => {
    const game = fallen();
    expect(game.sheet("Fen").badge).toBe("Dying");
    saves(game, "10", "10", "10,3");
    expect(game.sheet("Fen").badge).toBe("Stable");
    expect(() => saves(game, "10")).toThrow(/not dying/);
    game.advance("2h");
    expect(hp(game)).toBe(0);
    game.advance("1h");
    expect(hp(game)).toBe(1);
  });

  test("a 20 gives a hit point, and any healing wipes the tally", () => {
    const game = fallen();
    saves(game, "1", "20");
    expect(hp(game)).toBe(1);
    hurt(game, 1);
    expect(told(saves(game, "2")[0]!)).toMatch(/0 successes and 1 failure/);
  });

  test("damage while down is a failure, or two if critical, even once it is stable", () => {
    const game = fallen();
    game.do("stabilize", fen, { dice: "1" });
    hurt(game, 1);
    game.advance("2h");
    hurt(game, 1, { critical: true });
    expect(status(game)).toBe("died");
  });

  test("in a fight there is one a round", () => {
    const game = fallen();
    game.do("start-scene");
    saves(game, "5");
    expect(() => saves(game, "15")).toThrow(/this round/);
    game.do("next-round");
    saves(game, "15");
  });

  test("a corrected save takes back the death", () => {
    const game = fallen();
    saves(game, "1", "2");
    game.submit({ type: "fix", entry: game.campaign.entries.length, dice: "12" });
    expect(status(game)).toBe("kept");
  });
});

describe("rests", () => {
  test("a short rest spends hit dice until it is whole, and a long one gives half of them back", () => {
    const [game, ox] = [party(), { animal: "Ox" }];
    game.do("hurt", { ...ox, points: 70 });
    game.do("rest", { ...ox, kind: "short", hitDice: 2 }, { dice: "1,1" });
    expect(hp(game, "Ox")).toBe(6 + 8);
    game.do("rest", { ...ox, kind: "short" }, { dice: "12,12,12,12,12" });
    expect(hp(game, "Ox")).toBe(76);
    game.do("rest", { kind: "long" });
    expect(game.record("Ox").fifthEdition.hitDiceSpent).toBe(3);
  });

  test("a rest ends the conditions that would not outlast it, and a long one ends temporary hit points", () => {
    const game = party();
    game.do("heal", { ...fen, points: 4, temporary: true });
    game.do("add-condition", { ...fen, condition: "Poisoned", lasts: "1 hour" });
    game.do("add-condition", { ...fen, condition: "Charmed", lasts: "1 day" });
    game.do("rest");
    expect(game.sheet("Fen")).toMatchObject({ conditions: ["Charmed"], health: { temporary: 0 } });
  });

  test("a night heals, and one that is down comes round on the first and heals on the second, with no dice", () => {
    const game = fallen();
    const nights = [1, 2].map(() => game.advance("1d", { dice: [] }) && hp(game));
    expect(nights).toEqual([1, 11]);
  });

  test("no night heals under the other ruling, or in the middle of a fight", () => {
    const [off, fighting] = [party(), party()];
    off.do("rule", { name: "nights-heal", value: "off" });
    hurt(off, 4);
    off.advance("30d");
    fighting.advance(24 * 3600 - 3);
    hurt(fighting, 4);
    fighting.do("start-scene");
    fighting.do("next-round");
    expect([hp(off), hp(fighting)]).toEqual([7, 7]);
  });

  test("several nights at once do what they would singly", () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 15 }),
        fc.integer({ min: 1, max: 5 }),
        fc.integer({ min: 1, max: 7 }),
        (points, level, days) => {
          const [whole, singly] = [party(), party()];
          for (const game of [whole, singly]) {
            hurt(game, points);
            game.do("add-condition", { ...fen, condition: `Exhaustion ${level}` });
          }
          whole.advance(`${days}d`);
          for (let day = 0; day < days; day++) singly.advance("1d");
          expect(whole.sheet("Fen")).toEqual(singly.sheet("Fen"));
        },
      ),
      { numRuns: 15, seed: 1 },
    ));
});

describe("conditions", () => {
  const speed = (game: Game) => game.world().figure(game.record("Fen"), "speed");

  test("exhaustion comes and goes by levels, halves speed and then hit points, and kills at six", () => {
    const game = party();
    hurt(game, 3);
    const exhaust = (times: number) =>
      Array.from({ length: times }, () => game.do("add-condition", { ...fen, condition: "exhaustion" }));
    exhaust(4);
    expect([game.sheet("Fen").conditions, speed(game), game.sheet("Fen").health]).toMatchObject([
      ["Exhaustion 4"],
      "20 ft",
      { current: 5, maximum: 5 },
    ]);
    game.do("remove-condition", { ...fen, condition: "Exhaustion 4" });
    expect(game.sheet("Fen")).toMatchObject({ conditions: ["Exhaustion 3"], health: { current: 5, maximum: 11 } });
    exhaust(3);
    expect(status(game)).toBe("died");
    game.do("bring-back", fen);
    expect(game.sheet("Fen")).toMatchObject({ conditions: ["Exhaustion 5"], health: { current: 1 } });
  });

  test("one to which it is immune is refused", () => {
    const game = party({ conditionImmunities: "poisoned, exhaustion" });
    const tried = ["Poisoned", "Exhaustion 2", "Prone"].map(
      (condition) => game.attempt(doing("add-condition", { ...fen, condition })).status,
    );
    expect(tried).toEqual(["refused", "refused", "done"]);
  });
});
