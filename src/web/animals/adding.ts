import type { Roster } from "../../campaign/views/overview.ts";
import { useAct } from "../acting/act.ts";
import { go, hrefTo } from "../state/route.ts";
import { useCampaign, useConnection } from "../state/session.ts";

/** Opens the form for a new animal, and afterwards its sheet; of several, the first one's. */
export function useAddAnimal(before: Roster): () => void {
  const { openForm } = useAct();
  const { host } = useConnection();
  const { seat } = useCampaign();
  async function showNewest(): Promise<void> {
    const known = new Set(before.animals.map(({ name }) => name));
    const newest = (await host.query(seat, "roster", {})).animals.find(({ name }) => !known.has(name));
    if (newest) go(hrefTo("animals", [newest.name]));
  }
  return () => openForm("add-animal", {}, { onDone: showNewest });
}
