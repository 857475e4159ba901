import { expect } from "vitest";
import type { Random } from "../../src/dice/random.ts";
import type { Distribution } from "../../src/odds/process.ts";

/** Plays every sequence of faces, giving up on those less likely than `floor`. */
export function everyWay(play: (random: Random) => number | string, floor = 0): Record<string, number> {
  const chances: Record<string, number> = {};
  const visit = (faces: number[], chance: number) => {
    let used = 0;
    try {
      const result = play({
        face(sides) {
          if (used === faces.length) throw sides;
          return faces[used++]!;
        },
      });
      chances[result] = (chances[result] ?? 0) + chance;
    } catch (sides) {
      if (typeof sides !== "number") throw sides;
      if (chance > floor) for (let face = 1; face <= sides; face++) visit([...faces, face], chance / sides);
    }
  };
  visit([], 1);
  return chances;
}

export function expectNear(actual: number | undefined, expected: number, relative = 1e-9) {
  expect(Math.abs(actual! - expected)).toBeLessThanOrEqual(Math.abs(expected) * relative);
}

export function expectSame(
  actual: Distribution | Record<string, number>,
  expected: Record<string, number>,
  digits = 11,
) {
  for (const key of Object.keys({ ...actual, ...expected })) {
    expect((actual as Record<string, number>)[key] ?? 0, key).toBeCloseTo(expected[key] ?? 0, digits);
  }
}
