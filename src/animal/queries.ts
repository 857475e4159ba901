import { InputError } from "../basics/errors.ts";
import { LIMITS } from "../basics/limits.ts";
import { CampaignLookup } from "../campaign/play/lookup.ts";
import type { Source } from "../campaign/queries.ts";
import { type PortraitView, picturesOf, portraitsOf } from "./portraits/showing.ts";
import type { Keepsake } from "./story/keepsake.ts";
import type { StoryView } from "./story/timeline.ts";

/** The views of what every animal has, beside those of campaign/queries.ts. */
export const animalQueries = {
  portraits: ({ world }: Source): PortraitView[] => portraitsOf(world),

  /** With no name, every animal's. */
  async story(
    source: Source,
    { name, last = Number.POSITIVE_INFINITY }: { name?: string; last?: number },
  ): Promise<StoryView> {
    const { storyOf } = await import("./story/timeline.ts");
    return storyOf(source, name === undefined ? undefined : new CampaignLookup(source.world).animal(name), last);
  },

  /** Whoever asks, it holds only what players may see. */
  async keepsake(source: Source, { name }: { name: string }): Promise<Keepsake> {
    const { keepsakeOf } = await import("./story/keepsake.ts");
    return keepsakeOf(source, new CampaignLookup(source.world).animal(name));
  },

  pictures({ campaign, world }: Source, { ids }: { ids: string[] }): (string | null)[] {
    if (ids.length > LIMITS.picturesAtOnce)
      throw new InputError(`Ask for at most ${LIMITS.picturesAtOnce} pictures at once.`);
    return picturesOf(campaign, world, ids);
  },
};
