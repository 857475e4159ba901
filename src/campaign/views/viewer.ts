import type { Campaign } from "../campaign.ts";
import { CampaignLookup } from "../play/lookup.ts";
import { WorldView } from "../play/world-view.ts";
import { Draft } from "../state/draft.ts";

/** The campaign as the GM sees it, or as the player of the handler named by `as`. Every view starts here. */
export function worldOf(campaign: Campaign, as?: string): WorldView {
  const { ruleset, state } = campaign;
  const world = new WorldView(ruleset, new Draft(state));
  world.firstNameOf = (id) => campaign.firstNameOf(id);
  return as === undefined ? world : new WorldView(ruleset, world.draft, new CampaignLookup(world).handler(as).id);
}
