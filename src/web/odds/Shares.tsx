import type { ReactNode } from "react";
import { percent } from "../../basics/words.ts";
import type { Tone } from "../../campaign/contract/sheet.ts";
import "./charts.css";

export interface Share {
  label: string;
  chance: number;
  tone: Tone;
  /** The 95% interval, when simulated. */
  interval?: [number, number];
}

export function intervalText(interval: [number, number]): string {
  return interval.map(percent).join(" to ");
}

/** Chances that add up to 1, as one bar with its key. */
export function Shares({ shares }: { shares: Share[] }): ReactNode {
  return (
    <div className="shares">
      <div className="shares-bar" aria-hidden="true">
        {shares.map(
          ({ label, chance, tone }) =>
            chance > 0 && <span key={label} className={`fill-${tone}`} style={{ flexGrow: chance * 100 }} />,
        )}
      </div>
      <ul className="chart-key">
        {shares.map(({ label, chance, tone, interval }) => (
          <li key={label}>
            <i className={`fill-${tone}`} /> {label} <strong>{percent(chance)}</strong>
            {interval && <span className="muted"> ({intervalText(interval)})</span>}
          </li>
        ))}
      </ul>
    </div>
  );
}
