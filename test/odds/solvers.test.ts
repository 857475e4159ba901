import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playingRoller } from "../../src/dice/playing.ts";
import type { Roller } from "../../src/dice/roller.ts";
import { exactSolver } from "../../src/odds/exact.ts";
import type { Process, ProcessRoller } from "../../src/odds/process.ts";
import { wilson } from "../../src/odds/sample.ts";
import { simulatedSolver } from "../../src/odds/simulate.ts";
import { atMost, spreadOf } from "../../src/odds/spread.ts";
import { everyWay, expectNear, expectSame } from "./brute-force.ts";

const roll = (dice: string, value = 0) => ({
  rule: "test",
  label: "Test",
  dice,
  modifiers: [{ label: "Bonus", value }],
});
const d20 = (atLeast: number) => ({ ...roll("d20"), atLeast });

/** A process whose state is one number, and which ends on reaching `goal`. */
function counting(goal: number, step: (state: number, roller: ProcessRoller) => number): Process<number, "done"> {
  return { start: 0, outcomes: ["done"], key: (n) => n, outcome: (n) => (n >= goal ? "done" : undefined), step };
}

/** Three failures start the course again. */
function course(needed: number, atLeast: number) {
  const check = d20(atLeast);
  return counting(needed * 3, (n, roller) => (roller.check(check) ? n + 3 : n % 3 === 2 ? 0 : n + 1));
}

describe("one step", () => {
  const rules: Record<string, (roller: Roller) => unknown> = {
    total: (roller) => roller.total(roll("2d4kl1", -3)),
    check: (roller) => roller.check({ ...roll("2d6", 1), atMost: 7 }),
    band: (roller) => roller.band(roll("2d6", 1), [0, 4, 4, 13, 20]),
    "roll-off": (roller) => roller.rollOff(roll("d12", 3), roll("2d4*2", 1)),
    pool: (roller) => roller.pool({ rule: "test", label: "Test", size: 3, target: 9 }),
    "easy pool": (roller) => roller.pool({ rule: "test", label: "Test", size: 3, target: 0 }),
    "empty pool": (roller) => roller.pool({ rule: "test", label: "Test", size: 0, target: 4 }),
    "roll that depends on another": (roller) =>
      roller.check(d20(15)) && roller.total(roll(`d${roller.total(roll("d3"))}`)),
  };

  test.each(Object.entries(rules))("a %s has the odds of playing it every way", (_, rule) => {
    const played = everyWay(({ face }) => String(rule(playingRoller({ begin: () => undefined, face, end() {} }))));
    const names = Object.keys(played);
    expectSame(exactSolver.once(names, (roller) => String(rule(roller))).outcomes, played);
    const simulated = simulatedSolver({ trials: 100_000, seed: 1 }).once(names, (roller) => String(rule(roller)));
    expectSame(simulated.outcomes, played, 2);
  });

  test("what cannot happen is never run", () => {
    const solution = exactSolver.once(["pass", "fail"], (roller) =>
      roller.check(d20(1)) ? "pass" : expect.unreachable(),
    );
    expect(solution.outcomes).toEqual({ pass: 1, fail: 0 });
  });

  test("what a step spends adds up, and is split by outcome", () => {
    const solution = exactSolver.once(["low", "high"], (roller) => {
      const face = roller.total(roll("d4"));
      roller.spend(face);
      roller.spend(10);
      return face > 1 ? "high" : "low";
    });
    expect(solution.spent?.mean).toBe(12.5);
    expect(solution.spentBy("low")).toEqual({ 11: 0.25 });
  });
});

