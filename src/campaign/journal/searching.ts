import type { Step } from "./entries.ts";

/** Of items in order, the first place at which `reached` holds, or their number if it never does. */
export function firstPlace<Item>(items: readonly Item[], reached: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reached(items[middle] as Item)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** Where in the story the clock first stands at this moment or later. */
export function firstStepReaching(steps: readonly Step[], moment: number): number {
  return firstPlace(steps, ({ at, until = at }) => until >= moment);
}
