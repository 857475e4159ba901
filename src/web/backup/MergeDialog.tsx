import { type ReactNode, useState } from "react";
import { count } from "../../basics/words.ts";
import type { Merged } from "../../campaign/merge/merge.ts";
import type { Side } from "../../campaign/merge/sides.ts";
import type { Copy } from "../../storage/archive.ts";
import { Changes } from "../acting/Changes.tsx";
import { messageOf, useFetched } from "../state/query.ts";
import { useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { keyed } from "../ui/keyed.ts";
import { Pending, Problem } from "../ui/Notices.tsx";
import "./backup.css";

const MOST_LINES = 12;

interface MergeProps {
  campaign: string;
  copy: Copy;
  /** What the user knows the two by. */
  names: Record<Side, string>;
  /** Says how they came to part. */
  children?: ReactNode;
  /** Another way out, beside the button that merges. */
  instead?: ReactNode;
  /** The campaign now has all that the copy has. */
  onMerged(): void;
  onClose(): void;
}

function Lines({ lines }: { lines: string[] }): ReactNode {
  const [most, setMost] = useState(MOST_LINES);
  return (
    <>
      <ul className="merge-lines">
        {keyed(lines.slice(0, most), String).map(([key, line]) => (
          <li key={key}>{line}</li>
        ))}
      </ul>
      {lines.length > most && (
        <button type="button" className="link" onClick={() => setMost(most * 8)}>
          {lines.length - most} more
        </button>
      )}
    </>
  );
}

function Preview({ merged }: { merged: Merged }): ReactNode {
  const { brought, notes, date } = merged;
  return (
    <>
      {brought.length > 0 && (
        <section>
          <h3>{count(brought.length, "entry comes", "entries come")} in</h3>
          <Lines lines={brought.map((entry) => `${entry.date}: ${entry.title}`)} />
        </section>
      )}
      <Lines lines={[...notes, `Afterwards it is ${date}. One Undo takes the whole merge back.`]} />
      <Changes report={merged} />
    </>
  );
}

/** Previews a merge, asks which side wins where the two conflict, and carries it out. */
export default function MergeDialog(props: MergeProps): ReactNode {
  const { campaign, copy, names, children, instead, onMerged, onClose } = props;
  const { files } = useConnection();
  const [prefer, setPrefer] = useState<Side>();
  const [outdated, setOutdated] = useState(0);
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  const previewing = (): Promise<Merged> => files.merge(campaign, copy, { prefer, preview: true });
  const { data: merged, error, loading } = useFetched(`${prefer} ${outdated}`, previewing);
  const ready = merged?.status === "preview" && !loading && !error;

  async function merge(): Promise<void> {
    setSending(true);
    try {
      const { status } = await files.merge(campaign, copy, { prefer, asOf: merged?.asOf });
      if (status === "done" || status === "same") onMerged();
      else setOutdated(outdated + 1);
    } catch (fault) {
      setProblem(messageOf(fault));
    }
    setSending(false);
  }

  return (
    <Dialog title="Bring the two together" subtitle="Nothing is saved until you merge." wide onClose={onClose}>
      {children}
      {outdated > 0 && (
        <p className="banner warn" role="alert">
          The campaign changed while you were reading, so nothing was merged. This is what would change now.
        </p>
      )}
      {merged && (merged.conflicts.length > 0 || prefer) && (
        <fieldset className="banner warn merge-conflicts">
          <legend>Which wins where they conflict?</legend>
          <Lines lines={merged.conflicts} />
          {(["here", "other"] as const).map((side) => (
            <label key={side} className="check">
              <input type="radio" name="prefer" checked={prefer === side} onChange={() => setPrefer(side)} />
              <span>
                <b>{side === "here" ? "Here" : "The other copy"}</b>: {names[side]}
              </span>
            </label>
          ))}
          <p className="small">Everything else from both is kept.</p>
        </fieldset>
      )}
      {merged?.status === "same" && !loading && <p>This campaign already has all that is in {names.other}.</p>}
      {ready ? <Preview merged={merged} /> : (loading || error) && <Pending error={error} />}
      <Problem>{problem}</Problem>
      <div className="actions">
        {instead}
        {merged?.status === "same" ? (
          <button type="button" className="primary" onClick={onMerged}>
            OK
          </button>
        ) : (
          <button type="button" className="primary" disabled={!ready || sending} onClick={merge}>
            Merge
          </button>
        )}
      </div>
    </Dialog>
  );
}