describe("a process", () => {
  test("waits a negative binomial time for its successes", () => {
    const { spent, remainder } = exactSolver.solve(counting(3, (n, roller) => n + Number(roller.check(d20(16)))));
    expectNear(spent?.mean, 12);
    for (const t of [3, 10, 100])
      expectNear(spent?.distribution[t], (((t - 1) * (t - 2)) / 2) * 0.25 ** 3 * 0.75 ** (t - 3));
    expect(remainder).toBeLessThan(1e-12);
    expect(atMost(spent!.distribution, Infinity) + remainder).toBeCloseTo(1, 13);
  });

  test("has an exact mean even when it is hundreds of trillions of steps", () => {
    // One attempt wins with 0, 1 or 2 failures, or else stops at its third.
    const win = 0.1 ** 16 * (1 + 16 * 0.9 + 136 * 0.81);
    let length = 0.1 ** 16 * (16 + 17 * 16 * 0.9 + 18 * 136 * 0.81);
    for (let s = 0; s < 16; s++) length += (s + 3) * (((s + 1) * (s + 2)) / 2) * 0.1 ** s * 0.9 ** 3;
    const solution = exactSolver.solve(course(16, 19));
    expectNear(solution.spent?.mean, length / win, 1e-12);
    expect(solution.outcomes).toEqual({ done: 1 });
    expect(Object.keys(solution.spent!.distribution).at(-1)).toBe("2000");
    expect(solution.remainder).toBeGreaterThan(0.999);
  });

  test("with no way to end comes out as never, and takes no time", () => {
    const solution = exactSolver.solve(course(2, 21));
    expect(solution.outcomes).toEqual({ done: 0, never: 1 });
    expect(solution.spent).toBeUndefined();
  });

  test("that a simulation gives up on is unfinished, since it might yet have ended", () => {
    const solution = simulatedSolver({ trials: 100_000, seed: 1 }).solve(course(2, 21));
    expect(solution.outcomes).toEqual({ done: 0, unfinished: 1 });
  });

  test("that has already ended costs nothing", () => {
    expect(exactSolver.solve(counting(0, () => expect.unreachable())).spent).toEqual({
      mean: 0,
      distribution: { 0: 1 },
    });
  });

  test("without loops is cut only by a horizon that was asked for", () => {
    const sprints = counting(1000, (n, roller) => {
      roller.spend(roller.total(roll("d4")));
      return n + 1;
    });
    const whole = exactSolver.solve(sprints);
    expect(whole.remainder).toBe(0);
    expectNear(spreadOf(whole.spent!.distribution).mean, 2500);
    const cut = exactSolver.solve(sprints, 2499);
    expectNear(cut.remainder, 1 - atMost(whole.spent!.distribution, 2499));
    expectNear(cut.spent?.mean, 2500);
  });

  test("of 100,000 states in one loop is solved exactly", () => {
    const walk = counting(100_000, (n, roller) => (roller.check(d20(11)) ? n + 1 : Math.max(0, n - 1)));
    const solution = exactSolver.solve(walk);
    expect(solution.method).toBe("exact");
    expectNear(solution.spent?.mean, 100_000 * 100_001);
  });

  test("with no end of states is simulated, and says so", () => {
    const solution = exactSolver.solve<number, "done">({
      ...counting(0, (n, roller) => (roller.check(d20(11)) ? -1 : n + 1)),
      outcome: (n) => (n < 0 ? "done" : undefined),
    });
    expect(solution).toMatchObject({ method: "simulated", trials: 20_000 });
    expectNear(solution.spent?.mean, 2, 0.03);
  });

  test("of any shape matches following every path: loops, traps, free steps and dear ones", () => {
    const edge = fc.record({ to: fc.nat(7), units: fc.constantFrom(0, 1, 1, 2, 5) });
    const edges = fc.array(fc.array(edge, { minLength: 3, maxLength: 3 }), { minLength: 6, maxLength: 6 });
    fc.assert(
      fc.property(edges, (from) => {
        const solution = exactSolver.solve<number, "won" | "lost">(
          {
            start: 0,
            outcomes: ["won", "lost"],
            key: (n) => `state ${n}`,
            outcome: (n) => (n < 6 ? undefined : n === 6 ? "won" : "lost"),
            measure: (n) => -n,
            step(n, roller) {
              const { to, units } = from[n]![roller.total(roll("d3")) - 1]!;
              roller.spend(units);
              return to;
            },
          },
          12,
        );
        // Chance by state and units spent, with everything past 12 in the last column.
        const empty = () => Array.from({ length: 8 }, () => new Array<number>(14).fill(0));
        let now = empty();
        now[0]![0] = 1;
        let mean = 0;
        for (let step = 0; step < 4000; step++) {
          const next = [...empty().slice(0, 6), now[6]!, now[7]!];
          for (const [state, ways] of from.entries()) {
            for (const { to, units } of ways) {
              for (let spent = 0; spent <= 13; spent++) {
                next[to]![Math.min(13, spent + units)]! += now[state]![spent]! / 3;
                mean += (units * now[state]![spent]!) / 3;
              }
            }
          }
          now = next;
        }
        const [won, lost] = [now[6]!, now[7]!].map((row) => row.reduce((a, b) => a + b)) as [number, number];
        expectSame(solution.outcomes, { won, lost, never: 1 - won - lost }, 7);
        expectSame(solution.measured("won"), { "-6": won }, 7);
        expectSame(solution.spentBy("won"), { ...now[6]!.slice(0, 13) } as any, 7);
        expect(solution.remainder).toBeCloseTo(now[6]![13]! + now[7]![13]!, 7);
        if (!solution.outcomes.never) expect(solution.spent?.mean).toBeCloseTo(mean, 4);
      }),
      { numRuns: 150 },
    );
  });
});

