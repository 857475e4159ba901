import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { flights, HOME, Loft } from "./loft.ts";

const WREN = { as: "Wren" };
const journalOf = (loft: Loft) => loft.query("journal", {}, "Wren").entries;

describe("a player's view", () => {
  test("has its own numbering, with no gap for what was secret, undone or corrected", () => {
    const loft = new Loft();
    loft.do("set-gm-note", { animal: "Slate", text: "A spy." });
    loft.do("income", { amount: 1 });
    loft.undo();
    loft.do("income", { amount: 2 });
    loft.submit({ type: "fix", entry: loft.last, input: { amount: 3 } });
    expect(journalOf(loft).map(({ n, coins }) => [n, coins])).toEqual([
      [1, undefined],
      [2, undefined],
      [3, "+3 cp"],
    ]);
    expect(JSON.stringify([journalOf(loft), loft.standing("Wren")])).not.toMatch(/spy|Corrected/);
    expect(loft.query("history", {}, "Wren")).toEqual({});
  });

  test("gains a secret when it is revealed, in the past as well, and loses it when concealed", () => {
    const loft = new Loft().training();
    loft.advance("1d", flights(HOME));
    const rollsSeen = () => journalOf(loft).at(-1)!.events[1]!.rolls.length;
    expect(rollsSeen()).toBe(0);
    loft.do("reveal", { animal: "Slate", secret: "instinct" });
    expect(rollsSeen()).toBe(1);
    loft.do("conceal", { animal: "Slate", secret: "everything" });
    expect(rollsSeen()).toBe(0);
  });

  test("shows a note or a journal line only if it is for everyone", () => {
    const loft = new Loft();
    loft.do("set-note", { animal: "Slate", text: "Likes barley." });
    loft.do("note", { text: "Rain.", public: true });
    loft.do("note", { text: "An ambush waits." });
    expect(JSON.stringify(loft.sheet("Slate", "Wren"))).toContain("Likes barley.");
    expect(journalOf(loft).at(-1)!.events).toMatchObject([{ text: "Rain." }]);
  });

  test("carries no overrule's note", () => {
    const loft = new Loft().training();
    loft.do("train", { animal: "Slate" }, { overrule: "For the plot." });
    expect(JSON.stringify(journalOf(loft))).not.toContain("plot");
  });

  test("is never the GM's by mistake: an unknown viewer, or an animal, is an error", () => {
    for (const as of ["Nobody", "Slate", ""]) expect(() => new Loft().world(as)).toThrow(/no handler/);
  });
});

describe("a hidden animal", () => {
  const haunted = () => {
    const loft = new Loft().addPigeon("Ghost", { hidden: true }).training("Ghost");
    loft.do("start-scene");
    loft.advance("3d", flights(HOME, HOME, HOME));
    return loft;
  };

  test("is in no list, journal, agenda, scene, decision, form or ledger", () => {
    const loft = haunted();
    const form = loft.query("form", { action: "train" }, "Wren");
    expect(JSON.stringify([loft.standing("Wren"), journalOf(loft), form])).not.toContain("Ghost");
    expect(loft.query("ledger", {}, "Wren").total).toBe(-1.5);
  });

  test("cannot be told from one that does not exist, even by a near miss", () => {
    const [loft, empty] = [haunted(), new Loft()];
    for (const animal of ["Ghost", "Ghots"]) {
      expect(loft.try("train", { animal }, WREN)).toEqual(empty.try("train", { animal }, WREN));
      expect(() => loft.sheet(animal, "Wren")).toThrow(/^There is no such animal or handler\.$/);
    }
  });

  test("gives up its name to one that the players will see, so that no number points at it", () => {
    const loft = new Loft();
    loft.do("add-animal", { hidden: true });
    loft.do("add-animal", {});
    expect(loft.query("roster", {}, "Wren").animals.map(({ name }) => name)).toEqual(["Slate", "Pigeon"]);
    expect(loft.sheet("Pigeon 2").hidden).toBe(true);
  });

  test("is paid for in one unnamed sum, which tells nothing of its size or diet", () => {
    const lines = haunted().ledger({}, "Wren");
    expect(lines.filter((line) => !line.includes("Slate"))).toEqual([expect.stringMatching(/Other -0.75$/)]);
  });

  test('is not among a player\'s "all"', () => {
    const loft = new Loft().addPigeon("Ghost", { hidden: true });
    loft.do("train", { animal: "all" }, WREN);
    expect([loft.status(), loft.status("Ghost")]).toEqual(["training", "untrained"]);
  });

  test("appears, with its past, once it is revealed", () => {
    const loft = haunted();
    loft.do("reveal", { animal: "Ghost", secret: "existence" });
    expect(loft.query("journal", { about: "Ghost" }, "Wren").entries).toHaveLength(3);
  });
});

describe("what a player may do", () => {
  test("an action open to players, for their own animal or the party's, and the journal says who", () => {
    const loft = new Loft().addPigeon("Ember", { owner: "party" });
    loft.do("add-handler", { name: "Tom" });
    loft.do("train", { animal: "Slate,Ember" }, WREN);
    expect(loft.entry(loft.last).by).toBe("Wren");
    expect(loft.try("train", { animal: "Slate" }, WREN).status).toBe("refused");
  });

  test('"all" is those of theirs that it suits', () => {
    const loft = new Loft().addPigeon("Ember").training();
    loft.do("add-handler", { name: "Tom" });
    loft.addPigeon("Toms", { owner: "Tom" });
    loft.do("train", { animal: "all" }, WREN);
    expect([loft.status("Ember"), loft.status("Toms")]).toEqual(["training", "untrained"]);
  });

  test.each([
    ["another's animal", doing("train", { animal: "Slate" }), { as: "Tom" }],
    ["an action in another's name", doing("train", { animal: "Slate", handler: "Tom" }), WREN],
    ["an action that is the GM's", doing("set", { animal: "Slate", homing: true }), WREN],
    ["revealing a secret", doing("reveal", { animal: "Slate", secret: "instinct" }), WREN],
    ["a queued action", { ...doing("train", { animal: "Slate" }), queued: true }, WREN],
    ["an overrule", doing("train", { animal: "Slate" }), { ...WREN, overrule: "" }],
    ["a seed", doing("train", { animal: "Slate" }), { ...WREN, seed: 0 }],
    ["a preview", doing("train", { animal: "Slate" }), { ...WREN, preview: true }],
    ["time", { type: "advance", span: "1d" }, WREN],
    ["redo", { type: "redo" }, WREN],
    ["a correction", { type: "fix", entry: 1, strike: true }, WREN],
    ["a batch", { type: "batch", label: "", commands: [doing("income", { amount: 9 })] }, WREN],
  ] as const)("%s needs the GM", (_, command, options) => {
    const loft = new Loft();
    loft.do("add-handler", { name: "Tom" });
    expect([loft.attempt(command as any, options), loft.last]).toEqual([{ status: "needs-gm" }, 3]);
  });
});
