import { type ReactNode, useState } from "react";
import { useStatus } from "../connection/status.ts";
import { useConnection } from "../state/session.ts";
import { deferred } from "../ui/deferred.tsx";
import { type Backup, useBackup } from "./use-backup.ts";
import "./backup.css";

const BackupDialog = deferred(() => import("./BackupDialog.tsx"));

interface StatusProps {
  words: string;
  urgent: boolean;
  backup?: Backup;
}

function StatusButton({ words, urgent, ...details }: StatusProps): ReactNode {
  const { unsaved, link, sending } = useStatus();
  const [open, setOpen] = useState(false);
  const failing = unsaved !== undefined || (link !== "up" && sending > 0);

  return (
    <>
      <button
        type="button"
        className={`link backup-status ${failing ? "bad" : urgent ? "warn" : ""}`}
        title="Saving and copies"
        onClick={() => setOpen(true)}
      >
        {failing ? "not saved" : words}
      </button>
      {open && <BackupDialog {...details} onClose={() => setOpen(false)} />}
    </>
  );
}

function InBrowser(): ReactNode {
  const backup = useBackup();
  const { age, behind, link, urgent } = backup;
  const copy = !age ? "no copy yet" : behind && !urgent && !link ? "changed since copy" : `copied ${age}`;
  const words = link?.problem ? "copy failed" : link?.paused ? "copy paused" : copy;
  return <StatusButton words={words} urgent={urgent} backup={backup} />;
}

/** For the GM, since the file holds every secret. Says in the header how safe the campaign is, and opens the ways to make it safer. */
export default function BackupStatus(): ReactNode {
  const { home } = useConnection();
  return home === "browser" ? <InBrowser /> : <StatusButton words="saved" urgent={false} />;
}
