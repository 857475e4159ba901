import { type ReactNode, useState } from "react";
import { count } from "../../basics/words.ts";
import type { Command, DoCommand } from "../../campaign/contract/commands.ts";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { FormView } from "../../campaign/views/forms.ts";
import { type FormOptions, useAct } from "../acting/act.ts";
import { useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/Notices.tsx";
import { FieldInput, type FieldProblem, Fields } from "./Fields.tsx";

/** These forms start from every present figure. Sending the untouched ones would pin them against a later correction. */
const EDITING = ["set", "set-handler"];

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

/** A needed choice with one option makes itself. */
function soleOptions({ fields }: FormView): RawInput {
  return Object.fromEntries(
    Object.entries(fields).flatMap(([key, { kind, required, options = [] }]) =>
      required && kind !== "text" && options.length === 1 ? [[key, options[0]?.value]] : [],
    ),
  );
}

function whom({ animal, handler }: RawInput): string {
  if (Array.isArray(animal) && animal.length > 1) return `: ${count(animal.length, "animal")}`;
  return animal || handler ? `: ${animal ?? handler}` : "";
}

/** Any action's form. What the user has typed lies over what the campaign suggests, so others' changes spare it. */
export default function ActionForm({ action, input, options, onClose }: ActionFormProps): ReactNode {
  const { act } = useAct();
  const { gm, overview } = useCampaign();
  const [edits, setEdits] = useState(input);
  const [when, setWhen] = useState<unknown>(options.earlier ? "earlier" : "now");
  const [day, setDay] = useState<unknown>();
  const [problem, setProblem] = useState<FieldProblem>();
  const [sending, setSending] = useState(false);
  const { data: form, error } = useQuery("form", { action, input: edits });
  if (!form)
    return (
      error && (
        <Dialog title="This cannot be done" onClose={onClose}>
          <Problem>{error}</Problem>
        </Dialog>
      )
    );

  const soleValues = soleOptions(form);
  const values = { ...soleValues, ...form.values, ...edits };
  const fields = askedFields(form, input, problem?.field);
  const timings = [
    { value: "now", label: "Now" },
    ...(form.fields.animal?.required ? [{ value: "queued", label: "After its present projects" }] : []),
    { value: "earlier", label: "On an earlier day" },
  ];

  async function send(): Promise<void> {
    const sent = EDITING.includes(action) ? { ...soleValues, ...edits } : values;
    const doing: DoCommand = { type: "do", action, input: sent, queued: when === "queued" || undefined };
    const earlier = when === "earlier";
    if (earlier && !/^\s*\d+\s*$/.test(String(day)))
      return setProblem({ message: `Give a day from 0 to ${overview.day}, which is today.`, field: "day" });
    const command: Command = earlier ? { type: "insert", day: Number(day), command: doing } : doing;
    setProblem(undefined);
    setSending(true);
    const outcome = await act(command, { inline: true, review: options.review || earlier });
    setSending(false);
    if (outcome?.status === "invalid") return setProblem(outcome);
    if (outcome) onClose();
    if (outcome?.status === "done") options.onDone?.();
  }

  const dayProblem = when === "earlier" && problem?.field === "day" ? problem.message : undefined;
  const timing = (
    <div className="fields">
      <FieldInput
        spec={{ kind: "choice", label: "When", required: false, default: "now", options: timings }}
        value={when}
        onChange={setWhen}
      />
      {when === "earlier" && (
        <FieldInput
          spec={{ kind: "integer", label: "On day", required: true, min: 0, help: `Today is day ${overview.day}.` }}
          value={day}
          error={dayProblem}
          onChange={setDay}
        />
      )}
    </div>
  );
  return (
    <Dialog title={form.label + whom(input)} subtitle={form.summary} onClose={onClose}>
      <form
        className="stack"
        noValidate
        ref={focusFirst}
        onSubmit={(event) => {
          event.preventDefault();
          if (!sending) send();
        }}
      >
        {options.earlier && timing}
        <Fields
          fields={fields}
          values={values}
          problem={dayProblem ? undefined : problem}
          onChange={(changed) => {
            const touched = Object.entries(changed).filter(([key, value]) => value !== values[key]);
            setEdits({ ...edits, ...Object.fromEntries(touched) });
          }}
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
            {when === "earlier" || options.review ? "Preview" : form.label}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

/** A pick that the button has already made is passed over. */
function focusFirst(form: HTMLFormElement | null): void {
  const controls = form?.querySelectorAll<HTMLInputElement>(
    ":is(input, select, textarea):not(details *), [type=submit]",
  );
  [...(controls ?? [])].find(({ role, value }) => role !== "combobox" || !value)?.setAttribute("data-autofocus", "");
}
