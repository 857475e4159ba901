import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dayText } from "../../src/campaign/calendar/dates.ts";
import { parseSpan } from "../../src/campaign/calendar/parsing.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { DAY, spanText } from "../../src/campaign/state/time.ts";
import { flights, HOME, LOST, Loft } from "./loft.ts";

describe("spans", () => {
  test.each([
    ["8h", DAY / 3],
    ["25D", 25 * DAY],
    ["5", 5 * DAY],
    ["2 months", 60 * DAY],
    ["2w", 14 * DAY],
    ["1y", 365 * DAY],
    ["1w 3d", 10 * DAY],
    [" 1.5 days ", 1.5 * DAY],
    ["1 hour, 30 minutes", 5_400],
  ])("%j is read", (text, seconds) => expect(parseSpan(text, { now: 0 })).toBe(seconds));

  test.each(["", "0", "-5", "-1d", "0d", "3m", "1,5d", "1e3d", "d"])("%j is refused", (text) =>
    expect(() => parseSpan(text, { now: 0 })).toThrow(/not a span of time/),
  );

  test("a span as the product writes it can be typed back", () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 1, max: 900 * DAY }),
        (seconds) => parseSpan(spanText(seconds, { now: 0 }), { now: 0 }) === seconds,
      ),
    ));

  test("time never runs backwards", () => {
    for (const span of [-1, 0.5, Number.NaN])
      expect(new Loft().attempt({ type: "advance", span }).status).toBe("invalid");
  });
});

describe("the calendar", () => {
  test("named months count on from the starting date, into the next year, and rename the past", () => {
    const loft = new Loft();
    loft.do("set-calendar", { months: "Thaw:30,Frostfall:5", year: 1204, month: "frostfall", day: 4 });
    expect(loft.advance("2d 3h").date).toBe("1 Thaw 1205, 3:00");
    expect(loft.entry(1).date).toBe("4 Frostfall 1204");
    loft.do("set-calendar");
    expect(loft.query("overview").date).toBe("Day 2, 3:00");
  });

  test("a starting date must exist", () => {
    expect(() => new Loft().do("set-calendar", { months: "Thaw:30", day: 31 })).toThrow(/only 30 days/);
    expect(() => new Loft().do("set-calendar", { months: "Thaw:30", month: "May" })).toThrow(/no month called/);
  });

  test("dates agree with turning the days over one by one", () =>
    fc.assert(
      fc.property(
        fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 4 }),
        fc.nat(),
        (lengths, pick) => {
          const months = lengths.map((days, index) => ({ name: `M${index + 1}`, days }));
          const start = { year: -1, month: 1 + (pick % months.length), day: 1 };
          const date = { ...start };
          for (let day = 0; day < 60; day++) {
            expect(dayText(day, { months, start })).toBe(`${date.day} M${date.month} ${date.year}`);
            if (++date.day > lengths[date.month - 1]!) Object.assign(date, { day: 1, month: date.month + 1 });
            if (date.month > months.length) Object.assign(date, { month: 1, year: date.year + 1 });
          }
        },
      ),
      { numRuns: 30 },
    ));
});

describe("advancing", () => {
  test("things fall due in order of time, and at one instant in the order of the roster", () => {
    const loft = new Loft().addPigeon("Ember").addPigeon("Ash").training("Ash");
    loft.advance("6h");
    loft.training("Ember").training("Slate");
    const { events } = loft.advance("2d", { seed: 1 });
    const order = events.filter(({ kind }) => kind === "flight").map(({ text }) => text.split(" ")[0]);
    expect(order).toEqual(["Ash", "Slate", "Ember", "Ash", "Slate", "Ember"]);
  });

  test("the agenda shows what is coming, and `next` goes just that far", () => {
    const loft = new Loft();
    expect(() => loft.advance("next")).toThrow(/Nothing is due/);
    loft.training().advance("5h");
    expect(loft.query("agenda")).toMatchObject([{ about: "Slate", label: "Training: flight", wait: "19 hours" }]);
    expect(loft.advance("next", flights(HOME)).date).toBe("Day 1");
  });

  test("the digest of a long advance is short, and the journal can give the rest", () => {
    const loft = new Loft().training();
    loft.do("set", { animal: "Slate", instinct: -3 });
    loft.do("set-handler", { handler: "Wren", skill: -5 });
    const { events, more, coins } = loft.advance("1y");
    expect([events.length, more, coins]).toEqual([100, 267, "−91.25 cp"]);
    expect(loft.query("journal", { mostEvents: 1_000 }).entries.at(-1)!.events).toHaveLength(367);
  });
});

