import { type ReactNode, useState } from "react";
import { number, percent } from "../../basics/words.ts";
import { roll } from "../../dice/roll.ts";
import type { Distribution } from "../../odds/process.ts";
import { pointsOf } from "./measures.ts";

const ROLLS_KEPT = 5;

/** Rolls the expression, and says how lucky each roll was. Nothing is written to a campaign. */
export function RollButton({
  expression,
  distribution,
}: {
  expression: string;
  distribution: Distribution;
}): ReactNode {
  const [rolls, setRolls] = useState<{ n: number; total: number; working: string; orMore: number }[]>([]);
  const rollAgain = (): void => {
    const { total, working } = roll(expression);
    const orMore = pointsOf(distribution).find(({ value }) => value >= total)?.["at-least"] ?? 0;
    setRolls([{ n: (rolls[0]?.n ?? 0) + 1, total, working, orMore }, ...rolls].slice(0, ROLLS_KEPT));
  };
  return (
    <div className="roller">
      <button type="button" className="primary" onClick={rollAgain}>
        Roll it
      </button>
      <ol aria-live="polite" aria-label="Rolls">
        {rolls.map(({ n, total, working, orMore }) => (
          <li key={n}>
            <strong>{number(total)}</strong>
            <span>
              {working}
              {orMore > 0 && <span className="muted"> · {percent(orMore)} to roll this or more</span>}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}
