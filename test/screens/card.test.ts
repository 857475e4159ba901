import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { outcomesOf } from "../../src/campaign/views/outcomes.ts";
import { sceneLines, sheetLines } from "../../src/cli/text/campaign.ts";
import { RULESET_IDS } from "../../src/rulesets/list.ts";
import { Game } from "../support/game.ts";
import { fifth, loadRuleset, shadowrun, valenor } from "../support/rulesets.ts";

const blocksOf = (game: Game, name: string, as?: string): any[] =>
  game.sheet(name, as).cards.flatMap(({ blocks }) => blocks);
const topOf = (game: Game, name: string, as?: string): any[] =>
  game.sheet(name, as).cards.flatMap(({ top, blocks }) => (top ? blocks : []));
const itemsOf = (blocks: any[], type: string): any[] =>
  blocks.flatMap((block) => (block.type === type ? block.items : []));
const rowNames = (game: Game, args = {}, as?: string) => game.query("scene", args, as).rows.map(({ name }) => name);

function party(): Game {
  const game = new Game(fifth);
  for (const name of ["Kestrel", "Vex"]) game.do("add-handler", { name });
  game.do("add-animal", { name: "Bramble", creature: "wolf", owner: "Kestrel" });
  game.do("add-animal", { name: "Quill", creature: "owl", owner: "Vex" });
  return game;
}

describe("the top of a card", () => {
  test("has its health, defence and speed, and the command prints them first", () => {
    const game = party();
    expect(itemsOf(topOf(game, "Bramble"), "stats")).toMatchObject([{ label: "AC", value: 13 }, { label: "Speed" }]);
    expect(sheetLines(game.sheet("Bramble")).join("\n")).toMatch(/11 of 11.*AC +13.*Bite/s);
  });

  test("keeps a concealed defence from players, on the card and at the Table, and marks it for the GM", () => {
    const game = party();
    game.do("conceal", { animal: "Bramble", secret: "figures" });
    expect(itemsOf(topOf(game, "Bramble", "Vex"), "stats")).toEqual([]);
    expect(itemsOf(topOf(game, "Bramble"), "stats")[0].public).toBe(false);
    const row = game.query("scene", {}, "Vex").rows.find(({ name }) => name === "Bramble")!;
    expect([row.defence, row.health, row.roll]).toEqual([undefined, undefined, undefined]);
  });

  test("lets its own player take a condition off, and nobody else's", () => {
    const game = party();
    game.do("add-condition", { animal: "Bramble", condition: "Prone" });
    const chipFor = (as: string) => itemsOf(topOf(game, "Bramble", as), "chips")[0];
    expect(chipFor("Vex")).toMatchObject({ label: "Prone", button: undefined });
    game.submit(chipFor("Kestrel").button.command, { as: "Kestrel" });
    expect(game.sheet("Bramble").conditions).toEqual([]);
  });

  test("comes after the taming of an animal that is not yet a companion", () => {
    const game = Game.example(valenor);
    expect(["Ash", "Old Grim", "Biscuit"].map((name) => game.sheet(name).untamed)).toEqual([true, true, undefined]);
    expect(game.sheet("Ash").cards.find(({ top }) => !top)!.title).toMatch(/^Taming/);
  });

  test.each([
    [[], undefined],
    [["ninja"], "Nobody's pet"],
  ])("comes before a wild animal's traits, and after its taming: with %j", async (added, leading) => {
    const game = new Game(await loadRuleset("5e", added));
    game.do("add-animal", { name: "Fern", creature: "panther" });
    const { untamed, cards } = game.sheet("Fern");
    expect(untamed && cards.find(({ top }) => !top)!.title).toBe(leading);
  });

  test("its looks are its own player's to write", () => {
    const game = party();
    game.do("set-looks", { animal: "Bramble", looks: "one ear, hates boats" }, { as: "Kestrel" });
    expect(game.sheet("Bramble", "Vex").looks).toBe("one ear, hates boats");
    expect(game.attempt(doing("set-looks", { animal: "Bramble" }), { as: "Vex" }).status).toBe("needs-gm");
  });
});

