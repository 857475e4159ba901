import type { ReactNode } from "react";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { useReturns } from "../state/use-returns.ts";
import { deferred } from "../ui/deferred.tsx";

const PartedCopy = deferred(() => import("./PartedCopy.tsx"));

/** Tells the GM of an upgrade, of a file that was swapped, or of a copy that a sync tool has left beside it. */
export function FileNotices(): ReactNode {
  const { files } = useConnection();
  const { seat, revision } = useCampaign();
  const { campaign } = seat;
  const [returns, lookAgain] = useReturns();
  const { data: notices = [] } = useFetched(`${campaign} ${revision}`, () => files.notices(campaign), campaign);
  const { data: copies = [] } = useFetched(
    `${campaign} ${returns} ${notices.length}`,
    () => files.partedCopies(campaign),
    campaign,
  );
  const unread = [...new Set(notices)];
  return (
    <>
      {unread.length > 0 && (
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
      )}
      {copies.map((file) => (
        <PartedCopy key={file} file={file} onGone={lookAgain} />
      ))}
    </>
  );
}
