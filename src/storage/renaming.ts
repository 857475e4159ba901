import { peek } from "../host/opening.ts";
import type { CampaignListing, JournalStore } from "../host/repository.ts";

/** A journal whose text lacks this still has the name in its header, and need not be read to be listed. */
export const RENAMING = '"action":"rename-campaign"';

/** The listing of a campaign that may have been renamed. */
export async function underPresentName(listed: CampaignListing, store: JournalStore): Promise<CampaignListing> {
  try {
    return { ...listed, name: (await peek(store)).name };
  } catch (fault) {
    return { ...listed, problem: (fault as Error).message };
  }
}
