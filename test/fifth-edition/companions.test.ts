import { describe, expect, test } from "vitest";
import { figureBy, termsFor } from "../../src/modules/fifth-edition/rules/formulas.ts";
import type { Game } from "../support/game.ts";
import { fen, hp, party, told } from "./support.ts";

const SCALING = {
  acFormula: "13 + PB",
  hpFormula: "5 + 5 × level",
  hitDiceFormula: "level",
  attacks: [{ name: "Maul", bonusFormula: "spell attack", damage: "1d8+2+PB", damageType: "slashing" }],
};
const figures = (game: Game) => [
  game.sheet("Fen").health!.maximum,
  game.world().figure(game.record("Fen"), "defence")!.value,
];

describe("figures that follow the owner", () => {
  test.each([
    ["13 + PB", 16],
    ["5+5*Level", 30],
    ["2 x spell level − 1", 5],
    ["level / 2", 2],
    ["spell DC", 15],
    ["spell attack", 7],
    ["-1 + Dex + Con", 1],
    ["13 + luck", undefined],
    ["1d4 + PB", undefined],
    ["5 +", undefined],
  ])("%s is %s at level 5, with Wisdom +4 and Dexterity +2", (formula, value) => {
    expect(figureBy(formula, termsFor({ level: 5, wisMod: 4, dexMod: 2 }))).toBe(value);
  });

  test("they change with the owner's level and with the owner, and the wounds stay", () => {
    const game = party(SCALING);
    game.do("hurt", { ...fen, points: 4 });
    expect(figures(game)).toEqual([20, 15]);
    game.do("set-handler", { handler: "Kestrel", level: 5, spellMod: 3 });
    expect([...figures(game), hp(game)]).toEqual([30, 16, 26]);
    expect(told(game.do("attack", fen, { dice: "10,1" }))).toMatch(/16 to hit, 6 slashing/);
    game.do("transfer", { ...fen, to: "nobody" });
    expect(figures(game)).toEqual([10, 15]);
  });

  test("a plain figure takes the place of its formula, and one that cannot be read is an error", () => {
    const game = party(SCALING);
    game.do("set", { ...fen, hp: 9 });
    expect(figures(game)).toEqual([9, 15]);
    expect(() => game.do("set", { ...fen, acFormula: "13 + luck" })).toThrow(/cannot be worked out/);
  });
});

describe("a familiar or a summoned steed", () => {
  test.each(["familiar", "steed"])("a %s vanishes at 0 hit points, and is whole when it is summoned again", (bound) => {
    const game = party({ bound });
    game.do("hurt", { ...fen, points: 50 });
    game.advance("3d");
    expect([game.sheet("Fen").gone, hp(game)]).toEqual([undefined, 0]);
    expect(() => game.do("death-save", fen)).toThrow(/not dying/);
    game.do("summon", fen, { as: "Kestrel" });
    expect(hp(game)).toBe(11);
  });

  test("one that is dismissed cannot fight, and only a steed comes back healed", () => {
    const back = ["familiar", "steed"].map((bound) => {
      const game = party({ bound });
      game.do("hurt", { ...fen, points: 4 });
      game.do("send-away", fen);
      expect(() => game.do("attack", fen)).toThrow(/until it is summoned/);
      game.do("summon", fen);
      return hp(game);
    });
    expect(back).toEqual([7, 11]);
  });
});
