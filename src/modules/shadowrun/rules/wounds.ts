import { capitalised, count, type World } from "../../../kit.ts";
import type { Pet, Shadowrun, Trainer } from "../state.ts";

// The ten boxes of the condition monitor are tenths of an animal's health, whichever rules give it that.

export const WOUND_BOXES = { light: 1, moderate: 3, serious: 6, deadly: 10 } as const;
type WoundLevel = keyof typeof WOUND_BOXES;

export const LEVELS = Object.keys(WOUND_BOXES) as WoundLevel[];
export const { serious: SERIOUS, deadly: DEADLY } = WOUND_BOXES;

export function woundLevel(boxes: number): WoundLevel | undefined {
  return LEVELS.findLast((level) => boxes >= WOUND_BOXES[level]);
}

/** Any damage at all is a Light wound. */
export function boxesOf(who: Pet | Trainer, world: World<Shadowrun>): number {
  return who.damage ? Math.max(1, Math.floor((who.damage * DEADLY) / (world.figure(who, "health") ?? DEADLY))) : 0;
}

/** The least damage that fills so many boxes. */
export function damageOf(boxes: number, who: Pet | Trainer, world: World<Shadowrun>): number {
  return Math.ceil((boxes * (world.figure(who, "health") ?? DEADLY)) / DEADLY);
}

/** "Serious wound, 6 boxes". */
export function woundText(who: Pet | Trainer, world: World<Shadowrun>): string | undefined {
  const boxes = boxesOf(who, world);
  const level = woundLevel(boxes);
  return level && `${capitalised(level)} wound, ${count(boxes, "box", "boxes")}`;
}
