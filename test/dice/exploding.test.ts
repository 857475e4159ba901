import { expect, test } from "vitest";
import { rangeOf } from "../../src/dice/notation.ts";
import { roll } from "../../src/dice/roll.ts";
import { diceSpread } from "../../src/odds/dice.ts";

test.each([
  ["d6!r1", "1,1,6,1,3", 9, "[1→1→6+1→3]"],
  ["d6ro1!", "1,6,1,1", 7, "[1→6+1→1]"],
  ["2d6!r<3kh1", "5,6,2,3", 9, "[(5), 6+2→3]"],
])("each throw of an exploding die is rerolled before it can explode: %s on %s", (text, dice, total, faces) => {
  expect(roll(text, { dice })).toMatchObject({ total, working: expect.stringContaining(faces) });
});

test("the odds of an exploding die count its rerolls", () => {
  // A throw is 2 to 6, and a fifth of them go on; rerolled once, 7 in 36 do.
  expect(diceSpread("d6!r1").spread.mean).toBeCloseTo(4 / (1 - 1 / 5), 9);
  expect(diceSpread("2d6!ro1").spread.mean).toBeCloseTo((2 * (141 / 36)) / (1 - 7 / 36), 9);
  expect(diceSpread("3d6!r1>=9").spread.mean).toBeCloseTo((3 / 5) * (4 / 5), 12);
  expect(rangeOf("2d6!r1")).toEqual([4, Infinity]);
});

test.each([
  ["d2!r1", /explode for ever/],
  ["d6!r6", /both explode and be rerolled/],
  ["d6!min2", /a min or a max/],
  ["1000d6!r<5", /limit/],
])("%s is refused", (text, reason) => {
  expect(() => roll(text)).toThrow(reason);
});
