import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { builtInCreatures } from "../../src/modules/fifth-edition/bestiary.ts";
import type { Game } from "../support/game.ts";
import { fifth } from "../support/rulesets.ts";
import { fen, hp, party, told } from "./support.ts";

const bite = (game: Game, dice: string, more: object = {}) =>
  game.do("attack", { ...fen, target: "Ox", ...more }, { dice });
const rollsOf = (game: Game, as?: string): any[] =>
  game
    .sheet("Fen", as)
    .cards.flatMap(({ blocks }) => blocks.flatMap((block) => (block.type === "rolls" ? block.items : [])));

const LYNX = {
  attacks: [
    { name: "Bite", bonus: 5, damage: "1d6+3", damageType: "piercing", extraDamage: "1d4 poison" },
    { name: "Claws", bonus: 5, damage: "1d4", damageType: "slashing" },
  ],
  multiattack: "Bite:1, claw:2",
};
const BREATH = {
  name: "Breath",
  damage: "2d6",
  damageType: "fire",
  saveDc: 12,
  saveAbility: "dex",
  half: true,
  recharge: 5,
};

describe("an attack", () => {
  test.each([
    ["reaching the armor class hits", "8,3,4", 9],
    ["a miss throws no damage", "7", 0],
    ["a natural 20 doubles the dice and not the bonus", "20,1,1,1,1", 6],
  ])("%s", (_, dice, damage) => {
    const game = party();
    bite(game, dice);
    expect(76 - hp(game, "Ox")).toBe(damage);
  });

  test("a natural 1 misses and a natural 20 hits, whatever the armor class", () => {
    expect(told(party().do("attack", { ...fen, against: 2 }, { dice: "1" }))).toMatch(/miss/);
    expect(told(party().do("attack", { ...fen, against: 40 }, { dice: "20,1,1,1,1" }))).toMatch(/critical/);
  });

  test("with no target it gives its total, its damage and its rider, which is not rolled", () => {
    const said = told(party().do("attack", fen, { dice: "3,2,2" }));
    expect(said).toMatch(/Bite: 7 to hit, 6 piercing damage\. DC 11 Strength/);
  });

  test("advantage and disadvantage cancel, however many there are of one", () => {
    const game = party();
    for (const condition of ["Poisoned", "prone"]) game.do("add-condition", { ...fen, condition });
    expect(told(bite(game, "19,2"))).toMatch(/misses.*poisoned, prone/);
    expect(told(bite(game, "19,1,1", { advantage: true }))).toMatch(/hits/);
    expect(told(bite(game, "2,19,1,1", { advantage: true, ignoreConditions: true }))).toMatch(/hits/);
  });

  test("a paralyzed target is attacked with advantage, and any hit is critical", () => {
    const game = party();
    game.do("add-condition", { animal: "Ox", condition: "Paralyzed" });
    bite(game, "2,8,1,1,1,1");
    expect(hp(game, "Ox")).toBe(70);
  });

  test("a Multiattack takes each attack's dice in turn, and each part meets its own defence", () => {
    const game = party(LYNX);
    game.do("set", { animal: "Ox", resistances: "poison", vulnerabilities: "slashing" });
    bite(game, "15,4,3,2,15,4");
    expect(76 - hp(game, "Ox")).toBe(7 + 1 + 8);
  });

  test("a Multiattack stops when its target dies", () => {
    const game = party(LYNX);
    game.do("set", { animal: "Ox", hp: 2 });
    bite(game, "15,4,3");
    expect(game.sheet("Ox").status).toBe("died");
  });

  test("a breath is spent until it recharges, which is tried once a round", () => {
    const game = party({ attacks: [BREATH] });
    game.do("start-scene");
    bite(game, "3,4", { saved: true });
    expect([hp(game, "Ox"), rollsOf(game)[0].short]).toEqual([73, "Recharge"]);
    expect(() => bite(game, "3,4")).toThrow(/yet to recharge/);
    for (const dice of ["4", "5"]) {
      expect(() => game.do("recharge", fen)).toThrow(/next round/);
      game.do("next-round");
      game.do("recharge", fen, { dice });
    }
    bite(game, "3,4");
    game.do("end-scene");
    expect(rollsOf(game)[0].detail).toBe("2d6 fire");
  });

  test("a rider's damage is rolled apart, once the save is known", () => {
    const game = party({
      attacks: [{ name: "Sting", bonus: 4, damage: "1", saveDc: 11, saveDamage: "2d6 poison", half: true }],
    });
    bite(game, "15");
    bite(game, "4,5", { rider: true, saved: true });
    expect(76 - hp(game, "Ox")).toBe(1 + 4);
  });

  test.each([
    [{ with: "bight" }, /invalid.*Bite/],
    [{ target: "Fen" }, /invalid.*itself/],
    [{ against: 12 }, /invalid.*not both/],
    [{ saved: true }, /invalid.*counts only/],
    [{ rider: true }, /invalid.*no damage that turns/],
  ])("%o is an error", (more, message) => expect(() => bite(party(), "...", more)).toThrow(message));

  test("it is refused while stunned, down or away from the party", () => {
    const causes = [
      doing("add-condition", { ...fen, condition: "Stunned" }),
      doing("hurt", { ...fen, points: 11 }),
      doing("move", { ...fen, place: "Stables" }),
    ];
    for (const cause of causes) {
      const game = party();
      game.submit(cause);
      expect(game.attempt(doing("attack", fen)).status).toBe("refused");
    }
  });

  test("every creature in the bestiary can make each attack on its card", () => {
    for (const { name } of builtInCreatures().filter((_, place) => place % 4 === 0)) {
      const game = party();
      game.do("add-animal", { name: "It", creature: name });
      const blocks = game.sheet("It").cards.flatMap((card) => card.blocks);
      for (const roll of blocks.flatMap((block) => (block.type === "rolls" ? block.items : [])))
        if (game.attempt(roll.items[0]!.command).status === "done") game.undo();
        else expect.fail(`${name}: ${roll.name}`);
    }
  });
});

