import type { ReactNode } from "react";
import { useQuery } from "../state/query.ts";
import { deferred } from "../ui/deferred.tsx";

const OnTheWay = deferred(() => import("./OnTheWay.tsx"));

/** Above every screen, while an advance has stopped short. */
export function UnfinishedAdvance(): ReactNode {
  const unfinished = useQuery("history", {}).data?.unfinished;
  return unfinished && <OnTheWay unfinished={unfinished} />;
}
