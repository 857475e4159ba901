import { describe, expect, test } from "vitest";
import { type DoCommand, doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { pigeons } from "../support/rulesets.ts";
import { flights, HOME, Loft } from "./loft.ts";

describe("undo and redo", () => {
  test("one undo reverses every consequence: clock, purse, ledger, project and decision", () => {
    const loft = new Loft().training();
    const before = loft.standing();
    loft.advance("3d", flights(HOME, HOME, HOME));
    const after = loft.standing();
    expect(loft.undo().title).toBe("Undid: Advance 3 days");
    expect(loft.standing()).toEqual(before);
    loft.redo();
    expect(loft.standing()).toEqual(after);
  });

  test("both are entries, and what was undone stays in the GM's journal", () => {
    const loft = new Loft().training();
    loft.undo();
    expect(loft.query("journal").entries.slice(2)).toMatchObject([
      { n: 3, standing: "undone" },
      { n: 4, type: "undo" },
    ]);
    expect(loft.query("history")).toEqual({ undo: "Add an animal: Slate", redo: "Train: Slate" });
  });

  test("a new command ends what could be redone", () => {
    const loft = new Loft().training();
    loft.undo();
    loft.do("income", { amount: 1 });
    expect(() => loft.redo()).toThrow(/nothing to redo/);
  });

  test("an empty campaign has nothing to undo", () => {
    expect(() => new Game(pigeons).undo()).toThrow(/nothing to undo/);
  });

  test("an undone animal's name is free again, and its successor has a past of its own", () => {
    const loft = new Loft().training();
    loft.undo();
    loft.undo();
    expect(loft.entry(2).events[0]!.text).toMatch(/^Slate/);
    loft.addPigeon("Slate");
    expect(loft.query("journal", { about: "Slate" }).entries).toHaveLength(1);
  });

  test("a batch is one entry; if any part fails, it says which and none is done", () => {
    const loft = new Loft();
    const commands = [doing("income", { amount: 5 }), { ...doing("train", { animal: "Nobody" }), where: "Line 2" }];
    expect(() => loft.submit({ type: "batch", label: "Both", commands })).toThrow(/Line 2: There is no animal/);
    expect(loft.purse).toBe("0");
    loft.submit({ type: "batch", label: "Both", commands: [commands[0]!, doing("train", { animal: "Slate" })] });
    loft.undo();
    expect([loft.purse, loft.status()]).toEqual(["0", "untrained"]);
  });

  test("a preview says what would change, and changes nothing", () => {
    const loft = new Loft();
    const { changes } = loft.do("sell", { animal: "Slate" }, { preview: true });
    expect(changes).toContainEqual({ about: "Campaign", label: "Purse", before: "0 cp", after: "2 cp" });
    expect(loft.last).toBe(2);
  });
});

describe("overruling", () => {
  test("a refusal gives its reason; an overrule carries it out, and the journal keeps both", () => {
    const loft = new Loft().training();
    expect(loft.try("train", { animal: "Slate" })).toEqual({
      status: "refused",
      reasons: ["Slate is already in training."],
    });
    loft.do("train", { animal: "Slate" }, { overrule: "From the top." });
    expect(loft.entry(4).overrule).toEqual({ note: "From the top.", reasons: ["Slate is already in training."] });
  });

  test("it does not excuse bad input", () => {
    expect(new Loft().try("train", { animal: "Nobody" }, { overrule: "Go on." }).status).toBe("invalid");
  });

  test("any figure can be set, with a reason; the journal says from what to what", () => {
    const loft = new Loft();
    loft.do("set", { animal: "Slate", homing: "yes", instinct: 0, reason: "Bought trained." });
    expect(loft.status()).toBe("homing");
    expect(loft.entry(3)).toMatchObject({
      overrule: { note: "Bought trained." },
      events: [{ text: "Set for Slate: Knows the way home from no to yes." }],
    });
  });

  test("a figure that is set along with other changes is marked as one set alone is", () => {
    const loft = new Loft();
    const edit = (...commands: DoCommand[]): unknown => {
      loft.submit({ type: "batch", label: "Edit", commands });
      return loft.entry(loft.last).overrule;
    };
    const note = doing("set-note", { animal: "Slate", text: "Ringed." });
    expect(edit(note, doing("set-looks", { animal: "Slate", looks: "Grey" }))).toBeUndefined();
    expect(edit(note, doing("set", { animal: "Slate", instinct: 1 }))).toEqual({ note: "", reasons: [] });
    expect(
      edit(
        doing("set", { animal: "Slate", homing: "yes", reason: "Bought trained." }),
        doing("rename", { animal: "Slate", name: "Pewter" }),
      ),
    ).toEqual({ note: "Bought trained.", reasons: [] });
  });

  test("a rename is followed by the past, the ledger and waiting decisions, and frees the old name", () => {
    const loft = new Loft().training();
    loft.advance("3d", flights(HOME, HOME, HOME));
    loft.do("rename", { animal: "Slate", name: "Pewter" });
    loft.addPigeon("Slate");
    expect(loft.entry(3).events[0]!.text).toBe("Wren begins to train Pewter.");
    loft.submit(loft.query("overview").decisions[0]!.choices[1]!.command);
    expect(loft.ledger().at(-1)).toBe("Day 3 Pewter Sold 20");
  });

  test("a name can be changed in its letter case alone", () => {
    const loft = new Loft();
    loft.do("rename", { animal: "Slate", name: "SLATE" });
    expect(loft.sheet("slate").name).toBe("SLATE");
  });

  test.each([
    ["retire", "retired"],
    ["release", "released"],
    ["record-death", "died"],
  ])("%s ends an animal's project and upkeep, and keeps its sheet", (action, status) => {
    const loft = new Loft().training();
    loft.do(action, { animal: "Slate" });
    loft.advance("9d", { dice: [] });
    expect([loft.status(), loft.purse, loft.try("train", { animal: "Slate" }).status]).toEqual([
      status,
      "0",
      "refused",
    ]);
    loft.do("bring-back", { animal: "Slate" });
    loft.advance("4d");
    expect([loft.status(), loft.purse]).toEqual(["untrained", "-1"]);
  });

  test("an animal is given to a handler, the party or nobody", () => {
    const loft = new Loft();
    const owners = ["the party", "nobody", "wren"].map((to) => {
      loft.do("transfer", { animal: "Slate", to });
      return loft.sheet("Slate").owner;
    });
    expect(owners).toEqual(["party", undefined, "Wren"]);
  });
});
