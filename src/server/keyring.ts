import { createHash, randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../basics/errors.ts";
import type { Id } from "../campaign/state/records.ts";
import type { PlayerRequest } from "../host/sharing.ts";
import { codeOf, explained } from "../storage/disk.ts";
import { underLock } from "../storage/lock.ts";

export const KEYRING_FILE = ".menagerie-keys.json";

export interface KeptRequest extends Omit<PlayerRequest, "from" | "prospect"> {
  handler: Id;
  /** The id that the player chose, and the only one that they are shown. */
  alias: string;
  /** Whom its names stood for. */
  subjects?: [name: string, id: Id][];
  /** How many entries the journal had, so that the one that carries it out is soon found. */
  since?: number;
  plea?: string;
}

/** How one campaign is shared. */
export interface SharingSettings {
  /** Its key in the repository, and the id in its header: another campaign put under the same name inherits no links. */
  campaign: string;
  id: string;
  typedDice: boolean;
  /** By handler; null once revoked. */
  keys: Record<Id, string | null>;
  requests: KeptRequest[];
}

export interface Player {
  campaign: string;
  id: string;
  handler: Id;
}

interface Kept {
  gm: string;
  tables: SharingSettings[];
}

export const freshKey = (): string => randomBytes(18).toString("base64url");

export const keyDigest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 32);

/** Keys and requests. Once a table has been shared, they are kept in a private file beside the campaigns, so that they outlast the server. */
export class Keyring {
  private kept: Kept = { gm: freshKey(), tables: [] };
  /** By digest, so that the time a look-up takes says nothing of a key. */
  private holders = new Map<string, Player | "gm">();
  private readonly path: string;
  /** The GM's open tabs hold this, whatever another server may write to the file. */
  readonly gmKey: string;

  /** Nothing is written until something is to be kept. */
  constructor(folder: string) {
    this.path = join(folder, KEYRING_FILE);
    try {
      this.kept = stored(this.path) ?? this.kept;
    } catch {
      // It is reported when the table is shared.
    }
    this.gmKey = this.kept.gm;
    this.hold(this.kept);
  }

  keep(): Promise<void> {
    return this.update(() => undefined);
  }

  holderOf(key: string): Player | "gm" | undefined {
    return this.holders.get(keyDigest(key));
  }

  get tables(): readonly SharingSettings[] {
    return this.kept.tables;
  }

  sharing(campaign: string, id: string, { tables }: Kept = this.kept): SharingSettings {
    const found = tables.find((shared) => shared.campaign === campaign && shared.id === id);
    return found ?? { campaign, id, typedDice: false, keys: {}, requests: [] };
  }

  /** Resolves once the change is stored. If it cannot be, nothing has changed. */
  change(campaign: string, id: string, edit: (sharing: SharingSettings) => void): Promise<void> {
    return this.update((kept) => {
      const sharing = this.sharing(campaign, id, kept);
      if (!kept.tables.includes(sharing)) kept.tables.push(sharing);
      edit(sharing);
    });
  }

  private async update(edit: (kept: Kept) => void): Promise<void> {
    const { path } = this;
    await underLock(path, () => {
      // Read anew, since another server may be sharing another campaign from this folder.
      const kept = stored(path) ?? structuredClone(this.kept);
      edit(kept);
      writeFileAtomic.sync(path, JSON.stringify(kept), { mode: 0o600 });
      this.hold(kept);
    }).catch((fault) => {
      throw explained(fault, "save", path);
    });
  }

  private hold(kept: Kept): void {
    this.kept = kept;
    this.holders = new Map([kept.gm, this.gmKey].map((key) => [keyDigest(key), "gm"]));
    for (const { campaign, id, keys } of kept.tables)
      for (const [handler, key] of Object.entries(keys))
        if (key) this.holders.set(keyDigest(key), { campaign, id, handler });
  }
}

function stored(path: string): Kept | undefined {
  try {
    const kept: Kept = JSON.parse(readFileSync(path, "utf8"));
    if (kept.gm.length > 0 && kept.tables.every(({ keys, requests }) => keys && Array.isArray(requests))) return kept;
  } catch (fault) {
    if (codeOf(fault) === "ENOENT") return undefined;
    if (codeOf(fault)) throw fault;
  }
  throw new InputError(`${path}, which holds the players' links, is damaged. Delete it and give out new links.`);
}
