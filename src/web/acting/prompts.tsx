import { type ReactNode, useState } from "react";
import type { Command } from "../../campaign/contract/commands.ts";
import type { Report } from "../../campaign/views/report.ts";
import { useStatus } from "../connection/status.ts";
import { useCampaign } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Floating } from "../ui/Floating.tsx";
import { Form } from "../ui/Form.tsx";
import { keyed } from "../ui/keyed.ts";
import { Problem } from "../ui/Notices.tsx";
import { Changes } from "./Changes.tsx";

const NOTICEABLE_MS = 500;

export function RefusalDialog(props: { reasons: readonly string[]; onAnswer(note?: string): void }): ReactNode {
  const { reasons, onAnswer } = props;
  const { gm } = useCampaign();
  const [note, setNote] = useState("");
  return (
    <Dialog title="The rules say no" onClose={() => onAnswer()}>
      <ul className="reasons">
        {keyed(reasons, String).map(([key, reason]) => (
          <li key={key}>{reason}</li>
        ))}
      </ul>
      <Form onSubmit={() => onAnswer(note.trim())}>
        {gm && (
          <label className="field">
            <span>Note for the journal, if you overrule</span>
            <input value={note} onChange={(event) => setNote(event.target.value)} />
          </label>
        )}
        <div className="actions">
          {gm && (
            <button type="submit" className="danger">
              Overrule
            </button>
          )}
          {/* It lies where the form's own button did, so that a double tap overrules nothing. */}
          <button type="button" data-autofocus onClick={() => onAnswer()}>
            Leave it
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

export function ReviewDialog({
  report,
  onAnswer,
}: {
  report: Report & { stale?: boolean };
  onAnswer(yes?: true): void;
}): ReactNode {
  return (
    <Dialog title="What will change" subtitle="Nothing is saved until you apply it." wide onClose={() => onAnswer()}>
      {report.stale && (
        <p className="banner warn" role="alert">
          The campaign changed while you were reading, so nothing was applied. This is what would change now.
        </p>
      )}
      <Changes report={report} />
      <div className="actions">
        <button type="button" onClick={() => onAnswer()}>
          Go back
        </button>
        <button type="button" className="primary" onClick={() => onAnswer(true)}>
          Apply
        </button>
      </div>
    </Dialog>
  );
}

export function FailureDialog({ message, onAnswer }: { message: string; onAnswer(again?: true): void }): ReactNode {
  return (
    <Dialog title="That may not have been saved" onClose={() => onAnswer()}>
      <Problem>{message}</Problem>
      <p className="muted">Trying again is safe: it cannot happen twice, and the dice you typed are kept.</p>
      <div className="actions">
        <button type="button" onClick={() => onAnswer()}>
          Give up
        </button>
        <button type="button" className="primary" data-autofocus onClick={() => onAnswer(true)}>
          Try again
        </button>
      </div>
    </Dialog>
  );
}

/** Shown once work has gone on long enough to notice. While the connection is down, its own notice speaks instead. */
export function BusyNotice({ command }: { command: Command }): ReactNode {
  const label = command.type === "advance" ? "Time is passing…" : "Working it out…";
  return (
    useStatus().link !== "down" && (
      <Floating className="working" after={NOTICEABLE_MS}>
        {label}
        <progress aria-label={label} />
      </Floating>
    )
  );
}
