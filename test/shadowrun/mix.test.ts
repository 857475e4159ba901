import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { commandsIn } from "../../src/laws/random-play.ts";
import { Game } from "../support/game.ts";
import type { Fixtures } from "../support/laws.ts";
import { lawSuite } from "../support/laws.ts";
import { fifth, loadRuleset } from "../support/rulesets.ts";
import { bolt, data, known, order, train } from "./support.ts";

const mix = await loadRuleset("5e", ["shadowrun"]);
const party = [
  doing("add-handler", { name: "Kestrel" }),
  doing("add-animal", { name: "Bolt", creature: "dire wolf", owner: "Kestrel" }),
  doing("add-animal", { name: "Grey", creature: "wolf", owner: "Kestrel" }),
];
const trained = [
  doing("set-handler", { handler: "Kestrel", skill: 3 }),
  doing("set", { animal: "Grey", known: "come, stay, attack" }),
];
const fromTheStart = [...party, ...trained];
const switchedOn = [...party, doing("use-rules", { add: "shadowrun" }), ...trained];

test("fifth edition keeps its question about attacks, and Shadowrun's goes by a longer name", () => {
  const { attack, "shadowrun-attack": ordering } = mix.questions.odds;
  expect([attack, ordering?.label]).toEqual([fifth.questions.odds.attack, "Order an attack"]);
});

describe.each([
  ["from the start", mix, fromTheStart],
  ["switched on later", fifth, switchedOn],
])("on fifth edition, %s", (_, ruleset, commands) => {
  const opened = () => {
    const game = new Game(ruleset);
    for (const command of commands) game.submit(command);
    return game;
  };

  test("a creature that is among the species has their trainability", () =>
    expect(opened().record("Grey").shadowrun).toMatchObject({ trainability: "medium", scent: true }));

  test("any other's is asked for when it is to be trained, with a suggestion", () => {
    const game = opened();
    expect(() => train(game, "track", "4,4,4")).toThrow(/trainability is needed/);
    const suggestion = commandsIn(game.sheet("Bolt")).find((one) => one.type === "do" && one.action === "set");
    game.submit(suggestion!, { dice: "3" });
    expect(data(game)).toMatchObject({ trainability: "medium", scent: true, capacity: { shared: 5 } });
    train(game, "track", "4,4,4");
    game.advance("19d");
    expect(known(game)).toEqual(["Track"]);
  });

  test("a creature with keen smell tracks by scent, whatever its species, and another does not", () => {
    const game = opened();
    game.do("add-animal", { name: "Tom", creature: "lion" });
    game.do("add-animal", { name: "Nan", creature: "elk" });
    expect(["Bolt", "Tom", "Nan"].map((name) => game.record(name).shadowrun.scent)).toEqual([true, true, false]);
  });

  test("a box is a tenth of its hit points", () => {
    const game = opened();
    game.do("set", { ...bolt, known: "attack", willpower: 1 });
    order(game, "attack", [5, 5, 5, 1]);
    game.do("wound", { ...bolt, level: "moderate" });
    expect(game.sheet("Bolt").health).toMatchObject({ current: 25, maximum: 37 });
    game.do("hurt", { ...bolt, points: 10 });
    expect(data(game).activity.ability).toBe("Attack");
    game.do("hurt", { ...bolt, points: 1 });
    expect([game.sheet("Bolt").badge, data(game).activity.ability]).toEqual(["Serious wound", "Withdraw"]);
    game.do("heal", { ...bolt, boxes: 1 });
    expect(game.sheet("Bolt").health!.current).toBe(18);
  });
});

const fixtures: Fixtures = {
  secretChanges: [doing("set", { animal: "Grey", sharedSlots: 0 })],
  moves: [doing("train", { animal: "Grey", ability: "fetch" }), doing("heal", { animal: "Grey" })],
  standingRolls: ["weeks", "training"],
  timely: ["daysWorked"],
  notForetold: (question, { projects }) => question === "train" && projects.length > 0,
};

lawSuite(mix, { ...fixtures, opening: fromTheStart.map((command) => ({ command })) });
// The laws ask the ruleset which actions there are, so this one begins by switching the module off.
lawSuite(mix, {
  ...fixtures,
  opening: [doing("use-rules", { remove: "shadowrun" }), ...switchedOn].map((command) => ({ command })),
});