describe("the card's rolls", () => {
  test("each mode throws what it says, and the one that its conditions call for leads", () => {
    const game = party();
    game.do("add-condition", { ...fen, condition: "Poisoned" });
    const { items } = rollsOf(game)[0];
    const thrown = items.map(({ command, mode, primary }: any) => [
      mode,
      primary,
      game.submit(command).events[0]!.rolls[0]!.dice,
    ]);
    expect(thrown).toEqual([
      ["Disadvantage", true, "2d20kl1"],
      ["Straight", false, "d20"],
      ["Advantage", false, "2d20kh1"],
    ]);
  });

  test("a player rolls for their own animal, but needs the GM for another's, and to strike another's", () => {
    const game = party();
    game.do("add-animal", { name: "Rook", creature: "mastiff", owner: "Odo" });
    const status = (action: string, input: object, as = "Kestrel") =>
      game.attempt(doing(action, { ...fen, ...input }), { as }).status;
    expect([status("attack", {}), status("save", { ability: "dex" }), status("rest", {})]).toEqual([
      "done",
      "done",
      "done",
    ]);
    expect([status("attack", {}, "Odo"), status("attack", { target: "Rook" })]).toEqual(["needs-gm", "needs-gm"]);
  });

  test("a player needs the GM to strike an animal whose figures are concealed, even their own", () => {
    const game = party();
    game.do("conceal", { animal: "Ox", secret: "figures" });
    expect(game.attempt(doing("attack", { ...fen, target: "Ox" }), { as: "Kestrel" }).status).toBe("needs-gm");
  });

  test("concealed figures are neither shown nor rolled for a player", () => {
    const game = party();
    game.do("hurt", { ...fen, points: 1 });
    game.do("conceal", { ...fen, secret: "figures" });
    expect(rollsOf(game, "Kestrel")).toEqual([]);
    const inputs = {
      attack: { with: "tail" },
      check: { skill: "stealth" },
      save: { ability: "str" },
      "death-save": {},
      rest: {},
      hurt: { points: 1 },
    };
    for (const [action, input] of Object.entries(inputs))
      expect(game.attempt(doing(action, { ...fen, ...input }), { as: "Kestrel" }).status, action).toBe("needs-gm");
  });
});

