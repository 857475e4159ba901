import { type ReactNode, useState } from "react";
import { capitalised, number } from "../../basics/words.ts";
import type { Tone } from "../../campaign/contract/sheet.ts";
import type { ImportRow } from "../../formats/import.ts";
import { matcher } from "../rules/search.ts";
import { Badge } from "../ui/Notices.tsx";
import { useShowMore } from "../ui/ShowMore.tsx";

const STANDINGS: Partial<Record<ImportRow["standing"], [label: string, tone: Tone]>> = {
  beside: ["Beside a namesake", "warn"],
  changed: ["Changes yours", "warn"],
  present: ["Already there", "plain"],
};

export const isNews = ({ standing }: ImportRow): boolean => standing !== "present" && standing !== "left-out";

interface RowsProps {
  rows: ImportRow[];
  /** Whether the rules judge these rows fit to train or not. */
  judged: boolean;
  ticked: ReadonlySet<number>;
  onChange(ticked: Set<number>): void;
}

/** What was read, each with a tick for bringing it in. */
export function Rows({ rows, judged, ticked, onChange }: RowsProps): ReactNode {
  const [sought, setSought] = useState("");
  const matches = matcher(sought);
  const found = rows.flatMap((row, index) => (matches(row.name, row.note) ? { ...row, index } : []));
  const { shown, more } = useShowMore(found);
  const barred = rows.filter((row) => row.barred).length;
  const picks = {
    [sought ? "Only those found" : "Tick all"]: (): boolean => true,
    ...(barred > 0 && { "Only those that can be trained": (row: ImportRow): boolean => !row.barred }),
    "Tick none": (): boolean => false,
  };
  const toggle = (index: number): void => {
    const now = new Set(ticked);
    if (!now.delete(index)) now.add(index);
    onChange(now);
  };
  return (
    <section className="card">
      <div className="screen-head">
        <div className="card-head">
          <h2>What was read</h2>
          {judged && (
            <span className="muted small">
              {number(rows.length - barred)} of {number(rows.length)} can be trained
            </span>
          )}
        </div>
        {rows.length > 1 &&
          Object.entries(picks).map(([label, wanted]) => (
            <button
              key={label}
              type="button"
              className="small"
              onClick={() => onChange(new Set(found.flatMap((row) => (isNews(row) && wanted(row) ? row.index : []))))}
            >
              {label}
            </button>
          ))}
      </div>
      {rows.length > 12 && (
        <input
          type="search"
          aria-label="Search what was read"
          placeholder="Search"
          value={sought}
          onChange={({ target }) => setSought(target.value)}
        />
      )}
      <ul className="import-rows">
        {shown.map((row) => {
          const [label, tone] = STANDINGS[row.standing] ?? [];
          return (
            <li key={row.index}>
              <label className="check">
                <input
                  type="checkbox"
                  disabled={!isNews(row)}
                  checked={ticked.has(row.index)}
                  onChange={() => toggle(row.index)}
                />
                <span className="import-row">
                  <span>
                    <strong>{row.name}</strong> <span className="muted small">{row.note ?? capitalised(row.kind)}</span>
                  </span>
                  {label && <Badge tone={tone}>{label}</Badge>}
                  {judged && (
                    <Badge tone={row.barred ? "bad" : "good"}>{row.barred ? "Cannot" : "Can"} be trained</Badge>
                  )}
                </span>
              </label>
            </li>
          );
        })}
      </ul>
      {more}
    </section>
  );
}
