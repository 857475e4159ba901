import { type ReactNode, useState } from "react";
import { matching } from "../../basics/search.ts";
import { fold } from "../../basics/words.ts";
import type { RawInput } from "../../campaign/state/records.ts";
import type { ActionRow } from "../../campaign/views/forms.ts";
import { useAct } from "../acting/act.ts";
import { useQuery } from "../state/query.ts";
import { useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Pending } from "../ui/Notices.tsx";

interface ActionMenuProps {
  title: string;
  /** Whom the action is for: one animal or handler, or several animals. */
  about?: string | string[];
  /** The action is to be put in on an earlier day: this one, if a date is given. */
  earlier?: boolean | string;
  onClose(): void;
}

/** A player has few enough to see them all at once, by name, and needs to know which are requests. */
function forPlayer(rows: readonly ActionRow[]): ActionRow[] {
  return rows
    .toSorted((a, b) => Number(a.asks ?? false) - Number(b.asks ?? false))
    .map((row) => ({ ...row, group: row.asks ? "Ask the GM" : "Yours to do" }));
}

function Groups({ rows: given, onPick }: { rows: readonly ActionRow[]; onPick(row: ActionRow): void }): ReactNode {
  const { player } = useConnection();
  const rows = player ? forPlayer(given) : given;
  return [...new Set(rows.map(({ group }) => group))].map((heading) => (
    <section key={heading} className="stack">
      <h3>{heading}</h3>
      <div className={player ? "menu brief" : "menu"}>
        {rows
          .filter(({ group }) => group === heading)
          .map((row) => (
            <button key={row.name} type="button" title={player && row.summary} onClick={() => onPick(row)}>
              {row.label} {!player && <span className="muted small">{row.summary}</span>}
            </button>
          ))}
      </div>
    </section>
  ));
}

/** Every action there is, by heading. Those that do not suit the moment are folded away, since the GM can overrule. */
export default function ActionMenu({ title, about, earlier, onClose }: ActionMenuProps): ReactNode {
  const { act, openForm } = useAct();
  // A GM who has turned the screen round has nobody to send a request to.
  const { player } = useConnection();
  const [typed, setTyped] = useState("");
  const { data, error } = useQuery("actions", { about: Array.isArray(about) ? undefined : about });
  const suited = (data ?? []).filter(
    ({ forAnimals, asks }) => (!Array.isArray(about) || forAnimals) && (player || !asks),
  );
  const isExact = ({ label }: ActionRow): number => Number(fold(label) === fold(typed));
  const named = matching(suited, typed, ({ label }) => label).toSorted((a, b) => isExact(b) - isExact(a));
  const rows = [...new Set([...named, ...matching(suited, typed, ({ label, summary }) => `${label} ${summary}`)])];
  const [offered, others] = [rows.filter((row) => row.offered), rows.filter((row) => !row.offered)];

  function pick({ name, subject, immediate }: ActionRow): void {
    const input: RawInput = about ? { [subject ?? "animal"]: about } : {};
    onClose();
    if (immediate && !earlier && (about || !subject)) act({ type: "do", action: name, input });
    else openForm(name, input, { earlier });
  }

  return (
    <Dialog title={title} wide onClose={onClose}>
      <input
        type="search"
        aria-label="Find an action"
        placeholder="Find an action"
        data-autofocus={matchMedia("(pointer: fine)").matches || undefined}
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || !typed || !rows[0]) return;
          event.preventDefault();
          pick(rows[0]);
        }}
      />
      {!data && <Pending error={error} />}
      {data && rows.length === 0 && <p className="muted">No action matches.</p>}
      <Groups rows={typed || earlier ? rows : offered} onPick={pick} />
      {!typed && !earlier && others.length > 0 && (
        <details>
          <summary>Not called for just now</summary>
          <div className="stack">
            <Groups rows={others} onPick={pick} />
          </div>
        </details>
      )}
    </Dialog>
  );
}
