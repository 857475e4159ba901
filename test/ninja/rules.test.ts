import { beforeEach, describe, expect, test } from "vitest";
import { ask } from "../../src/campaign/ask.ts";
import { adoption } from "../../src/campaign/contract/question.ts";
import { Game } from "../support/game.ts";
import { ninja } from "../support/rulesets.ts";

let game: Game;

beforeEach(() => {
  game = new Game(ninja);
  game.do("add-handler", { name: "Kaede", stamina: 3, health: 60 });
  game.do("add-animal", { name: "Kuro", species: "dog", health: 40, stamina: 2, obedience: 2, owner: "Kaede" });
});

const command = (dice?: string, more = {}) => game.do("command", { animal: "Kuro", ...more }, { dice });
const earned = (owner = "Kaede") => game.record("Kuro").bonds[game.record(owner).id]?.earned ?? 0;
const damageTo = (name: string) => game.record(name).damage;
const status = (name = "Kuro") => game.sheet(name).status;
const plan = (input: object) => ask(game.world(), "plan", "train", { animal: "Kuro", ...input });
const seen = (name: string) => JSON.stringify([game.sheet(name, "Kaede"), game.query("journal", {}, "Kaede")]);

describe("falling", () => {
  test.each([10, 25])("a fall of %i feet costs as much Health, for a pet or a character", (feet) => {
    game.do("fall", { animal: "Kuro", feet });
    game.do("fall", { handler: "Kaede", feet });
    expect([damageTo("Kuro"), damageTo("Kaede")]).toEqual([feet, feet]);
    expect(ask(ninja, "calc", "fall", { feet }).figures).toEqual({ damage: feet });
  });

  test("a falling object adds one roll for its weight", () => {
    game.do("falling-object", { animal: "Kuro", feet: 10, weight: 40 }, { dice: "5" });
    expect(damageTo("Kuro")).toBe(17);
  });

  const added = (weight: number, ruling = {}) => ask(ninja, "odds", "falling-object", { feet: 0, weight, ruling });

  test.each([
    [1, 5, 2.5],
    [6, 10, 2.5],
    [11, 15, 4.5],
    [20, 35, 3.5],
    [36, 50, 5.5],
    [60, 80, 4.5],
    [90, 5000, 6.5],
  ])("weights from %i to %i add %d on average, as printed", (from, to, mean) => {
    for (const weight of [from, to]) {
      expect(added(weight).values!.damage!.mean).toBeCloseTo(mean, 12);
      expect(added(weight).working.join()).not.toContain("skips");
    }
  });

  test.each([
    [17, 4.5, 3.5],
    [59, 5.5, 4.5],
    [81, 4.5, 6.5],
  ])(
    "a weight of %i, which the chart skips, uses the row below or by ruling the row above",
    (weight, lower, higher) => {
      expect(added(weight).values!.damage!.mean).toBeCloseTo(lower, 12);
      expect(added(weight, { "weight-gaps": "higher" }).values!.damage!.mean).toBeCloseTo(higher, 12);
      expect(added(weight).working.join()).toContain(`skips a weight of ${weight}`);
    },
  );

  test("damage is given as points or as damage, and is never negative", () => {
    game.do("hurt", { animal: "Kuro", damage: 4 });
    game.do("hurt", { animal: "Kuro", points: 3 });
    expect(() => game.do("hurt", { animal: "Kuro", damage: "-4" })).toThrow(/invalid.*no damage/);
    expect(game.sheet("Kuro").health).toEqual({ current: 33, maximum: 40 });
  });

  test("a pet with no Health takes no commands, and the GM is asked its fate, until it is healed", () => {
    game.do("fall", { animal: "Kuro", feet: 100 });
    expect(status()).toBe("down");
    expect(game.sheet("Kuro").decisions).toHaveLength(1);
    expect(() => command("1")).toThrow("is down");
    game.do("heal", { animal: "Kuro", health: "1d4" }, { dice: "3" });
    expect([status(), damageTo("Kuro"), game.sheet("Kuro").decisions]).toEqual(["training", 37, []]);
  });
});

