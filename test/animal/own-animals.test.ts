import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { fifth } from "../support/rulesets.ts";
import { picture } from "./pictures.ts";

const KESTREL = { as: "Kestrel" };
const VEX = { as: "Vex" };

/** Kestrel's wolf Ash and Vex's wolf Rook, with 11 hit points each. */
function table() {
  const game = new Game(fifth);
  for (const [owner, name] of Object.entries({ Kestrel: "Ash", Vex: "Rook" })) {
    game.do("add-handler", { name: owner });
    game.do("add-animal", { name, creature: "wolf", owner });
  }
  return game;
}

const healthOf = (game: Game, name = "Ash") => game.sheet(name).health!.current;
const undo = (game: Game, seat = KESTREL) => game.attempt({ type: "undo" }, seat);

describe("a player", () => {
  test.each([
    ["hurt", { points: 3 }],
    ["heal", { points: 1 }],
    ["add-condition", { condition: "Prone" }],
    ["remove-condition", { condition: "Poisoned" }],
    ["rest", { kind: "long" }],
    ["add-moment", { text: "Swam the ford." }],
    ["set-note", { text: "Hates boats." }],
    ["set-picture", { picture: picture(1) }],
  ])("may %s for their own animal and undo it, and asks the GM for another's", (action, input) => {
    const game = table();
    game.do("hurt", { animal: "all", points: 2 });
    game.do("add-condition", { animal: "all", condition: "Poisoned" });
    const before = game.record("Ash");
    expect(game.attempt(doing(action, { animal: "Rook", ...input }), KESTREL).status).toBe("needs-gm");
    expect(game.do(action, { animal: "Ash", ...input }, KESTREL).events).not.toEqual([]);
    expect(game.record("Ash")).not.toEqual(before);
    expect(undo(game).status).toBe("done");
    expect(game.record("Ash")).toEqual(before);
  });

  test("may change their own picture, and no other handler's", () => {
    const statusFor = (handler: string) =>
      table().attempt(doing("set-picture", { handler, colour: "red" }), VEX).status;
    expect([statusFor("Vex"), statusFor("Kestrel")]).toEqual(["done", "needs-gm"]);
  });
});

describe("a player's Undo", () => {
  test("takes back their own action, and leaves what others have done since", () => {
    const game = table();
    game.do("hurt", { animal: "Ash", points: 5 }, KESTREL);
    game.do("hurt", { animal: "Rook", points: 4 }, VEX);
    game.do("hurt", { animal: "Ash", points: 1 });
    expect(game.query("history", {}, "Kestrel")).toEqual({ undo: "Hurt: Ash" });
    expect(undo(game)).toMatchObject({ title: "Undid: Hurt: Ash" });
    expect([healthOf(game.reopened()), healthOf(game, "Rook")]).toEqual([10, 7]);
    expect(undo(game)).toMatchObject({ status: "invalid", message: "You have nothing to undo." });
    expect(game.query("history").undo).toBe("Kestrel undid: Hurt: Ash");
    game.undo();
    expect(healthOf(game)).toBe(5);
  });

  test("is refused where a later action rests on it", () => {
    const game = table();
    game.do("add-condition", { animal: "Ash", condition: "Prone" }, KESTREL);
    game.do("remove-condition", { animal: "Ash", condition: "Prone" });
    expect(undo(game)).toMatchObject({ status: "invalid", message: expect.stringMatching(/only the GM/) });
  });

  test("buys no second roll", () => {
    const game = table();
    const rolled = () => game.do("heal", { animal: "Ash", points: "1d1000" }, KESTREL).events[0]!.rolls[0]!.total;
    const first = rolled();
    undo(game);
    expect(rolled()).toBe(first);
  });

  test.each([
    ["corrected it", { type: "fix", entry: 5, input: { points: 2 } } as const],
    ["hidden the animal", doing("conceal", { animal: "Ash", secret: "existence" })],
    ["given the animal to another", doing("transfer", { animal: "Ash", to: "Vex" })],
  ])("is not offered once the GM has %s", (_, command) => {
    const game = table();
    game.do("hurt", { animal: "Ash", points: 5 }, KESTREL);
    game.submit(command);
    expect([game.query("history", {}, "Kestrel"), undo(game).status]).toEqual([{}, "invalid"]);
  });

  test("leaves the campaign as if the action had never been done, or else changes nothing", () => {
    const move = fc.record({
      action: fc.constantFrom("hurt", "heal"),
      animal: fc.constantFrom("Ash", "Rook"),
      points: fc.integer({ min: 1, max: 7 }),
    });
    fc.assert(
      fc.property(move, fc.array(move, { maxLength: 4 }), (own, later) => {
        const [game, without] = [table(), table()];
        game.do(own.action, { animal: "Ash", points: own.points }, KESTREL);
        for (const one of [game, without]) for (const { action, ...input } of later) one.attempt(doing(action, input));
        const before = game.standing();
        const { status } = undo(game);
        expect(game.standing()).toEqual(status === "done" ? without.standing() : before);
      }),
      { numRuns: 25 },
    );
  });
});
