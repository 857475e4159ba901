import { count } from "../../basics/words.ts";

const UNENCUMBERED = 0;
export const AT_LIMIT = 3;
export type Band = 0 | 1 | 2 | 3;

export const BAND_NAMES = ["Unencumbered", "Encumbered", "Overencumbered", "At the limit"] as const;

/** Shares of a load are thirds and the like, which must not fall a hair short of a threshold. */
export const HAIR = 1e-9;

/** The loads on reaching which one is encumbered, overencumbered and at the limit. */
export function thresholdsOf(encumbrance: number): [number, number, number] {
  return [Math.ceil(encumbrance / 2), encumbrance, limitOf(encumbrance)];
}

export function limitOf(encumbrance: number): number {
  return 2 * encumbrance;
}

/** `load` counts fatigue and exhaustion as well as what is carried. */
export function bandOf(load: number, encumbrance: number): Band {
  const reached = load + HAIR;
  if (reached >= limitOf(encumbrance)) return AT_LIMIT;
  if (reached >= encumbrance) return 2;
  return reached >= Math.ceil(encumbrance / 2) ? 1 : UNENCUMBERED;
}

export function stone(weight: number): string {
  return count(weight, "stone", "stone");
}
