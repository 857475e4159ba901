import type { ReactNode } from "react";
import { useCampaign } from "../state/session.ts";

/** Whose copy a page is, and of what day. */
export function PrintedWhen({ secrets }: { secrets: boolean }): ReactNode {
  const { overview } = useCampaign();
  return (
    <p className="printed-when">
      {secrets && <strong className="chip">GM's copy</strong>}
      <span>{overview.name}</span>
      <span>{overview.date}</span>
    </p>
  );
}
