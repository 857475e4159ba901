import type { Command } from "../campaign/contract/commands.ts";

// What the server tells the app about a shared table.

/** Stands in a player's requests for the campaign's key, which is a file name and so the GM's business. */
export const PLAYERS_CAMPAIGN = "table";

/** The name of the meta tag with which the server marks the page that it serves. */
export const SERVER_MARK = "menagerie-server";

export interface Welcome {
  /** The handler, if the key is a player's. */
  player?: string;
}

export interface Invitation {
  handler: string;
  /** Absent once revoked. */
  key?: string;
  online: boolean;
}

export interface Invitations {
  /** Where players can reach the server, likeliest first. */
  addresses: string[];
  links: Invitation[];
}

export function linkTo(address: string, key: string): string {
  return `${address}#key=${key}`;
}

/** Something that a player has asked the GM to do. */
export interface PlayerRequest {
  /** The GM accepts a request by submitting its command under this id. */
  id: string;
  from: string;
  title: string;
  /** Every input that the player gave, in words. */
  details: string[];
  command: Command;
  status: "waiting" | "accepted" | "refused" | "undone";
  /** The GM's reason for refusing. */
  note?: string;
  /** For the GM. */
  prospect?: RequestPreview;
}

/** What accepting a request would come to, as things stand. */
export interface RequestPreview {
  /** "Costs 1,800 sp; the purse holds 714 sp." */
  price?: string;
  /** It would run up a debt, or the rules would say no. */
  warning?: string;
}

export interface RequestsView {
  /** The players' links work. */
  shared: boolean;
  /** Players may type their own dice. */
  typedDice: boolean;
  /** For the GM, all that are waiting; for a player, their own. Oldest first. */
  requests: PlayerRequest[];
}

/** A silent stream of events is sent a comment this often, so that both ends can tell when it has died. */
export const HEARTBEAT_MS = 10_000;
