import { type ReactNode, useState } from "react";
import { count } from "../../basics/words.ts";
import { type DoCommand, doneAt } from "../../campaign/contract/commands.ts";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { FormView } from "../../campaign/views/forms.ts";
import type { FormOptions } from "../acting/act.ts";
import { useSending } from "../acting/use-sending.ts";
import { useStatus } from "../connection/status.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { usePastDay } from "../time/use-past-day.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Problem } from "../ui/Notices.tsx";
import { changesIn, Fields } from "./Fields.tsx";
import { inputToSend, soleOptions } from "./form-input.ts";
import { Timing, type When } from "./Timing.tsx";
import { useForm } from "./use-form.ts";

interface ActionFormProps {
  action: string;
  input: RawInput;
  options: FormOptions;
  onClose(): void;
}

/** The fields still to be asked for: not whom it was opened for, nor the handler that an animal rules out. */
function askedFields({ fields }: FormView, input: RawInput, atFault?: string): Record<string, FieldSpec> {
  const either = fields.animal?.required === false && fields.handler?.required === false;
  const settled = either && (input.animal || input.handler) ? ["animal", "handler"] : input.animal ? ["animal"] : [];
  return Object.fromEntries(Object.entries(fields).filter(([key]) => key === atFault || !settled.includes(key)));
}

function whom({ animal, handler }: RawInput): string {
  if (Array.isArray(animal) && animal.length > 1) return `: ${count(animal.length, "animal")}`;
  return animal || handler ? `: ${animal ?? handler}` : "";
}

function NoForm({ error, onClose }: { error?: string; onClose(): void }): ReactNode {
  const { link } = useStatus();
  if (!error && link !== "down") return undefined;
  return (
    <Dialog title={error ? "This cannot be done" : "This has to wait"} onClose={onClose}>
      {error ? <Problem>{error}</Problem> : <p>It will open once the connection is back.</p>}
    </Dialog>
  );
}

/** Any action's form. What the user has typed lies over what the campaign suggests, so others' changes spare it. */
export default function ActionForm({ action, input, options, onClose }: ActionFormProps): ReactNode {
  const { send, sending, isOpen, problem, setProblem } = useSending();
  const { gm } = useCampaign();
  const { player } = useConnection();
  const [edits, setEdits] = useState(input);
  const [when, setWhen] = useState<When>({
    time: options.earlier ? "earlier" : "now",
    day: typeof options.earlier === "string" ? options.earlier : undefined,
  });
  const earlier = when.time === "earlier";
  const { day, problem: noDay = "" } = usePastDay(earlier ? (when.day ?? "") : undefined);
  const moment = day === undefined ? undefined : { day, before: when.before };

  const { data: form, error } = useForm({ action, input: edits, at: earlier ? (moment ?? {}) : undefined });
  if (!form) return <NoForm error={error} onClose={onClose} />;

  const values = { ...soleOptions(form), ...form.values, ...edits };
  const fields = askedFields(form, input, problem?.field);

  async function submit(): Promise<void> {
    const sent = form ? inputToSend(form, edits) : edits;
    const doing: DoCommand = { type: "do", action, input: sent, queued: when.time === "queued" || undefined };
    if (earlier && !moment) return setProblem({ message: noDay, field: "day" });
    const outcome = await send(doneAt(moment ?? {}, doing), { review: options.review || earlier });
    if (outcome && isOpen()) onClose();
    if (outcome?.status === "done") options.onDone?.();
  }

  const dayProblem = earlier && (problem?.field === "day" || problem?.field === "before") ? problem : undefined;
  const canQueue = form.fields.animal?.required === true;
  const timing = <Timing when={when} day={day} canQueue={canQueue} problem={dayProblem} onChange={setWhen} />;
  return (
    <Dialog title={form.label + whom(input)} subtitle={form.summary} onClose={onClose}>
      <Form noValidate formRef={focusFirst} busy={sending} onSubmit={submit}>
        {options.earlier && timing}
        <Fields
          fields={fields}
          values={values}
          problem={dayProblem ? undefined : problem}
          onChange={(changed) => setEdits({ ...edits, ...changesIn(changed, values) })}
        />
        {gm && !options.earlier && (
          <details>
            <summary>Do it at another time</summary>
            {timing}
          </details>
        )}
        <div className="actions">
          <p className="hint" aria-live="polite">
            {form.hint}
          </p>
          <button type="button" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" className="primary" aria-busy={sending}>
            {earlier || options.review ? "Preview" : player && form.asks ? "Ask the GM" : form.label}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

/** A pick that the button has already made is passed over. */
function focusFirst(form: HTMLFormElement | null): void {
  const controls = form?.querySelectorAll<HTMLInputElement>(
    ":is(input, select, textarea, .suggestions > *):not(details *), [type=submit]",
  );
  [...(controls ?? [])].find(({ role, value }) => role !== "combobox" || !value)?.setAttribute("data-autofocus", "");
}
