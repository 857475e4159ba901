import { type ReactNode, useState } from "react";
import { useCampaign, useConnection } from "../state/session.ts";
import { useAttempt } from "../state/use-attempt.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/Notices.tsx";
import MergeDialog from "./MergeDialog.tsx";

/** Offers to merge a copy that has appeared beside the campaign's file, and then to put it away. */
export default function PartedCopy({ file, onGone }: { file: string; onGone(): void }): ReactNode {
  const { files } = useConnection();
  const { seat, overview } = useCampaign();
  const [stage, setStage] = useState<"merging" | "merged">();
  const { attempt, problem } = useAttempt();
  const close = (): void => setStage(undefined);
  const remove = (): void => void attempt(files.setArchiveState(file, "deleted").then(onGone));
  return (
    <div className="banner warn file-notices" role="status">
      <p>
        This campaign was also changed somewhere else, perhaps through a sync tool. That copy is in <b>{file}</b>.
      </p>
      <button type="button" onClick={() => setStage("merging")}>
        Merge…
      </button>
      {stage === "merging" && (
        <MergeDialog
          campaign={seat.campaign}
          copy={file}
          names={{ here: overview.name, other: file }}
          instead={
            <button type="button" onClick={remove}>
              Delete the copy
            </button>
          }
          onMerged={() => setStage("merged")}
          onClose={close}
        >
          <Problem>{problem}</Problem>
        </MergeDialog>
      )}
      {stage === "merged" && (
        <Dialog title="Merged" subtitle={file} onClose={close}>
          <p>The copy is no longer needed. If you delete it, it can still be restored from the list of campaigns.</p>
          <Problem>{problem}</Problem>
          <div className="actions">
            <button type="button" onClick={close}>
              Keep it
            </button>
            <button type="button" className="primary" data-autofocus onClick={remove}>
              Delete the copy
            </button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
