import { recordId, untagged } from "../campaign/journal/ids.ts";
import type { Id } from "../campaign/state/records.ts";
import type { RepositoryHost } from "../host/host.ts";
import type { Keyring } from "./keyring.ts";

const isOld = (handler: Id): boolean => handler === untagged(handler);

/**
 * Format 1 knew a key's handler by an entry's number alone. Each such key passes, once, to the handler whom that entry
 * made; if the campaign has no such entry from format 1, the key is dead.
 */
export async function upgradeLinks(keyring: Keyring, host: RepositoryHost): Promise<void> {
  for (const { campaign: key, id, keys } of keyring.tables) {
    if (!Object.keys(keys).some(isOld)) continue;
    const campaign = await host
      .open(key)
      .then((open) => open.current())
      .catch(() => undefined);
    if (campaign?.header.id !== id) continue;
    const upgraded = (handler: Id): Id | undefined => {
      if (!isOld(handler)) return handler;
      const [entry = 0, ordinal = 0] = handler.split(".").map(Number);
      const step = entry <= (campaign.header.formatOneEntries ?? 0) ? campaign.stepOf(entry) : undefined;
      return step && recordId(step.id, ordinal);
    };
    await keyring.change(key, id, (sharing) => {
      const pairs = Object.entries(sharing.keys).map(([handler, link]) => [upgraded(handler), link]);
      sharing.keys = Object.fromEntries(pairs.filter(([handler]) => handler));
      sharing.requests = sharing.requests.flatMap((request) => {
        const handler = upgraded(request.handler);
        return handler ? { ...request, handler } : [];
      });
    });
  }
}
