import { useEffect, useState } from "react";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { ageText, useLastCopy } from "./copies.ts";
import type { LinkState } from "./linked-file.ts";

export const CAN_LINK_FILES = "showSaveFilePicker" in window;

const MINUTE = 60_000;
/** Past this, a copy that lacks some changes is worth a warning. */
const OLD_COPY = 24 * 60 * MINUTE;
/** A burst of changes is written once. */
const SETTLING_MS = 500;

export interface Backup {
  /** "3 days ago", if there is a copy. */
  age?: string;
  /** The copy lacks some changes. */
  behind: boolean;
  urgent: boolean;
  /** The browser has promised not to clear its storage. */
  persistent?: boolean;
  link?: LinkState;
  /** To be called once the linked file has been changed, or writing to it allowed. */
  relink(): void;
}

/** How safe a campaign that lives in the browser is. While mounted, it keeps the linked file up to date. */
export function useBackup(): Backup {
  const { files } = useConnection();
  const { seat, revision } = useCampaign();
  const { campaign } = seat;
  const copied = useLastCopy(campaign);
  const [now, setNow] = useState(Date.now);
  const [linking, setLinking] = useState(0);

  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE);
    return () => clearInterval(timer);
  }, []);

  const version = `${campaign} ${revision}`;
  const persistent = useFetched("once", async () => (await navigator.storage?.persist?.()) ?? false).data;
  const { data: changed = 0 } = useFetched(version, async () => files.changed?.(campaign), campaign);
  const linked = useFetched(
    CAN_LINK_FILES ? `${version} ${linking}` : undefined,
    async () => {
      await new Promise((resume) => setTimeout(resume, SETTLING_MS));
      return { link: await (await import("./linked-file.ts")).updateLinkedFile(campaign, files) };
    },
    campaign,
  );

  const link = linked.data?.link;
  const behind = copied === undefined || changed > copied;
  return {
    age: copied === undefined ? undefined : ageText(now - copied),
    behind,
    urgent: Boolean(link?.paused || link?.problem) || (behind && now - (copied ?? 0) > OLD_COPY),
    persistent,
    link,
    relink: () => setLinking((last) => last + 1),
  };
}
