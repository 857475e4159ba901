import { number } from "../basics/words.ts";
import { parseDice, rangeOf } from "./notation.ts";
import type { Random } from "./random.ts";
import { type Check, type PoolResult, type Roller, type RollOffResult, sumOf } from "./roller.ts";
import type { DiceSource, Throw } from "./source.ts";
import { bandOf, passes, poolSize, poolTarget, rollOffResult, throwDice, throwPool } from "./throwing.ts";

/** The roller of real play: every die comes from the source, which is told of each roll as it begins and ends. */
export function playingRoller(source: DiceSource): Roller {
  function facesFor(current: Throw): Random {
    return {
      face(sides: number): number {
        const face = source.face(sides, current);
        current.faces.push(face);
        return face;
      },
    };
  }

  function play(current: Throw, check?: Check): number {
    const { dice, modifiers } = current.roll;
    const thrown = source.begin(current, rangeOf(dice)) ?? throwDice(parseDice(dice), facesFor(current));
    const total = thrown + sumOf(modifiers);
    current.total = total;
    if (check) current.passed = passes(check, total);
    source.end(current);
    return total;
  }

  return {
    total: (roll): number => play({ roll, faces: [] }),
    band: (roll, steps): number => bandOf(play({ roll, faces: [] }), steps),
    check(check): boolean {
      const needs = "atLeast" in check ? `${number(check.atLeast)} or more` : `${number(check.atMost)} or less`;
      return passes(check, play({ roll: check, faces: [], needs }, check));
    },
    rollOff(ours, theirs): RollOffResult {
      const first: Throw = { roll: ours, faces: [] };
      const second: Throw = { roll: theirs, faces: [], rival: first };
      first.rival = second;
      return rollOffResult(play(first), play(second));
    },
    pool(pool): PoolResult {
      const roll = { ...pool, dice: `${poolSize(pool)}d6` };
      const current: Throw = { roll, faces: [], needs: `${poolTarget(pool)} for each success` };
      source.begin(current);
      const result = throwPool(pool, facesFor(current));
      current.total = result === "disaster" ? 0 : result;
      source.end(current);
      return result;
    },
  };
}