describe("decisions", () => {
  test("one that matters stops the advance at its moment, and then blocks nothing", () => {
    const loft = new Loft().training();
    expect(loft.advance("9d", flights(HOME, HOME, HOME))).toMatchObject({ stopped: true, date: "Day 3" });
    expect(loft.advance("9d").date).toBe("Day 12");
    expect(loft.questions()).toEqual(["Slate knows the way home. Sell it?"]);
  });

  test("all else that is due at that moment still happens", () => {
    const loft = new Loft().addPigeon("Ember").training("Slate,Ember");
    loft.advance("9d", flights(...Array(6).fill(HOME)));
    expect(loft.questions()).toHaveLength(2);
  });

  test("going through takes each default, of those waiting and those to come", () => {
    const loft = new Loft().addPigeon("Ember").training();
    loft.advance("3d", flights(HOME, HOME, HOME));
    loft.training("Ember").advance("9d", { ...flights(HOME, HOME, HOME), through: true });
    expect([loft.day, loft.questions(), loft.status("Ember")]).toEqual([12, [], "homing"]);
  });

  test.each([0, 1])("either choice closes it: %i", (choice) => {
    const loft = new Loft().training();
    loft.advance("3d", flights(HOME, HOME, HOME));
    loft.submit(loft.query("overview").decisions[0]!.choices[choice]!.command);
    expect([loft.questions(), loft.status()]).toEqual([[], ["homing", "sold"][choice]]);
  });
});

describe("projects", () => {
  test("a paused project's time stops counting, and goes on from where it stopped", () => {
    const loft = new Loft().training();
    loft.advance("18h");
    loft.do("pause", { animal: "Slate" });
    loft.advance("10d", { dice: [] });
    expect(loft.query("agenda")).toEqual([]);
    loft.do("resume", { animal: "Slate" });
    expect(loft.query("agenda")[0]!.wait).toBe("6 hours");
    expect(() => loft.do("resume", { animal: "Slate" })).toThrow(/no such project/);
  });

  test("a queued action waits for the project, and runs at the moment that it ends", () => {
    const loft = new Loft().training();
    loft.submit({ ...doing("sell", { animal: "Slate" }), queued: true });
    loft.do("rename", { animal: "Slate", name: "Pewter" });
    loft.advance("9d", { ...flights(HOME, LOST, HOME, HOME), through: true });
    expect(loft.ledger()).toEqual(["Day 0 to Day 3 Pewter Seed -1", "Day 4 Pewter Sold 20"]);
  });

  test("an advance does not stop for a decision that a queued action has already answered", () => {
    const loft = new Loft().training();
    loft.submit({ ...doing("sell", { animal: "Slate" }), queued: true });
    expect(loft.advance("9d", flights(HOME, HOME, HOME)).date).toBe("Day 9");
  });

  test("for an animal that is free, it runs at once", () => {
    const loft = new Loft();
    loft.submit({ ...doing("train", { animal: "Slate" }), queued: true });
    expect(loft.status()).toBe("training");
  });

  test("one that can no longer be done is reported, drops those behind it, and lets time go on", () => {
    const loft = new Loft().training();
    for (const action of ["train", "sell"]) loft.submit({ ...doing(action, { animal: "Slate" }), queued: true });
    const { events } = loft.advance("9d", { ...flights(HOME, HOME, HOME), through: true });
    expect(events.map(({ text }) => text)).toContain('"Train" was not done. Slate already knows the way home.');
    expect([loft.day, loft.status()]).toEqual([9, "homing"]);
  });

  test("abandoning ends the project and its queue", () => {
    const loft = new Loft().training();
    loft.submit({ ...doing("sell", { animal: "Slate" }), queued: true });
    loft.do("abandon", { animal: "Slate" });
    loft.advance("9d", { dice: [] });
    expect(loft.status()).toBe("untrained");
  });
});

