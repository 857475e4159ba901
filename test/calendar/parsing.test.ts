import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/basics/errors.ts";
import { dayText } from "../../src/campaign/calendar/dates.ts";
import { parseDays, parseRange, parseSpan } from "../../src/campaign/calendar/parsing.ts";
import { PRESET_NAMES, type PresetId, presetCalendar } from "../../src/campaign/calendar/presets.ts";
import { DAY, dateText, spanText } from "../../src/campaign/state/time.ts";
import { on } from "./support.ts";

const present = on("12 Eleint 1492");
const shown = (day: number) => dayText(day, present.calendar);
const presets = fc.constantFrom(...(Object.keys(PRESET_NAMES) as PresetId[])).map(presetCalendar);

describe("a date", () => {
  test("may be a bare span, which runs the way that its field looks", () => {
    expect(shown(parseDays("2 months", present, "future").first)).toBe("12 Uktar 1492");
    expect(shown(parseDays("2 months", present, "past").first)).toBe("12 Flamerule 1492");
    expect(() => parseDays("2 months", present)).toThrow(/not a date/);
    expect(() => parseDays("soon", present, "future")).toThrow(/"in 3 days"/);
  });

  test.each([
    ["3 Uktar 1492", "3 Uktar 1492"],
    ["  3rd of UKTAR, 1492 DR", "3 Uktar 1492"],
    ["Uktar 3, 1492", "3 Uktar 1492"],
    ["3 ukt", "3 Uktar 1492"],
    ["Uktar 3", "3 Uktar 1492"],
    ["1492-11-03", "3 Uktar 1492"],
    ["3 Uktar 1492, 14:30", "3 Uktar 1492"],
    ["feast of the moon", "Feast of the Moon 1492"],
    ["Midwinter 12", "Midwinter 12"],
    ["3 Ches −20", "3 Ches -20"],
    ["Day 12", "24 Eleint 1492"],
    ["12", "24 Eleint 1492"],
    ["day -12", "30 Eleasis 1492"],
    ["next month", "12 Marpenoth 1492"],
    ["last year", "12 Eleint 1491"],
    ["yesterday", "11 Eleint 1492"],
    ["2 months ago", "12 Flamerule 1492"],
    ["in a tenday", "22 Eleint 1492"],
  ])("%j is %s", (text, date) => expect(shown(parseDays(text, present).first)).toBe(date));

  test("may have its weekday before it, and an apostrophe of any shape or none", () => {
    const exandria = on("1 Horisal 812", "exandrian");
    for (const text of ["Folsen, 3 Quen’pillar 812 P.D.", "3 quenpillar"])
      expect(dayText(parseDays(text, exandria).first, exandria.calendar)).toBe("3 Quen'pillar 812");
  });

  test.each([
    ["Ches 1492", "1 Ches 1492", "30 Ches 1492"],
    ["spring 1492", "19 Ches 1492", "19 Kythorn 1492"],
    ["winter 1491", "20 Nightal 1491", "18 Ches 1492"],
  ])("%s is taken whole by a range", (text, first, last) => {
    const { from, to } = parseRange({ from: text, to: text }, present);
    expect([shown(from!), shown(to!)]).toEqual([first, last]);
  });

  test("with no year is the nearest on the side that is asked for", () => {
    expect(shown(parseDays("3 Uktar", present, "past").first)).toBe("3 Uktar 1491");
    expect(shown(parseDays("3 Ches", present, "future").first)).toBe("3 Ches 1493");
  });

  test.each([
    ["31 Uktar 1492", /Uktar has only 30 days/],
    ["3 Uktor 1492", /Did you mean "Uktar"/],
    ["3 Ele 1492", /Say Eleasis or Eleint/],
    ["03/04/1492", /is not a date\. Write it as 12 Eleint 1492/],
    ["1492-13-01", /no month number 13/],
    ["1 Hammer 999999999", /at most 100,000 years/],
    ["constructor", /not a date/],
  ])("%j is refused", (text, why) => expect(() => parseDays(text, present)).toThrow(why));

  test("in a month whose name holds a number is read as it is shown", () => {
    const months = ["Moon 1", "Moon 2", "2nd Moon", "3"].map((name) => ({ name, days: 4 }));
    const calendar = { months, start: { year: 1, month: 1, day: 1 } };
    for (let day = -40; day < 70; day++)
      expect(parseDays(dayText(day, calendar), { now: 0, calendar }).first).toBe(day);
  });

  test("a range may not run backwards", () =>
    expect(() => parseRange({ from: "Day 5", to: "Day 2" }, present)).toThrow(/comes after the last/));
});

