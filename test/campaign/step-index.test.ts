import { expect, test } from "vitest";
import { Loft } from "./loft.ts";

// Each view is read before and after the change, since it keeps notes of the steps that it has seen.

const told = (loft: Loft, filter = {}, as?: string) =>
  loft.query("journal", filter, as).entries.flatMap(({ events }) => events.map(({ text }) => text));

test("a player's journal follows what is concealed and revealed", () => {
  const loft = new Loft().addPigeon("Ash");
  const mentions = () => told(loft, {}, "Wren").some((text) => text.includes("Ash"));
  expect(mentions()).toBe(true);
  loft.do("conceal", { animal: "Ash", secret: "existence" });
  expect(mentions()).toBe(false);
  expect(loft.query("journal", {}, "Wren").entries).toHaveLength(2);
  loft.submit({ type: "undo" });
  expect(mentions()).toBe(true);
  expect(loft.query("journal", {}, "Wren").entries).toHaveLength(3);
});

test("an animal's journal and the ledger follow an undo and a correction", () => {
  const loft = new Loft().addPigeon("Ash");
  const both = () => [told(loft, { about: "Ash" }).length, loft.ledger()];
  loft.do("spend", { amount: 2, what: "Ring", animal: "Ash" });
  expect(both()).toEqual([2, ["Day 0 Ash Ring -2"]]);
  loft.submit({ type: "fix", entry: 4, input: { animal: "Slate" } });
  expect(both()).toEqual([1, ["Day 0 Slate Ring -2"]]);
  loft.submit({ type: "undo" });
  expect(both()).toEqual([2, ["Day 0 Ash Ring -2"]]);
  loft.submit({ type: "undo" });
  expect(both()).toEqual([1, []]);
});