describe("a chain of waits", () => {
  const needs = fc.array(fc.integer({ min: 2, max: 19 }), { minLength: 1, maxLength: 6 });
  /** Each stage waits for its own check; a 20 skips the next stage. */
  const chain = (targets: number[], units = 1) =>
    counting(targets.length, (n, roller) => {
      roller.spend(units);
      return n + roller.band(roll("d20"), [targets[n]!, 20]);
    });

  test("takes as many steps whether each costs one unit or two, wherever it is cut", () => {
    fc.assert(
      fc.property(needs, fc.integer({ min: 0, max: 400 }), (targets, horizon) => {
        const [ones, twos] = [
          exactSolver.solve(chain(targets), horizon),
          exactSolver.solve(chain(targets, 2), 2 * horizon),
        ];
        const halved = Object.entries(twos.spent!.distribution).map(([units, chance]) => [Number(units) / 2, chance]);
        expectSame(ones.spent!.distribution, Object.fromEntries(halved));
        expect(ones.remainder).toBeCloseTo(twos.remainder, 11);
      }),
      { seed: 1 },
    );
  });

  test("is survived by whoever gets to take the last step, solved or simulated", () => {
    fc.assert(
      fc.property(needs, fc.integer({ min: 0, max: 30 }), (targets, steps) => {
        const done = atMost(exactSolver.solve(chain(targets)).spent!.distribution, steps - 1);
        const simulated = simulatedSolver({ trials: 4_000, seed: 1 }).within(steps, chain(targets), "going");
        expectSame(exactSolver.within(steps, chain(targets), "going").outcomes, { going: 1 - done, done });
        expectSame(simulated.outcomes, { going: 1 - done, done }, 1);
      }),
      { seed: 1, numRuns: 30 },
    );
  });

  test("that has already ended is survived only by one who need take no step", () => {
    for (const solver of [exactSolver, simulatedSolver({ trials: 10, seed: 1 })])
      expect([0, 1].map((steps) => solver.within(steps, chain([]), "going").outcomes.going)).toEqual([1, 0]);
  });
});

describe("simulation", () => {
  test("repeats for a seed, and its interval holds the exact mean", () => {
    const [first, second] = [0, 0].map(() => simulatedSolver({ trials: 20_000, seed: "a" }).solve(course(3, 11)));
    expect(first!.spent).toEqual(second!.spent);
    const [low, high] = first!.spent!.interval!;
    const { mean } = exactSolver.solve(course(3, 11)).spent!;
    expect(low).toBeLessThan(mean);
    expect(high).toBeGreaterThan(mean);
  });

  test("gives Wilson's interval, which is not empty when nothing was seen", () => {
    expect(wilson(81, 263)).toEqual([expect.closeTo(0.2553, 4), expect.closeTo(0.3662, 4)]);
    expect(wilson(0, 20)).toEqual([0, expect.closeTo(0.1611, 4)]);
  });
});