describe("several animals at once", () => {
  const flock = () => new Loft().addPigeon("Dove", { count: 3 });
  const inTraining = (loft: Loft) =>
    loft.query("roster").animals.flatMap(({ name, status }) => (status === "training" ? name : []));

  test("several are numbered, passing over names that are taken", () => {
    const loft = flock().addPigeon("Dove", { count: 2 });
    for (let i = 0; i < 2; i++) loft.do("add-animal", { instinct: 0 });
    const names = loft.query("roster").animals.map(({ name }) => name);
    expect(names.slice(3)).toEqual(["Dove 3", "Dove 4", "Dove 5", "Pigeon", "Pigeon 2"]);
  });

  test.each([
    ["slate, Dove 2, SLATE", ["Slate", "Dove 2"]],
    ["dove", ["Dove 1", "Dove 2", "Dove 3"]],
    ["All", ["Slate", "Dove 1", "Dove 2", "Dove 3"]],
  ])("%j names them, in one entry", (animal, names) => {
    const loft = flock().training(animal);
    expect([inTraining(loft), loft.last]).toEqual([names, 4]);
  });

  test('"all" passes over those that it does not suit; a refusal for one that is named stops it for all', () => {
    const loft = flock().training("Dove 2");
    expect([loft.try("train", { animal: "Dove" }).status, inTraining(loft)]).toEqual(["refused", ["Dove 2"]]);
    expect(inTraining(loft.training("all"))).toHaveLength(4);
  });
});

describe("scenes", () => {
  const present = (loft: Loft) => loft.query("scene").present.map(({ name }) => name);

  test("one begins with the animals that are with the party; others join and leave", () => {
    const loft = new Loft().addPigeon("Ember", { place: "Stables" });
    loft.do("start-scene");
    expect(present(loft)).toEqual(["Slate"]);
    expect(loft.try("join-scene", { animal: "Ember" }).status).toBe("refused");
    loft.do("move", { animal: "Ember", place: "With the party" });
    loft.do("join-scene", { animal: "Ember" });
    loft.do("leave-scene", { animal: "Slate" });
    expect(present(loft)).toEqual(["Ember"]);
    loft.do("record-death", { animal: "Ember" });
    expect(present(loft)).toEqual([]);
  });

  test("rounds are counted and take time, in which things fall due", () => {
    const loft = new Loft().training();
    loft.advance(DAY - 7);
    loft.do("start-scene");
    loft.do("next-round", {}, { dice: [] });
    loft.do("next-round", {}, flights(HOME));
    expect([loft.query("scene").round, loft.goodFlights(), loft.purse]).toEqual([3, 1, "-1/4"]);
  });

  test("there is one at a time, and no round outside one", () => {
    const loft = new Loft();
    expect(() => loft.do("next-round")).toThrow(/No scene is under way/);
    loft.do("start-scene");
    expect(() => loft.do("start-scene")).toThrow(/already under way/);
    loft.do("end-scene");
    expect(loft.query("scene").round).toBeUndefined();
  });

  test("a condition is held once, in any letter case, until it is removed", () => {
    const loft = new Loft();
    for (const condition of ["prone", "Prone"]) loft.do("add-condition", { animal: "Slate", condition });
    expect(loft.sheet("Slate").conditions).toEqual(["Prone"]);
    loft.do("remove-condition", { animal: "Slate", condition: "PRONE" });
    expect(loft.sheet("Slate").conditions).toEqual([]);
  });
});
