import type { ReactNode } from "react";
import type { ImportRow } from "../../formats/import.ts";

/** What was mended, guessed or doubted in one row. */
export function Remarks({ row: { remarks = [] } }: { row: ImportRow }): ReactNode {
  if (remarks.length === 0) return null;
  return (
    <ul className="import-remarks small">
      {remarks.map(({ kind, text }) => (
        <li key={text} className={kind === "doubt" ? "doubt" : "muted"}>
          {text}
        </li>
      ))}
    </ul>
  );
}
