import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/basics/errors.ts";
import { type Creature, OWNER_TERMS } from "../../src/modules/fifth-edition/creature.ts";
import { formulaIn } from "../../src/modules/fifth-edition/formats/read/formulas.ts";
import { checkFormulas, figureBy, termsFor, workedOut } from "../../src/modules/fifth-edition/rules/formulas.ts";

const terms = fc
  .record({
    level: fc.integer({ min: 1, max: 20 }),
    wisMod: fc.integer({ min: -5, max: 10 }),
    dexMod: fc.integer({ min: -5, max: 10 }),
  })
  .map((owner) => termsFor(owner));

const factor = fc.oneof(fc.nat(99).map(String), fc.constantFrom(...OWNER_TERMS));
const product = fc.record({
  sign: fc.constantFrom(1, -1),
  factors: fc.array(factor, { minLength: 1, maxLength: 3 }),
  divisor: fc.constantFrom(1, 1, 2, 3),
});
const sum = fc.array(product, { minLength: 1, maxLength: 5 });
type Sum = { sign: number; factors: string[]; divisor: number }[];

const style = fc.record({
  times: fc.constantFrom(" × ", "×", "*", " x "),
  minus: fc.constantFrom("-", "−", "–"),
  gap: fc.constantFrom("", " "),
});

function written(products: Sum, { times = " × ", minus = "-", gap = " " } = {}): string {
  const texts = products.map(
    ({ sign, factors, divisor }) =>
      `${sign < 0 ? minus : "+"}${gap}${factors.join(times)}${divisor > 1 ? `${gap}/${gap}${divisor}` : ""}`,
  );
  return texts.join(gap).replace(/^\+/, "");
}

function worth(products: Sum, values: ReadonlyMap<string, number>): number {
  return products.reduce((total, { sign, factors, divisor }) => {
    const whole = factors.reduce((so, one) => so * (values.get(one.toLowerCase()) ?? Number(one)), 1);
    return total + sign * Math.floor(whole / divisor);
  }, 0);
}

const noise = fc
  .array(
    fc.constantFrom(
      ...OWNER_TERMS,
      ..."0 1 13 999999 d 1d8 + - × * x / ( ) . , e your plus constructor".split(" "),
      " ",
    ),
    { maxLength: 10 },
  )
  .map((pieces) => pieces.join(""));

test("a formula comes to what its terms do, however it is spelt", () => {
  fc.assert(
    fc.property(sum, style, terms, (products, spelling, values) => {
      expect(figureBy(written(products, spelling), values)).toBe(worth(products, values));
    }),
    { numRuns: 500 },
  );
});

test("damage keeps its dice, and adds up the rest", () => {
  fc.assert(
    fc.property(sum, terms, (products, values) => {
      const all = [{ sign: 1, factors: ["PB"], divisor: 1 }, ...products];
      const creature = { name: "X", attacks: [{ name: "Bite", damage: `2d6+${written(all)}` }] } as Creature;
      const [, added = "0"] = /^2d6([+-]\d+)?$/.exec(workedOut(creature, values).attacks![0]!.damage!)!;
      expect(Number(added)).toBe(worth(all, values));
    }),
  );
});

test("any text is refused, or is a whole number for every owner", () => {
  fc.assert(
    fc.property(fc.oneof(noise, fc.string()), terms, (hpFormula, values) => {
      const check = () => checkFormulas({ name: "X", hpFormula } as Creature);
      if (figureBy(hpFormula, termsFor()) === undefined) expect(check).toThrow(InputError);
      else expect(figureBy(hpFormula, values)).toSatisfy(Number.isSafeInteger);
    }),
    { numRuns: 2000 },
  );
});

test("a formula that is read from a block can be worked out", () => {
  fc.assert(
    fc.property(fc.oneof(noise, sum.map(written)), terms, (text, values) => {
      const formula = formulaIn(text);
      if (formula) expect(figureBy(formula, values)).toSatisfy(Number.isSafeInteger);
    }),
    { numRuns: 2000 },
  );
});
