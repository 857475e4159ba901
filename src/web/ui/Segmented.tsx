import type { ReactNode } from "react";

interface SegmentedProps<Key extends string> {
  label: string;
  /** Labels by value. */
  options: Readonly<Record<Key, string>>;
  value: Key;
  onChange(value: Key): void;
}

/** A choice among a few, all on show. */
export function Segmented<Key extends string>({ label, options, value, onChange }: SegmentedProps<Key>): ReactNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would bring its own border and minimum width
    <div className="segmented no-print" role="group" aria-label={label}>
      {(Object.keys(options) as Key[]).map((key) => (
        <button key={key} type="button" aria-pressed={key === value} onClick={() => onChange(key)}>
          {options[key]}
        </button>
      ))}
    </div>
  );
}
