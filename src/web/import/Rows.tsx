import { type ReactNode, useState } from "react";
import { capitalised, number } from "../../basics/words.ts";
import type { Tone } from "../../campaign/contract/sheet.ts";
import type { ImportRow } from "../../formats/import.ts";
import { matcher } from "../rules/search.ts";
import { Badge } from "../ui/Notices.tsx";
import { useShowMore } from "../ui/ShowMore.tsx";
import { PrintedEntry } from "./PrintedEntry.tsx";
import { Remarks } from "./Remarks.tsx";

const STANDINGS: Partial<Record<ImportRow["standing"], [label: string, tone: Tone]>> = {
  beside: ["Beside a namesake", "warn"],
  changed: ["Changes yours", "warn"],
  present: ["Already there", "plain"],
};

const isNews = ({ standing }: ImportRow): boolean => standing !== "present" && standing !== "left-out";

/** An animal does not come in without its new owner. */
export function isTicked(row: ImportRow, unticked: ReadonlySet<string>): boolean {
  return isNews(row) && !unticked.has(row.key) && !unticked.has(row.needs ?? "");
}

interface RowsProps {
  rows: ImportRow[];
  /** Whether the rules judge these rows fit to train or not. */
  judged: boolean;
  /** By key. */
  unticked: ReadonlySet<string>;
  onChange(unticked: Set<string>): void;
  onOpen(row: ImportRow): void;
}

/** What was read, each with a tick for bringing it in. */
export function Rows({ rows, judged, unticked, onChange, onOpen }: RowsProps): ReactNode {
  const [sought, setSought] = useState("");
  const matches = matcher(sought);
  const found = rows.filter((row) => matches(row.name, row.note));
  const { shown, more } = useShowMore(found);
  const barred = rows.filter((row) => row.barred).length;
  const picks = {
    [sought ? "Only those found" : "Tick all"]: (): boolean => true,
    ...(barred > 0 && { "Only those that can be trained": (row: ImportRow): boolean => !row.barred }),
    "Tick none": (): boolean => false,
  };
  const tickOnly = (wanted: ImportRow[]): void => {
    const keys = new Set(wanted.flatMap(({ key, needs }) => [key, needs]));
    onChange(new Set(rows.flatMap(({ key }) => (keys.has(key) ? [] : key))));
  };
  const toggle = (row: ImportRow): void => {
    const others = rows.filter((one) => isTicked(one, unticked) && one !== row && one.needs !== row.key);
    // A new owner stays only while another ticked animal needs them.
    tickOnly(isTicked(row, unticked) ? others.filter(({ key }) => key !== row.needs) : [...others, row]);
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
            <button key={label} type="button" className="small" onClick={() => tickOnly(found.filter(wanted))}>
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
            <li key={row.key}>
              <label className="check">
                <input
                  type="checkbox"
                  disabled={!isNews(row)}
                  checked={isTicked(row, unticked)}
                  onChange={() => toggle(row)}
                />
                <span className="import-row">
                  <span>
                    <strong>{row.name}</strong> <span className="muted small">{row.note ?? capitalised(row.kind)}</span>
                  </span>
                  {row.remarks?.some(({ kind }) => kind === "doubt") && <Badge tone="bad">Check it</Badge>}
                  {label && <Badge tone={tone}>{label}</Badge>}
                  {judged && (
                    <Badge tone={row.barred ? "bad" : "good"}>{row.barred ? "Cannot" : "Can"} be trained</Badge>
                  )}
                </span>
              </label>
              {row.canShow && (
                <button
                  type="button"
                  className="small"
                  aria-label={`${row.printed ? "Correct" : "Look at"} ${row.name}`}
                  onClick={() => onOpen(row)}
                >
                  {row.printed ? "Correct" : "Look"}
                </button>
              )}
              <Remarks row={row} />
              {row.printed && <PrintedEntry lines={row.printed} />}
            </li>
          );
        })}
      </ul>
      {more}
    </section>
  );
}
