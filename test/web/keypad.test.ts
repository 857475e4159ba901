import { expect, test } from "vitest";
import { typeDigit } from "../../src/web/acting/face-typing.ts";

/** The faces that a run of digits gives, and what is left waiting. */
function typing(digits: string, sides: number) {
  let held = "";
  const faces = [...digits].flatMap((digit) => {
    const next = typeDigit(held, digit, sides);
    held = next.held;
    return next.face ?? [];
  });
  return { faces, held };
}

test("a digit that can begin no larger face moves on at once", () => {
  expect(typing("163", 6)).toEqual({ faces: [1, 6, 3], held: "" });
  expect(typing("71720", 20)).toEqual({ faces: [7, 17, 20], held: "" });
});

test("a digit that could begin a larger face waits", () => {
  expect(typing("1", 12)).toEqual({ faces: [], held: "1" });
  expect(typing("2", 20)).toEqual({ faces: [], held: "2" });
});

test("0 is ten on a d10 and a d12, and 00 is a hundred", () => {
  expect(typing("10", 10).faces).toEqual([1, 10]);
  expect(typing("0", 12).faces).toEqual([10]);
  expect(typing("000742", 100).faces).toEqual([100, 7, 42]);
});

test("digits that make no face give nothing", () => {
  expect(typing("70", 6)).toEqual({ faces: [], held: "" });
  expect(typing("25", 20)).toEqual({ faces: [], held: "" });
});

test.each([2, 4, 6, 8, 12, 20, 30, 100, 1000])(
  "every face of a d%i is itself when typed, at most with Enter",
  (sides) => {
    for (let face = 1; face <= sides; face++) {
      const { faces, held } = typing(String(face), sides);
      expect(held ? [...faces, Number(held)] : faces).toEqual([face]);
    }
  },
);
