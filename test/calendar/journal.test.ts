import { describe, expect, test } from "vitest";
import { doing } from "../../src/campaign/contract/commands.ts";
import type { Game } from "../support/game.ts";
import { realms, today } from "./support.ts";

const entries = (game: Game, filter: object = {}, as?: string) => game.query("journal", filter, as).entries;
const last = (game: Game, as?: string) => entries(game, {}, as).at(-1)!;
const texts = (game: Game, filter: object) =>
  entries(game, filter).flatMap(({ events }) => events.map(({ text }) => text));

/** Bramble's tenth birthday, on which the GM is asked whether to keep it on, is a year away. */
function aging() {
  const game = realms();
  game.do("add-animal", { name: "Bramble", breed: "hound", hp: 20, age: 9, owner: "Mira" });
  return game;
}

describe("dates in filters", () => {
  test("an animal's journal keeps to the days asked for, its dealings too", () => {
    const game = aging();
    game.advance("30d");
    game.do("sell", { animal: "Bramble", price: 43 });
    expect(texts(game, { about: "Bramble", from: "Day 1", to: "20 Eleint" })).toEqual([]);
    expect(texts(game, { about: "Bramble", from: "Marpenoth", to: "Marpenoth 1492" })).toEqual([
      "Bramble is sold for 43 sp.",
    ]);
  });

  test("the ledger takes a date as it is shown, and says so of a range that runs backwards", () => {
    const game = aging();
    game.advance("20d");
    for (const from of ["Day 12", "24 Eleint 1492", "8 days ago", 12])
      expect(game.query("ledger", { from }).total).toBe(-8);
    expect(() => game.query("ledger", { from: "today", to: "yesterday" })).toThrow(/comes after the last/);
  });

  test("days on which an animal only ate are not in its journal", () => {
    const game = aging();
    for (let day = 0; day < 5; day++) game.advance("1d");
    expect(entries(game, { about: "Bramble" }).map(({ title }) => title)).toEqual(["Add an animal: Bramble"]);
  });

  test("an action is inserted by its date, which must have come", () => {
    const game = aging();
    game.advance("20d");
    const insert = (day: string) => game.attempt({ type: "insert", day, command: doing("income", { amount: 5 }) });
    expect(insert("Highharvestide")).toMatchObject({ status: "done", title: "Inserted on Highharvestide 1492" });
    expect(insert("3 Uktar 1492")).toMatchObject({
      field: "day",
      message: expect.stringContaining("has not come yet"),
    });
    expect(insert("3 Ches 1492")).toMatchObject({ message: expect.stringContaining("before the campaign began") });
  });

  test("a corrected advance counts its months from the day that it began", () => {
    const game = aging();
    game.advance("3d");
    game.submit({ type: "fix", entry: last(game).n, input: { span: "2 months" } });
    expect(today(game)).toBe("12 Uktar 1492");
  });
});

describe("the journal says", () => {
  test("how a decision was answered, whether or not the answer did anything", () => {
    const game = aging();
    game.advance("1y", { dice: "20" });
    const [keep, retire] = game.query("overview").decisions[0]!.choices;
    game.submit(keep!.command);
    expect(last(game).events[0]?.text).toMatch(/Keep it on\? Answer: Keep it\.$/);
    game.undo();
    game.submit(retire!.command);
    for (const as of [undefined, "Mira"])
      expect(last(game, as).answered).toEqual([
        { question: expect.stringContaining("Keep it on?"), answer: "Retire it" },
      ]);
  });

  test("which default was taken", () => {
    const game = aging();
    game.advance("1y", { dice: "20", through: true });
    expect(texts(game, { about: "Bramble" }).at(-1)).toMatch(/Answer: Keep it, by default\.$/);
  });

  test("nothing to players of a question that they could not see", () => {
    const game = realms();
    game.do("add-animal", { name: "Humps", kind: "Camel", hp: 20 });
    game.submit(game.query("overview").decisions[0]!.choices[0]!.command);
    expect(JSON.stringify(entries(game, {}, "Mira"))).not.toContain("borrows");
  });

  test("what each undo and redo took back or brought back", () => {
    const game = realms();
    game.do("income", { amount: 5 });
    game.advance("1d");
    for (const type of ["undo", "undo", "redo", "undo", "redo", "redo"] as const) game.submit({ type });
    const [income, advance] = ["entry 3: Record income", "entry 4: Advance 1 day"];
    expect(entries(game, { last: 6 }).map(({ title }) => title)).toEqual([
      ...[`Undid ${advance}`, `Undid ${income}`, `Redid ${income}`],
      ...[`Undid ${income}`, `Redid ${income}`, `Redid ${advance}`],
    ]);
  });

  test("what a correction changed", () => {
    const game = realms();
    game.do("income", { amount: 5 });
    game.submit({ type: "fix", entry: 3, input: { amount: 50 } });
    expect(last(game.reopened())).toMatchObject({
      title: "Corrected entry 3: Record income",
      changes: [{ label: "Purse", before: "5 sp", after: "50 sp" }],
    });
  });
});

