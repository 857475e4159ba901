import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { daysIn, dayText, partsOfDay } from "../../src/campaign/calendar/dates.ts";
import { parseDays } from "../../src/campaign/calendar/parsing.ts";
import { leapRules } from "../../src/formats/calendars/fantasy-leaps.ts";
import { readCalendar } from "../../src/formats/calendars/plan.ts";
import { bring } from "../formats/importing.ts";
import { Game } from "../support/game.ts";
import { osr } from "../support/rulesets.ts";
import { realms, today } from "./support.ts";

const month = (name: string, days: number, more: object = {}) => ({
  name,
  numberOfDays: days,
  numberOfLeapYearDays: days,
  startingWeekday: null,
  ...more,
});

const simple = (changes: object = {}) => ({
  currentDate: { year: 7, month: 0, day: 1, seconds: 0 },
  leapYear: { rule: "custom", customMod: 4 },
  months: [
    month("Thaw", 4),
    month("Yule", 1, { intercalary: true }),
    month("Leap", 0, { intercalary: true, numberOfLeapYearDays: 1 }),
    month("Frost", 3),
  ],
  weekdays: [{ name: "Sun" }, { name: "Moon" }, { name: "Star" }],
  seasons: [
    { name: "White", startingMonth: 3, startingDay: 1 },
    { name: "Green", startingMonth: 0, startingDay: 0 },
  ],
  moons: [{ name: "Pale" }],
  year: { numericRepresentation: 7, postfix: " AF", firstWeekday: 1, yearZero: 6 },
  ...changes,
});

const fantasy = (year: object = {}, now: object = {}, fixed: object = {}) => ({
  name: "The Vale",
  events: [{}, {}],
  dynamic_data: { year: 2, timespan: 0, day: 2, ...now },
  static_data: {
    year_data: {
      ...{ first_day: 2, overflow: true, global_week: ["Sun", "Moon", "Star"] },
      timespans: [
        { name: "Thaw", type: "month", length: 4, interval: 1, offset: 0 },
        { name: "Yule", type: "intercalary", length: 1, interval: 1, offset: 0 },
        { name: "Frost", type: "month", length: "3", interval: 1, offset: 0 },
      ],
      leap_days: [{ name: "Leap", intercalary: true, timespan: 2, day: 3, interval: "3", offset: 0 }],
      ...year,
    },
    ...fixed,
  },
});

const read = (data: object) => readCalendar({ text: JSON.stringify(data) }).calendar;

/** From the file's present day on, each with its weekday. */
function walked(data: object, days: number) {
  const calendar = read(data);
  return Array.from(
    { length: days },
    (_, day) => `${dayText(day, calendar)} ${partsOfDay(day, calendar).weekday ?? "-"}`,
  ).join(", ");
}

describe("Simple Calendar", () => {
  const DAYS =
    "2 Thaw 7 Sun, 3 Thaw 7 Moon, 4 Thaw 7 Star, Yule 7 -, 1 Frost 7 Sun, 2 Frost 7 Moon, 3 Frost 7 Star, " +
    "1 Thaw 8 Sun, 2 Thaw 8 Moon, 3 Thaw 8 Star, 4 Thaw 8 Sun, Yule 8 -, Leap 8 -, 1 Frost 8 Moon";

  test("festivals stay days of their own, outside the week, in each of its three kinds of file", () => {
    const { months, weekdays, leapYear, year } = simple();
    const first = { currentDate: { year: 7, month: 1, day: 2 }, monthSettings: months, weekdaySettings: weekdays };
    for (const data of [
      { calendar: simple() },
      { exportVersion: 2, calendars: [simple()] },
      { ...first, leapYearSettings: leapYear, yearSettings: year },
    ])
      expect(walked(data, 14)).toBe(DAYS);
  });

  test("a festival may be in the week, and a month may number its days on or begin on a fixed weekday", () => {
    const months = [
      month("Eve", 1, { intercalary: true, intercalaryInclude: true }),
      month("Year", 2, { numericRepresentationOffset: 1, startingWeekday: 1 }),
    ];
    const data = { calendar: simple({ months, seasons: [], currentDate: { year: 6, month: 0, day: 0 } }) };
    expect(walked(data, 3)).toBe("Eve 6 Moon, 2 Year 6 Sun, 3 Year 6 Moon");
    expect(parseDays("3 Year 6 AF", { now: 0, calendar: read(data) }).first).toBe(2);
  });

  test("leap years may be counted from any year", () => {
    const { months } = read({ calendar: simple({ leapYear: { rule: "custom", customMod: 4, startingYear: 1 } }) });
    expect([4, 5, 9].map((year) => daysIn(months[2]!, year))).toEqual([0, 1, 1]);
  });
});

