import { count } from "../../basics/words.ts";
import { field } from "../../campaign/contract/fields.ts";
import type { Roller } from "../../dice/roller.ts";
import { CAPACITY, type Capacity, type Lesson, type Rulings, type Trainability } from "./shape.ts";

export type Slot = keyof Capacity;

export const SLOTS: Record<Slot, { label: string; field: `${Slot}Slots` }> = {
  reaction: { label: "Reactions", field: "reactionSlots" },
  trick: { label: "Tricks", field: "trickSlots" },
  task: { label: "Tasks", field: "taskSlots" },
  shared: { label: "Tricks and tasks", field: "sharedSlots" },
};

export const CAPACITY_DICE: Record<Trainability, { [S in Slot]?: string }> = {
  none: {},
  low: { reaction: "1d6/2+1", trick: "1d6+2", task: "1d6/3" },
  medium: { shared: "1d6+2" },
  high: { shared: "2d6+3" },
};

/** The notation rounds down unless it is told otherwise. */
export function rounded(dice: string, { slotRounding }: Rulings): string {
  return slotRounding === "up" && dice.includes("/") ? `ceil(${dice})` : dice;
}

export function slotsIn<Value>(bySlot: { [S in Slot]?: Value }): [Slot, Value][] {
  return Object.entries(bySlot).filter(([, value]) => value !== undefined) as [Slot, Value][];
}

/** Rolls each figure that `given` does not settle. */
export function rollCapacity(trainability: Trainability, given: Capacity, rulings: Rulings, roller: Roller): Capacity {
  const capacity = trainability === "none" ? { reaction: 0, shared: 0, ...given } : { ...given };
  for (const [slot, dice] of slotsIn(CAPACITY_DICE[trainability])) {
    const label = `Capacity for ${SLOTS[slot].label.toLowerCase()}`;
    capacity[slot] ??= roller.total({
      rule: `capacity-${slot}`,
      label,
      dice: rounded(dice, rulings),
      public: CAPACITY,
    });
  }
  return capacity;
}

export function used(slot: Slot, lessons: readonly Lesson[]): number {
  return lessons.filter(({ kind }) => (slot === "shared" ? kind !== "reaction" : kind === slot)).length;
}

/** The slots that `added` would overfill. One that is overfull already bars only what would go into it. */
export function overfilled(capacity: Capacity, held: readonly Lesson[], added: readonly Lesson[]): Slot[] {
  return slotsIn(capacity).flatMap(([slot, most]) => {
    const more = used(slot, added);
    return more > 0 && used(slot, held) + more > most ? [slot] : [];
  });
}

export function roomText(slot: Slot, most: number): string {
  return slot === "shared" ? count(most, "trick or task", "tricks and tasks") : count(most, slot);
}

const slots = (label: string): ReturnType<ReturnType<typeof field.integer>["optional"]> =>
  field.integer(label, { min: 0, max: 200 }).optional().advanced();

export const capacityFields = {
  sharedSlots: slots("Capacity for tricks and tasks together").help("For Medium and High trainability."),
  reactionSlots: slots("Capacity for reactions").help("For Low trainability, as are the next two."),
  trickSlots: slots("Capacity for tricks"),
  taskSlots: slots("Capacity for tasks"),
};
type CapacityInput = { [Key in keyof typeof capacityFields]?: number };

export function capacityIn(input: CapacityInput): Capacity {
  return Object.fromEntries(
    slotsIn(SLOTS).flatMap(([slot, { field: key }]) => (input[key] === undefined ? [] : [[slot, input[key]]])),
  );
}

export function capacityInput(capacity: Capacity): CapacityInput {
  return Object.fromEntries(slotsIn(capacity).map(([slot, most]) => [SLOTS[slot].field, most]));
}
