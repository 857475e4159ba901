import { type ReactNode, useState } from "react";
import { slug } from "../../basics/words.ts";
import { csvText } from "../../formats/write/csv-text.ts";
import { download } from "../backup/download.ts";
import { DataTable } from "../ui/DataTable.tsx";
import { useShowMore } from "../ui/ShowMore.tsx";

/** Shown as `text`; a spreadsheet gets the `value`. */
export type Cell = string | { value: number; text: string };

export interface NumberTable {
  columns: string[];
  rows: Cell[][];
}

const ROWS_AT_FIRST = 16;

const textOf = (cell: Cell): string => (typeof cell === "string" ? cell : cell.text);

function saveCsv(title: string, { columns, rows }: NumberTable): void {
  const values = rows.map((row) => row.map((cell) => (typeof cell === "string" ? cell : cell.value)));
  download({ filename: `${slug(title)}.csv`, mediaType: "text/csv", text: csvText(columns, values) });
}

export function Grid({ title, table: { columns, rows } }: { title: string; table: NumberTable }): ReactNode {
  const { shown, more } = useShowMore(rows, ROWS_AT_FIRST);
  const isFigure = (cell: Cell = ""): boolean => typeof cell !== "string" || /^([−+-]?\d|under |over |–?$)/.test(cell);
  const heads = columns.map((label, at) => ({
    label,
    className: at > 0 && rows.every((row) => isFigure(row[at])) ? "num" : undefined,
  }));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
    <section className="scroll numbers" tabIndex={0} aria-label={`${title}: the numbers`}>
      <DataTable
        columns={heads}
        rows={shown.map((row) => ({ name: textOf(row[0] ?? ""), cells: row.map(textOf) }))}
        rowHeadings
      />
      {more}
    </section>
  );
}

interface NumbersProps {
  title: string;
  table(): NumberTable;
}

export function SaveCsv({ title, table }: NumbersProps): ReactNode {
  return (
    <button type="button" className="quiet small" onClick={() => saveCsv(title, table())}>
      Save CSV<span className="visually-hidden"> of {title}</span>
    </button>
  );
}

/** A chart's numbers: a table that unfolds, and CSV. They are worked out only when wanted. */
export function Numbers({ title, table }: NumbersProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <div className="row numbers-buttons">
        <button type="button" className="quiet small" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? "Hide" : "Show"} the numbers<span className="visually-hidden"> for {title}</span>
        </button>
        <SaveCsv title={title} table={table} />
      </div>
      {open && <Grid title={title} table={table()} />}
    </>
  );
}
