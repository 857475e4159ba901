import { type ReactNode, useState } from "react";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";

/** What the campaign's store has had to say, oldest first. */
export function useFileNotices(): string[] {
  const { files } = useConnection();
  const { seat, revision } = useCampaign();
  const { campaign } = seat;
  return useFetched(`${campaign} ${revision}`, () => files.notices(campaign), campaign).data ?? [];
}

/** Tells the GM of an upgrade, or of a file that was swapped. Once closed, they stay under Saving and copies. */
export function FileNotices(): ReactNode {
  const notices = useFileNotices();
  const [closed, setClosed] = useState(0);
  const unread = [...new Set(notices.slice(closed))];
  if (unread.length === 0) return null;
  return (
    <div className="banner warn file-notices" role="status">
      <div>
        {unread.map((notice) => (
          <p key={notice}>{notice}</p>
        ))}
      </div>
      <button type="button" onClick={() => setClosed(notices.length)}>
        Got it
      </button>
    </div>
  );
}
