import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Command, doing, type FixCommand } from "../../src/campaign/contract/commands.ts";
import { playedAgain } from "../../src/laws/random-play.ts";
import { Game } from "../support/game.ts";
import { strife } from "../support/rulesets.ts";
import { flights, HOME, LOST, Loft } from "./loft.ts";

const fix = (entry: number, change: Omit<FixCommand, "type" | "entry">): Command => ({ type: "fix", entry, ...change });
const insert = (day: number, action: string, input: object): Command => ({
  type: "insert",
  day,
  command: doing(action, { ...input }),
});

/** Entry 4 is two days, with one good flight; entry 5 is two more, with another. */
function fourDays() {
  const loft = new Loft().training();
  loft.advance("2d", { dice: "6,5,1,2" });
  loft.advance("2d", { dice: "5,4,2,3" });
  return loft;
}

describe("correcting dice", () => {
  test("what followed is put right, with the dice that it had", () => {
    const loft = fourDays();
    const { changes, lost } = loft.submit(fix(4, { dice: "6,5,6,4" }));
    expect([loft.status(), loft.day, loft.faces()]).toEqual(["homing", 4, [6, 5, 6, 4, 5, 4]]);
    expect(changes).toContainEqual({ about: "Slate", label: "Status", before: "Training", after: "Homing" });
    expect(lost!.map(({ date }) => date)).toEqual(["Day 2", "Day 4"]);
  });

  test("a single die can be changed by its position", () => {
    const loft = fourDays();
    loft.submit(fix(4, { faces: { 2: 1 } }));
    expect([loft.goodFlights(), loft.faces()]).toEqual([1, [6, 1, 1, 2, 5, 4, 2, 3]]);
  });

  test("? in a corrected list keeps the die that the product had rolled", () => {
    const loft = new Loft().training();
    loft.do("rule", { name: "flights", value: 20 });
    loft.advance("8d");
    const faces = loft.faces();
    loft.submit(fix(5, { dice: "1,..." }));
    expect(loft.faces()).toEqual([1, ...faces.slice(1)]);
  });

  test("it is one entry, which one undo takes back, and the original stays visible", () => {
    const loft = fourDays();
    const before = loft.standing();
    loft.submit(fix(4, { dice: "1,1,1,2" }));
    expect(loft.entry(4)).toMatchObject({ standing: "corrected", original: expect.any(Array) });
    expect(loft.entry(4).original![1]!.text).toBe("Slate flies home.");
    const after = loft.standing();
    loft.undo();
    expect([loft.standing(), loft.entry(4).standing]).toEqual([before, "current"]);
    loft.redo();
    expect(loft.reopened().standing()).toEqual(after);
  });

  test("a preview changes nothing, and says what the correction then does", () => {
    const loft = fourDays();
    const {
      status: _,
      asOf: _asOf,
      stale: _stale,
      ...preview
    } = loft.submit(fix(4, { dice: "6,6,6,6" }), { preview: true });
    expect(loft.last).toBe(5);
    expect(loft.submit(fix(4, { dice: "6,6,6,6" }))).toMatchObject(preview);
  });

  test("a die that is now missing is asked for, typed, or rolled", () => {
    const loft = new Loft().training();
    loft.advance("3d", flights(HOME, HOME, HOME));
    loft.advance("1d");
    const slower = fix(4, { faces: { 1: 1 } });
    expect(loft.attempt(slower, { ask: true })).toMatchObject({ status: "needs-die", date: "Day 4" });
    expect(loft.attempt(slower, { dice: "1,2,3" })).toMatchObject({ message: expect.stringMatching(/Too many/) });
    loft.submit(slower, { dice: "1,2" });
    expect(loft.faces().slice(6)).toEqual([1, 2]);
    loft.undo();
    loft.submit(slower);
    expect(loft.faces()).toHaveLength(8);
  });

  test("a face that was corrected away is never used for another roll", () => {
    const loft = new Loft().training();
    loft.advance("3d", flights(HOME, HOME, HOME));
    loft.advance("1d");
    expect(loft.attempt(fix(4, flights(LOST, HOME, HOME)), { ask: true }).status).toBe("needs-die");
  });

  test.each([
    [fix(4, { dice: "1,2,3" }), /Too few/],
    [fix(4, { dice: "1,2,3,4,5" }), /Too many/],
    [fix(4, { faces: { 1: 7 } }), /cannot show 7/],
    [fix(4, { faces: { 5: 1 } }), /no die number 5/],
    [fix(4, {}), /Say what is to change/],
    [fix(9, { strike: true }), /no entry 9/],
    [fix(0, { strike: true }), /no entry 0/],
    [fix(4, { input: { days: 3 } }), /span/],
    [fix(3, { input: { anmal: "Slate" } }), /Did you mean "animal"/],
    [insert(5, "income", { amount: 1 }), /not come yet: today is Day 4/],
  ])("%j is bad input", (command, message) => {
    const loft = fourDays();
    expect(loft.attempt(command)).toMatchObject({ status: "invalid", message: expect.stringMatching(message) });
  });

  test("a typed total cannot be corrected to one that its dice could not make", () => {
    const loft = new Loft().training();
    loft.advance("1d", { dice: "=7" });
    expect(loft.attempt(fix(4, { faces: { 1: 99 } })).status).toBe("invalid");
  });

  test("an undone entry, an undo and a correction have nothing to correct", () => {
    const loft = fourDays();
    loft.undo();
    loft.submit(fix(4, { faces: { 1: 1 } }));
    const messages = [5, 6, 7].map((n) => (loft.attempt(fix(n, { strike: true })) as any).message);
    expect(messages).toEqual([/been undone/, /an undo/, /a correction/].map((text) => expect.stringMatching(text)));
  });
});

