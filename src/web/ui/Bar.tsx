import type { ReactNode } from "react";
import type { Tone } from "../../campaign/contract/sheet.ts";
import { share } from "../blocks/block.ts";
import { keyed } from "./keyed.ts";

interface BarProps {
  filled: number;
  of: number;
  tone: Tone;
  marks?: { at: number; label: string }[];
  /** Without it, the figure must be written beside the bar. */
  label?: string;
  className?: string;
}

/** How full something is: health, a load, a long track. */
export function Bar({ filled, of, tone, marks = [], label, className = "" }: BarProps): ReactNode {
  const spoken = label ? { role: "img", "aria-label": `${label}: ${filled} of ${of}` } : { "aria-hidden": true };
  return (
    <span className={`bar ${tone} ${className}`} {...spoken}>
      <span className="fill" style={{ width: share(filled, of) }} />
      {keyed(marks, (mark) => mark.label).map(([key, mark]) => (
        <span key={key} className="mark" title={mark.label} style={{ left: share(mark.at, of) }} />
      ))}
    </span>
  );
}
