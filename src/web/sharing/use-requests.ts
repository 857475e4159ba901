import type { RequestsView } from "../../host/sharing.ts";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";

/** The open campaign's requests and dice setting, kept up to date. Nothing where there is no server, or if not `wanted`. */
export function useRequests(wanted: boolean = true): RequestsView | undefined {
  const { table } = useConnection();
  const { seat, revision } = useCampaign();
  return useFetched(
    table && wanted ? `${seat.campaign} ${revision}` : undefined,
    async () => table?.view(seat.campaign),
    seat.campaign,
  ).data;
}
