import { type ReactNode, useEffect, useRef, useState } from "react";
import { count, number } from "../../basics/words.ts";
import type { Outcome } from "../../campaign/submit.ts";
import type { ImportOptions, ImportPreview, ImportRow, SourceFile } from "../../formats/import.ts";
import { useQuery } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { useAttempt } from "../state/use-attempt.ts";
import { closeOnBack } from "../ui/back.ts";
import { Badge, Loading, Problem } from "../ui/Notices.tsx";
import { useShowMore } from "../ui/ShowMore.tsx";
import { Columns } from "./Columns.tsx";
import { RowDialog } from "./RowDialog.tsx";
import { isTicked, Rows } from "./Rows.tsx";
import { useReading } from "./use-reading.ts";

function whyNot(outcome: Outcome | undefined): string {
  if (outcome?.status === "invalid") return outcome.message;
  return outcome?.status === "refused" ? outcome.reasons.join(" ") : "There was nothing new to bring in.";
}

interface SentencesProps {
  title: string;
  lines: string[];
  warn?: boolean;
  /** What goes beside a line. */
  beside?(line: string): ReactNode;
}

function Sentences({ title, lines, warn, beside }: SentencesProps): ReactNode {
  const { shown, more } = useShowMore([...new Set(lines)], 8);
  if (lines.length === 0) return null;
  return (
    <section className={`card import-sentences${warn ? " import-problems" : ""}`}>
      <h2>{title}</h2>
      <ul>
        {shown.map((line) => (
          <li key={line}>
            {line} {beside?.(line)}
          </li>
        ))}
      </ul>
      {more}
    </section>
  );
}

/** The button that led here is gone, and the keyboard needs a place to go on from. */
function takeFocus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

interface ReviewProps {
  title: string;
  files: SourceFile[];
  /** With what was done, if anything was. */
  onEnd(done?: string): void;
  /** Where the files hold just one creature, is called in place of that, with the name that it has in the campaign. */
  onCreature?(name: string): void;
}

/** What the files would add, and the button that adds it. */
export function Review({ title, files, onEnd, onCreature }: ReviewProps): ReactNode {
  const { host } = useConnection();
  const { campaign } = useCampaign().seat;
  const [options, setOptions] = useState<ImportOptions>({});
  const read = async (asked: ImportOptions): Promise<ImportPreview> =>
    (await host.import(campaign, files, asked, false)).preview;
  const { data, error, loading } = useReading(options, read);
  const { preview, options: fitted = options, idle = 0 } = data ?? {};
  const [unticked, setUnticked] = useState<ReadonlySet<string>>(new Set());
  const [opened, setOpened] = useState<ImportRow>();
  const { attempt, busy: sending, problem: failure } = useAttempt();
  const ticked = preview?.rows.filter((row) => isTicked(row, unticked)) ?? [];
  const anyBarred = preview?.rows.some(({ barred }) => barred) ?? false;
  const creatures = Boolean(preview?.creatures.length);
  const lone = onCreature && creatures && preview?.rows.length === 1 ? preview.rows[0] : undefined;
  const isThere = lone?.standing === "present";
  const remedy = useQuery("formats", {}).data?.remedy;
  const remedied = remedy !== undefined && options[remedy.option] !== undefined;
  const problem = error ?? failure;
  const spared = (preview?.rows.filter((row) => isTicked(row, new Set())).length ?? 0) - ticked.length;
  // Back returns to the pasted text, which leaving the screen would lose.
  const end = useRef(onEnd);
  end.current = onEnd;
  useEffect(() => closeOnBack(() => end.current()), []);

  function mendFor(line: string): ReactNode {
    const row = preview?.faulty.find(({ problem: its }) => its === line);
    return (
      row && (
        <button type="button" className="small" aria-label={`Correct ${row.name}`} onClick={() => setOpened(row)}>
          Correct
        </button>
      )
    );
  }

  async function bringIn(): Promise<void> {
    if (isThere) return onCreature?.(lone.name);
    const { outcome } = await host.import(campaign, files, { ...fitted, leaveOut: [...unticked] }, true);
    if (outcome?.status !== "done") throw new Error(whyNot(outcome));
    if (lone) onCreature?.(lone.name);
    else onEnd(outcome.title);
  }

  return (
    <>
      <section ref={takeFocus} tabIndex={-1} className="card" aria-label="The import" aria-busy={loading || sending}>
        <h2>
          From {title} {preview?.format && <Badge tone="good">{preview.format}</Badge>}
        </h2>
        {preview ? (
          <p role="status">
            {preview.summary}
            {spared > 0 && ` You have unticked ${number(spared)}.`}
            {idle > 0 && ` ${count(idle, "correction is", "corrections are")} not used, for want of the same row.`}
          </p>
        ) : (
          loading && <Loading label="Reading…" />
        )}
        <Problem>{problem}</Problem>
        {remedy && creatures && (anyBarred || remedied) && (
          <label className="check small">
            <input
              type="checkbox"
              checked={remedied}
              onChange={({ target }) =>
                setOptions({ ...options, [remedy.option]: target.checked ? remedy.value : undefined })
              }
            />
            {remedy.label}
          </label>
        )}
        <div className="row">
          <button
            type="button"
            className="primary"
            disabled={loading || sending || Boolean(error) || (ticked.length === 0 && !isThere)}
            onClick={() => attempt(bringIn())}
          >
            {lone ? `Go on with ${lone.name}` : `Import${ticked.length > 0 ? ` ${number(ticked.length)}` : ""}`}
          </button>
          <button type="button" onClick={() => onEnd()}>
            Choose something else
          </button>
        </div>
      </section>
      {preview && (
        <Sentences title={count(preview.problems.length, "problem")} lines={preview.problems} beside={mendFor} warn />
      )}
      {preview?.sheet && <Columns sheet={preview.sheet} options={options} onChange={setOptions} />}
      {preview && preview.rows.length > 0 && (
        <Rows
          rows={preview.rows}
          judged={creatures || anyBarred}
          unticked={unticked}
          onChange={setUnticked}
          onOpen={setOpened}
        />
      )}
      {preview && <Sentences title="Passed over" lines={preview.notes} />}
      {opened && (
        <RowDialog
          row={opened}
          options={fitted}
          read={read}
          onCorrect={setOptions}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
