import type { ReactNode } from "react";
import type { FieldSpec, Option } from "../../campaign/contract/field.ts";
import { Icon } from "../ui/Icon.tsx";
import { keyed } from "../ui/keyed.ts";
import { type ControlProps, Picker } from "./Picker.tsx";

const LONGEST_SELECT = 14;
const MOST_CHIPS = 40;

interface Props {
  control: ControlProps;
  spec: FieldSpec;
  value: unknown;
  onChange(value: unknown): void;
}

/** A list's items, whether it comes as a list or as typed. */
export function itemsOf(value: unknown): unknown[] {
  return Array.isArray(value)
    ? value
    : textOf(value)
        .split(/\s*[,;]\s*/)
        .filter(Boolean);
}

function textOf(value: unknown): string {
  return Array.isArray(value) ? value.join(", ") : String(value ?? "");
}

function labelOf(value: unknown, options: readonly Option[] = []): string {
  return options.find((option) => option.value === value)?.label ?? textOf(value);
}

function Choice({ control, spec: { options = [], required, default: preset }, value, onChange }: Props): ReactNode {
  const chosen = textOf(value ?? preset);
  if (options.length > LONGEST_SELECT || options.some(({ note, barred }) => note || barred))
    return <Picker control={control} options={options} value={chosen || undefined} onPick={onChange} />;
  return (
    <select {...control} value={chosen} onChange={(event) => onChange(event.target.value || undefined)}>
      {preset === undefined && (
        <option value="">{options.length === 0 ? "None yet" : required ? "Choose…" : "Leave it open"}</option>
      )}
      {chosen && !options.some((option) => option.value === chosen) && <option>{chosen}</option>}
      {options.map((option) => (
        <option key={option.value} value={option.value}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

/** A second tap on the chosen one clears it. */
function Suggestions({ spec: { options = [] }, value, onChange }: Props): ReactNode {
  return (
    <div className="chips suggestions">
      {options.map((option) => (
        <button
          key={option.value}
          type="button"
          className="small"
          title={option.note}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value === value ? undefined : option.value)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}

/** The input for a single value. */
export function Control(props: Props): ReactNode {
  const { control, spec, value, onChange } = props;
  const { kind, options, min = -1, long } = spec;
  if (kind !== "text" && (options || ["animal", "handler", "entry"].includes(kind))) return <Choice {...props} />;
  const typing = {
    ...control,
    value: textOf(value),
    placeholder: textOf(spec.default) || (kind === "list" ? "With commas between" : undefined),
    onChange: (event: { target: { value: string } }): void => onChange(event.target.value || undefined),
  };
  if (long) return <textarea {...typing} rows={3} />;
  // A phone's number pads have no minus sign and no fraction bar.
  const inputMode =
    min < 0 || spec.span ? undefined : kind === "integer" ? "numeric" : kind === "amount" ? "decimal" : undefined;
  if (spec.onShow && options?.length)
    return (
      <>
        <Suggestions {...props} />
        <input {...typing} autoComplete="off" placeholder="Or type another" />
      </>
    );
  return (
    <>
      <input {...typing} inputMode={inputMode} autoComplete="off" list={options && `${control.id}-list`} />
      {options && (
        <datalist id={`${control.id}-list`}>
          {options.map((option) => (
            <option key={option.value} value={option.value} label={option.note} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** Several picks from a long list, kept in the order picked. */
export function ListControl({ control, spec: { kind, options = [] }, value, onChange }: Props): ReactNode {
  const items = itemsOf(value);
  const taken = new Set(kind === "animal" || kind === "handler" ? items : []);
  return (
    <>
      {items.length > 0 && (
        <div className="chips">
          {keyed(items.slice(0, MOST_CHIPS), String).map(([key, item], index) => (
            <button
              key={key}
              type="button"
              className="small"
              aria-label={`Remove ${labelOf(item, options)}`}
              onClick={() => onChange(items.toSpliced(index, 1))}
            >
              {labelOf(item, options)} <Icon name="close" />
            </button>
          ))}
          {items.length > MOST_CHIPS && <span className="muted">and {items.length - MOST_CHIPS} more</span>}
        </div>
      )}
      <Picker
        control={control}
        options={options.filter((option) => !taken.has(option.value))}
        placeholder="Add…"
        onPick={(picked) => picked && onChange([...items, picked])}
      />
    </>
  );
}

/** Several picks from a short list. */
export function Toggles(props: { options: readonly Option[] } & Pick<Props, "value" | "onChange">): ReactNode {
  const items = itemsOf(props.value);
  return (
    <div className="chips">
      {props.options.map(({ value, label, note }) => (
        <label key={value} className="check toggle" title={note}>
          <input
            type="checkbox"
            checked={items.includes(value)}
            onChange={({ target }) =>
              props.onChange(target.checked ? [...items, value] : items.filter((v) => v !== value))
            }
          />
          {label}
        </label>
      ))}
    </div>
  );
}
