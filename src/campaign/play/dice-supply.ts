import { InputError } from "../../basics/errors.ts";
import type { Throw } from "../../dice/hand.ts";
import { seededRandom } from "../../dice/random.ts";
import type { TypedDice } from "../../dice/typed.ts";
import type { Die } from "../journal/entries.ts";
import type { Id } from "../state/records.ts";

/** What a die is for: the first four parts of a `Die`. */
export type Purpose = [rule: string, subject: Id, at: number, ordinal: number];

export type Face = { face: number; typed: boolean };

export function dieKey(purpose: Purpose | Die): string {
  return `${purpose[0]}|${purpose[1]}|${purpose[2]}|${purpose[3]}`;
}

/** Where a command's dice come from. */
export interface DiceSupply {
  /** A typed total for the roll that begins with this die, if there is one. */
  total(purpose: Purpose, range: readonly [number, number] | undefined): number | undefined;
  face(purpose: Purpose, sides: number, current: Throw): Face;
}

/** The typed dice ran out at this one. The command is run again when it arrives. */
export class NeedsDie extends Error {
  constructor(
    readonly purpose: Purpose,
    readonly sides: number,
    readonly current: Throw,
    /** A total could be typed in place of the roll's faces. */
    readonly takesTotal: boolean,
  ) {
    super(`A d${sides} is needed for ${current.roll.label}.`);
  }
}

/**
 * The product's own dice. A face depends only on the seed and the die's purpose, so a re-run rolls nothing anew,
 * and a long advance rolls what its single days would.
 */
export function rolledDice(seed: string | number, spare?: ReadonlyMap<string, Die>): DiceSupply {
  return {
    total: () => undefined,
    face(purpose, sides) {
      const key = dieKey(purpose);
      const kept = spare?.get(key);
      return { face: kept?.[4] === sides ? kept[5] : seededRandom(`${seed}|${key}`).face(sides), typed: false };
    },
  };
}

/** Any of these dice that was thrown for the very purpose; the rest come from `otherwise`. */
export function knownDice(dice: ReadonlyMap<string, Die>, otherwise: DiceSupply): DiceSupply {
  return {
    total(purpose, range) {
      const die = dice.get(dieKey(purpose));
      if (!die) return otherwise.total(purpose, range);
      return range && die[4] === 0 ? die[5] : undefined;
    },
    face(purpose, sides, current) {
      const die = dice.get(dieKey(purpose));
      return die?.[4] === sides ? { face: die[5], typed: die[6] === 1 } : otherwise.face(purpose, sides, current);
    },
  };
}

/** Typed faces in order. When they run out, `missing` says whether to ask, to roll or to refuse. */
export function typedDice(
  typed: TypedDice,
  rolled: DiceSupply,
  missing: "ask" | "roll" | "refuse",
  overruled: boolean,
): DiceSupply {
  let onlyTotalMatters = false;
  return {
    total(_, range) {
      onlyTotalMatters = range !== undefined;
      // With an overrule, a total may be any that the GM names.
      return typed.total(range && overruled ? [-1e6, 1e6] : range);
    },
    face(purpose, sides, current) {
      const face = typed.face(sides);
      if (typeof face === "number") return { face, typed: true };
      if (face === "roll" || missing === "roll") return rolled.face(purpose, sides, current);
      if (missing === "ask")
        throw new NeedsDie(purpose, sides, current, onlyTotalMatters && current.faces.length === 0);
      throw new InputError(
        `Too few dice: a d${sides} is still needed for ${current.roll.label}. Add it, or end the list with "..." to have the rest rolled.`,
        "dice",
      );
    },
  };
}

/**
 * Dice from the journal, each used once; any that are lacking come from `otherwise`.
 * An action's dice are matched in order, for each rule and subject. Those of passing time are matched by date;
 * a roll that has moved takes the oldest left over from the past, since a later die may yet be wanted on its own day.
 */
export function recordedDice(
  dice: readonly Die[],
  otherwise: DiceSupply,
  by: "order" | "date",
): DiceSupply & { leftOver(): Die[]; prefer(own: readonly Die[]): void } {
  const unused = new Set(dice);
  // Two commands can roll for the same purpose at the instant where they meet; each then prefers its own die.
  const exact = new Map(dice.map((die) => [dieKey(die), die]));
  const alike = new Map<string, Die[]>();
  const likeness = (purpose: Purpose | Die): string => `${purpose[0]}|${purpose[1]}|${by === "date" ? purpose[3] : ""}`;
  for (const die of dice.toReversed()) {
    const newestFirst = alike.get(likeness(die)) ?? [];
    newestFirst.push(die);
    alike.set(likeness(die), newestFirst);
  }

  const find = (purpose: Purpose): Die | undefined => {
    const same = by === "date" && exact.get(dieKey(purpose));
    if (same && unused.has(same)) return same;
    const newestFirst = alike.get(likeness(purpose)) ?? [];
    while (newestFirst.length > 0 && !unused.has(newestFirst.at(-1) as Die)) newestFirst.pop();
    const oldest = newestFirst.at(-1);
    return oldest && (by === "order" || oldest[2] < purpose[2]) ? oldest : undefined;
  };
  const use = (die: Die): number => {
    unused.delete(die);
    return die[5];
  };

  return {
    leftOver: () => [...unused],
    prefer(own) {
      for (const die of own) exact.set(dieKey(die), die);
    },
    total(purpose, range) {
      const die = find(purpose);
      if (!die) return otherwise.total(purpose, range);
      return range && die[4] === 0 ? use(die) : undefined;
    },
    face(purpose, sides, current) {
      const die = find(purpose);
      return die?.[4] === sides ? { face: use(die), typed: die[6] === 1 } : otherwise.face(purpose, sides, current);
    },
  };
}