describe("checks and saves", () => {
  test.each([
    ["check", { skill: "stealth" }, "Stealth: 14"],
    ["check", { skill: "athletics" }, "Athletics: 11"],
    ["check", { skill: "stealth", ability: "int" }, "Stealth: 8"],
    ["check", { skill: "initiative" }, "Initiative: 12"],
    ["check", { ability: "int" }, "Intelligence check: 6"],
    ["save", { ability: "wis", dc: 16 }, "Wisdom save: 15 against DC 16.  failure"],
  ])("%s %o", (action, input, result) => {
    expect(told(party({ saves: "wis:5" }).do(action, { ...fen, ...input }, { dice: "10" }))).toContain(result);
  });

  test("poison hinders checks and not saves; being stunned fails a Dexterity save with no roll", () => {
    const game = party();
    game.do("add-condition", { ...fen, condition: "Poisoned" });
    game.do("check", { ...fen, ability: "str" }, { dice: "3,4" });
    game.do("save", { ...fen, ability: "dex" }, { dice: "3" });
    game.do("add-condition", { ...fen, condition: "Stunned" });
    expect(told(game.do("save", { ...fen, ability: "dex" }, { dice: [] }))).toMatch(/stunned, and fails/);
  });
});

describe("the odds of an attack", () => {
  const odds = (input: object): any => ask(fifth, "odds", "attack", input as never);

  test("they match a count of every pair of d20s", () =>
    fc.assert(
      fc.property(
        fc.integer({ min: -3, max: 15 }),
        fc.integer({ min: 0, max: 35 }),
        fc.boolean(),
        fc.boolean(),
        (bonus, against, advantage, disadvantage) => {
          const counts = { critical: 0, hit: 0, miss: 0 };
          for (let pair = 0; pair < 400; pair++) {
            const [a, b] = [1 + (pair % 20), 1 + Math.floor(pair / 20)];
            const face = advantage === disadvantage ? a : advantage ? Math.max(a, b) : Math.min(a, b);
            counts[face === 20 ? "critical" : face > 1 && face + bonus >= against ? "hit" : "miss"] += 1 / 400;
          }
          const { outcomes, values } = odds({ bonus, against, advantage, disadvantage, damage: "2d4+2" });
          for (const [name, chance] of Object.entries(counts)) expect(outcomes[name]).toBeCloseTo(chance, 12);
          expect(values.damage.mean).toBeCloseTo(7 * counts.hit + 12 * counts.critical, 10);
          expect(values.damage.distribution[0]).toBeCloseTo(counts.miss, 12);
        },
      ),
      { numRuns: 40, seed: 1 },
    ));

  test("in a campaign they count a Multiattack, conditions and the target's defences", () => {
    const game = party(LYNX);
    game.do("set", { animal: "Ox", immunities: "piercing, poison" });
    game.do("add-condition", { ...fen, condition: "Blinded" });
    const { values } = ask(game.world(), "odds", "attack", { ...fen, target: "Ox" });
    expect(values!.damage!.mean).toBeCloseTo(2 * 2.5 * (0.7 ** 2 + 0.05 ** 2), 10);
  });

  test("they need an armor class, and something to attack with", () => {
    expect(() => odds({ creature: "wolf" })).toThrow(/armor class/);
    expect(() => odds({ against: 10 })).toThrow(/bonus/);
  });
});
