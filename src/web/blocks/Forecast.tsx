import type { ReactNode } from "react";
import { percent } from "../../basics/words.ts";
import type { Series } from "../../campaign/contract/sheet.ts";
import { keyed } from "../ui/keyed.ts";
import { type BlockProps, share } from "./block.ts";
import "./forecast.css";

/** A piece shorter than this share of the tallest bar has no room for its figure. */
const ROOM_FOR_A_FIGURE = 0.16;

const sum = (chances: number[]): number => chances.reduce((total, chance) => total + chance, 0);

function Bars({ labels, series }: { labels: string[]; series: Series[] }): ReactNode {
  const bars = keyed(labels, String).map(([key, label], at) => ({
    key,
    label,
    pieces: series.map((one) => ({ ...one, chance: one.chances[at] ?? 0 })).filter(({ chance }) => chance > 0),
  }));
  const tallest = Math.max(...bars.map(({ pieces }) => sum(pieces.map(({ chance }) => chance))));
  const told = bars.map(({ label, pieces }) => `${label}: ${pieces.map((p) => `${percent(p.chance)} ${p.label}`)}`);
  return (
    <>
      <div className="bars" role="img" aria-label={told.join("; ")}>
        {bars.map(({ key, label, pieces }) => (
          <div key={key}>
            <div className="column">
              {pieces.map(({ label: what, tone, chance }) => (
                <span
                  key={what}
                  className={`piece ${tone}`}
                  style={{ height: share(chance, tallest) }}
                  title={`${label}: ${percent(chance)} ${what}`}
                >
                  {chance / tallest > ROOM_FOR_A_FIGURE && `${Math.round(chance * 100)}%`}
                </span>
              ))}
            </div>
            <span className="tick">{label}</span>
          </div>
        ))}
      </div>
      <p className="legend muted small">
        {series.map(({ label, tone, chances }) => (
          <span key={label}>
            <span className={`piece ${tone}`} /> {label} {series.length > 1 && <b>{percent(sum(chances))}</b>}
          </span>
        ))}
      </p>
    </>
  );
}

export function ForecastBlock({ block: { figure, title, caption, bars } }: BlockProps<"forecast">): ReactNode {
  return (
    <div className="forecast">
      <div className="forecast-head">
        <p className="figure">{figure}</p>
        <div>
          <b>{title}</b>
          {caption && <p className="muted small">{caption}</p>}
        </div>
      </div>
      {bars && bars.labels.length > 0 && <Bars {...bars} />}
    </div>
  );
}
