import { type ReactNode, useState } from "react";
import { number } from "../../basics/words.ts";
import type { ExportFormat, ExportId } from "../../formats/export-list.ts";
import { download } from "../backup/download.ts";
import { useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { keyed } from "../ui/keyed.ts";
import { Problem } from "../ui/Notices.tsx";
import { useShowMore } from "../ui/ShowMore.tsx";
import { CopyButton } from "./CopyButton.tsx";
import { type Version, VersionPicker } from "./VersionPicker.tsx";
import "./export.css";

const FIRST_FORMAT = { sheet: "markdown", ledger: "ledger", journal: "recap", rules: "pack" } satisfies Record<
  string,
  ExportId
>;
const MOST_SHOWN = 20_000;

interface ExportDialogProps {
  /** Where it was opened from, which settles the first format. */
  what: keyof typeof FIRST_FORMAT;
  name?: string;
  onClose(): void;
}

type Days = { from: string; to: string };

function DayRange({ days, onChange }: { days: Days; onChange(days: Days): void }): ReactNode {
  const since = (back: number): Days => ({ from: back > 0 ? `${back} days ago` : "today", to: "" });
  const usual = { All: { from: "", to: "" }, "Last 30 days": since(30), "Last 7 days": since(7), Today: since(0) };
  return (
    <div className="export-days">
      {(["from", "to"] as const).map((end) => (
        <label key={end} className="field">
          <span>{end === "from" ? "From day" : "To day"}</span>
          <input
            value={days[end]}
            placeholder={end === "from" ? "The beginning" : "Today"}
            onChange={({ target }) => onChange({ ...days, [end]: target.value })}
          />
        </label>
      ))}
      <div className="chips">
        {Object.entries(usual).map(([label, range]) => (
          <button key={label} type="button" className="small" onClick={() => onChange(range)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

function ChatParts({ parts }: { parts: string[] }): ReactNode {
  const { shown, more } = useShowMore(parts, 12);
  return (
    <div className="stack">
      <p className="muted small">
        This is too long for one chat message, so here it is in {number(parts.length)} parts.
      </p>
      <div className="chips">
        {keyed(shown, (text) => text).map(([key, text], index) => (
          <CopyButton key={key} label={`Copy part ${index + 1}`} text={text} />
        ))}
      </div>
      {more}
    </div>
  );
}

export default function ExportDialog(props: ExportDialogProps): ReactNode {
  const { data, error } = useQuery("formats", {});
  if (data) return <Exporter {...props} formats={data.exports} />;
  return error ? (
    <Dialog title="Export" onClose={props.onClose}>
      <Problem>{error}</Problem>
    </Dialog>
  ) : null;
}

function Exporter({
  what,
  name: opened,
  onClose,
  formats,
}: ExportDialogProps & { formats: (ExportFormat & { id: string })[] }): ReactNode {
  const { gm } = useCampaign();
  const animals = useQuery("roster", {}).data?.animals ?? [];
  const [id, setId] = useState<string>(FIRST_FORMAT[what]);
  const [picked, setPicked] = useState(opened);
  const [chosen, setChosen] = useState<Version>();
  const [days, setDays] = useState<Days>({ from: "", to: "" });

  const format = formats.find((one) => one.id === id) ?? (formats[0] as (typeof formats)[number]);
  const { needs } = format;
  const audience =
    format.audience === "gm-only" ? "gm" : format.audience === "players-only" ? "players" : (chosen ?? format.audience);
  const name = needs === "nothing" ? undefined : (picked ?? (needs === "animal" ? animals[0]?.name : undefined));
  const day = (typed: string): string | undefined => (needs === "days" && typed.trim()) || undefined;
  const { data, error, loading } = useQuery("export", {
    format: format.id,
    name,
    audience,
    from: day(days.from),
    to: day(days.to),
  });
  // While another version is on its way, the one before must not be copied in its place.
  const ready = loading || error ? undefined : data;

  return (
    <Dialog title="Export" subtitle={format.summary} onClose={onClose} wide>
      <div className="export-choices">
        <label className="field">
          <span>Format</span>
          <select
            value={format.id}
            onChange={({ target }) => {
              setId(target.value);
              // Secrets asked for in one format must not follow into a recap.
              if (chosen === "gm") setChosen(undefined);
            }}
          >
            {formats.map((one) => (
              <option key={one.id} value={one.id}>
                {one.label}
              </option>
            ))}
          </select>
        </label>
        {needs !== "nothing" && (
          <label className="field">
            <span>Animal</span>
            <select value={name ?? ""} onChange={({ target }) => setPicked(target.value || undefined)}>
              {needs === "days" && <option value="">Every animal</option>}
              {animals.map((animal) => (
                <option key={animal.name}>{animal.name}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      {needs === "days" && <DayRange days={days} onChange={setDays} />}
      {gm && !format.audience.endsWith("-only") && <VersionPicker value={audience} onChange={setChosen} />}
      <Problem>{error}</Problem>
      {!error && (
        <textarea
          className="export-text"
          aria-label="What will be exported"
          aria-busy={loading}
          readOnly
          value={ready?.text.slice(0, MOST_SHOWN) ?? ""}
        />
      )}
      {ready && ready.text.length > MOST_SHOWN && (
        <p className="muted small">
          This is the start of {number(ready.text.length)} characters. Copy and Download take them all.
        </p>
      )}
      {ready?.parts && ready.parts.length > 1 && <ChatParts parts={ready.parts} />}
      <div className="actions">
        <CopyButton label="Copy" text={ready?.text} />
        <button type="button" className="primary" disabled={!ready} onClick={() => ready && download(ready)}>
          Download
        </button>
      </div>
    </Dialog>
  );
}
