import fc from "fast-check";
import { expect, test } from "vitest";
import { formulaField, namesIn, resolved } from "../../src/animal/formulas/formula.ts";
import { InputError } from "../../src/basics/errors.ts";
import { NO_NAMES } from "../../src/campaign/play/rule-book.ts";
import { rangeOf } from "../../src/dice/notation.ts";
import { sumOf } from "../../src/dice/roller.ts";

const FIGURES: Record<string, number> = { Str: 3, Dex: -2, "Hit dice": 4, Dodge: 1, CR: 0.5, Xeno: 7, Stärke: 5 };
const numberFor = (name: string) => FIGURES[name] ?? 1;

function span(formula: string) {
  const { dice, modifiers } = resolved(formula, numberFor);
  return rangeOf(dice).map((end) => end + sumOf(modifiers));
}

test.each([
  ["d20 + Str - Dex", [6, 25]],
  ["Dex + d6", [-1, 4]],
  ["2d6kh1 + Hit dice x 2", [9, 14]],
  ["d6 * -Dex", [2, 12]],
  ["d6 - (Str - Dex)", [-4, 1]],
  ["Str d6", [3, 18]],
  ["(Hit dice + Dex)d10", [2, 20]],
  ["Dex d6", [0, 0]],
  ["Dodge + Xeno + Stärke", [13, 13]],
  ["10 + CR", [10, 10]],
  ["ceil(Str / 2) + d4", [3, 6]],
  ["(d20 + Str) >= 24", [0, 0]],
])("%s lies within %j", (formula, range) => expect(span(formula)).toEqual(range));

test("a figure that is simply added is named in the working", () =>
  expect(resolved("d20 + Str − Dex + 1", numberFor)).toEqual({
    dice: "d20 + 1",
    modifiers: [
      { label: "Str", value: 3 },
      { label: "Dex", value: 2 },
    ],
  }));

test("the notation's own words are no names", () =>
  expect(namesIn("4d6kh3 x 2 + 4dF + floor(d% / Str) + d6 [Fire]")).toEqual(["Str"]));

test.each([
  ["d20 + + ", /^Cannot roll "d20 \+ \+": expected a number/],
  ["d20 + Str)", /^Cannot roll "d20 \+ Str\)"/],
  ["101d6", /at most 100 dice/],
  ["process.exit()", /^Cannot roll/],
  [`d6${"+1".repeat(100)}`, /at most 200 characters/],
])("%s is refused in the user's own words", (formula, message) =>
  expect(() => formulaField("Roll").read(formula, NO_NAMES)).toThrow(message),
);

test("a formula gives what the same dice give with the numbers written in", () => {
  const { sum } = fc.letrec<{ sum: string; atom: string }>((tie) => ({
    atom: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom("Str", "Dex", "Hit dice", "Dodge", "2", "d6", "3d4kh2"),
      tie("sum").map((inner) => `(${inner})`),
    ),
    sum: fc
      .tuple(
        tie("atom"),
        fc.array(fc.tuple(fc.constantFrom(" + ", "-", " − ", " * ", " x ", "*-"), tie("atom")), { maxLength: 3 }),
      )
      .map(([first, rest]) => first + rest.flat().join("")),
  }));
  fc.assert(
    fc.property(sum, (formula) => {
      const written = formula.replace(/Str|Dex|Hit dice|Dodge/g, (name) => `(${FIGURES[name]})`);
      expect(span(formula).map((end) => end + 0)).toEqual(rangeOf(written).map((end) => end + 0));
    }),
    { numRuns: 500 },
  );
});

test("any text is read or refused, and what is read can be rolled or refused with any figures", () => {
  const pieces = [..."()[]+-−*/x!#%.'≥ dF0129", "Str", "Hit dice", "d6", "kh", ">=", "ceil", "__proto__", "$&", "🐺"];
  const text = fc.array(fc.oneof(fc.constantFrom(...pieces), fc.string({ maxLength: 2 })), { maxLength: 12 });
  fc.assert(
    fc.property(text, fc.integer(), (parts, value) => {
      try {
        const { dice } = resolved(formulaField("Roll").read(parts.join(""), NO_NAMES), () => value);
        expect(rangeOf(dice).some(Number.isNaN)).toBe(false);
      } catch (fault) {
        if (!(fault instanceof InputError)) throw fault;
      }
    }),
    { numRuns: 3_000 },
  );
});
