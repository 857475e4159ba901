import type { ReactNode } from "react";
import { number } from "../../basics/words.ts";
import type { Answer } from "../../campaign/contract/question.ts";
import { Controls } from "./Controls.tsx";
import { Headline } from "./Headline.tsx";
import { inputOf, SET_UP_NAMES } from "./link.ts";
import { measuresOf, measureText } from "./measures.ts";
import type { NumberTable } from "./Numbers.tsx";
import { Spreads } from "./SpreadCard.tsx";
import { useAnswers } from "./use-answers.ts";
import type { ViewProps } from "./view-props.ts";
import { AnswerTables, TableCard, Working } from "./Working.tsx";

function differences(a: Answer, b: Answer): NumberTable {
  const others = new Map(measuresOf(b).map(({ key, value }) => [key, value]));
  const rows = measuresOf(a).flatMap(({ key, label, value, chance }) => {
    const other = others.get(key);
    if (other === undefined) return [];
    const gain = other - value;
    const size = chance ? `${number(Math.abs(gain) * 100, 1)} points` : number(Math.abs(gain));
    const text = Math.abs(gain) < 1e-12 ? "0" : `${gain > 0 ? "+" : "−"}${size}`;
    const sides = [value, other].map((side) => ({ value: side, text: measureText(side, chance) }));
    return [[label, ...sides, { value: gain, text }]];
  });
  return { columns: ["Result", ...SET_UP_NAMES, "B less A"], rows };
}

/** Two set-ups of one question, side by side. */
export function CompareView({ asking, rulings, enquiry: { a, b = a, view }, change }: ViewProps): ReactNode {
  const { answers: results, stale } = useAnswers(asking, [a, b].map(inputOf));
  const answers = results.flatMap((result) => ("answer" in result ? result.answer : []));
  const [first, second] = answers;
  return (
    <div className="stack">
      <div className="odds-pair">
        {[a, b].map((setUp, index) => {
          const name = SET_UP_NAMES[index];
          const result = results[index];
          return (
            <div key={name} className={`odds-side side-${index}`}>
              <Headline title={`Answer ${name}`} result={result} stale={stale} />
              <Controls
                title={`Set-up ${name}`}
                {...{ asking, rulings, setUp, result }}
                onChange={(changed) => change(index === 0 ? { a: changed, b } : { b: changed })}
              />
            </div>
          );
        })}
      </div>
      {first && second && (
        <>
          <TableCard title="Side by side" table={differences(first, second)} />
          <Spreads answers={answers} view={view} onView={(picked) => change({ view: picked })} />
          <div className="cards">
            {answers.map((answer, index) => (
              <div key={SET_UP_NAMES[index]} className="stack">
                <AnswerTables answer={answer} prefix={`${SET_UP_NAMES[index]}: `} />
                <Working answer={answer} title={`The working of ${SET_UP_NAMES[index]}`} />
              </div>
            ))}
          </div>
        </>
      )}
    </div>
  );
}
