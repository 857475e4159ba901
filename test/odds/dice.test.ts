import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDice, rangeOf } from "../../src/dice/notation.ts";
import { throwDice } from "../../src/dice/throwing.ts";
import { chanceToPass, diceSpread } from "../../src/odds/dice.ts";
import { ascending, atMost, convolve, quantile, scaled, spreadOf } from "../../src/odds/spread.ts";
import { everyWay, expectNear, expectSame } from "./brute-force.ts";

const term = fc
  .tuple(
    fc.integer({ min: 1, max: 3 }),
    fc.integer({ min: 1, max: 4 }),
    fc.constantFrom("", "kh", "kl"),
    fc.nat(3),
    fc.constantFrom("", "", ">=1", ">=3"),
    fc.constantFrom("", "", "min2", "max2"),
  )
  .map(
    ([count, sides, keep, kept, target, marks]) =>
      `(${count}d${sides}${marks}${keep && keep + Math.min(kept, count)}${target})`,
  );

test("the odds and range of an expression are those of rolling it every way", () => {
  const shapes = ["A+B", "A-B*3", "A*B", "-A/(B+1)", "ceil(A/(B+1))", "ceil(A/2-B/3)", "A>=B"];
  fc.assert(
    fc.property(fc.constantFrom(...shapes), term, term, (shape, a, b) => {
      const text = shape.replace("A", a).replace("B", b);
      const expected = everyWay((random) => throwDice(parseDice(text), random));
      const { spread } = diceSpread(text);
      expectSame(spread.distribution, expected);
      expect(spread.mean).toBeCloseTo(spreadOf(expected).mean, 11);
      const totals = ascending(expected).map(([value]) => value);
      expect(rangeOf(text)).toEqual([totals[0], totals.at(-1)]);
    }),
    { numRuns: 150 },
  );
});

test.each([
  "2d4r1",
  "2d4ro<=2",
  "3d3ro1dl1",
  "3d4ro>2min2dh1",
  "2d4r2>=2",
  "3dF",
  "3dFrokh2",
  "3dF>=0",
  "2d4!",
  "3d3!kh2",
  "2d4!kl1",
  "3d4!>=6",
  "d4!/3",
  "d6!ro1",
])("%s matches rolling it nearly every way", (text) => {
  expectSame(
    diceSpread(text).spread.distribution,
    everyWay((random) => throwDice(parseDice(text), random), 1e-9),
    6,
  );
});

test("exploding dice have an exact mean, and report the tail that was cut", () => {
  const { spread, remainder } = diceSpread("10d6!");
  expectNear(spread.mean, 42, 1e-13);
  expect(remainder).toBeGreaterThan(0);
  expect(remainder).toBeLessThan(1e-12);
  expect(atMost(spread.distribution, Infinity) + remainder).toBeCloseTo(1, 13);
});

test("100d6 is right to its last total", () => {
  let ways = [1n];
  for (let die = 0; die < 100; die++) {
    ways = Array.from({ length: ways.length + 5 }, (_, i) =>
      ways.slice(Math.max(0, i - 5), i + 1).reduce((a, b) => a + b),
    );
  }
  const { distribution } = diceSpread("100d6").spread;
  for (const [i, count] of ways.entries()) expectNear(distribution[100 + i], Number(count) / 6 ** 100, 1e-11);
});

test("the largest terms are exact", () => {
  expect(diceSpread("1000d1000")).toMatchObject({ method: "exact", spread: { mean: expect.closeTo(500_500, 4) } });
  expectNear(diceSpread("1000d1000kh1").spread.distribution[1000], 1 - 0.999 ** 1000);
  expectNear(diceSpread("1000d6>=5").spread.mean, 1000 / 3);
});

test("dice too many to count are simulated, and say so", () => {
  const { method, spread } = diceSpread("400d1000kh200");
  expect(method).toBe("simulated");
  expectNear(spread.mean, 149_975, 0.002);
  expect(spread.interval![0]).toBeLessThan(spread.mean);
});

test.each(["4d6kh3", "ceil(1d6/2)+1", "3d6!", "8d10>=7"])("rolling %s agrees with its exact odds", (text) => {
  const rolled = diceSpread(text, { trials: 100_000, seed: 1 });
  expect(rolled).toMatchObject({ method: "simulated", trials: 100_000 });
  expectSame(rolled.spread.distribution, diceSpread(text).spread.distribution, 2);
});

test("a check's chance counts its modifiers, and keeps a tiny chance precise", () => {
  const roll = { rule: "test", label: "Test", dice: "2d20kh1", modifiers: [{ label: "Skill", value: 1 }] };
  expectNear(chanceToPass({ ...roll, atLeast: 12 }), 0.75);
  expectNear(chanceToPass({ ...roll, atMost: 11 }), 0.25);
  expect([chanceToPass({ ...roll, atLeast: 2 }), chanceToPass({ ...roll, atLeast: 22 })]).toEqual([1, 0]);
  expectNear(chanceToPass({ ...roll, dice: "30d6", atLeast: 181 }), 6 ** -30);
});

test("spreads can be scaled, summed and read off", () => {
  const coin = { 1: 0.5, 3: 0.5 };
  expect(scaled(spreadOf(coin), 2.48, -10)).toEqual({ mean: -5.04, distribution: { "-7.52": 0.5, "-2.56": 0.5 } });
  expect(scaled(spreadOf(coin), 0)).toEqual({ mean: 0, distribution: { 0: 1 } });
  expect(convolve(coin, coin, 4)).toEqual({ 2: 0.25, 4: 0.5 });
  expect([0.25, 0.5, 0.9].map((share) => quantile({ 2: 0.25, "-1": 0.25, 4.5: 0.25 }, share))).toEqual([
    -1,
    2,
    undefined,
  ]);
  expect(atMost(coin, 2)).toBe(0.5);
});
