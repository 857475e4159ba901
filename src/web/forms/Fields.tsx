import { type ReactNode, useEffect, useId, useRef } from "react";
import type { FieldSpec } from "../../campaign/contract/field.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import { deferred } from "../ui/deferred.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Problem } from "../ui/Notices.tsx";
import { Control, itemsOf, ListControl, Toggles } from "./controls.tsx";
import "./forms.css";

const PictureField = deferred(() => import("../pictures/PictureField.tsx"));

const MOST_TOGGLES = 12;
/** A longer label or help would wrap in a third of a form, and push its input out of line. */
const NARROW = { label: 21, help: 50 };

export interface FieldProblem {
  message: string;
  field?: string;
}

interface FieldInputProps {
  spec: FieldSpec;
  value: unknown;
  error?: string;
  onChange(value: unknown): void;
}

interface FieldsProps {
  fields: Record<string, FieldSpec>;
  values: RawInput;
  problem?: FieldProblem;
  onChange(values: RawInput): void;
  /** Stands after the inputs, and before More. */
  children?: ReactNode;
}

/** The values that differ from those before. */
export function changesIn(values: RawInput, before: RawInput): RawInput {
  return Object.fromEntries(Object.entries(values).filter(([key, value]) => value !== before[key]));
}

/** Rows may come as they are typed on the command line: "2:force+will,1:will". */
function rowsOf(value: unknown, columns: Record<string, FieldSpec>): RawInput[] {
  const keys = Object.keys(columns);
  return itemsOf(value).map((row) =>
    typeof row === "object"
      ? (row as RawInput)
      : Object.fromEntries(
          String(row)
            .split(/[:=]/)
            .map((cell, index) => [keys[index], columns[keys[index] ?? ""]?.of ? cell.split("+") : cell]),
        ),
  );
}

function Rows({ spec: { columns = {}, label, default: preset }, value, onChange }: FieldInputProps): ReactNode {
  const rows = rowsOf(value ?? preset, columns);
  const unexplained = Object.fromEntries(
    Object.entries(columns).map(([key, spec]) => [key, { ...spec, help: undefined }]),
  );
  return (
    <>
      {rows.map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a row has no identity but its place.
        <div key={index} className="field-row">
          <Fields
            fields={index === 0 ? columns : unexplained}
            values={row}
            onChange={(changed) => onChange(rows.with(index, changed))}
          />
          <button
            type="button"
            className="quiet square"
            aria-label={`Remove row ${index + 1} of ${label}`}
            onClick={() => onChange(rows.toSpliced(index, 1))}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      <button type="button" className="small" onClick={() => onChange([...rows, {}])}>
        + Add a row
      </button>
    </>
  );
}

/** One labelled input of any kind. */
export function FieldInput(props: FieldInputProps): ReactNode {
  const { spec, value, error, onChange } = props;
  const { kind, label, help, required, of: item } = spec;
  const id = useId();
  const control = {
    id,
    "aria-describedby": error || help ? `${id}-help` : undefined,
    "aria-invalid": error ? true : undefined,
    "aria-required": required || undefined,
  };
  const remark = (error || help) && (
    <p id={`${id}-help`} className={error ? "small bad" : "small muted"} role={error ? "alert" : undefined}>
      {error ?? help}
    </p>
  );

  if (kind === "flag")
    return (
      <div className="field whole">
        <label className="check">
          <input
            {...control}
            type="checkbox"
            checked={(value ?? spec.default) === true}
            onChange={(event) => onChange(event.target.checked)}
          />
          {label}
        </label>
        {remark}
      </div>
    );

  if (kind === "picture")
    return (
      <fieldset className="field whole">
        <legend>{label}</legend>
        <PictureField value={value} onChange={onChange} />
        {remark}
      </fieldset>
    );

  const toggles = item?.kind === "choice" && item.options && item.options.length <= MOST_TOGGLES && item.options;
  if (kind === "rows" || toggles)
    return (
      <fieldset className="field whole" aria-describedby={control["aria-describedby"]}>
        <legend>{label}</legend>
        {toggles ? (
          <Toggles options={toggles} value={value ?? spec.default} onChange={onChange} />
        ) : (
          <Rows {...props} />
        )}
        {remark}
      </fieldset>
    );

  const picked = item?.options ? item : kind === "animal" && Array.isArray(value) ? spec : undefined;
  const narrow = ["integer", "number", "amount", "dice", "date", "choice", "handler"].includes(kind);
  const wordy = label.length > NARROW.label || (help?.length ?? 0) > NARROW.help;
  return (
    <div className={narrow ? (wordy ? "field wordy" : "field") : "field whole"}>
      <label htmlFor={id}>{label}</label>
      {picked ? (
        <ListControl control={control} spec={picked} value={value ?? spec.default} onChange={onChange} />
      ) : (
        <Control control={control} spec={spec} value={value} onChange={onChange} />
      )}
      {remark}
    </div>
  );
}

/** A form's inputs. Numbers stay as typed, for the engine to read; a problem takes the focus to its field. */
export function Fields({ fields, values, problem, onChange, children }: FieldsProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const atFault = problem?.field && fields[problem.field] ? problem.field : undefined;
  const message = problem?.message;
  useEffect(() => {
    // Where answers come as one types, the focus stays where it is.
    const invalid = message && element.current?.querySelector<HTMLElement>("[aria-invalid]");
    if (!invalid) return;
    invalid.closest("details")?.setAttribute("open", "");
    if (!document.activeElement?.matches("input, textarea, select")) invalid.focus();
  }, [message]);

  const inputs = (advanced: boolean): ReactNode[] =>
    Object.entries(fields)
      .filter(([, spec]) => !spec.commandOnly && Boolean(spec.advanced) === advanced)
      .map(([key, spec]) => (
        <FieldInput
          key={key}
          spec={spec}
          value={values[key]}
          error={key === atFault ? message : undefined}
          onChange={(value) => onChange({ ...values, [key]: value })}
        />
      ));
  const more = inputs(true);
  return (
    <div ref={element} className="fields">
      {inputs(false)}
      {children}
      {more.length > 0 && (
        <details className="whole">
          <summary>More</summary>
          <div className="fields">{more}</div>
        </details>
      )}
      {!atFault && <Problem>{message}</Problem>}
    </div>
  );
}
