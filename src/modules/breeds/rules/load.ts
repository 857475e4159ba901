import { HAIR, number } from "../../../kit.ts";

export const AT_LIMIT = 3;
export type LoadBand = 0 | 1 | 2 | 3;

export const BAND_NAMES = ["Unencumbered", "Encumbered", "Overencumbered", "At the limit"] as const;

/** Faces of the d20 that fumble, in each band. */
export const FUMBLES = [1, 2, 4, 4] as const;

export const limitOf = (encumbrance: number): number => 2 * encumbrance;

/** The loads on reaching which one is encumbered, overencumbered and at the limit. */
export function thresholdsOf(encumbrance: number): [number, number, number] {
  return [Math.ceil(encumbrance / 2), encumbrance, limitOf(encumbrance)];
}

/** `load` counts fatigue and exhaustion as well as what is carried. */
export function loadBandOf(load: number, encumbrance: number): LoadBand {
  const reached = load + HAIR;
  if (reached >= limitOf(encumbrance)) return AT_LIMIT;
  if (reached >= encumbrance) return 2;
  return reached >= Math.ceil(encumbrance / 2) ? 1 : 0;
}

export const stone = (weight: number): string => `${number(weight, 1)} stone`;
