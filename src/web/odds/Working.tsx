import type { ReactNode } from "react";
import { number } from "../../basics/words.ts";
import type { Answer } from "../../campaign/contract/question.ts";
import { Badge } from "../ui/Notices.tsx";
import { Grid, type NumberTable, SaveCsv } from "./Numbers.tsx";

export function Working({
  answer: { working, method },
  title = "The working",
}: {
  answer: Answer;
  title?: string;
}): ReactNode {
  if (working.length === 0) return null;
  return (
    <section className="card">
      <h2>
        {title} {method === "exact" && <Badge tone="good">Exact</Badge>}
      </h2>
      <ul className="odds-working">
        {[...new Set(working)].map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

/** The tables that a plan brings: its steps, its rankings. */
export function AnswerTables({ answer: { tables = [] }, prefix = "" }: { answer: Answer; prefix?: string }): ReactNode {
  return tables.map(({ title, columns, rows }) => {
    const table: NumberTable = {
      columns,
      rows: rows.map((row) =>
        row.map((cell) => (typeof cell === "string" ? cell : { value: cell, text: number(cell) })),
      ),
    };
    return <TableCard key={title} title={prefix + title} table={table} />;
  });
}

export function TableCard({ title, table }: { title: string; table: NumberTable }): ReactNode {
  return (
    <section className="card">
      <div className="odds-table-head">
        <h2>{title}</h2>
        <SaveCsv title={title} table={() => table} />
      </div>
      <Grid title={title} table={table} />
    </section>
  );
}