test("an animal that has left has no taming to lead with, and nothing left to learn", () => {
  const game = new Game(valenor);
  game.do("add-handler", { name: "Mira" });
  game.do("add-animal", { name: "Ash", creature: "wolf" });
  game.do("record-death", { animal: "Ash" });
  const { cards, tended } = game.sheet("Ash");
  expect(cards.map(({ title }) => title).join()).not.toMatch(/Taming|Rolls/);
  expect([tended, itemsOf(blocksOf(game, "Ash"), "tree")]).toEqual([false, []]);
});

test.each(RULESET_IDS)("%s: a player's button says beforehand whether it takes the GM's say", async (id) => {
  const game = Game.example(await loadRuleset(id));
  const { handlers, animals } = game.query("roster");
  const as = handlers[0]!.name;
  for (const { name, hidden } of animals) {
    const blocks = hidden ? [] : blocksOf(game, name, as);
    const buttons = [...itemsOf(blocks, "buttons"), ...itemsOf(blocks, "rolls").flatMap(({ items }) => items)];
    for (const { command, label } of buttons.filter(({ asks, form }) => asks && !form))
      expect(game.attempt(command, { as }).status, `${name}: ${label}`).toBe("needs-gm");
  }
});

test("a player's list of actions says which take the GM's say", () => {
  const asking = (about: string) =>
    party()
      .query("actions", { about }, "Kestrel")
      .flatMap(({ name, asks }) => (asks ? name : []));
  expect(asking("Bramble")).toContain("sell");
  expect(asking("Bramble")).not.toContain("hurt");
  expect(asking("Quill")).toContain("hurt");
});

test("at the cap on its tricks, no other is shown as one that can be learned", () => {
  const game = Game.example(valenor);
  game.do(
    "add-animal",
    { name: "Full", creature: "riding horse", owner: "Tobin", pet: true, tricks: "stay, heel, ride, work" },
    { overrule: "" },
  );
  expect(game.sheet("Full").badge).toBe("4 of 4 tricks");
  expect(itemsOf(blocksOf(game, "Full"), "tree").filter(({ state }) => state === "open")).toEqual([]);
});

describe("the Table", () => {
  test("has a row for each animal, with its health, defence and likeliest roll, in the command too", () => {
    const game = party();
    const scene = game.query("scene");
    expect(scene.rows[0]).toMatchObject({
      health: { current: 11 },
      defence: { value: 13 },
      roll: { label: "Bite +4" },
    });
    expect(game.submit(scene.rows[0]!.roll!.command).events[0]!.rolls).not.toEqual([]);
    expect(sceneLines(scene).join("\n")).toMatch(/Bramble .* 11\/11 +AC 13 .*Bite \+4/);
  });

  test("puts a player's own animals first, and gives them no hold on the others", () => {
    const { rows } = party().query("scene", {}, "Vex");
    expect(rows.map(({ name, tended, roll }) => [name, tended, roll?.asks])).toEqual([
      ["Quill", true, undefined],
      ["Bramble", false, true],
    ]);
  });

  test("reaches any of a herd, by search or by asking for more, and counts no hidden one", () => {
    const game = party();
    game.do("add-animal", { name: "Dog", creature: "mastiff", owner: "party", count: 60 });
    game.do("conceal", { animal: "Dog 60", secret: "existence" });
    expect(rowNames(game, { find: "dog 59" })).toEqual(["Dog 59"]);
    expect(rowNames(game, { most: 100 })).toHaveLength(62);
    expect(game.query("scene", { most: 10 }, "Vex").moreRows).toBe(51);
  });

  test("keeps its order whatever happens in a fight", () => {
    const move = fc.tuple(
      fc.constantFrom("Bramble", "Quill"),
      fc.constantFrom("hurt", "heal"),
      fc.integer({ min: 1, max: 3 }),
    );
    fc.assert(
      fc.property(fc.array(move, { maxLength: 6 }), (moves) => {
        const game = party();
        game.do("start-scene");
        for (const [animal, action, points] of moves) {
          game.attempt(doing(action, { animal, points }));
          const living = ["Bramble", "Quill"].filter((name) => !game.record(name).gone);
          expect(rowNames(game)).toEqual(living);
        }
      }),
      { seed: 14, numRuns: 15 },
    );
  });
});

