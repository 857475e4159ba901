import { expect, test } from "vitest";
import { LIMITS } from "../../src/basics/limits.ts";
import { field } from "../../src/campaign/contract/fields.ts";
import { core } from "../../src/campaign/contract/kit.ts";
import { prepare } from "../../src/campaign/submit.ts";
import { pigeonsWith } from "../support/rulesets.ts";
import { Loft } from "./loft.ts";

const roll = core.action({
  name: "roll",
  label: "Roll",
  summary: "Any dice, so many times.",
  fields: { dice: field.dice("Dice"), times: field.integer("Times", { min: 1, max: 2_000 }).or(1) },
  run(play, { dice, times }) {
    for (let i = 0; i < times; i++) play.roller.total({ rule: "roll", label: "Roll", dice });
  },
});
const withRoll = await pigeonsWith(() => ({ actions: [roll] }));
const rolling = () => new Loft(withRoll);

const bracketed = (depth: number) => `${"(".repeat(depth)}d6${")".repeat(depth)}`;
const ofLength = (length: number) => `d6${" ".repeat(length - 4)}+1`;

test.each([
  ["dice in a term", "1000d6", "1001d6", /1,000/],
  ["sides", "d1000", "d1001", /1,000/],
  ["characters in an expression", ofLength(1_000), ofLength(1_001), /1,000/],
  ["brackets", bracketed(32), bracketed(33), /32/],
])("%s", (_, within, past, limit) => {
  expect(rolling().try("roll", { dice: within }).status).toBe("done");
  expect(() => rolling().do("roll", { dice: past })).toThrow(limit);
});

test("a million dice in one command", { timeout: 60_000 }, () => {
  const { campaign } = rolling();
  const outcomeOf = (dice: string, times: number) =>
    prepare(campaign, { command: { type: "do", action: "roll", input: { dice, times } } }, { privateSeed: "" }).outcome;
  expect(outcomeOf("1000d6", 1_000).status).toBe("done");
  expect(outcomeOf("901d6", 1_110)).toMatchObject({ message: expect.stringMatching(/1,000,000 dice/) });
});

test("5,000 animals", () => {
  const loft = new Loft().addPigeon("Dove", { count: LIMITS.animals - 1 });
  expect(() => loft.addPigeon("Extra")).toThrow(/at most 5,000 animals/);
  loft.training("all").advance("1d");
  expect(loft.purse).toBe("-1250");
});

test("100 years in one command", () => {
  const loft = new Loft();
  expect(() => loft.advance("100y 1s")).toThrow(/at most 100 years/);
  loft.advance("100y");
  expect(loft.ledger()).toEqual(["Day 0 to Day 36499 Slate Seed -9125"]);
  expect(() => loft.submit({ type: "fix", entry: 3, input: { span: "101y" } })).toThrow(/at most 100 years/);
});

test.each([
  ["add-handler", "name", LIMITS.nameLength],
  ["note", "text", LIMITS.textLength],
])("the length of %s's %s", (action, key, limit) => {
  expect(new Loft().try(action, { [key]: "x".repeat(limit) }).status).toBe("done");
  expect(() => new Loft().do(action, { [key]: "x".repeat(limit + 1) })).toThrow(/holds at most/);
});

test("the length of an overrule's note", () => {
  const overrule = "x".repeat(LIMITS.textLength + 1);
  expect(() => new Loft().do("train", { animal: "Slate" }, { overrule })).toThrow(/at most/);
});
