import fc from "fast-check";
import { expect, test } from "vitest";
import { dialsOf, stopsOf, turned } from "../../src/web/odds/axes.ts";
import { barsOf } from "../../src/web/odds/bars.ts";
import { type Enquiry, enquiryIn, paramsOf } from "../../src/web/odds/link.ts";
import { alignedPoints, pointsOf } from "../../src/web/odds/measures.ts";

const distributions = fc
  .uniqueArray(fc.tuple(fc.integer({ min: -500, max: 500 }), fc.integer({ min: 1, max: 9 })), {
    minLength: 1,
    maxLength: 30,
    selector: ([value]) => value,
  })
  .map((pairs) => {
    const total = pairs.reduce((sum, [, weight]) => sum + weight, 0);
    return Object.fromEntries(pairs.map(([value, weight]) => [value, weight / total]));
  });

test("at least and at most overlap in exactly", () => {
  fc.assert(
    fc.property(distributions, (distribution) => {
      for (const point of pointsOf(distribution))
        expect(point["at-least"] + point["at-most"] - point.exactly).toBeCloseTo(1, 9);
    }),
  );
});

test("a course that never ends takes at least any number of days, and at most none", () => {
  expect(pointsOf({ 3: 0.5, 4: 0.25 })).toEqual([
    { value: 3, exactly: 0.5, "at-most": 0.5, "at-least": 1 },
    { value: 4, exactly: 0.25, "at-most": 0.75, "at-least": 0.5 },
  ]);
});

test("however values are grouped, each bar is the chance of the values it covers", () => {
  fc.assert(
    fc.property(distributions, distributions, fc.integer({ min: 5, max: 80 }), (a, b, most) => {
      const series = alignedPoints([a, b]);
      const chanceIn = (from: number, to: number) =>
        Object.entries(b).reduce(
          (sum, [value, chance]) => (Number(value) >= from && Number(value) <= to ? sum + chance : sum),
          0,
        );
      const { bars } = barsOf(series, "exactly", most);
      expect(bars.length).toBeLessThanOrEqual(most + 2);
      for (const { from, to, chances } of bars) expect(chances[1]).toBeCloseTo(chanceIn(from, to), 9);
      for (const { from, chances } of barsOf(series, "at-least", most).bars)
        expect(chances[1]).toBeCloseTo(chanceIn(from, 500), 9);
      for (const { to, chances } of barsOf(series, "at-most", most).bars)
        expect(chances[1]).toBeCloseTo(chanceIn(-500, to), 9);
    }),
  );
});

test("a sweep stays within its input's range, in whole steps, whatever ends are typed", () => {
  const end = fc.option(fc.oneof(fc.integer({ min: -5000, max: 5000 }).map(String), fc.constantFrom("", "x", "2.5")), {
    nil: undefined,
  });
  fc.assert(
    fc.property(end, end, end, (value, from, to) => {
      const fields = { feet: { kind: "integer", label: "Feet", required: true, min: -3, max: 1000 } } as const;
      const [dial] = dialsOf(fields, [], { input: { feet: value }, ruling: {} });
      const values = stopsOf(dial!, { from, to }, 16).map((stop) => Number(stop.value));
      expect(values.length).toBeGreaterThan(0);
      expect(values.length).toBeLessThanOrEqual(16);
      expect(values.every((one) => Number.isInteger(one) && one >= -3 && one <= 1000)).toBe(true);
    }),
  );
});

test("a sweep ends where it was asked to", () => {
  const fields = { feet: { kind: "integer", label: "Feet", required: true } } as const;
  const [dial] = dialsOf(fields, [], { input: {}, ruling: {} });
  expect(stopsOf(dial!, { from: "1", to: "100" }, 41).at(-1)?.value).toBe(100);
});

test("a ruling is swept as a ruling, leaving the inputs alone", () => {
  const spec = { kind: "flag", label: "Feed idle pets", required: false } as const;
  const setUp = { input: { bonus: 7 }, ruling: {} };
  const [dial] = dialsOf({}, [{ key: "feed", name: "feed", spec, value: false, text: "no", defaultText: "no" }], setUp);
  expect(stopsOf(dial!, {}, 16).map((stop) => turned(setUp, dial!, stop))).toEqual([
    { input: { bonus: 7 }, ruling: { feed: false } },
    { input: { bonus: 7 }, ruling: { feed: true } },
  ]);
});

test("a link restores everything, and a damaged one restores what it can", () => {
  const enquiry: Enquiry = {
    ruleset: "strife",
    question: "plan/control",
    mode: "sweep",
    view: "at-least",
    a: { input: { stats: [{ method: "force", stat: "11" }], name: "A&B?=~" }, ruling: { ties: "lose" } },
    b: { input: {}, ruling: {} },
    x: { key: "rank", from: "-1" },
    y: { key: "ruling.ties" },
    measure: "outcome-held",
  };
  const params = Object.fromEntries(new URLSearchParams(String(new URLSearchParams(paramsOf(enquiry)))));
  expect(enquiryIn(params)).toEqual(enquiry);
  expect(enquiryIn({ ...params, a: '{"stats', b: "null", mode: "constructor" })).toEqual({
    ...enquiry,
    a: undefined,
    b: undefined,
    mode: "answer",
  });
});