describe("correcting inputs", () => {
  test("later rolls keep their faces and take the new figures", () => {
    const loft = fourDays();
    loft.submit(fix(2, { input: { instinct: -1 } }));
    expect([loft.goodFlights(), loft.faces()]).toEqual([1, [6, 5, 1, 2, 5, 4, 2, 3]]);
  });

  test("later actions follow an animal whose name is corrected", () => {
    const loft = fourDays();
    loft.submit(fix(2, { input: { name: "Pewter" } }));
    expect(loft.goodFlights("Pewter")).toBe(2);
  });

  test("an advance can be made shorter or longer; its dice go to the days that they were for", () => {
    const loft = fourDays();
    loft.submit(fix(4, { input: { span: "1d" } }));
    expect([loft.day, loft.faces()]).toEqual([3, [6, 5, 1, 2, 5, 4]]);
  });

  test("one that the rules would have refused is refused, unless overruled", () => {
    const loft = new Loft().addPigeon("Ember").training().training("Ember");
    expect(loft.attempt(fix(5, { input: { animal: "Slate" } })).status).toBe("refused");
    loft.submit(fix(5, { input: { animal: "Slate" } }), { overrule: "Twice." });
    expect(loft.status("Ember")).toBe("untrained");
  });

  test("it cannot name an animal that came later", () => {
    const loft = fourDays().addPigeon("Ember");
    expect(() => loft.submit(fix(3, { input: { animal: "Ember" } }))).toThrow(/not.* in the campaign at that point/);
  });

  test("later entries are played under the rulings then in force", () => {
    const loft = fourDays();
    loft.do("rule", { name: "seed-price", value: 10 });
    loft.advance("1d", flights(LOST));
    loft.submit(fix(4, { faces: { 1: 1 } }));
    expect(loft.purse).toBe("-11");
  });
});

describe("inserting a forgotten action", () => {
  test("splits the advance that covers its day; others keep every roll", () => {
    const loft = new Loft().addPigeon("Ember").training("all");
    loft.do("rule", { name: "flights", value: 20 });
    loft.advance("12d");
    const [slate, ember] = [loft.faces("Slate"), loft.faces("Ember")];
    loft.submit(insert(4, "sell", { animal: "Slate" }));
    expect([loft.faces("Slate"), loft.faces("Ember")]).toEqual([slate.slice(0, 8), ember]);
    expect(loft.ledger()).toEqual([
      "Day 0 to Day 3 Slate Seed -1",
      "Day 0 to Day 11 Ember Seed -3",
      "Day 4 Slate Sold 2",
    ]);
    expect(loft.entry(6).title).toBe("Advance 12 days");
  });

  test("dice that one correction leaves over come back when another needs them", () => {
    const loft = fourDays();
    loft.submit(insert(1, "pause", { animal: "Slate" }));
    expect(loft.faces()).toEqual([6, 5]);
    loft.submit(insert(2, "resume", { animal: "Slate" }), { ask: true });
    expect(loft.faces()).toEqual([6, 5, 5, 4, 2, 3]);
  });

  test.each([insert(0, "sell", { animal: "Slate" }), fix(2, { strike: true })])(
    "a later action for several animals still stands for those that are left: %j",
    (correction) => {
      const loft = new Loft().addPigeon("Ember");
      loft.advance("1d");
      loft.training("all").advance("1d", flights(LOST, HOME));
      expect(loft.submit(correction, { ask: true }).lapsed).toEqual([]);
      expect([loft.goodFlights("Ember"), loft.entry(5).title]).toEqual([1, "Train: Ember"]);
    },
  );

  test("it goes by today's names", () => {
    const loft = fourDays();
    loft.do("rename", { animal: "Slate", name: "Pewter" });
    loft.addPigeon("Slate");
    loft.submit(insert(1, "sell", { animal: "Pewter" }));
    expect([loft.status("Pewter"), loft.status("Slate")]).toEqual(["sold", "untrained"]);
    loft.addPigeon("Ember");
    expect(() => loft.submit(insert(0, "retire", { animal: "Ember" }))).toThrow(/not yet in the campaign/);
  });

  test("an inserted animal eats from its day on, and its entry can be corrected in turn", () => {
    const loft = fourDays();
    loft.submit(insert(2, "add-animal", { name: "Ember" }), { dice: "3" });
    expect([loft.record("Ember").pigeons.instinct, loft.purse]).toEqual([1, "-3/2"]);
    loft.submit(fix(6, { dice: "1" }));
    expect(loft.record("Ember").pigeons.instinct).toBe(-1);
  });

  test("a split advance can still be corrected as one", () => {
    const loft = fourDays();
    loft.submit(insert(1, "income", { amount: 1 }));
    loft.submit(fix(4, { faces: { 3: 6, 4: 6 } }));
    expect(loft.status()).toBe("homing");
    loft.submit(fix(4, { dice: "1,1,1,1" }));
    expect(loft.goodFlights()).toBe(1);
  });
});

