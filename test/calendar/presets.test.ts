import fc from "fast-check";
import { expect, test } from "vitest";
import { dayText, partsOfDay } from "../../src/campaign/calendar/dates.ts";
import { parseDays } from "../../src/campaign/calendar/parsing.ts";
import { PRESET_NAMES, type PresetId, presetCalendar } from "../../src/campaign/calendar/presets.ts";
import { on } from "./support.ts";

const earth = (leap: boolean) => [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

/** Each month's length in a year, said apart from the presets' own rules. A negative one is outside the week. */
const LENGTHS: Record<PresetId, (year: number) => number[]> = {
  gregorian: (year) => earth(new Date(Date.UTC(2000 + (year % 400), 1, 29)).getUTCMonth() === 1),
  harptos: (year) => [30, -1, 30, 30, 30, -1, 30, 30, 30, -1, year % 4 === 0 ? -1 : 0, 30, 30, -1, 30, 30, -1, 30],
  golarion: (year) => earth(year % 4 === 0),
  "golarion-1e": (year) => earth(year % 8 === 0),
  greyhawk: () => [7, 28, 28, 28, 7, 28, 28, 28, 7, 28, 28, 28, 7, 28, 28, 28],
  eberron: () => Array(12).fill(28),
  exandrian: () => [29, 30, 30, 31, 28, 31, 32, 29, 27, 29, 32],
};

test.each(Object.keys(PRESET_NAMES) as PresetId[])(
  "every day of nine years of %s follows the last, and reads back",
  (id) =>
    fc.assert(
      fc.property(fc.integer({ min: -3_000, max: 5_000 }), (firstYear) => {
        // Day 0 is in the middle, so the years before the campaign are walked too.
        const calendar = { ...presetCalendar(id), start: { year: firstYear + 4, month: 1, day: 1 } };
        const { months, weekdays = [] } = calendar;
        const daysOf = (year: number) => LENGTHS[id](year).reduce((sum, days) => sum + Math.abs(days), 0);
        let day = -[0, 1, 2, 3].reduce((sum, years) => sum + daysOf(firstYear + years), 0);
        let weekday = weekdays.indexOf(partsOfDay(day, calendar).weekday!);
        for (let year = firstYear; year < firstYear + 9; year++)
          for (const [month, length] of LENGTHS[id](year).entries())
            for (let number = 1; number <= Math.abs(length); number++, day++) {
              const parts = partsOfDay(day, calendar);
              const wanted = [
                year,
                months[month]!.name,
                number,
                length < 0 ? undefined : weekdays[weekday++ % weekdays.length],
                day,
              ];
              const read = parseDays(dayText(day, calendar), { now: 0, calendar }).last;
              const found = [parts.year, parts.month, parts.day, parts.weekday, read];
              if (found.join() !== wanted.join()) expect(found).toEqual(wanted);
            }
      }),
      { numRuns: 4, seed: 15, examples: [[-4], [1896]] },
    ),
);

test("Gregorian dates and weekdays are the platform's own", () => {
  const { calendar } = on("1 January 1970", "gregorian");
  const names = new Intl.DateTimeFormat("en", { timeZone: "UTC", weekday: "long", month: "long" });
  fc.assert(
    fc.property(fc.integer({ min: -700_000, max: 700_000 }), (day) => {
      const date = new Date(day * 86_400_000);
      const { month, weekday } = Object.fromEntries(names.formatToParts(date).map(({ type, value }) => [type, value]));
      expect(partsOfDay(day, calendar)).toMatchObject({
        year: date.getUTCFullYear(),
        month,
        day: date.getUTCDate(),
        weekday,
      });
    }),
    { seed: 15 },
  );
});

test("leap years go by the year's number, whichever year the campaign begins in", () => {
  for (const year of [1489, 1490, 1491, 1492])
    expect(parseDays("Shieldmeet 1492", on(`1 Hammer ${year}`)).first).toBeGreaterThan(0);
  expect(() => parseDays("Shieldmeet 1493", on("1 Hammer 1489"))).toThrow("There is no Shieldmeet in 1493.");
});

test.each([
  ["1 Hammer 1492", "Winter"],
  ["18 Ches 1492", "Winter"],
  ["19 Ches 1492", "Spring"],
  ["Highharvestide 1492", "Autumn"],
])("%s is in %s", (date, season) => expect(partsOfDay(0, on(date).calendar).season).toBe(season));