describe("the digest", () => {
  test("leads with a taming's end, and folds the weekly rolls", () => {
    const game = new Game(valenor);
    game.do("add-handler", { name: "Mira", bonus: 7 });
    game.do("add-animal", { name: "Fern", creature: "dire wolf" });
    game.do("tame", { animal: "Fern" });
    const { outcomes, routine } = outcomesOf(game.advance("30d", { dice: "20,20,20,20,20", through: true }).events);
    expect(outcomes[0]).toMatchObject({ kind: "tamed" });
    expect(routine.filter(({ rolls }) => rolls.length > 0)).toHaveLength(5);
  });

  test("loses no event, and tells none twice", () => {
    const event = fc.record({
      kind: fc.constantFrom("a", "b", "c"),
      tone: fc.constantFrom("good", "bad", "warn", "plain", undefined),
      rolls: fc.array(fc.constant({}), { maxLength: 1 }),
    });
    fc.assert(
      fc.property(fc.array(event, { minLength: 1 }), (events) => {
        const { outcomes, routine } = outcomesOf(events as never);
        expect(outcomes.length).toBeGreaterThan(0);
        expect(new Set([...outcomes, ...routine]).size).toBe(events.length);
        expect(outcomes.length + routine.length).toBe(events.length);
      }),
      { seed: 14 },
    );
  });
});

describe("the keypad", () => {
  const prompt = (game: Game, command: ReturnType<typeof doing>, dice?: number[]): any =>
    game.attempt(command, { ask: true, dice });

  test.each([
    ["1d4+2", { dice: "1d4", plus: 2 }],
    ["2d6 - 1 + 1d4", { dice: "2d6+1d4", plus: -1 }],
    ["1d6/2", undefined],
  ])("asks for the total of the dice alone: %s", (points, sum) =>
    expect(prompt(party(), doing("hurt", { animal: "Bramble", points })).sum).toEqual(sum),
  );

  test("says when a pool's 6 is to be thrown again, and only then", () => {
    const game = Game.example(shadowrun);
    const askedAfter = (modifier: number, dice: number[]) => {
      const { again, place } = prompt(game, doing("test", { animal: "Bolt", modifier }), dice);
      return [again, place.die];
    };
    expect(askedAfter(0, [6])).toEqual([undefined, 2]);
    expect(askedAfter(4, [6])).toEqual([true, 1]);
    expect(askedAfter(4, [6, 2])).toEqual([undefined, 2]);
    expect(askedAfter(10, [1, 6, 6])).toEqual([true, 2]);
  });
});

describe("a Shadowrun animal", () => {
  test("shows its Body, and rolls its own pools", () => {
    const game = Game.example(shadowrun);
    const rolls = itemsOf(blocksOf(game, "Cinder"), "rolls");
    expect(rolls.map(({ name }) => name)).toEqual(["Attack", "Perception", "Body"]);
    expect(itemsOf(topOf(game, "Cinder"), "stats")).toMatchObject([{ label: "Body", value: 4 }]);
    expect(game.submit(rolls[2].items[0].command, { dice: "4,5,1,3" }).events[0]!.text).toMatch(/2 successes/);
  });

  test("keeps a concealed Willpower's test from the players", () => {
    const game = Game.example(shadowrun);
    game.do("conceal", { animal: "Cinder", secret: "willpower" });
    game.do("test", { animal: "Cinder", pool: "willpower" });
    expect(JSON.stringify(game.query("journal", {}, "Kestrel"))).not.toContain("tests its");
  });
});