describe("striking an entry", () => {
  test("later actions that are no longer legal are named, and lapse", () => {
    const loft = fourDays();
    const { lapsed } = loft.submit(fix(2, { strike: true }));
    expect(lapsed).toMatchObject([{ entry: 3, title: "Train: Slate" }]);
    expect([2, 3].map((n) => loft.entry(n).standing)).toEqual(["struck", "lapsed"]);
    expect([loft.query("roster").animals, loft.day, loft.purse]).toEqual([[], 4, "0"]);
  });

  test("the journal still says what was struck or has lapsed, and of whom", () => {
    const loft = fourDays();
    loft.submit(fix(2, { strike: true }));
    expect(loft.entry(3)).toMatchObject({ title: "Train: Slate", original: [{ text: "Wren begins to train Slate." }] });
  });

  test("with an overrule, later actions that the rules now refuse stand", () => {
    const loft = new Loft().training();
    loft.do("abandon", { animal: "Slate" });
    loft.training();
    expect(loft.submit(fix(4, { strike: true }), { overrule: "Keep it." }).lapsed).toEqual([]);
    expect(loft.entry(5).overrule!.note).toBe("Keep it.");
  });

  test("restoring it brings back what lapsed, with every die that it had", () => {
    const loft = fourDays();
    const [before, faces] = [loft.standing(), loft.faces()];
    loft.submit(fix(2, { strike: true }));
    loft.submit(fix(2, {}), { ask: true });
    expect([loft.standing(), loft.faces()]).toEqual([before, faces]);
  });

  test("a struck advance gives its time back", () => {
    const loft = fourDays();
    loft.submit(fix(5, { strike: true }));
    expect([loft.day, loft.faces()]).toEqual([2, [6, 5, 1, 2]]);
  });

  test("later advances keep their own dice when an earlier one is struck", () => {
    const loft = fourDays();
    loft.submit(fix(4, { strike: true }));
    expect([loft.day, loft.faces()]).toEqual([2, [5, 4, 2, 3]]);
    loft.submit(fix(4, {}), { ask: true });
    expect([loft.day, loft.faces()]).toEqual([4, [6, 5, 1, 2, 5, 4, 2, 3]]);
  });
});

test("any pile of corrections equals having played it that way, and undoes to where it began", () =>
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(6), fc.nat(), fc.nat()), { minLength: 2, maxLength: 6 }), (picks) => {
      const loft = new Loft().addPigeon("Ember").training("all");
      loft.do("buy-supplies", { supply: "seed", quantity: 9 });
      for (const span of ["30h", "3d", "4d", "2d"]) loft.advance(span, { through: span === "4d" });
      loft.advance("3d");
      const [before, from] = [loft.standing(), loft.last];
      for (const [kind, a, b] of picks) {
        const [entry, day, animal] = [3 + (a % (loft.last - 2)), a % (loft.day + 1), b % 2 ? "Slate" : "Ember"];
        const command = [
          fix(entry, { faces: { 1: 1 + (b % 6) } }),
          fix(entry, { strike: true }),
          fix(entry, { input: { span: `${1 + (b % 90)}h` } }),
          insert(day, "sell", { animal }),
          insert(day, "pause", { animal }),
          insert(day, "add-animal", { name: `New ${loft.last}`, owner: "Wren" }),
          insert(day, "buy-supplies", { supply: "seed", quantity: b % 5 }),
        ][kind]!;
        loft.attempt(command);
      }
      expect(loft.reopened().standing()).toEqual(loft.standing());
      expect(playedAgain(loft).standing()).toEqual(loft.standing());
      for (let left = loft.last - from; left > 0; left--) loft.undo();
      expect(loft.standing()).toEqual(before);
    }),
    { numRuns: 60 },
  ));

test("two advances that roll for the same purpose at the instant where they meet each keep their own dice", () => {
  const game = new Game(strife);
  game.do("add-handler", { name: "Bran" });
  game.do("add-animal", { name: "Fang", species: "warg", owner: "Bran", control: "force" });
  game.do("surroundings", { animal: "Fang" });
  game.advance("1d", { through: true, dice: "9,1" });
  game.do("call-control");
  game.advance("1h", { through: true, dice: "8,2" });
  game.submit(insert(0, "income", { amount: 1 }), { ask: true });
  expect(game.campaign.steps.flatMap(({ dice }) => dice.map((die) => die[5]))).toEqual([9, 1, 8, 2]);
});
