import type { ReactNode } from "react";
import { useAct } from "../acting/act.ts";
import { useQuery } from "../state/query.ts";
import { Icon } from "../ui/Icon.tsx";

/** A player's Undo, which takes back their own last action. */
export function OwnUndo(): ReactNode {
  const { act } = useAct();
  const last = useQuery("history", {}).data?.undo;
  return (
    <button type="button" className="undo" disabled={!last} title={last} onClick={() => act({ type: "undo" })}>
      <Icon name="undo" />
      <span>Undo</span>
    </button>
  );
}
