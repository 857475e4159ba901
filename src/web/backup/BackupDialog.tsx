import type { ReactNode } from "react";
import { EXTENSION, fileStem } from "../../storage/file-name.ts";
import { useStatus } from "../connection/status.ts";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { useAttempt } from "../state/use-attempt.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/Notices.tsx";
import { noteCopy } from "./copies.ts";
import { downloadBlob } from "./download.ts";
import { linkFile, resumeWriting, unlinkFile } from "./linked-file.ts";
import { type Backup, CAN_LINK_FILES } from "./use-backup.ts";

interface BackupDialogProps {
  /** Absent when the campaign is a file on the server. */
  backup?: Backup;
  onClose(): void;
}

interface LinkedFileProps {
  backup: Backup;
  filename: string;
  attempt(work: Promise<unknown>): void;
}

function LinkedFile({ backup: { link, relink }, filename, attempt }: LinkedFileProps): ReactNode {
  const { campaign } = useCampaign().seat;
  const button = (label: string, work: () => Promise<void>): ReactNode => (
    <button type="button" onClick={() => attempt(work().then(relink))}>
      {label}
    </button>
  );
  return (
    <section className="stack">
      <h3>Save automatically</h3>
      {!link && <p>Choose a file, and every change is written to it as well.</p>}
      {link?.problem && <Problem>{`${link.name} was left as it is. ${link.problem}`}</Problem>}
      {link?.paused && <p className="banner warn">The browser needs your permission to write to {link.name}.</p>}
      {link && !link.problem && !link.paused && <p className="banner good">Every change is written to {link.name}.</p>}
      <div className="row">
        {link?.paused && button("Allow writing", () => resumeWriting(campaign))}
        {link && button("Stop using that file", () => unlinkFile(campaign))}
        {!link && button("Save to a new file…", () => linkFile(campaign, filename))}
        {!link && button("Use the file it came from…", () => linkFile(campaign))}
      </div>
    </section>
  );
}

function Installing({ persistent }: Backup): ReactNode {
  const { install, offline } = useStatus();
  const installed = matchMedia("(display-mode: standalone)").matches;
  return (
    <section className="stack">
      <h3>This browser</h3>
      <p>
        {persistent
          ? "It has agreed to keep your campaigns until you clear its data."
          : "It may clear your campaigns when space runs low. Safari does so after a week without a visit."}
        {offline && " The app is stored, and opens with no signal."}
      </p>
      {!installed && (
        <p>
          Installing the app protects them better.
          {!install &&
            " Look for Install or Add to Home Screen in the browser's menu. On an iPhone the installed app starts empty, so save a copy first and open it there."}
        </p>
      )}
      {install && (
        <div className="row">
          <button type="button" onClick={install}>
            Install the app
          </button>
        </div>
      )}
    </section>
  );
}

export default function BackupDialog({ backup, onClose }: BackupDialogProps): ReactNode {
  const { files } = useConnection();
  const { seat, overview } = useCampaign();
  const { attempt, problem } = useAttempt();
  const filename = fileStem(overview.name) + EXTENSION;

  const original = useFetched(seat.campaign, async () => files.original?.(seat.campaign)).data;

  async function saveCopy(): Promise<void> {
    const at = Date.now();
    downloadBlob(filename, await files.save(seat.campaign));
    if (backup) noteCopy(seat.campaign, at);
  }

  return (
    <Dialog title="Saving and copies" subtitle={overview.name} onClose={onClose}>
      <Problem>{problem}</Problem>
      {backup ? (
        <>
          <p>Every change is stored in this browser as you make it. A copy in a file outlasts the browser.</p>
          <p className={`banner ${backup.behind ? "warn" : "good"}`} role="status">
            {backup.age
              ? `The last copy was saved ${backup.age}, and ${backup.behind ? "lacks your latest changes" : "has every change"}.`
              : "You have not saved a copy yet."}
          </p>
          {CAN_LINK_FILES && <LinkedFile backup={backup} filename={filename} attempt={attempt} />}
          <Installing {...backup} />
        </>
      ) : (
        <p>
          Every change is written to <b>{seat.campaign}</b> before it is shown. Keep a copy somewhere else too, or take
          one to a phone.
        </p>
      )}
      <div className="actions">
        {original && (
          <button type="button" onClick={() => downloadBlob(`${filename}.before-upgrade.bak`, original)}>
            Save it as it was before the upgrade
          </button>
        )}
        <button type="button" className="primary" data-autofocus onClick={() => attempt(saveCopy())}>
          Save a copy
        </button>
      </div>
    </Dialog>
  );
}
