import { describe, expect, test } from "vitest";
import { kit, skill } from "../../examples/pigeons/state.ts";
import { ask } from "../../src/campaign/ask.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { adoption } from "../../src/campaign/contract/question.ts";
import { pigeonsWith } from "../support/rulesets.ts";
import { Loft } from "./loft.ts";

const both = kit.question({
  label: "Train both",
  summary: "",
  fields: { skill: skill.optional().supposed() },
  example: {},
  answer: () => ({ summary: "", working: [], adopt: ["Slate", "Ash"].map((animal) => doing("train", { animal })) }),
});
const ruleset = await pigeonsWith(() => ({ questions: { plan: { both } } }));
const planFor = (loft: Loft, input = {}, as?: string) => ask(loft.world(as), "plan", "both", input);

describe("a plan", () => {
  test("is adopted whole, or not at all", () => {
    const loft = new Loft(ruleset).addPigeon("Ash").training("Ash");
    expect(loft.attempt(adoption(planFor(loft))).status).toBe("refused");
    expect(loft.status("Slate")).toBe("untrained");
  });

  test("that supposes a figure or a ruling cannot be adopted", () => {
    const loft = new Loft(ruleset).addPigeon("Ash");
    expect(planFor(loft).adopt).toHaveLength(2);
    expect(planFor(loft, { skill: 4 }).adopt).toBeUndefined();
    expect(planFor(loft, { ruling: { flights: 1 } }).adopt).toBeUndefined();
  });

  test("is refused once those whom it names have changed, but not for a change to others", () => {
    const loft = new Loft(ruleset).addPigeon("Ash").addPigeon("Elm");
    const plan = planFor(loft);
    loft.do("set", { animal: "Ash", instinct: 2 });
    expect(loft.attempt(adoption(plan))).toMatchObject({ message: expect.stringContaining("Ask for it again") });
    loft.undo();
    loft.do("set", { animal: "Elm", instinct: 2 });
    expect(loft.attempt(adoption(plan)).status).toBe("done");
  });

  test("gives a player no sum of the secrets that it rests on", () => {
    expect(planFor(new Loft(ruleset).addPigeon("Ash"), {}, "Wren")).not.toHaveProperty("basis");
  });
});
