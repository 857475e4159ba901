import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/basics/errors.ts";
import { type Field, readFields, storeFields } from "../../src/campaign/contract/field.ts";
import { field } from "../../src/campaign/contract/fields.ts";
import { NO_NAMES } from "../../src/campaign/play/rule-book.ts";
import { Loft } from "./loft.ts";

const read = (one: Field<any, any>, raw: unknown) => readFields({ value: one }, { value: raw }, NO_NAMES).value;

const whole = field.integer("Value", { min: -10, max: 10 });
const colour = field.choice("Value", { "slate-blue": "Blue, like slate", red: "Red" });
const rows = field.rows("Value", { size: whole, colours: field.list(colour).optional() });
const KINDS = {
  whole,
  colour,
  rows,
  text: field.text("Value"),
  name: field.name("Value"),
  number: field.number("Value", { min: -10, max: 10 }),
  amount: field.amount("Value"),
  dice: field.dice("Value"),
  flag: field.flag("Value"),
  list: field.list(whole),
};

describe("what people type", () => {
  test.each([
    ["whole", " +7 ", 7],
    ["whole", "−3", -3],
    ["whole", "4.0", 4],
    ["number", "1/8", 0.125],
    ["number", ".5", 0.5],
    ["amount", "2.48", "62/25"],
    ["amount", 0.1, "1/10"],
    ["amount", "1/3", "1/3"],
    ["flag", "YES", true],
    ["flag", "off", false],
    ["flag", "", false],
    ["colour", "Slate Blue", "slate-blue"],
    ["colour", "blue, like slate", "slate-blue"],
    ["name", "  Old   Grim ", "Old Grim"],
    ["list", "1, 2;3,", [1, 2, 3]],
    ["rows", "2:red+slate-blue, 1", [{ size: 2, colours: ["red", "slate-blue"] }, { size: 1 }]],
  ] as const)("%s reads %j", (kind, raw, value) => expect(read(KINDS[kind], raw)).toEqual(value));

  test.each([
    ["whole", "", /Value is needed/],
    ["whole", "seven", /must be a whole number, not "seven"/],
    ["whole", "2.5", /must be a whole number/],
    ["whole", "11", /from −10 to 10/],
    ["whole", Number.NaN, /must be/],
    ["whole", [1], /single value/],
    ["number", "1/0", /must be a number/],
    ["amount", "1,5", /no commas/],
    ["amount", "-1", /must be from 0/],
    ["flag", "maybe", /yes or no/],
    ["colour", "rde", /Did you mean "red"/],
    ["name", "a\u0007b", /control characters/],
    ["dice", "2d", /./],
    ["rows", "1:red:3", /rows of the form size:colours/],
  ] as const)("%s refuses %j", (kind, raw, message) => expect(() => read(KINDS[kind], raw)).toThrow(message));

  test("a default fills a blank, and an optional field is left out", () => {
    expect(readFields({ a: whole.or(3), b: whole.optional() }, { a: " ", b: null }, NO_NAMES)).toEqual({ a: 3 });
  });

  test("an input is named in any spelling, and an unknown one is never ignored", () => {
    expect(readFields({ hitDice: whole }, { "Hit-Dice": 2 }, NO_NAMES)).toEqual({ hitDice: 2 });
    expect(() => readFields({ hitDice: whole }, { hitDie: 2 }, NO_NAMES)).toThrow(/Did you mean "hit-dice"/);
    expect(() => readFields({ a: whole.or(1) }, { constructor: 2 }, NO_NAMES)).toThrow(/no input called/);
  });

  test.each(Object.entries(KINDS))(
    "%s reads anything to a value that survives the file, or to an InputError",
    (_, one) =>
      fc.assert(
        fc.property(fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.stringMatching(/^[-\d.,:+/d]{1,6}$/)), (raw) => {
          let values: Record<string, unknown>;
          try {
            values = readFields({ value: one }, { value: raw }, NO_NAMES);
          } catch (fault) {
            expect(fault).toBeInstanceOf(InputError);
            return;
          }
          const kept = JSON.stringify(storeFields({ value: one }, values));
          expect(JSON.stringify(readFields({ value: one }, JSON.parse(kept), NO_NAMES))).toBe(JSON.stringify(values));
        }),
        { numRuns: 500 },
      ),
  );
});

describe("bad input", () => {
  test("names its field and changes nothing", () => {
    const loft = new Loft();
    expect(loft.try("add-handler", { name: "Tom", skill: 99 })).toMatchObject({ status: "invalid", field: "skill" });
    expect([loft.last, loft.query("roster").handlers.length]).toEqual([2, 1]);
  });

  test.each([
    ["trian", {}, /Did you mean "train"/],
    ["constructor", {}, /no action called/],
    ["train", { animal: "Slat" }, /Did you mean "Slate"/],
    ["train", { animal: "Wren" }, /no animal called "Wren"/],
    ["train", { animal: "Slate", handler: "Wern" }, /Did you mean "Wren"/],
    ["train", { animal: { id: "2.1" } }, /no animal called/],
    ["train", { animal: [] }, /no animal/],
    ["move", { animal: "Slate", place: "Stabels" }, /Did you mean "Stables"/],
    ["add-handler", { name: "SLATE" }, /already someone called/],
    ["add-handler", { name: "Party" }, /cannot be called/],
    ["add-handler", { name: "The party" }, /cannot be called/],
    ["add-animal", { name: "All" }, /cannot be called/],
    ["rename", { handler: "Wren", name: "nobody" }, /cannot be called/],
  ])("%s %j", (action, input, message) => expect(() => new Loft().do(action, input)).toThrow(message));

  test("names match in any letter case, and may be words that mean something to JavaScript", () => {
    const loft = new Loft().addPigeon("__proto__").addPigeon("Éclair, the Bold");
    for (const animal of ["sLATE", "__PROTO__", "e\u0301clair, the bold"]) loft.do("train", { animal });
    expect(
      loft
        .reopened()
        .query("roster")
        .animals.map(({ status }) => status),
    ).toEqual(Array(3).fill("training"));
  });
});
