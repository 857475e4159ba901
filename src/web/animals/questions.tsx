import { type ReactNode, useId } from "react";
import { fold } from "../../basics/words.ts";
import type { FieldSpec, Option } from "../../campaign/contract/field.ts";
import { PARTY, type RawInput } from "../../campaign/state/records.ts";
import { itemsOf, Toggles } from "../forms/controls.tsx";
import { Picker } from "../forms/Picker.tsx";
import { Portrait } from "../pictures/Portrait.tsx";

// What adding an animal asks.

const EXAMPLES = "Wolf, mule, owlbear…";
const MOST_OWNER_CHIPS = 9;

/** The inputs that are asked for in words of their own: its entry in a bestiary, and the entries that it knows. */
export function keysIn(fields: Record<string, FieldSpec>): { entry?: string; known?: string } {
  const all = Object.entries(fields);
  const isEntry = (spec?: FieldSpec): boolean => spec?.kind === "entry";
  return {
    entry: all.find(([, spec]) => isEntry(spec) && !spec.advanced)?.[0],
    known: all.find(([, { of, columns = {} }]) => isEntry(of ?? Object.values(columns)[0]))?.[0],
  };
}

interface KindProps {
  /** The campaign's bestiary, if it has one. */
  options: readonly Option[];
  entry: unknown;
  kind: unknown;
  error?: string;
  /** Where a stat block is pasted. */
  pasteHref: string;
  onChange(entry: string | undefined, kind: string | undefined): void;
}

/** Words that name nothing in the bestiary make an animal of one's own. */
export function KindQuestion({ options, entry, kind, error, pasteHref, onChange }: KindProps): ReactNode {
  const id = useId();
  const control = {
    id,
    "data-autofocus": true,
    "aria-invalid": error ? true : undefined,
    "aria-describedby": `${id}-help`,
  };
  const own = (typed: string): Option[] =>
    typed.trim() && !options.some(({ label }) => fold(label) === fold(typed))
      ? [{ value: typed.trim(), label: typed.trim(), note: "Make my own" }]
      : [];
  function pick(value: string | undefined): void {
    if (options.some((option) => option.value === value)) onChange(value, entry ? (kind as string) : undefined);
    else onChange(undefined, value);
  }
  return (
    <div className="field">
      <label htmlFor={id}>What is it?</label>
      {options.length > 0 ? (
        <Picker
          control={control}
          options={options}
          value={(entry ?? kind) as string | undefined}
          placeholder={EXAMPLES}
          more={own}
          face={({ label }) => <Portrait kind={label} size="small" />}
          onPick={pick}
        />
      ) : (
        <input
          {...control}
          autoComplete="off"
          placeholder={EXAMPLES}
          value={String(kind ?? "")}
          onChange={({ target }) => pick(target.value || undefined)}
        />
      )}
      <p id={`${id}-help`} className={error ? "small bad" : "small muted"} role={error ? "alert" : undefined}>
        {error ?? (!entry && <a href={pasteHref}>Or paste a stat block</a>)}
      </p>
    </div>
  );
}

export function OwnerQuestion(props: { owners: string[]; value: unknown; onChange(owner?: string): void }): ReactNode {
  const { owners, value = "", onChange } = props;
  const id = useId();
  const labelOf = (owner: string): string => (owner === PARTY ? "The party" : owner || "Wild");
  if (owners.length > MOST_OWNER_CHIPS)
    return (
      <label className="field">
        <span>Whose is it?</span>
        <select value={String(value)} onChange={({ target }) => onChange(target.value || undefined)}>
          {["", ...owners].map((owner) => (
            <option key={owner} value={owner}>
              {labelOf(owner)}
            </option>
          ))}
        </select>
      </label>
    );
  return (
    <fieldset className="field">
      <legend>Whose is it?</legend>
      <div className="chips">
        {[...owners, ""].map((owner) => (
          <label key={owner} className="check toggle">
            <input type="radio" name={id} checked={owner === value} onChange={() => onChange(owner || undefined)} />
            {labelOf(owner)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A chip for each thing that it could know. Where one needs a detail, such as a pose, its row is under More. */
export function KnownQuestion(props: {
  spec: FieldSpec;
  value: unknown;
  onChange(items?: unknown[]): void;
}): ReactNode {
  const { spec, value, onChange } = props;
  const [column = "", first] = Object.entries(spec.columns ?? {})[0] ?? [];
  const items = itemsOf(value);
  const nameOf = (item: unknown): unknown => (column ? (item as RawInput)[column] : item);
  const itemFor = (name: unknown): unknown =>
    items.find((item) => nameOf(item) === name) ?? (column ? { [column]: name } : name);
  return (
    <fieldset className="field whole known">
      <legend>{spec.label}</legend>
      <Toggles
        options={(spec.of ?? first)?.options ?? []}
        value={items.map(nameOf)}
        onChange={(names) => onChange(itemsOf(names).length > 0 ? itemsOf(names).map(itemFor) : undefined)}
      />
    </fieldset>
  );
}
