import { useAct } from "../acting/act.ts";
import { go, hrefTo } from "../state/route.ts";
import { useCampaign, useConnection } from "../state/session.ts";

/** Opens the form for a new animal, and afterwards its sheet. */
export function useAddAnimal(): () => void {
  const { openForm } = useAct();
  const { host } = useConnection();
  const { seat } = useCampaign();
  async function showNewest(): Promise<void> {
    const newest = (await host.query(seat, "roster", {})).animals.at(-1);
    if (newest) go(hrefTo("animals", [newest.name]));
  }
  return () => openForm("add-animal", {}, { onDone: showNewest });
}
