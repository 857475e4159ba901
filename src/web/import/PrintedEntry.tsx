import type { ReactNode } from "react";
import type { Printed } from "../../campaign/contract/formats.ts";
import { keyed } from "../ui/keyed.ts";
import "./printed.css";

/** A stat block, or any other entry, as running text. */
export function PrintedEntry({ lines }: { lines: Printed[] }): ReactNode {
  return (
    <div className="printed-entry">
      {keyed(lines, ({ heading, label }) => heading ?? label ?? "").map(([key, { heading, label, text }]) =>
        heading ? (
          <h3 key={key}>{heading}</h3>
        ) : (
          <p key={key}>
            {label && <strong>{label}</strong>} {text}
          </p>
        ),
      )}
    </div>
  );
}
