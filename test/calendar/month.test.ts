import { expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import { Game } from "../support/game.ts";
import { osr } from "../support/rulesets.ts";
import { realms, today } from "./support.ts";

function marks(game: Game, day?: string, as?: string) {
  const { days, festivals } = game.query("month", { day }, as);
  return Object.fromEntries(
    [...days, ...festivals].flatMap(({ label, items }) =>
      items.length > 0 ? [[label, items.map(({ text }) => text)]] : [],
    ),
  );
}

test("a month has its days in weeks, and its festivals after them", () => {
  const month = realms().query("month", { day: "Shieldmeet 1492" });
  expect(month).toMatchObject({ title: "Flamerule 1492", season: "summer", columns: 10, blanks: 0 });
  expect(month.festivals.map(({ label }) => label)).toEqual(["Midsummer", "Shieldmeet"]);
  const game = new Game(osr);
  game.do("set-calendar", { preset: "gregorian", year: 2024, month: 2 });
  expect(game.query("month")).toMatchObject({ columns: 7, blanks: 3, days: { length: 29 } });
});

test.each([{}, { preset: "harptos" }, { preset: "greyhawk" }, { months: "Eve:1::festival,Long:40,Leap:0:2" }])(
  "turning the months of %j meets every day once, and turning back retraces them",
  (calendar) => {
    const game = new Game(osr);
    game.do("set-calendar", calendar);
    let month = game.query("month", { day: -400 });
    for (let page = 0, day = month.days[0]!.day; page < 40; page++) {
      for (const one of [...month.days, ...month.festivals]) expect(one.day).toBe(day++);
      const next = game.query("month", { day: month.next });
      expect(game.query("month", { day: next.previous })).toEqual(month);
      month = next;
    }
  },
);

test("it shows what happened, what is due and whose birthday comes", () => {
  const game = realms();
  game.advance("2d");
  game.do("add-animal", { name: "Bramble", breed: "hound", hp: 7, birthdayIn: "Highharvestide" });
  game.do("train", { animal: "Bramble", what: "Fetch", days: "20 Eleint" });
  expect(marks(game)).toMatchObject({
    14: ["Bramble (Hound) enters the story.", "Bramble begins to learn Fetch: 6 days."],
    20: ["Bramble: Fetch: skill learned"],
    Highharvestide: ["Bramble: 3rd birthday"],
  });
});

test("players see no hidden animal on it, and no reminder that is the GM's", () => {
  const game = realms();
  const before = game.query("month", {}, "Mira");
  game.do("add-animal", { name: "Shade", breed: "hound", hp: 7, age: 9, birthdayIn: 3, hidden: true });
  game.do("remind", { date: "14 Eleint", text: "The trappers strike" });
  expect(game.query("month", {}, "Mira")).toEqual(before);
  expect(marks(game)[15]).toEqual(["Shade: 10th birthday"]);
});

test("time stops for each reminder, once, on its day, whatever the calendar has since become", () => {
  const game = realms();
  for (const text of ["The fair", "Pay the smith"]) game.do("remind", { date: "Highharvestide", text, public: true });
  expect(marks(game, undefined, "Mira").Highharvestide).toEqual(["The fair", "Pay the smith"]);
  game.do("set-calendar");
  expect(game.advance("1y")).toMatchObject({ stopped: true, date: "Day 19" });
  expect(game.query("overview").decisions.map(({ question }) => question)).toEqual([
    "Reminder: The fair.",
    "Reminder: Pay the smith.",
  ]);
  expect(game.advance("on").date).toBe("Day 365");
});

test("a reminder can be removed, and is not added twice or for a day gone by", () => {
  const game = realms();
  const reminder = { date: "20 Eleint 1492", text: "The fair" };
  game.do("remind", reminder);
  expect(game.query("journal").entries.at(-1)?.command).toMatchObject({ input: reminder });
  for (const input of [reminder, { ...reminder, date: "yesterday" }])
    expect(game.attempt(doing("remind", input)).status).toBe("invalid");
  game.do("remove-reminder", { date: "20 Eleint" });
  expect(game.advance("1mo").stopped).toBeUndefined();
});

test("a preset chosen under way dates today, and today's date can be set without time passing", () => {
  const game = new Game(osr);
  game.advance("40d");
  game.do("set-calendar", { preset: "eberron" });
  expect(game.query("overview").calendar).toEqual({
    year: 998,
    month: "Zarantyr",
    day: 1,
    weekday: "Sul",
    season: "Winter",
  });
  game.do("set-date", { today: "9 Nymm 996" });
  expect([today(game), game.query("overview").day]).toEqual(["9 Nymm 996", 40]);
});

test("a calendar of one's own has weekdays, festivals, leap years and seasons, and its form gives it back whole", () => {
  const game = new Game(osr);
  game.do("set-calendar", {
    ...{
      months: "Thaw:10:1,Yule:2::festival,Frost:10",
      weekdays: "Sun,Moon,Star",
      weekday: "Moon",
      leapYears: "3",
      leapFrom: 1,
    },
    ...{ seasons: "Green:Thaw:2,White:Frost", year: 7, month: "Thaw", day: 11 },
  });
  const { calendar } = game.query("calendar");
  game.advance("3d");
  expect(game.query("overview").calendar).toEqual({
    year: 7,
    month: "Frost",
    day: 1,
    weekday: "Star",
    season: "White",
  });
  game.do("set-calendar", game.query("form", { action: "set-calendar" }).values);
  expect(game.query("calendar").calendar).toEqual(calendar);
});

test.each([
  [{ months: "Thaw:0" }, /no days in any year/],
  [{ months: "Thaw:3:-5" }, /fewer than no days/],
  [{ months: "Thaw:30:1", leapYears: "4,10" }, /multiple of the one before/],
  [{ preset: "harptos", months: "Thaw:30" }, /either/],
  [{ preset: "harptos", year: 1493, month: "Shieldmeet" }, /no Shieldmeet in 1493/],
  [{ imported: { months: [] } }, /made by/],
])("%j is refused", (input, why) => expect(() => new Game(osr).do("set-calendar", input)).toThrow(why));

test("a year or weekdays alone are refused, and do not take the calendar away", () => {
  const game = new Game(osr);
  game.do("set-calendar", { preset: "harptos" });
  for (const input of [{ year: 1500 }, { weekdays: "Sun,Moon" }])
    expect(() => game.do("set-calendar", input)).toThrow("Name the months too");
  game.do("set-calendar", { ...game.query("form", { action: "set-calendar" }).values, months: [] });
  expect(game.world().calendar).toBeUndefined();
});