describe("a span", () => {
  test.each([
    ["12 Eleint 1492", "2 months", "12 Uktar 1492"],
    ["12 Eleint 1491", "1y", "12 Eleint 1492"],
    ["12 Eleint 1492", "1 year, 1mo and 2 days", "14 Marpenoth 1493"],
    ["Shieldmeet 1492", "1y", "Midsummer 1493"],
    ["Shieldmeet 1492", "4y", "Shieldmeet 1496"],
    ["Midsummer 1492", "1mo", "30 Eleasis 1492"],
    ["1 Ches 1492", "0.5mo", "16 Ches 1492"],
    ["12 Eleint 1492", "to Midwinter", "Midwinter 1493"],
    ["12 Eleint 1492", "14 Eleint 1492, 6:30", "14 Eleint 1492, 6:30"],
    ["12 Eleint 1492", "100 years", "12 Eleint 1592"],
  ])("from %s, %j comes to %s", (from, text, to) =>
    expect(dateText(parseSpan(text, on(from)), on(from).calendar)).toBe(to),
  );

  test("of a month from the 31st ends on the next month's last day", () => {
    const january = on("31 January 2024", "gregorian");
    expect(dateText(parseSpan("1mo", january), january.calendar)).toBe("29 February 2024");
  });

  test("never reaches into the past, nor past the limit", () => {
    expect(() => parseSpan("3 Ches 1492", present)).toThrow(/is not ahead/);
    for (const text of ["100y 1d", "1201mo", "99999999999999999999mo"])
      expect(() => parseSpan(text, present)).toThrow(/at most 100 years/);
  });

  test("as it is shown can be typed back, in any calendar and from any moment", () =>
    fc.assert(
      fc.property(presets, fc.nat(3_000 * DAY), fc.integer({ min: 1, max: 3_000 * DAY }), (calendar, now, seconds) => {
        expect(parseSpan(spanText(seconds, { now, calendar }), { now, calendar })).toBe(seconds);
      }),
      { seed: 15 },
    ));
});

test("whatever is typed is read to whole numbers or refused in plain words", () => {
  const words =
    "day|Day|of|the|in|ago|to|at|a|and|today|Ches|Mid|Shieldmeet|February|Needfest|spring|DR|1st|y|mo|months|d|h|-|−|.|,|:|/|0|00|-0|1|2|29|31|1492|1,000|1e9|0.5|99999999999|23:59|__proto__";
  const token = fc.oneof(
    { weight: 9, arbitrary: fc.constantFrom(...words.split("|")) },
    { weight: 1, arbitrary: fc.string({ unit: "binary", maxLength: 3 }) },
  );
  const texts = fc
    .array(fc.tuple(token, fc.constantFrom(" ", " ", "")), { maxLength: 5 })
    .map((parts) => parts.flat().join(""));
  let read = 0;
  fc.assert(
    fc.property(texts, fc.option(presets, { nil: undefined }), fc.nat(900 * DAY), (text, calendar, now) => {
      for (const parse of [parseDays, parseSpan])
        try {
          const result = parse(text, { now, calendar });
          const [least, most] = typeof result === "number" ? [1, result] : [result.first, result.last];
          expect(Number.isSafeInteger(least) && Number.isSafeInteger(most) && least <= most).toBe(true);
          read++;
        } catch (fault) {
          if (!(fault instanceof InputError)) throw fault;
          expect(fault.message).not.toMatch(/undefined|NaN|Infinity/);
        }
    }),
    { numRuns: 5_000, seed: 15 },
  );
  expect(read).toBeGreaterThan(300);
});
