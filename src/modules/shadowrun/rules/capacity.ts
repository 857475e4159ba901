import { count, type Field, field, type Roller, type Values } from "../../../kit.ts";
import { CAPACITY, type Capacity, type Lesson, type Rulings, type Trainability } from "../state.ts";

export type Slot = keyof Capacity;

export const SLOTS: Record<Slot, string> = {
  reaction: "Reactions",
  trick: "Tricks",
  task: "Tasks",
  shared: "Tricks and tasks",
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
    const [rule, label] = [`capacity-${slot}`, `Capacity for ${SLOTS[slot].toLowerCase()}`];
    capacity[slot] ??= roller.total({ rule, label, dice: rounded(dice, rulings), public: CAPACITY });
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

const slots = (what: string): Field<number | undefined, number | undefined> =>
  field.integer(`Capacity for ${what}`, { min: 0, max: 200 }).optional().advanced().supposed();

export const capacityFields = {
  sharedSlots: slots("tricks and tasks together").help("For Medium and High trainability."),
  reactionSlots: slots("reactions").help("For Low trainability, as are the next two."),
  trickSlots: slots("tricks"),
  taskSlots: slots("tasks"),
};

/** The figures that an input gives. */
export function capacityIn(input: Values<typeof capacityFields>): Capacity {
  return Object.fromEntries(
    slotsIn(SLOTS)
      .map(([slot]) => [slot, input[`${slot}Slots`]])
      .filter(([, most]) => most !== undefined),
  );
}
