import { InputError } from "../../basics/errors.ts";
import { type Random, seedsBeginning } from "../../dice/random.ts";
import type { Throw } from "../../dice/source.ts";
import type { TypedDice } from "../../dice/typed.ts";
import type { Die, ProjectStart } from "../journal/entries.ts";
import { untagged } from "../journal/ids.ts";
import type { Id } from "../state/records.ts";

/** What a die is for: the first four parts of a `Die`. */
export type DiePurpose = [rule: string, subject: Id, at: number, ordinal: number];

/** Why the clock throws a die: the kind of project whose step it is, or `TIME` for anything else that falls due. */
export type DieOccasion = string;
export const TIME: DieOccasion = "";

export type Face = { face: number; typed: boolean };

export function dieKey(purpose: DiePurpose | Die): string {
  return `${purpose[0]}|${purpose[1]}|${purpose[2]}|${purpose[3]}`;
}

/** Where a command's dice come from. */
export interface DiceSupply {
  /** A typed total for the roll that begins with this die, if there is one. */
  total(purpose: DiePurpose, range: readonly [number, number] | undefined, occasion?: DieOccasion): number | undefined;
  face(purpose: DiePurpose, sides: number, current: Throw, occasion?: DieOccasion): Face;
  /** Is told of each project that begins. */
  begin?(beginning: ProjectStart): void;
}

/** The typed dice ran out at this one. The command is run again when it arrives. */
export class NeedsDie extends Error {
  constructor(
    readonly purpose: DiePurpose,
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
export function rolledDice(privateSeed: string): DiceSupply {
  const randomFor = seedsBeginning(`${privateSeed}|`);
  return {
    total: () => undefined,
    face: (purpose, sides) => ({ face: randomFor(dieKey(purpose)).face(sides), typed: false }),
  };
}

/** For play that is not kept: each face comes straight from the generator, whatever it is for. */
export function throwawayDice(random: Random): DiceSupply {
  return { total: () => undefined, face: (_, sides) => ({ face: random.face(sides), typed: false }) };
}

/** As `rolledDice`, and the same in every campaign that is played the same way. */
export function seededDice(seed: string | number, numberOf: (id: Id) => string = untagged): DiceSupply {
  const rolled = rolledDice(String(seed));
  return {
    ...rolled,
    face: (purpose, sides, current) => rolled.face(purpose.with(1, numberOf(purpose[1])) as DiePurpose, sides, current),
  };
}

/** The faces that were once thrown for the very purpose, as the product's own; the rest come from `otherwise`. */
export function spareDice(spare: ReadonlyMap<string, Die>, otherwise: DiceSupply): DiceSupply {
  return {
    ...otherwise,
    face(purpose, sides, current) {
      const kept = spare.get(dieKey(purpose));
      return kept?.[4] === sides ? { face: kept[5], typed: false } : otherwise.face(purpose, sides, current);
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
