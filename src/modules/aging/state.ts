import * as v from "valibot";
import { figure, flag, type Held, Kit } from "../../kit.ts";

export const animalPart = v.strictObject({
  /** Failed saves against age. */
  declines: figure,
  /** It has made its first save. */
  old: v.optional(flag),
  /** The GM's, where the game has no rule for old age. */
  lifespan: v.optional(figure),
  /** The birthdays that went by with no save, for want of a lifespan. */
  unsaved: v.optional(v.array(figure)),
});

export interface Aging {
  animal: { aging: Held<typeof animalPart> };
  handler: object;
  world: object;
  rulings: object;
}

export const kit: Kit<Aging> = new Kit();
