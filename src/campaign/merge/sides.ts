import type { Step } from "../journal/entries.ts";

/** The campaign that is merged into, and the copy that is brought in. */
export const SIDES = ["here", "other"] as const;
export type Side = (typeof SIDES)[number];
export type Both<Value> = Record<Side, Value>;

export const WHERE: Both<string> = { here: "here", other: "in the other copy" };

export const opposite = (side: Side): Side => (side === "here" ? "other" : "here");

export function both<Value>(make: (side: Side) => Value): Both<Value> {
  return { here: make("here"), other: make("other") };
}

export const lengthOf = ({ at, until = at }: Step): number => until - at;
export const isAdvance = ({ command }: Step): boolean => command.type === "advance";

/** The side of which something holds, if it holds of just one. */
export function only(holds: (side: Side) => boolean): Side | undefined {
  return SIDES.find((side) => holds(side) && !holds(opposite(side)));
}
