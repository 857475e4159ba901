import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { lawSuite } from "../support/laws.ts";
import { fifth, loadRuleset } from "../support/rulesets.ts";

const mix = await loadRuleset("5e", ["ninja"]);
const switchOn = doing("use-rules", { add: "ninja" });
const party = [
  doing("add-handler", { name: "Kaede" }),
  doing("add-handler", { name: "Jiro" }),
  doing("add-animal", { name: "Kuro", creature: "wolf", owner: "Kaede" }),
  doing("add-animal", { name: "Moth", kind: "Giant moth", owner: "party" }),
  doing("add-animal", { name: "Tama", creature: "cat" }),
];

describe.each([
  ["from the start", mix, party],
  ["switched on later", fifth, [...party, switchOn]],
])("on fifth edition, %s", (_, ruleset, commands) => {
  const opened = () => {
    const game = new Game(ruleset);
    for (const command of commands) game.submit(command);
    return game;
  };

  test("a creature's hit points are its Health, and no other is rolled or taken", () => {
    const game = opened();
    game.do("fall", { animal: "Kuro", feet: 4 });
    expect(game.sheet("Kuro").health).toMatchObject({ current: 7, maximum: 11 });
    expect(game.record("Kuro").ninja.health).toBeUndefined();
    expect(() => game.do("set", { animal: "Kuro", health: 30 })).toThrow("hit points are its Health");
  });

  test("one with no hit points has its Health rolled", () => {
    const game = opened();
    expect(game.sheet("Moth").health!.maximum).toBe(game.record("Moth").ninja.health);
  });

  test("it is trained by commands", () => {
    const game = opened();
    game.do("train", { animal: "Kuro" });
    expect(game.sheet("Kuro").status).toBe("trained");
  });
});

const fixtures = {
  secretChanges: [doing("set", { animal: "Kuro", obedience: 99 }), doing("set", { animal: "Tama", stealth: 40 })],
  moves: [
    doing("claim", { animal: "Tama", handler: "Jiro" }),
    doing("train", { animal: "Kuro", turns: 2 }),
    doing("fall", { animal: "Kuro", feet: 6 }),
    doing("heal", { animal: "Kuro" }),
  ],
};

lawSuite(mix, { ...fixtures, opening: party.map((command) => ({ command })) });
// The laws ask the ruleset which actions there are, so this one begins by switching the module off.
lawSuite(mix, {
  ...fixtures,
  opening: [doing("use-rules", { remove: "ninja" }), ...party, switchOn].map((command) => ({ command })),
});
