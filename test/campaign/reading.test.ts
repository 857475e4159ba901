import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/basics/errors.ts";
import { Campaign } from "../../src/campaign/campaign.ts";
import { doing } from "../../src/campaign/contract/commands.ts";
import { FORMAT_VERSION } from "../../src/campaign/journal/entries.ts";
import { readEntry, readHeader, toLine } from "../../src/campaign/journal/lines.ts";
import { Game, plain } from "../support/game.ts";
import { pigeons } from "../support/rulesets.ts";
import { flights, HOME, LOST, Loft } from "./loft.ts";

/** A journal with every type of entry. */
const LINES = (() => {
  const loft = new Loft().training();
  loft.do("buy-supplies", { supply: "seed", quantity: 2 });
  loft.advance("4d", { ...flights(HOME, LOST, HOME, HOME), through: true });
  loft.undo();
  loft.redo();
  loft.submit({ type: "insert", day: 1, command: doing("income", { amount: 5 }) });
  loft.do("start-scene");
  return [loft.campaign.header, ...loft.campaign.entries].map((record) => toLine(record).trimEnd());
})();

/** Opens the lines and draws every screen. */
function shown([header, ...lines]: string[]) {
  const entries = lines.map((line, index) => readEntry(line, FORMAT_VERSION, index + 1));
  const game = new Game(new Campaign(readHeader(header!), pigeons, entries));
  return plain([game.standing(), game.query("journal")]);
}

const WHOLE = shown(LINES);

/** Damage is either named, or makes no difference to anything. */
function expectCaught(lines: string[]) {
  let seen: unknown;
  try {
    seen = shown(lines);
  } catch (fault) {
    expect(fault).toBeInstanceOf(InputError);
    expect((fault as Error).message).toMatch(/Nothing was changed/);
    return;
  }
  expect(seen).toEqual(WHOLE);
}

describe("a damaged journal", () => {
  test("names the line", () => {
    expect(() => shown(LINES.with(3, LINES[3]!.slice(0, -9)))).toThrow(/^Line 4 of the campaign is damaged/);
  });

  test("a missing, repeated or misplaced line is noticed", () => {
    expect(() => shown(LINES.toSpliced(3, 1))).toThrow(/Line 4.*missing or repeated/);
    expect(() => shown(LINES.toSpliced(3, 0, LINES[3]!))).toThrow(/Line 5.*missing or repeated/);
    expect(() => shown(LINES.with(2, LINES[3]!).with(3, LINES[2]!))).toThrow(/Line 3/);
  });

  test("a newer format is named as such, and another kind of file as that", () => {
    expect(() => readHeader(JSON.stringify({ format: "menagerie", version: 99 }))).toThrow(/newer Menagerie/);
    for (const line of ["", "null", "[]", "name,threat"]) expect(() => readHeader(line)).toThrow(/not a Menagerie/);
  });

  test("a line that was edited on purpose is taken once its sum is removed", () => {
    const edited = LINES[1]!.replace("joins the party", "arrives");
    expect(() => shown(LINES.with(1, edited))).toThrow(/Line 2.*has changed since it was written/);
    expect(JSON.stringify(shown(LINES.with(1, edited.replace(/,"sum":"\w+"/, ""))))).toContain("Wren arrives");
  });

  test("line endings and spaces around a line make no difference", () => {
    expect(shown(LINES.map((text) => ` ${text}\r`))).toEqual(WHOLE);
  });

  const line = fc.integer({ min: 0, max: LINES.length - 1 });

  test("a line cut short anywhere is caught", () =>
    fc.assert(
      fc.property(line, fc.nat(), (n, at) => expectCaught(LINES.with(n, LINES[n]!.slice(0, at % LINES[n]!.length)))),
    ));

  test("any one character changed or dropped is caught", () =>
    fc.assert(
      fc.property(
        line,
        fc.nat(),
        fc.constantFrom("", "0", "7", "-", "x", '"', ",", "]", "\0"),
        (n, pick, character) => {
          const at = pick % LINES[n]!.length;
          expectCaught(LINES.with(n, LINES[n]!.slice(0, at) + character + LINES[n]!.slice(at + 1)));
        },
      ),
      { numRuns: 600 },
    ));

  test("any one value replaced or removed is caught", () =>
    fc.assert(
      fc.property(
        line,
        fc.nat(),
        fc.constantFrom(undefined, null, -1, 1e300, "x", [], {}, [null]),
        (n, pick, value) => {
          let values = 0;
          JSON.parse(LINES[n]!, (_, part) => (values++ >= 0 ? part : part));
          let left = pick % (values - 1);
          expectCaught(
            LINES.with(n, JSON.stringify(JSON.parse(LINES[n]!, (_, part) => (left-- === 0 ? value : part)))),
          );
        },
      ),
      { numRuns: 600 },
    ));
});
