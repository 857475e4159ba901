import type { ReactNode } from "react";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";

/** Tells the GM of an upgrade, or of a file that was swapped. */
export function FileNotices(): ReactNode {
  const { files } = useConnection();
  const { seat, revision } = useCampaign();
  const { campaign } = seat;
  const { data: notices = [] } = useFetched(`${campaign} ${revision}`, () => files.notices(campaign), campaign);
  const unread = [...new Set(notices)];
  if (unread.length === 0) return null;
  return (
    <div className="banner warn file-notices" role="status">
      <div>
        {unread.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
      <button type="button" onClick={() => files.dismissNotices(campaign, notices.length).catch(() => undefined)}>
        Got it
      </button>
    </div>
  );
}
