import { type DragEvent, type ReactNode, useRef, useState } from "react";
import { InputError } from "../../basics/errors.ts";
import { checkImportSize } from "../../basics/limits.ts";
import { listed } from "../../basics/words.ts";
import type { SourceFile } from "../../formats/import.ts";
import { useQuery } from "../state/query.ts";
import { useAttempt } from "../state/use-attempt.ts";
import { Form } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Problem } from "../ui/Notices.tsx";

const PASTED = "pasted text";

function Accepted(): ReactNode {
  const tables = useQuery("rules", {}).data?.catalogs.map(({ label }) => label.toLowerCase()) ?? [];
  const sources = useQuery("formats", {}).data?.sources;
  return (
    <ul className="stack">
      {sources && (
        <li>
          <strong>Creatures</strong> {sources}
        </li>
      )}
      <li>
        <strong>A spreadsheet</strong> saved as CSV, with rows for {listed(["your animals", ...tables], "or")}.
      </li>
      <li>
        <strong>A pack</strong> of house rules from another campaign.
      </li>
    </ul>
  );
}

async function contentsOf(files: File[]): Promise<SourceFile[]> {
  checkImportSize(files.reduce((sum, { size }) => sum + size, 0));
  const read = files.map(async (file) => ({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }));
  return Promise.all(read).catch(() => {
    throw new InputError("That could not be read. If it is a folder, open it and choose the files in it.");
  });
}

const takeFocus = (element: HTMLElement | null): void => element?.focus();

interface SourcesProps {
  /** They have come to paste, so that is where the keyboard starts. */
  pasting: boolean;
  text: string;
  onType(text: string): void;
  onChoose(files: SourceFile[]): void;
}

/** Drop, pick or paste. */
export function Sources({ pasting, text, onType, onChoose }: SourcesProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);

  const [over, setOver] = useState(false);
  const { attempt, problem } = useAttempt();

  function take(list: FileList | null): void {
    if (list?.length) attempt(contentsOf([...list]).then(onChoose));
  }

  function drag(event: DragEvent): void {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the button within does the same by keyboard.
    <div className="stack" onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <Problem>{problem}</Problem>
      <div className="cards">
        <section className={`card import-drop${over ? " over" : ""}`}>
          <Icon name="import" />
          <h2>Drop files here</h2>
          <p className="muted">The format is recognised for you, and you see what was read before anything changes.</p>
          <button type="button" className="primary" onClick={() => picker.current?.click()}>
            Choose files
          </button>
          <input ref={picker} type="file" multiple hidden onChange={({ target }) => take(target.files)} />
        </section>
        <Form className="card" onSubmit={() => onChoose([{ name: PASTED, text }])}>
          <h2>Or paste</h2>
          <textarea
            aria-label="Text to import"
            ref={pasting ? takeFocus : undefined}
            rows={7}
            spellCheck="false"
            placeholder="Text, or cells copied from a spreadsheet"
            value={text}
            onChange={({ target }) => onType(target.value)}
          />
          <div className="row">
            <button type="submit" disabled={!text.trim()}>
              Read it
            </button>
          </div>
        </Form>
        <section className="card wide">
          <h2>What this campaign takes</h2>
          <Accepted />
        </section>
      </div>
    </div>
  );
}
