import { createContext, useContext } from "react";
import type { Overview } from "../../campaign/views/overview.ts";
import type { Seat } from "../../host/host.ts";
import type { Connection } from "../connection/connection.ts";

export interface OpenedCampaign {
  seat: Seat;
  overview: Overview;
  /** False for a player, and for a GM who has turned the screen round. */
  gm: boolean;
  /** Grows with every change, whoever made it. */
  revision: number;
}

export const ConnectionContext = createContext<Connection | undefined>(undefined);
export const CampaignContext = createContext<OpenedCampaign | undefined>(undefined);

export function provided<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw new Error(`This part of the app needs ${what}.`);
  return value;
}

export function useConnection(): Connection {
  return provided(useContext(ConnectionContext), "a connection");
}

export function useCampaignIfAny(): OpenedCampaign | undefined {
  return useContext(CampaignContext);
}

export function useCampaign(): OpenedCampaign {
  return provided(useCampaignIfAny(), "an open campaign");
}
