import { useEffect, useRef, useState } from "react";
import type { QueryTarget } from "../../host/host.ts";
import type { QueryArgs, QueryName, QueryResult } from "../../host/queries.ts";
import { useCampaignIfAny, useConnection } from "./session.ts";

export interface Fetched<Data> {
  /** The latest that has come; while `loading`, it may answer an earlier request. */
  data?: Data;
  error?: string;
  loading: boolean;
}

export function messageOf(fault: unknown): string {
  return fault instanceof Error ? fault.message : String(fault);
}

/**
 * Calls `fetch` whenever `key` changes, one call at a time, so that a burst of changes costs two calls.
 * With no key, nothing is fetched. Data never outlives its `scope`.
 */
export function useFetched<Data>(key: string | undefined, fetch: () => Promise<Data>, scope = ""): Fetched<Data> {
  const [answer, setAnswer] = useState<{ key: string; scope: string; data?: Data; error?: string }>();
  const busy = useRef(false);
  useEffect(() => {
    if (key === undefined || key === answer?.key || busy.current) return;
    busy.current = true;
    const settle = (data?: Data, error?: string): void => {
      busy.current = false;
      setAnswer((last) => ({ key, scope, error, data: data ?? (last?.scope === scope ? last.data : undefined) }));
    };
    fetch().then(settle, (fault) => settle(undefined, messageOf(fault)));
  });
  if (key === undefined) return { loading: false };
  if (answer?.scope !== scope) return { loading: true };
  return { data: answer.data, error: answer.error, loading: answer.key !== key };
}

const underWay = new Map<unknown, Promise<unknown>>();

/** Parts of a screen that want the same view at the same moment get it from one request. */
function shared<Data>(key: unknown, fetch: () => Promise<Data>): Promise<Data> {
  const request = underWay.get(key) ?? fetch().finally(() => underWay.delete(key));
  underWay.set(key, request);
  return request as Promise<Data>;
}

/** A view of the open campaign, or of `target`, kept up to date. With no `args`, nothing is asked. */
export function useQuery<Name extends QueryName>(
  name: Name,
  args: QueryArgs<Name> | undefined,
  target?: QueryTarget,
): Fetched<QueryResult<Name>> {
  const { host } = useConnection();
  const opened = useCampaignIfAny();
  const asked = target ?? opened?.seat;
  const scope = JSON.stringify([asked, name]);
  const key = asked && args && JSON.stringify([scope, args, "campaign" in asked && opened?.revision]);
  return useFetched(
    key,
    () => shared(key, () => host.query(asked as QueryTarget, name, args as QueryArgs<Name>)),
    scope,
  );
}
