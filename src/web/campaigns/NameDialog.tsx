import { type ReactNode, useState } from "react";
import { useAttempt } from "../state/use-attempt.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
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
  const { attempt, busy, problem } = useAttempt();
  return (
    <Dialog title={title} onClose={onClose}>
      <Form busy={busy} onSubmit={() => attempt(onName(name))}>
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
          <button type="submit" className="primary" aria-busy={busy}>
            {verb}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