describe("meeting and keeping a pet", () => {
  test("nine attributes are rolled at first meeting, by the species' dice", () => {
    const attributes = "health stamina defense movement carry stealth strength awareness obedience".split(" ");
    game.do("house-species", { name: "Fox", ...Object.fromEntries(attributes.map((name) => [name, "d10+1"])) });
    game.do("add-animal", { species: "Fox" }, { dice: "1,2,3,4,5,6,7,8,9" });
    expect(attributes.map((name) => game.record("Fox").ninja[name])).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  test("an animal takes no commands until it is claimed, and buying it is paid for", () => {
    game.do("add-animal", { name: "Tama", kind: "Tanuki" });
    expect(status("Tama")).toBe("unclaimed");
    expect(() => game.do("command", { animal: "Tama" })).toThrow("Claim it first");
    game.do("claim", { animal: "Tama", price: 12 });
    expect([status("Tama"), game.record("Tama").ninja.acquired, game.world().purse.valueOf()]).toEqual([
      "training",
      "bought",
      -12,
    ]);
  });

  test("another's pet can be stolen, but not found", () => {
    game.do("add-handler", { name: "Jiro" });
    expect(() => game.do("claim", { animal: "Kuro", handler: "Jiro" })).toThrow("has an owner");
    game.do("claim", { animal: "Kuro", handler: "Jiro", how: "stolen" });
    expect(() => command("1", { handler: "Kaede" })).toThrow("not Kaede's pet");
  });

  test("its owner pays for its care from claiming it until they part", () => {
    game.do("add-animal", { name: "Tama", carePerDay: 2 });
    game.advance("5d");
    game.do("claim", { animal: "Tama" });
    game.advance("3d");
    game.do("release", { animal: "Tama" });
    game.advance("5d");
    expect(game.world().purse.valueOf()).toBe(-6);
  });

  test("a pet spends its own Stamina, as a character does", () => {
    game.do("spend-stamina", { animal: "Kuro", points: 2 });
    expect(() => game.do("spend-stamina", { animal: "Kuro" })).toThrow("0 Stamina left");
  });

  test("players learn its attributes on claiming it, and its Obedience only when that is revealed", () => {
    game.do("add-animal", { name: "Tama", stealth: 4321, obedience: 487 });
    expect(seen("Tama")).not.toMatch(/4321|487/);
    game.do("claim", { animal: "Tama" });
    expect(seen("Tama")).toContain("4321");
    expect(seen("Tama")).not.toMatch(/487|forecast/);
    game.do("reveal", { animal: "Tama", secret: "obedience" });
    expect(seen("Tama")).toMatch(/487.*forecast/);
  });
});

describe("commands", () => {
  test.each([
    [undefined, "1", 1],
    ["odd", "3", 1],
    ["odd", "2", 0],
    ["even", "4", 1],
    ["even", "3", 0],
  ])("calling %s and rolling %s earns %i", (call, dice, points) => {
    command(dice, { call });
    expect(earned()).toBe(points);
  });

  test("each costs 1 Stamina, obeyed or not, and with none there is no command", () => {
    game.do("spend-stamina", { handler: "Kaede" });
    command("1");
    command("2");
    expect(() => command("1")).toThrow("no Stamina left");
    game.do("command", { animal: "Kuro" }, { dice: "1", overrule: "A last shout" });
    expect(earned()).toBe(2);
  });

  test.each([
    ["the scene's next turn", () => game.do("start-scene") && game.do("next-round")],
    ["letting a turn pass", () => game.do("next-turn")],
    ["an hour", () => game.advance("1h")],
  ])("Stamina refills with %s", (_, wait) => {
    for (const dice of "222") command(dice);
    wait();
    for (const dice of "221") command(dice);
    expect(earned()).toBe(1);
  });

  test("at its Obedience a pet is trained: no roll, but still Stamina and still points", () => {
    command("1");
    expect(status()).toBe("training");
    command("3");
    expect(status()).toBe("trained");
    expect(() => command("2")).toThrow("Too many dice");
    command();
    expect(earned()).toBe(3);
    expect(() => command()).toThrow("no Stamina left");
  });

  test("training turn after turn stops at the command that finishes it", () => {
    game.do("start-scene");
    game.do("train", { animal: "Kuro" }, { dice: "2,1,4, 2,2,2, 3" });
    expect([status(), earned(), game.world().scene!.round]).toEqual(["trained", 2, 3]);
  });

  test("training does not move a scene that the pet is not in", () => {
    game.do("add-animal", { name: "Tama" });
    game.do("start-scene", { animals: "Tama" });
    expect(() => game.do("train", { animal: "Kuro" })).toThrow("End the scene first");
    game.do("train", { animal: "Kuro" }, { dice: "2,2,2, 1,1", overrule: "Meanwhile, in the yard" });
    expect([status(), game.world().scene!.round]).toEqual(["trained", 1]);
  });

  test("where Stamina refills daily, a turn brings none back and training takes days", () => {
    game.do("rule", { name: "stamina-refills", value: "day" });
    for (const dice of "222") command(dice);
    game.advance("5h");
    expect(() => command("1")).toThrow("no Stamina left today");
    expect(plan({}).summary).toMatch(/3 commands a day/);
    game.do("train", { animal: "Kuro" }, { dice: "2,2,1, 1" });
    expect([status(), game.world().today]).toEqual(["trained", 2]);
  });

  test("an owner who is down gives no command", () => {
    game.do("hurt", { handler: "Kaede", points: 60 });
    expect(() => command("1")).toThrow("Kaede is down");
  });

  test("a player sees the chance of a command, though its Obedience is secret", () =>
    expect(seen("Kuro")).toContain('"value":0.5'));

  test("only points beyond its Obedience buy skills, each once", () => {
    const buy = () => game.do("buy-skill", { animal: "Kuro", skill: "pick pockets" });
    game.do("house-skill", { name: "Pick pockets", cost: 2 });
    expect(buy).toThrow("fully trained first");
    game.do("set", { animal: "Kuro", earned: 3 });
    expect(buy).toThrow("has 1 to spend");
    command();
    buy();
    expect([status(), game.record("Kuro").ninja.skills]).toEqual(["trained", ["Pick pockets"]]);
    expect(buy).toThrow("already has");
    expect(() => game.do("buy-skill", { animal: "Kuro", skill: "Fetch" })).toThrow("has 0 to spend");
  });

  test.each([
    ["afresh", 0],
    ["inherited", 1],
  ])("with new-owner %s, a new owner has %i of its 1 point", (value, points) => {
    game.do("rule", { name: "new-owner", value });
    game.do("add-handler", { name: "Jiro" });
    command("1");
    game.do("transfer", { animal: "Kuro", to: "Jiro" });
    expect([earned("Jiro"), earned("Kaede")]).toEqual([points, 1]);
  });
});

describe("questions", () => {
  test("training takes twice as many commands as the points still wanted", () => {
    const { commands } = ask(ninja, "odds", "train", { obedience: 8, earned: 2 }).values!;
    expect(commands!.mean).toBeCloseTo(12, 12);
    expect(commands!.distribution[9]).toBeCloseTo(56 / 2 ** 9, 12);
  });

  test.each([1, 2, 3, 7])("the plan's turns at %i Stamina are the commands, divided and rounded up", (stamina) => {
    const { values, outcomes } = ask(ninja, "plan", "train", { obedience: 5, stamina, within: 3 });
    const commands = Object.entries(values!.stamina!.distribution).map(
      ([n, chance]) => [Math.ceil(+n / stamina), chance] as const,
    );
    expect(values!.turns!.mean).toBeCloseTo(
      commands.reduce((sum, [turns, chance]) => sum + turns * chance, 0),
      8,
    );
    expect(outcomes!.ready).toBeCloseTo(
      commands.reduce((sum, [turns, chance]) => sum + (turns <= 3 ? chance : 0), 0),
      11,
    );
  });

  test("a plan starts from the pet's points and its owner's Stamina, and can be adopted", () => {
    command("1");
    expect(plan({}).values!.turns!.mean).toBeCloseTo(9 / 7, 12);
    game.submit(adoption(plan({})));
    expect(status()).toBe("trained");
  });

  test.each([
    [0, 1, 1 / 2],
    [1, 1, 1 / 4],
    [2, 1, 0],
    [3, 1, 0],
    [3, 2, 1 / 2],
  ])("with %i Stamina already spent, the chance within %i turns is %d", (points, within, ready) => {
    if (points > 0) game.do("spend-stamina", { handler: "Kaede", points });
    expect(plan({ within }).outcomes!.ready).toBeCloseTo(ready, 12);
  });

  test("an adopted plan ends with its last turn, though the first was already spent", () => {
    game.do("spend-stamina", { handler: "Kaede", points: 3 });
    expect(plan({ within: 1 }).adopt).toBeUndefined();
    game.submit(adoption(plan({ within: 2 })), { dice: "2,2,2" });
    expect(game.world().now).toBe(6);
  });

  test.each([{ stamina: 9 }, { obedience: 1 }, { earned: 1 }, { ruling: { staminaRefills: "day" } }])(
    "a plan that supposes %j cannot be adopted",
    (supposed) => expect(plan(supposed).adopt).toBeUndefined(),
  );

  test("a typed Stamina replaces the owner's", () =>
    expect(plan({ stamina: 2, within: 1 }).outcomes!.ready).toBeCloseTo(1 / 4, 12));

  test("a plan is refused for a pet that cannot be trained just now", () => {
    game.do("hurt", { animal: "Kuro", points: 40 });
    expect(() => plan({})).toThrow("is down");
  });

  test("the hardest pet to train is still solved exactly", () => {
    const hardest = ask(ninja, "plan", "train", { obedience: 500, stamina: 100 });
    expect(hardest).toMatchObject({ method: "exact", figures: { medianStamina: 999 } });
    expect(hardest.remainder).toBeLessThan(1e-12);
  });
});

test.each([
  [0, 12.5],
  [0.5, 12.5],
  [10.5, 12.5],
  [15.5, 14.5],
])("an object of weight %d takes the row that it has reached, or the first", (weight, mean) =>
  expect(ask(ninja, "odds", "falling-object", { feet: 10, weight }).values?.damage?.mean).toBe(mean),
);

test("an Obedience of 0 takes no commands", () =>
  expect(ask(ninja, "odds", "train", { obedience: 0 }).values?.commands?.mean).toBe(0));
