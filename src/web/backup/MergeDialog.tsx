import { type ReactNode, useState } from "react";
import { count } from "../../basics/words.ts";
import type { MergeQuestion, Preferences } from "../../campaign/merge/conflicts.ts";
import type { Merged } from "../../campaign/merge/merge.ts";
import type { Side } from "../../campaign/merge/sides.ts";
import type { Copy } from "../../storage/copies.ts";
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

interface QuestionsProps {
  questions: MergeQuestion[];
  names: Record<Side, string>;
  preferences: Preferences;
  onChange(preferences: Preferences): void;
}

const SIDE_NAMES = Object.entries({ here: "Here", other: "The other copy" }) as [Side, string][];

function Questions({ questions, names, preferences, onChange }: QuestionsProps): ReactNode {
  const [most, setMost] = useState(MOST_LINES);
  const { prefer, answers } = preferences;
  const isAnswer = (side: Side, ids: string[]): boolean => ids.every((id) => (answers?.[id] ?? prefer) === side);
  const answer = (side: Side, ids: string[]): void =>
    onChange({ prefer, answers: { ...answers, ...Object.fromEntries(ids.map((id) => [id, side])) } });
  return (
    <section className="banner warn merge-conflicts">
      <h3>Which wins where they conflict?</h3>
      {questions.length > 1 && (
        <div className="row">
          {SIDE_NAMES.map(([side, name]) => (
            <button key={side} type="button" className="small" onClick={() => onChange({ prefer: side })}>
              {name}, for all
            </button>
          ))}
        </div>
      )}
      {questions.slice(0, most).map(({ ids, conflicts }) => (
        <fieldset key={ids[0]}>
          <legend>{conflicts.join(" ")}</legend>
          {SIDE_NAMES.map(([side, name]) => (
            <label key={side} className="check">
              <input type="radio" name={ids[0]} checked={isAnswer(side, ids)} onChange={() => answer(side, ids)} />
              <span>
                <b>{name}</b>: {names[side]}
              </span>
            </label>
          ))}
        </fieldset>
      ))}
      {questions.length > most && (
        <button type="button" className="link" onClick={() => setMost(most * 8)}>
          {questions.length - most} more
        </button>
      )}
      <p className="small">Everything else from both is kept.</p>
    </section>
  );
}

/** Previews a merge, asks which side wins each conflict, and carries it out. */
export default function MergeDialog(props: MergeProps): ReactNode {
  const { campaign, copy, names, children, instead, onMerged, onClose } = props;
  const { files } = useConnection();
  const [preferences, setPreferences] = useState<Preferences>({});
  const [outdated, setOutdated] = useState(0);
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  const previewing = (): Promise<Merged> => files.merge(campaign, copy, { ...preferences, preview: true });
  const { data: merged, error, loading } = useFetched(JSON.stringify([preferences, outdated]), previewing);
  const ready = merged?.status === "preview" && !loading && !error;

  async function merge(): Promise<void> {
    setSending(true);
    try {
      const { status } = await files.merge(campaign, copy, { ...preferences, asOf: merged?.asOf });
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
      {merged && merged.questions.length > 0 && (
        <Questions questions={merged.questions} {...{ names, preferences }} onChange={setPreferences} />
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
