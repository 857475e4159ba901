import type { RequestsView } from "../../host/sharing.ts";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";

/** The open campaign's requests and dice setting, kept up to date. Nothing unless the table is shared. */
export function useRequests(): RequestsView | undefined {
  const { table } = useConnection();
  const { seat, revision } = useCampaign();
  return useFetched(table && `${seat.campaign} ${revision}`, async () => table?.view(seat.campaign), seat.campaign)
    .data;
}
