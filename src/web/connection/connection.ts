import type { Merged, MergeOptions } from "../../campaign/merge/merge.ts";
import type { Glance } from "../../host/glance.ts";
import type { Host } from "../../host/host.ts";
import type { ArchiveState } from "../../host/repository.ts";
import type { Invitations, RequestsView } from "../../host/sharing.ts";
import type { Copy, Opened } from "../../storage/copies.ts";

/** Whole campaign files, in and out. For the GM. */
export interface Files {
  save(campaign: string): Promise<Blob>;
  open(bytes: Uint8Array<ArrayBuffer>): Promise<Opened>;
  merge(campaign: string, copy: Copy, options: MergeOptions): Promise<Merged>;
  /** Stores it as a campaign of its own, and resolves to its key. */
  copy(copy: Copy, name: string): Promise<string>;
  /** The keys of copies that a sync tool has left beside it. */
  partedCopies(campaign: string): Promise<string[]>;
  glance(campaign: string): Promise<Glance>;
  /** Puts it away or, given neither state, brings it back. Resolves to its key, which may have changed. */
  setArchiveState(campaign: string, shelf: ArchiveState | undefined): Promise<string>;
  destroy(campaign: string): Promise<void>;
  /** What a campaign file's store has had to say, such as that a torn line was set aside. */
  notices(campaign: string): Promise<string[]>;
  dismissNotices(campaign: string, read: number): Promise<void>;
  /** The file that a campaign in the browser was before its last upgrade. */
  original?(campaign: string): Promise<Blob | undefined>;
  /** When a campaign that lives in the browser last changed. */
  changed?(campaign: string): Promise<number>;
}

export interface SharingCalls {
  view(campaign: string): Promise<RequestsView>;
  /** The GM refuses a request, perhaps with a `note`. A player clears away an answer, or takes back one that is `waiting`. */
  dismiss(campaign: string, id: string, how: { note?: string; waiting?: boolean }): Promise<void>;
  /** Opens the server to the players, or closes it. */
  share(on: boolean): Promise<void>;
  allowTypedDice(campaign: string, typedDice: boolean): Promise<void>;
  invitations(campaign: string): Promise<Invitations>;
  /** Ends a handler's link, and makes a new one unless it is to stay `revoked`. */
  replaceLink(campaign: string, handler: string, revoked: boolean): Promise<Invitations>;
}

export interface Connection {
  host: Host;
  home: "server" | "browser";
  /** Present when the key is a player's. */
  player?: { campaign: string; as: string };
  files: Files;
  /** Fetches what a host in the browser has put off, so that none is lacking when the network drops. */
  preload?(): Promise<void>;
  /** Present when there is a server. */
  table?: SharingCalls;
}