describe("Fantasy-Calendar", () => {
  test("weeks run from its first year, and a leap day outside the month is a festival", () =>
    expect(walked(fantasy({}, { year: 3, timespan: 2, day: 3 }), 4)).toBe(
      "3 Frost 3 Sun, Leap 3 -, 1 Thaw 4 Moon, 2 Thaw 4 Star",
    ));

  test("its present day may be that leap day", () =>
    expect(walked(fantasy({}, { year: 3, timespan: 2, day: 4 }), 1)).toBe("Leap 3 -"));

  test("weeks may begin afresh with each month", () =>
    expect(walked(fantasy({ overflow: false }, { day: 4 }), 3)).toBe("4 Thaw 2 Sun, Yule 2 -, 1 Frost 2 Sun"));

  test("there is no year 0 unless it says so", () => {
    const now = { year: -1, timespan: 2, day: 3 };
    expect(walked(fantasy({ leap_days: [] }, now), 2)).toMatch(/^3 Frost -1 .*1 Thaw 1 Moon$/);
    expect(walked(fantasy({ leap_days: [] }, now, { settings: { year_zero_exists: true } }), 2)).toMatch(
      /1 Thaw 0 Moon$/,
    );
  });

  test("the first interval that fits decides a leap day, counted by the times that its month has come", () => {
    const interval = fc.record({ every: fc.integer({ min: 1, max: 12 }), not: fc.boolean(), plain: fc.boolean() });
    fc.assert(
      fc.property(
        fc.array(interval, { minLength: 1, maxLength: 4 }),
        fc.nat(9),
        fc.nat(2),
        fc.boolean(),
        (parts, offset, skip, zero) => {
          const cycle = { every: skip + 1, offset: offset % (skip + 1) };
          const text = parts.map(({ every, not, plain }) => `${not ? "!" : ""}${plain ? "+" : ""}${every}`).join();
          const leaps = leapRules({ interval: text, offset }, "Leap", cycle, zero);
          for (let year = zero ? 0 : 1, times = year; year < 150; year++) {
            const comes = year % cycle.every === cycle.offset;
            const fit = comes && parts.find(({ every, plain }) => (times - (plain ? 0 : offset)) % every === 0);
            if (comes) times++;
            expect(daysIn({ name: "", days: 1, leaps }, year)).toBe(fit && !fit.not ? 2 : 1);
          }
        },
      ),
      { seed: 15 },
    );
  });
});

describe("an import", () => {
  test("makes the file's date today's, says what was not used, and is undone in one", async () => {
    const game = realms();
    game.advance("40d");
    const preview = await bring(game, JSON.stringify(fantasy({}, {}, { moons: [{}] })));
    expect(preview).toMatchObject({ format: "Fantasy-Calendar", standings: { "The Vale": "changed" } });
    expect(preview.notes).toEqual(["book.txt: Not used: 2 events and 1 moon."]);
    expect(today(game.reopened())).toBe("2 Thaw 2");
    expect((await bring(game, JSON.stringify(fantasy()))).standings).toEqual({ "The Vale": "present" });
    game.undo();
    expect(today(game)).toBe("21 Marpenoth 1492");
  });

  test.each([
    ['{"calendar": {"months": [{"name": "Thaw", "numberOfDays": 3', /cannot be read/],
    ['{"numberOfDays": 3}', /no calendar/],
    [{ calendar: simple({ months: [month("Thaw", 0)] }) }, /at least one day/],
    [{ calendar: simple({ months: [month("Thaw", 2.5)] }) }, /length of Thaw must be a whole number/],
    [{ calendar: simple({ currentDate: { year: 7, month: 0, day: 9 } }) }, /Thaw has only 4 days/],
    [{ calendar: simple({ leapYear: { rule: "julian" } }) }, /"julian", is not known/],
    [fantasy({}, { timespan: 9 }), /not one of its months/],
    [fantasy({ timespans: [] }), /not one of its months/],
  ])("of %j changes nothing", async (data, why) => {
    const game = new Game(osr);
    const { problems } = await bring(game, typeof data === "string" ? data : JSON.stringify(data));
    expect(problems).toEqual([expect.stringMatching(why)]);
    expect(game.campaign.entries).toEqual([]);
  });

  test("of a calendar with any one value spoiled is refused in words, or gives a calendar that works", async () => {
    const spoil = (value: any, path: number[], junk: unknown): unknown => {
      const keys = typeof value === "object" && value ? Object.keys(value) : [];
      if (keys.length === 0 || path.length === 0) return junk;
      const key = keys[path[0]! % keys.length]!;
      return Object.assign(structuredClone(value), { [key]: spoil(value[key], path.slice(1), junk) });
    };
    const junk = fc.constantFrom<unknown>(
      null,
      undefined,
      -1,
      -7,
      0,
      1,
      999,
      1e8,
      1e30,
      0.5,
      "",
      "x",
      "!2",
      true,
      [],
      {},
      [null],
    );
    const files = fc.constantFrom<object>({ calendar: simple() }, fantasy());
    await fc.assert(
      fc.asyncProperty(files, fc.array(fc.nat(50), { minLength: 2, maxLength: 6 }), junk, async (file, path, value) => {
        const game = new Game(osr);
        const { problems } = await bring(game, JSON.stringify(spoil(file, path, value)));
        expect(problems.join()).not.toMatch(/undefined|NaN|menagerie import/);
        game.advance("1y 2mo");
        expect(JSON.stringify(game.query("month"))).not.toMatch(/undefined|NaN|null/);
      }),
      { numRuns: 400, seed: 15 },
    );
  });
});
