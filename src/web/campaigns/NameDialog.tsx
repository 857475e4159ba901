import { type ReactNode, useState } from "react";
import { messageOf } from "../state/query.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/Notices.tsx";

interface NameProps {
  title: string;
  /** On its button. */
  verb: string;
  suggested: string;
  /** If it rejects, the dialog stays and says why. */
  onName(name: string): Promise<unknown>;
  onClose(): void;
}

export function NameDialog({ title, verb, suggested, onName, onClose }: NameProps): ReactNode {
  const [name, setName] = useState(suggested);
  const [sending, setSending] = useState(false);
  const [problem, setProblem] = useState<string>();
  return (
    <Dialog title={title} onClose={onClose}>
      <form
        className="stack"
        onSubmit={async (event) => {
          event.preventDefault();
          if (sending) return;
          setSending(true);
          await onName(name).catch((fault) => setProblem(messageOf(fault)));
          setSending(false);
        }}
      >
        <label className="field">
          <span>Name</span>
          <input
            required
            value={name}
            data-autofocus
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setName(target.value)}
          />
        </label>
        <Problem>{problem}</Problem>
        <div className="actions">
          <button type="submit" className="primary" aria-busy={sending}>
            {verb}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
