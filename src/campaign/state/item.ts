import * as v from "valibot";

export const TACK = ["saddle", "barding", "cart"] as const;

export const itemSchema = v.strictObject({
  name: v.string(),
  quantity: v.number(),
  /** Of one, in the game's own unit of load, so that the campaign's can be changed. */
  weight: v.number(),
  /** Tack is worn or drawn, unless it is stowed. */
  kind: v.optional(v.picklist(TACK)),
  /** What wearing it adds to defence. */
  defence: v.optional(v.number()),
  /** In the cart that its carrier draws, or carried as a spare. */
  stowed: v.optional(v.picklist(["cart", "spare"])),
});

/** So many of one thing, on an animal or a handler. */
export type Item = v.InferOutput<typeof itemSchema>;
