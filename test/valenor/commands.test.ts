import { describe, expect, test } from "vitest";
import type { Game } from "../support/game.ts";
import { ash, journal, question, sheetText, withPet } from "./support.ts";

const order = (game: Game, trick: string, input: object = {}, dice: number[] = []) =>
  JSON.stringify(game.do("command", { ...ash, trick, ...input }, { dice }));
const errand = (game: Game, action: string, input: object, dice: number[]) =>
  JSON.stringify(game.do(action, { ...ash, ...input }, { dice }));

describe("commands", () => {
  test.each([
    ["none", 1],
    ["minor", 0.7],
    ["major", 0.2],
  ])("at +3, a command with %s for its risk is obeyed with chance %d", (risk, chance) => {
    expect(question("odds", "command", { bonus: 3, risk }).outcomes.obeys).toBeCloseTo(chance, 12);
  });

  test("neither its mind nor Nature comes into it, and no die is asked for when none can fail", () => {
    const game = withPet("stay", {}, { nature: true });
    expect(order(game, "stay", { risk: "minor" }, [3])).toMatch(/Ash obeys/);
    expect(order(game, "stay", { risk: "minor" }, [2])).toMatch(/Ash refuses/);
    expect(order(game, "stay")).toMatch(/Ash obeys/);
  });

  test("at 0 hit points it stops attacking, and takes no commands until it is healed", () => {
    const game = withPet("attack, stay");
    order(game, "attack", { target: "the orc" });
    game.do("hurt", { ...ash, points: 5 });
    expect(game.record("Ash").valenor.attacking).toBeUndefined();
    expect(() => order(game, "stay")).toThrow(/is down/);
    expect(sheetText(game)).toMatch(/takes no commands/);
    game.do("heal", { ...ash, points: 1 });
    expect(order(game, "stay")).toMatch(/Ash obeys/);
  });

  test("in mid-attack, any order but Heel or a new target brings a reminder", () => {
    const game = withPet("attack, stay, heel");
    order(game, "attack", { target: "the orc" });
    expect(order(game, "stay")).toMatch(/seldom leaves off/);
    expect(order(game, "attack", { target: "the goblin" })).not.toMatch(/seldom leaves off/);
    expect(order(game, "heel", {}, [20])).not.toMatch(/seldom leaves off/);
  });

  test("it must know the trick, and Non-aggression needs no command", () => {
    const game = withPet("non-aggression");
    expect(() => order(game, "stay")).toThrow(/has not learned/);
    expect(() => order(game, "non-aggression")).toThrow(/always on/);
  });

  test("one command is free, two and three cost actions, and Fetch with a throw is not counted", () => {
    const game = withPet("stay, fetch");
    game.do("start-scene");
    expect(order(game, "stay")).not.toMatch(/cost/);
    expect(order(game, "stay")).toMatch(/a bonus action or an action/);
    expect(order(game, "stay")).toMatch(/a bonus action and an action/);
    expect(() => order(game, "stay")).toThrow(/three commands/);
    expect(order(game, "fetch")).toMatch(/obeys/);
    game.do("next-round");
    expect(order(game, "stay")).not.toMatch(/cost/);
  });

  test("it attacks until its target is down or it heels, which is then DC 20", () => {
    const game = withPet("stay, heel, attack");
    order(game, "attack", { target: "the goblin" });
    expect(order(game, "heel", {}, [12])).toMatch(/refuses/);
    expect(sheetText(game)).toMatch(/attacking the goblin/);
    expect(order(game, "heel", {}, [13])).toMatch(/obeys/);
    expect(sheetText(game)).not.toMatch(/attacking the goblin/);
    order(game, "attack");
    game.do("end-attack", ash);
    expect(order(game, "heel")).toMatch(/obeys/);
  });

  test("suffering raises the risk a step, and then it stops listening; Housebroken stays DC 0", () => {
    const game = withPet("stay, housebroken");
    game.do("suffer", ash);
    expect(order(game, "stay", {}, [2])).toMatch(/refuses/);
    expect(order(game, "stay", { risk: "minor" }, [12])).toMatch(/refuses/);
    expect(order(game, "housebroken", { risk: "major" })).toMatch(/obeys/);
    game.do("suffer", ash);
    expect(() => order(game, "stay")).toThrow(/no longer listens/);
  });

  test("without Non-aggression, the GM is reminded as combat starts", () => {
    const [unruly, calm] = [withPet("stay"), withPet("non-aggression")];
    for (const game of [unruly, calm]) game.do("start-scene");
    expect(journal(unruly)).toMatch(/may flee or attack/);
    expect(journal(calm)).not.toMatch(/may flee or attack/);
  });

  test("a player commands their own animal without the GM", () => {
    expect(withPet("stay").do("command", { ...ash, trick: "stay", risk: "major" }, { as: "Mira" }).status).toBe("done");
  });

  test("damage comes off its hit points, and healing stops at full", () => {
    const game = withPet();
    game.do("hurt", { ...ash, points: 3 });
    expect(sheetText(game)).toMatch(/"filled":2,"of":5/);
    game.do("heal", { ...ash, points: 9 });
    expect(game.record("Ash").damage).toBeUndefined();
  });
});

describe("tricks with a result", () => {
  test("Hunt is Survival by terrain, for 1d6 + Wis pounds, and Track's bonus is for scent only", () => {
    const game = withPet("hunt, track");
    expect(errand(game, "hunt", { terrain: "sparse" }, [13])).toMatch(/nothing/);
    game.advance("1d");
    expect(errand(game, "hunt", { terrain: "sparse" }, [14, 4])).toMatch(/5 pounds/);
    expect(game.world().stock("meat")?.valueOf()).toBe(5);
  });

  test("the handler's help gives Perform advantage", () => {
    const game = withPet("perform:bow, perform:sing");
    expect(errand(game, "perform", { which: "sing", helped: true }, [3, 17])).toMatch(/Perform \(sing\).*total of 15/);
    expect(() => errand(game, "perform", { which: "juggle" }, [3])).toThrow(/none called "juggle"/);
  });

  test("Track uses its trained bonus and its keen nose, and ends in its signal", () => {
    const game = withPet("track:points");
    expect(errand(game, "track", { dc: 15 }, [2, 10])).toMatch(/signals \(points\)/);
    expect(errand(game, "track", { dc: 15, skill: "investigation" }, [14])).toMatch(/loses the scent/);
  });

  test("Deliver runs its route, and comes back for a treat", () => {
    const game = withPet("stay, deliver:Mill road:2");
    expect(errand(game, "deliver", {}, [])).toMatch(/30 minutes/);
    game.advance("59min");
    expect(() => order(game, "stay")).toThrow(/away/);
    game.advance("1min");
    expect(journal(game)).toMatch(/home again/);
    errand(game, "deliver", { stays: true }, []);
    game.advance("30min");
    expect(journal(game)).toMatch(/stops there/);
  });
});
