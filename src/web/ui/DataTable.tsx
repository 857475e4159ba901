import type { ReactNode } from "react";
import { keyed } from "./keyed.ts";

interface TableColumn {
  label: string;
  className?: string;
}

interface DataTableProps {
  columns: TableColumn[];
  /** `name` follows a row from one drawing to the next. */
  rows: { name: string; cells: ReactNode[] }[];
  /** The first cell of each row is its heading. */
  rowHeadings?: boolean;
  /** It has so many columns that a phone scrolls it. */
  wide?: boolean;
}

export function DataTable({ columns, rows, rowHeadings, wide }: DataTableProps): ReactNode {
  const heads = keyed(columns, ({ label }) => label);
  return (
    <table className={wide ? "data many" : "data"}>
      <thead>
        <tr>
          {heads.map(([key, { label, className }]) =>
            label ? (
              <th key={key} scope="col" className={className}>
                {label}
              </th>
            ) : (
              <td key={key} className={className} />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {keyed(rows, ({ name }) => name).map(([rowKey, { cells }]) => (
          <tr key={rowKey}>
            {heads.map(([key, { className }], at) =>
              rowHeadings && at === 0 ? (
                <th key={key} scope="row">
                  {cells[at]}
                </th>
              ) : (
                <td key={key} className={className}>
                  {cells[at]}
                </td>
              ),
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
