import { type ReactNode, useEffect, useRef, useState } from "react";
import { count } from "../../basics/words.ts";
import type { AnswerOrProblem } from "../../campaign/queries.ts";
import type { RawInput } from "../../campaign/state/records.ts";

import { Fields } from "../forms/Fields.tsx";
import { formValue } from "../rules/form-value.ts";
import { useCampaignIfAny, useConnection } from "../state/session.ts";
import type { Supposition } from "./link.ts";
import { maskingExamples, without } from "./masking.ts";
import { measuresOf, measureText } from "./measures.ts";
import { folded, namesSubject } from "./questions.ts";
import type { ViewProps } from "./view-props.ts";

interface ControlsProps extends Pick<ViewProps, "asking" | "rulings"> {
  title: string;
  setUp: Supposition;
  result?: AnswerOrProblem;
  onChange(setUp: Supposition): void;
}

/** One set-up: the question's inputs, and rulings to suppose for it. */
export function Controls({ title, asking, rulings, setUp, result, onChange }: ControlsProps): ReactNode {
  const { host } = useConnection();
  const inCampaign = useCampaignIfAny() !== undefined;
  const { fields, summary, example } = asking.question;
  // What is on show follows the inputs that it opened with, so that no field moves while it is typed in.
  const [opening] = useState({ ...setUp.input, ...example });
  const [lead] = result && "answer" in result ? measuresOf(result.answer) : [];
  const latest = useRef<Supposition | undefined>(setUp);
  useEffect(() => {
    latest.current = setUp;
    return () => {
      latest.current = undefined;
    };
  }, [setUp]);

  async function changeInput(input: RawInput): Promise<void> {
    onChange({ ...setUp, input });
    const picked = Object.entries(fields).some(
      ([key, spec]) => namesSubject(spec) && input[key] && input[key] !== setUp.input[key],
    );
    if (!picked) return;
    const masking = await maskingExamples(host, asking, input).catch((): string[] => []);
    const now = latest.current;
    const untouched = masking.filter((key) => now?.input[key] === example[key]);
    if (now && untouched.length > 0) onChange({ ...now, input: without(now.input, untouched) });
  }

  const inForce = Object.fromEntries(rulings.map((ruling) => [ruling.key, formValue(ruling)]));
  const changeRulings = (values: RawInput): void => {
    const supposed = Object.entries(values).filter(([key, value]) => value !== inForce[key]);
    // A field being retyped is blank for a moment; it must not snap back to the value in force.
    onChange({ ...setUp, ruling: Object.fromEntries(supposed.map(([key, value]) => [key, value ?? ""])) });
  };
  const supposed = Object.keys(setUp.ruling).length;
  // The headline says what is wrong; here it only marks the field.
  const fault = result && "problem" in result && fields[result.field ?? ""] ? result : undefined;

  return (
    <section className="card odds-controls" aria-label={title}>
      <div>
        <h2>{title}</h2>
        <p className="muted small">{summary}</p>
      </div>
      <Fields
        fields={folded(fields, opening)}
        values={setUp.input}
        onChange={changeInput}
        problem={fault && { message: fault.problem, field: fault.field }}
      />
      {rulings.length > 0 && (
        <details>
          <summary>Try other rulings{supposed > 0 && ` (${count(supposed, "change")})`}</summary>
          <div className="stack">
            {inCampaign && <p className="muted small">For this question only. The campaign keeps its own.</p>}
            <Fields
              fields={Object.fromEntries(
                rulings.map(({ key, spec }) => [key, { ...spec, required: true, advanced: !spec.ruling }]),
              )}
              values={{ ...inForce, ...setUp.ruling }}
              onChange={changeRulings}
            />
            {supposed > 0 && (
              <button type="button" className="small" onClick={() => onChange({ ...setUp, ruling: {} })}>
                Back to the rulings in force
              </button>
            )}
          </div>
        </details>
      )}
      {lead && (
        <p className="odds-echo" aria-hidden="true">
          <strong>{measureText(lead.value, lead.chance)}</strong> {lead.label.toLowerCase()}
        </p>
      )}
    </section>
  );
}
