import { describe, expect, test } from "vitest";
import { prepare } from "../../src/campaign/submit.ts";
import { flights, HOME, LOST, Loft } from "./loft.ts";

const twoDays = { type: "advance", span: "2d" } as const;

describe("typed dice", () => {
  test("are used in order, and marked as typed", () => {
    const loft = new Loft().training();
    loft.advance("2d", { dice: "4, 5 3,5" });
    expect(loft.goodFlights()).toBe(1);
    expect(loft.entry(4).dice!.map(({ face, typed }) => [face, typed])).toEqual(
      [4, 5, 3, 5].map((face) => [face, true]),
    );
  });

  test("? rolls one die, and a last ... rolls the rest", () => {
    const loft = new Loft().training();
    loft.advance("2d", { dice: "?,5,..." });
    expect(loft.entry(4).dice!.map(({ typed }) => typed)).toEqual([false, true, false, false]);
  });

  test("=N is a whole roll's total, before modifiers", () => {
    const loft = new Loft().training();
    loft.do("set-handler", { handler: "Wren", skill: 2 });
    const { events } = loft.advance("2d", { dice: "=7,3,3" });
    expect(events[1]!.rolls[0]).toMatchObject({ total: 9, passed: true, typed: true });
    expect(loft.goodFlights()).toBe(1);
  });

  test.each([
    ["1,2,3", /Too few dice: a d6 is still needed for Flight/],
    ["", /Too few dice/],
    ["1,2,3,4,5", /Too many dice: 4 were needed, and 1 more given/],
    ["1,2,3,7", /A d6 cannot show 7/],
    ["0,...", /A d6 cannot show 0/],
    ["=13,...", /cannot total 13/],
    ["1,=7,...", /partway through a roll/],
    ["...,1", /must come last/],
    ["1,two", /"two" is not a die's face/],
  ])("%j is bad input, and changes nothing", (dice, message) => {
    const loft = new Loft().training();
    expect(loft.attempt(twoDays, { dice })).toEqual({
      status: "invalid",
      field: "dice",
      message: expect.stringMatching(message),
    });
    expect([loft.last, loft.day]).toEqual([3, 0]);
  });

  test("dice given to a command that rolls none are too many", () => {
    expect(() => new Loft().do("train", { animal: "Slate" }, { dice: "3" })).toThrow(/Too many dice/);
  });

  test("dice for days that a decision cuts off are too many, and the error says where it stops", () => {
    const loft = new Loft().training();
    expect(() => loft.advance("5d", flights(HOME, HOME, HOME, LOST))).toThrow(
      /Too many dice.*stops the advance on Day 3/,
    );
    expect(loft.advance("5d", flights(HOME, HOME, HOME)).stopped).toBe(true);
  });

  test("with an overrule, a total may be any that the GM names", () => {
    const loft = new Loft().training();
    loft.advance("1d", { dice: "=20", overrule: "A following wind." });
    expect([loft.goodFlights(), loft.entry(4).overrule?.note]).toEqual([1, "A following wind."]);
  });
});

describe("asking for each die", () => {
  test("stops at the first that is missing, says what it is for, and changes nothing", () => {
    const loft = new Loft().training();
    expect(loft.attempt(twoDays, { ask: true, dice: "6,6,2" })).toMatchObject({
      status: "needs-die",
      sides: 6,
      about: { name: "Slate" },
      date: "Day 2",
      roll: { label: "Flight", faces: [2], needs: "9 or more" },
      events: [{ text: "Slate flies home." }],
    });
    expect(loft.last).toBe(3);
  });

  test("a die rolled along the way keeps its face on every re-run", () => {
    const loft = new Loft().training();
    const first = loft.attempt(twoDays, { ask: true, dice: "?" });
    loft.submit(twoDays, { ask: true, dice: "?,1,1,1" });
    expect(first).toMatchObject({ roll: { faces: [loft.faces()[0]] } });
  });
});

describe("the product's dice", () => {
  const slow = () => {
    const loft = new Loft().training();
    loft.do("rule", { name: "flights", value: 20 });
    return loft;
  };
  const rolled = (seed: number) => {
    const loft = slow();
    loft.advance("10d", { seed });
    return loft.faces();
  };

  test("a seed repeats them, and another seed does not", () => {
    expect(rolled(1)).toEqual(rolled(1));
    expect(rolled(1)).not.toEqual(rolled(2));
  });

  test("undoing and doing again does not roll again, even after reopening", () => {
    const loft = slow();
    loft.advance("10d");
    const faces = loft.faces();
    loft.undo();
    loft.advance("4d");
    const { entry } = prepare(
      loft.reopened().campaign,
      { command: { type: "advance", span: "6d" } },
      { privateSeed: "other" },
    );
    loft.campaign.append(entry!);
    expect(loft.faces()).toEqual(faces);
  });

  test("nor does shortening an advance and going on", () => {
    const loft = slow();
    loft.advance("10d");
    const faces = loft.faces();
    loft.submit({ type: "fix", entry: loft.last, input: { span: "2d" } });
    loft.advance("8d");
    expect(loft.faces()).toEqual(faces);
  });

  test("nor does undoing a correction and making it again", () => {
    const loft = slow();
    loft.advance("1d");
    const longer = { type: "fix", entry: loft.last, input: { span: "10d" } } as const;
    loft.submit(longer);
    const faces = loft.faces();
    loft.undo();
    loft.submit(longer);
    expect(loft.faces()).toEqual(faces);
  });

  test("typed dice that were undone do not come back as rolled ones", () => {
    const loft = slow();
    loft.advance("10d", { dice: Array(20).fill(6) });
    loft.undo();
    loft.advance("10d");
    expect(loft.faces()).not.toEqual(Array(20).fill(6));
  });
});
