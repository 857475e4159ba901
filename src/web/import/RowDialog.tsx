import { type ReactNode, useState } from "react";
import { InputError } from "../../basics/errors.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { ImportOptions, ImportPreview, ImportRow } from "../../formats/import.ts";
import { changesIn, type FieldProblem, Fields } from "../forms/Fields.tsx";
import { messageOf, useFetched } from "../state/query.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Loading, Problem } from "../ui/Notices.tsx";
import { PrintedEntry } from "./PrintedEntry.tsx";
import { Remarks } from "./Remarks.tsx";

interface RowDialogProps {
  row: ImportRow;
  options: ImportOptions;
  read(options: ImportOptions): Promise<ImportPreview>;
  onCorrect(options: ImportOptions): void;
  onClose(): void;
}

/** One row as it was read, and the form that corrects it. */
export function RowDialog({
  row: { key, name, printed, canShow },
  options,
  read,
  onCorrect,
  onClose,
}: RowDialogProps): ReactNode {
  const { data: row, error } = useFetched(key, async () => {
    const { rows, faulty } = await read({ ...options, show: [key] });
    return [...rows, ...faulty].find((one) => one.key === key);
  });
  const [typed, setTyped] = useState<RawInput>();
  const [problem, setProblem] = useState<FieldProblem>();
  // A block that is on the page already need not be shown again, and a row at fault is opened to be mended.
  const values = typed ?? (printed || !canShow ? row?.form?.values : undefined);

  async function correct(): Promise<void> {
    // An emptied figure must survive being sent as JSON.
    const changes = Object.entries(changesIn(values ?? {}, row?.form?.values ?? {})).map(([field, value]) => [
      field,
      value ?? "",
    ]);
    if (changes.length === 0) return onClose();
    const corrections = {
      ...options.corrections,
      [key]: { ...options.corrections?.[key], ...Object.fromEntries(changes) },
    };
    try {
      const { rows, faulty } = await read({ ...options, corrections });
      const refusal = faulty.find((one) => one.key === key)?.note ?? "The rules turn that down.";
      if (!rows.some((one) => one.key === key)) return setProblem({ message: refusal });
      onCorrect({ ...options, corrections });
      onClose();
    } catch (fault) {
      setProblem({ message: messageOf(fault), field: fault instanceof InputError ? fault.field : undefined });
    }
  }

  return (
    <Dialog title={name} subtitle="As it was read" onClose={onClose} wide>
      <Problem>{error}</Problem>
      {!row && !error && <Loading label="Reading…" />}
      {row && !canShow && !problem && <Problem>{row.note}</Problem>}
      {row && <Remarks row={row} />}
      {row?.form && values ? (
        <Form onSubmit={correct}>
          <Fields fields={row.form.fields} values={values} problem={problem} onChange={setTyped} />
          <div className="actions">
            <button type="submit" className="primary">
              Use these figures
            </button>
          </div>
        </Form>
      ) : (
        row?.printed && (
          <>
            <PrintedEntry lines={row.printed} />
            <div className="actions">
              <button type="button" onClick={() => setTyped(row.form?.values)}>
                Correct a figure
              </button>
            </div>
          </>
        )
      )}
    </Dialog>
  );
}
