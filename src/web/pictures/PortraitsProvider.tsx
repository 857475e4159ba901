import { createContext, type ReactNode, useContext, useMemo } from "react";
import type { PortraitView } from "../../animal/portraits/showing.ts";
import { LIMITS } from "../../basics/limits.ts";
import type { Host, Seat } from "../../host/host.ts";
import { useQuery } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";

interface Portraits {
  byName: ReadonlyMap<string, PortraitView>;
  /** Resolves to nothing if it cannot be had just now. */
  fetchPicture(id: string): Promise<string | undefined>;
}

const PortraitsContext = createContext<Portraits | undefined>(undefined);

export const usePortraits = (): Portraits | undefined => useContext(PortraitsContext);

/** By id. A picture never changes, so each is fetched once. */
export const fetchedPictures = new Map<string, string>();

/** Pictures that are wanted at the same moment are asked for together. */
function pictureFetcher(host: Host, seat: Seat): Portraits["fetchPicture"] {
  const asked = new Map<string, Promise<void>>();
  let next: { ids: string[]; done: Promise<void> } | undefined;

  async function send(ids: string[]): Promise<void> {
    await Promise.resolve();
    if (next?.ids === ids) next = undefined;
    const images = await host.query(seat, "pictures", { ids }).catch(() => []);
    ids.forEach((id, index) => {
      if (images[index]) fetchedPictures.set(id, images[index]);
      asked.delete(id);
    });
  }

  return async (id) => {
    if (!fetchedPictures.has(id) && !asked.has(id)) {
      if (!next || next.ids.length === LIMITS.picturesAtOnce) {
        const ids: string[] = [];
        next = { ids, done: send(ids) };
      }
      next.ids.push(id);
      asked.set(id, next.done);
    }
    await asked.get(id);
    return fetchedPictures.get(id);
  };
}

/** Lets any `Portrait` within find its look by name. They are drawn again only when somebody's look has changed. */
export function PortraitsProvider({ children }: { children: ReactNode }): ReactNode {
  const { host } = useConnection();
  const { seat } = useCampaign();
  const { data } = useQuery("portraits", {});
  const listing = useMemo(() => JSON.stringify(data ?? []), [data]);
  const fetchPicture = useMemo(() => pictureFetcher(host, seat), [host, seat]);
  const portraits = useMemo(() => {
    const all: PortraitView[] = JSON.parse(listing);
    return { byName: new Map(all.map((one) => [one.name, one])), fetchPicture };
  }, [listing, fetchPicture]);
  return <PortraitsContext value={portraits}>{children}</PortraitsContext>;
}
