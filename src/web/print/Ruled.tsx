import type { ReactNode } from "react";

const JOURNAL_COLUMNS = ["Day", "What happened", "Roll", "Cost"];
const ROWS_TO_FILL_A_PAGE = 30;

/** An empty table to write in. */
export function Ruled({ columns, rows }: { columns: string[]; rows: number }): ReactNode {
  return (
    <table className="ruled" aria-hidden="true">
      <thead>
        <tr>
          {columns.map((column) => (
            <th key={column}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: rows }, (_, row) => row).map((row) => (
          <tr key={row}>
            {columns.map((column) => (
              <td key={column} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Fills what is left of the page with lines for a journal kept in pencil. */
export function RuledRest(): ReactNode {
  return (
    <div className="ruled-rest">
      <div className="ruled-room">
        <div className="ruled-rows">
          <Ruled columns={JOURNAL_COLUMNS} rows={ROWS_TO_FILL_A_PAGE} />
        </div>
      </div>
    </div>
  );
}
