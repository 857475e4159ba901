import type { ReactNode } from "react";
import { Controls } from "./Controls.tsx";
import { Headline } from "./Headline.tsx";
import { inputOf } from "./link.ts";
import { measuresOf, measureText } from "./measures.ts";
import { DICE } from "./questions.ts";
import { RollButton } from "./RollButton.tsx";
import { Spreads } from "./SpreadCard.tsx";
import { useAnswers } from "./use-answers.ts";
import type { ViewProps } from "./view-props.ts";
import { AnswerTables, Working } from "./Working.tsx";

/** One set-up, answered in full. */
export function AnswerView({ asking, rulings, enquiry: { a, view }, change }: ViewProps): ReactNode {
  const { answers, stale } = useAnswers(asking, [inputOf(a)]);
  const [result] = answers;
  const answer = result && "answer" in result ? result.answer : undefined;
  const figures = answer ? measuresOf(answer).filter(({ key }, index) => index > 0 && !key.startsWith("outcome-")) : [];
  const total = asking.question.name === DICE.name ? answer?.values?.total : undefined;
  return (
    <div className="odds-layout">
      <Headline title="The answer" result={result} stale={stale}>
        {figures.length > 0 && (
          <dl className="odds-figures">
            {figures.map(({ key, label, value, chance }) => (
              <div key={key}>
                <dt>{label}</dt>
                <dd>{measureText(value, chance)}</dd>
              </div>
            ))}
          </dl>
        )}
        {total && (
          <fieldset disabled={stale}>
            <RollButton expression={String(a.input.expression)} distribution={total.distribution} />
          </fieldset>
        )}
      </Headline>
      <Controls title="Set-up" {...{ asking, rulings, result }} setUp={a} onChange={(setUp) => change({ a: setUp })} />
      {answer && (
        <div className="stack odds-details">
          <AnswerTables answer={answer} />
          <Spreads answers={[answer]} view={view} onView={(picked) => change({ view: picked })} />
          <Working answer={answer} />
        </div>
      )}
    </div>
  );
}
