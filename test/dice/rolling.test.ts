import { describe, expect, test } from "vitest";
import { InputError } from "../../src/basics/errors.ts";
import { playingRoller } from "../../src/dice/playing.ts";
import { freshSeed, seededRandom } from "../../src/dice/random.ts";
import { roll } from "../../src/dice/roll.ts";
import type { Throw } from "../../src/dice/source.ts";
import { parseTypedDice, TypedDice } from "../../src/dice/typed.ts";

function chiSquared(faces: number[], sides: number) {
  const expected = faces.length / sides;
  const counts = Array.from({ length: sides }, (_, i) => faces.filter((face) => face === i + 1).length);
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe("seeded dice", () => {
  test("a seed repeats its roll, whether given as a number or as text", () => {
    expect(roll("20d20", { seed: 7 }).dice).toEqual(roll("20d20", { seed: "7" }).dice);
    expect(roll("20d20", { seed: 7 }).dice).not.toEqual(roll("20d20", { seed: 8 }).dice);
  });

  // 43.8 is passed once in a thousand times by a fair d20.
  test("one seed's faces are even", () => {
    const random = seededRandom("even");
    expect(
      chiSquared(
        Array.from({ length: 40_000 }, () => random.face(20)),
        20,
      ),
    ).toBeLessThan(43.8);
  });

  test("neighbouring seeds give unrelated first faces", () => {
    const firsts = Array.from({ length: 20_000 }, (_, seed) => seededRandom(seed).face(20));
    const steps = firsts.slice(1).map((face, i) => ((face - firsts[i]! + 20) % 20) + 1);
    expect(chiSquared(steps, 20)).toBeLessThan(43.8);
  });

  test("fresh seeds differ", () => {
    expect(freshSeed()).not.toBe(freshSeed());
  });
});

describe("a roll's working", () => {
  test("shows each term's dice, with those dropped in brackets", () => {
    const rolled = roll("2d20kh1+d4 - 1", { dice: "4 17 2" });
    expect(rolled.working).toBe("2d20kh1 [(4), 17] + d4 [2] - 1 = 18");
    expect(rolled.dice).toMatchObject([
      { term: 0, sides: 20, face: 4, kept: false },
      { term: 0, sides: 20, face: 17, kept: true },
      { term: 1, sides: 4, face: 2, kept: true },
    ]);
  });

  test("joins an exploded die's throws, and drops them together", () => {
    expect(roll("2d6!kl1", { dice: "6,2,3" }).working).toBe("2d6!kl1 [(6+2), 3] = 3");
  });
});

describe("typed dice", () => {
  test("are separated by commas or spaces", () => {
    expect(parseTypedDice(" 10, 9 ?,=17 = -2,...")).toEqual([10, 9, "?", { total: 17 }, { total: -2 }, "..."]);
  });

  test.each([
    ["2d6", "3", "Too few"],
    ["2d6", "3,4,5", "Too many"],
    ["2d6", "3,7", "cannot show 7"],
    ["d6", "0", "cannot show 0"],
    ["2d6", "=13", "2 to 12"],
    ["2d6", "3,=4", "partway"],
    ["2d6", "...,3", "last"],
    ["2d6", "3,1.5", "1.5"],
  ])("%s refuses %s", (expression, dice, cause) => {
    expect(() => roll(expression, { dice })).toThrow(InputError);
    expect(() => roll(expression, { dice })).toThrow(cause);
  });

  test("0 on a d10 is 10", () => {
    expect(roll("d10", { dice: [0] }).total).toBe(10);
  });

  test("a total stands for all the faces", () => {
    expect(roll("3d6", { dice: "=17" })).toMatchObject({ total: 17, dice: [] });
  });

  test("? rolls one die and ... rolls the rest, if any", () => {
    const faces = roll("5d1000", { dice: "?,500,...", seed: 1 }).dice.map((die) => die.face);
    expect(faces.toSpliced(1, 1)).toEqual(roll("4d1000", { seed: 1 }).dice.map((die) => die.face));
    expect(faces[1]).toBe(500);
    expect(roll("d6", { dice: "2,..." }).total).toBe(2);
  });
});

describe("the playing table", () => {
  function rollerWith(faces: string) {
    const typed = new TypedDice(parseTypedDice(faces));
    const throws: Throw[] = [];
    const rivalsAtStart: (string | undefined)[] = [];
    const roller = playingRoller({
      begin(current, range) {
        rivalsAtStart.push(current.rival?.roll.label);
        return typed.total(range);
      },
      face: (sides) => typed.face(sides) as number,
      end: (current) => void throws.push(current),
    });
    return { roller, throws, typed, rivalsAtStart };
  }
  const d12 = (label: string, value: number) => ({ rule: label, label, dice: "d12", modifiers: [{ label, value }] });
  const pool = (size: number, target: number) => ({ rule: "pool", label: "Pool", size, target });

  test("a check records its faces, total, need and result", () => {
    const { roller, throws } = rollerWith("8,=5");
    expect(roller.check({ ...d12("Skill", 3), atLeast: 11 })).toBe(true);
    expect(roller.check({ ...d12("Skill", 3), atMost: 7 })).toBe(false);
    expect(throws).toMatchObject([
      { faces: [8], total: 11, needs: "11 or more", passed: true },
      { faces: [], total: 8, needs: "7 or less", passed: false },
    ]);
  });

  test("each side of a roll-off knows its rival from the start", () => {
    const { roller, rivalsAtStart } = rollerWith("4,6");
    expect(roller.rollOff(d12("Handler", 3), d12("Pack", 1))).toBe("tie");
    expect(rivalsAtStart).toEqual(["Pack", "Handler"]);
  });

  test("a band counts the steps reached", () => {
    const { roller } = rollerWith("2,3,12");
    expect([0, 0, 0].map(() => roller.band(d12("Reaction", 0), [3, 12]))).toEqual([0, 1, 2]);
  });

  test.each([
    [3, 4, "6,4,3", 2],
    [2, 8, "6,2,6,1", 1],
    [1, 12, "6,6", 1],
    [2, 1, "1,2", 1],
    [2, 4, "1,1", "disaster"],
    [0, 4, "", 0],
  ])("a pool of %i against %i on %s gives %s", (size, target, faces, result) => {
    const { roller, typed } = rollerWith(faces);
    expect(roller.pool(pool(size, target))).toBe(result);
    typed.finish();
  });

  test("a pool cannot be typed as a total", () => {
    expect(() => rollerWith("=3").roller.pool(pool(3, 4))).toThrow("face of each die");
  });
});
