import { campaignFrom } from "../host/opening.ts";
import type { CampaignListing, JournalStore } from "../host/repository.ts";

/** A journal whose text lacks this still has the name in its header, and need not be read to be listed. */
export const RENAMING = '"action":"rename-campaign"';

/** The listing of a campaign that may have been renamed. */
export async function underPresentName(listed: CampaignListing, store: JournalStore): Promise<CampaignListing> {
  try {
    const { header, entries } = await store.read();
    if (!header) return listed;
    const { state } = (await campaignFrom({ header, entries })).campaign;
    return { ...listed, name: state.campaign.get("name") as string };
  } catch (fault) {
    return { ...listed, problem: (fault as Error).message };
  }
}
