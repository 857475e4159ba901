import type { ReactNode } from "react";
import type { ImportOptions, ImportPreview } from "../../formats/import.ts";
import { keyed } from "../ui/keyed.ts";

interface ColumnsProps {
  sheet: NonNullable<ImportPreview["sheet"]>;
  options: ImportOptions;
  onChange(options: ImportOptions): void;
}

/** What a spreadsheet's rows are, and what each of its columns fills. */
export function Columns({
  sheet: { into, header, targets, columns, slots },
  options,
  onChange,
}: ColumnsProps): ReactNode {
  const slotOf = (index: number): string => options.columns?.[index + 1] ?? columns[index]?.slot ?? "";
  const remap = (index: number, slot: string): void => {
    const displaced = columns.flatMap((_, other) => (slot && slotOf(other) === slot ? [[other + 1, ""]] : []));
    onChange({
      ...options,
      into,
      columns: { ...options.columns, ...Object.fromEntries(displaced), [index + 1]: slot },
    });
  };
  return (
    <section className="card">
      <div className="screen-head">
        <h2>Columns</h2>
        <label className="row import-target">
          The rows are
          <select
            value={options.into ?? into}
            onChange={({ target }) => onChange({ ...options, into: target.value, columns: undefined })}
          >
            {targets.map(({ id, label }) => (
              <option key={id} value={id}>
                {label}
              </option>
            ))}
          </select>
        </label>
      </div>
      {header && (
        <label className="field">
          <span>The headers are in</span>
          <select
            value={options.headerRow ?? header.row}
            onChange={({ target }) => onChange({ ...options, into, headerRow: Number(target.value) })}
          >
            <option value={0}>No row: it has none</option>
            {keyed(header.opening, (text) => text).map(
              ([key, text], index) =>
                text && (
                  <option key={key} value={index + 1}>
                    Row {index + 1}: {text}
                  </option>
                ),
            )}
          </select>
        </label>
      )}
      <div className="import-columns">
        {keyed(columns, ({ header }) => header).map(([key, { header, sample }], index) => (
          <div key={key} className={slotOf(index) ? undefined : "unused"}>
            <label className="field">
              <span>{header || `Column ${index + 1}`}</span>
              <select value={slotOf(index)} onChange={({ target }) => remap(index, target.value)}>
                <option value="">Not used</option>
                {slots.map((slot) => (
                  <option key={slot.key} value={slot.key}>
                    {slot.label}
                  </option>
                ))}
              </select>
            </label>
            <p className="muted small">{sample || "empty"}</p>
          </div>
        ))}
      </div>
    </section>
  );
}
