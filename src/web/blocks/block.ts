import type { Block } from "../../campaign/contract/sheet.ts";

export interface BlockProps<Type extends Block["type"]> {
  block: Extract<Block, { type: Type }>;
  /** Nothing can be pressed. */
  still?: boolean;
}

/** A share of a whole as a CSS length. */
export function share(part: number, whole: number): string {
  return `${whole > 0 ? Math.max(0, Math.min(100, (part / whole) * 100)) : 0}%`;
}
