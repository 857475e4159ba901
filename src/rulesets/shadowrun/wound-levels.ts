export const WOUND_BOXES = { light: 1, moderate: 3, serious: 6, deadly: 10 } as const;
export type WoundLevel = keyof typeof WOUND_BOXES;

export const LEVELS = Object.keys(WOUND_BOXES) as WoundLevel[];
export const { serious: SERIOUS, deadly: DEADLY } = WOUND_BOXES;

export function woundLevel(boxes: number): WoundLevel | undefined {
  return LEVELS.findLast((level) => boxes >= WOUND_BOXES[level]);
}
