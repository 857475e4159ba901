import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import type { Source } from "../campaign/queries.ts";
import { type PortraitView, picturesOf, portraitsOf } from "./portraits/showing.ts";

/** The views of what every animal has, beside those of campaign/queries.ts. */
export const animalQueries = {
  portraits: ({ world }: Source): PortraitView[] => portraitsOf(world),

  pictures({ campaign, world }: Source, { ids }: { ids: string[] }): (string | null)[] {
    if (ids.length > LIMITS.picturesAtOnce)
      throw new InputError(`Ask for at most ${LIMITS.picturesAtOnce} pictures at once.`);
    return picturesOf(campaign, world, ids);
  },
};
