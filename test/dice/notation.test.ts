import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/basics/errors.ts";
import { parseDice, rangeOf } from "../../src/dice/notation.ts";
import { roll } from "../../src/dice/roll.ts";

describe("what notation means", () => {
  test.each([
    ["d20", "13", 13],
    ["3D6 x 10 + 85", "1,2,3", 145],
    ["d%", "100", 100],
    ["2d20kh1+3", "4,17", 20],
    ["2d20KH", "4,17", 17],
    ["2d4kl1", "3,2", 2],
    ["4d6kh3", "2,5,2,6", 13],
    ["2d6!", "6,6,1,3", 16],
    ["2d6!kh1", "5,6,2", 8],
    ["5d6>=4", "1,4,6,3,5", 3],
    ["2d6! >= 8", "6,2,5", 1],
    ["d20+5>=15", "10", 1],
    ["(2d6)>=7", "3,3", 0],
    ["1D6/2+1", "5", 3],
    ["ceil(1d6/2)+1", "5", 4],
    ["ceil(1d6/2*3)", "1", 2],
    ["ceil(10-1d6/2)", "5", 8],
    ["ceil(d6/2+d6/2)", "1,1", 1],
    ["ceil(7/2)", "", 4],
    ["ceil(7/2/2)", "", 2],
    ["ceil(d6+1/2)", "3", 4],
    ["floor(d6*(3/2))", "4", 6],
    ["ceil(ceil(7/2)/3)+7/2", "", 5],
    ["2d20k1", "4,17", 17],
    ["ceil(d6/d4)", "5,4", 2],
    ["floor(d6/2+d6/2)", "1,1", 1],
    ["-d6/2", "5", -3],
    ["10 − d4 − 1", "2", 7],
    ["2+3*d4", "2", 8],
    ["(2+3)×d4", "2", 10],
    ["0*-d4", "2", 0],
    ["0d6+2", "", 2],
    ["4d6dl1", "2,5,2,6", 13],
    ["4d6d1", "2,5,2,6", 13],
    ["4d6DH", "2,5,2,6", 9],
    ["2d6ro<=2", "1,2,5", 7],
    ["2d6ro<2", "1,1,2", 3],
    ["1d6r1", "1,1,1,4", 4],
    ["1d6r", "1,4", 4],
    ["1d6r1r2", "2,1,3", 3],
    ["4d6r1dl1", "1,2,3,1,1,4,5", 12],
    ["4dF+2", "1,2,3,1", 1],
    ["1d20min10", "3", 10],
    ["2d6ro1min3max5", "1,2,6", 8],
    ["/r 1d20 + 5 [Nature]", "7", 12],
    ["!roll 2d6[fire] + 1d4[cold #2] # 1d6 more", "1,2,3", 6],
    ["[[1d8+2]]", "3", 5],
  ])("%s on %s is %i", (expression, dice, total) => {
    expect(roll(expression, { dice }).total).toBe(total);
  });

  test.each([
    ["2d6+1", [3, 13]],
    ["d4-d6", [-5, 3]],
    ["4d6kh3", [3, 18]],
    ["3d6>=5", [0, 3]],
    ["d6!", [1, Infinity]],
    ["(d2-1)*d6!", [0, Infinity]],
    ["12/d6!", [0, 12]],
  ])("%s ranges over %j", (expression, range) => {
    expect(rangeOf(expression)).toEqual(range);
  });
});

test.each([
  ["2d6ro<=2+1", "1,2,5", "2d6ro<=2 [1→2, 5] + 1 = 8 (1 or 2 is rolled again once)"],
  ["2d20min10kh1", "3,15", "2d20min10kh1 [(3→10), 15] = 15 (a die below 10 counts as 10)"],
  ["2dF", "1,2", "2dF [−1, 0] = −1 (each die shows −1, 0 or 1)"],
  ["/r [1d6 x] 1d6+5[ex-wolf]", "3", "[1d6 x] 1d6 [3] + 5 [ex-wolf] = 8"],
])("the working of %s says what was understood", (expression, dice, working) => {
  expect(roll(expression, { dice }).working).toBe(working);
});

describe("bad notation", () => {
  test.each([
    "2d",
    "",
    "d0",
    "d1!",
    "2d6kh3",
    "2d6+",
    "(d6",
    "d6)",
    "1.5d6",
    "d6 d6",
    "1 2",
    "d6/0",
    "d6/(d2-1)",
    "d20+d4>=15",
    "3d6 d2",
    "d6r<=6",
    "d6r7",
    "4d6dl4",
    "4d6dl1dh1",
    "d6min5max2",
    "d6 [fire",
  ])("%j is refused and quoted", (text) => {
    expect(() => parseDice(text)).toThrow(InputError);
    expect(() => parseDice(text)).toThrow(`"${text}"`);
  });

  test.each([
    ["1000d6", "1001d6", "1,000 dice"],
    ["50d100r<100", "51d100r<100", "5,000 throws"],
    ["d1000", "d1001", "1,000 sides"],
    [`${"1+".repeat(499)}d6`, `${"1+".repeat(499)}d20`, "1,000 characters"],
    [`${"(".repeat(32)}d6${")".repeat(32)}`, `${"(".repeat(33)}d6${")".repeat(33)}`, "32 brackets"],
    ["d9*1000000000000000", "d10*1000000000000000", "too large"],
  ])("a limit admits %#'s first case and names itself on the second", (within, past, limit) => {
    expect(() => parseDice(within)).not.toThrow();
    expect(() => parseDice(past)).toThrow(limit);
  });

  test("any text either rolls a whole number within its range or is refused as bad input", () => {
    const piece = fc.constantFrom(
      ..."d D d6 2d4 0 1 3 20 % kh kl dl dh F r ro < <= = min max [ ] [a] # /r ! >= + - − * x / ( ) ceil( floor( é".split(
        " ",
      ),
      " ",
    );
    const text = fc.oneof(
      fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join("")),
      fc.string(),
    );
    let rolled = 0;
    fc.assert(
      fc.property(text, (expression) => {
        try {
          parseDice(expression);
        } catch (error) {
          return error instanceof InputError;
        }
        rolled++;
        const [min, max] = rangeOf(expression);
        const { total, working } = roll(expression, { seed: rolled });
        return Number.isInteger(total) && total >= min && total <= max && working.includes("=");
      }),
      { numRuns: 10_000 },
    );
    expect(rolled).toBeGreaterThan(200);
  });
});