describe("a long advance", () => {
  test("keeps its target through a decision, and through closing the file", () => {
    const game = aging();
    expect(game.advance("18 months", { dice: "20" })).toMatchObject({
      stopped: true,
      unfinished: { date: "12 Ches 1494" },
    });
    game.submit(game.query("overview").decisions[0]!.choices[0]!.command);
    const later = game.reopened();
    expect(later.query("history", {}, "Mira").unfinished).toBeUndefined();
    expect(later.advance("on")).toMatchObject({ date: "12 Ches 1494", unfinished: undefined });
    expect(() => later.advance("on")).toThrow(/No advance has stopped short/);
  });

  test("forgets its target when it is undone, or when another advance is made", () => {
    const game = aging();
    game.advance("5y", { dice: "20" });
    game.advance("1d");
    expect(game.query("history").unfinished).toBeUndefined();
    game.undo();
    expect(game.query("history").unfinished?.wait).toBe("4 years");
    game.undo();
    expect(game.query("history").unfinished).toBeUndefined();
  });

  test("does not go on by itself once a part of it has been undone", () => {
    const game = aging();
    game.submit({ type: "advance", span: "3y", through: true, pauseAfter: 0 }, { dice: "20" });
    const next = () => ({ type: "advance" as const, span: "on", pauseAfter: 0, from: game.world().now });
    game.submit(next(), { dice: "20" });
    const overtaken = next();
    game.undo();
    expect(game.attempt(overtaken)).toMatchObject({ status: "invalid", message: expect.stringMatching(/clock/) });
    expect(game.query("history").redo).toBeDefined();
  });

  test("tells the span and the coins of all its parts, and of no other advance", () => {
    const [whole, inParts] = [aging(), aging()];
    for (const game of [whole, inParts]) game.advance("9d");
    const { title, coins } = whole.advance("3y", { through: true, dice: "20,1,20" });
    let report = inParts.submit({ type: "advance", span: "3y", through: true, pauseAfter: 0 }, { dice: "20" });
    expect(report.whole).toBeUndefined();
    for (const dice of ["1", "20", undefined])
      if (report.unfinished) report = inParts.submit({ type: "advance", span: "on", pauseAfter: 0 }, { dice });
    expect(coins).toMatch(/\d/);
    expect(report.whole).toEqual({ title, coins });
  });

  test("that pauses to show its progress comes to the same as one that does not", () => {
    const [whole, inParts] = [aging(), aging()];
    whole.advance("3y", { through: true, dice: "20,1,20" });
    let report = inParts.submit({ type: "advance", span: "3y", through: true, pauseAfter: 0 }, { dice: "20" });
    expect(report).toMatchObject({ stopped: undefined, date: "12 Eleint 1493" });
    for (const dice of ["1", "20"]) report = inParts.submit({ type: "advance", span: "on", pauseAfter: 0 }, { dice });
    expect(report.unfinished).toBeUndefined();
    expect(inParts.standing()).toEqual(whole.standing());
  });
});
