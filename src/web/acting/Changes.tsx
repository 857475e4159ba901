import type { ReactNode } from "react";
import { count } from "../../basics/words.ts";
import type { FigureChange } from "../../campaign/views/changes.ts";
import type { Report } from "../../campaign/views/report.ts";
import { DataTable } from "../ui/DataTable.tsx";
import { keyed } from "../ui/keyed.ts";
import { useShowMore } from "../ui/ShowMore.tsx";
import { Events } from "./Events.tsx";

const ROWS_AT_ONCE = 100;
const COLUMNS = [{ label: "What" }, { label: "Before", className: "muted" }, { label: "After" }];

function ChangeTable({ changes }: { changes: FigureChange[] }): ReactNode {
  const { shown, more } = useShowMore(changes, ROWS_AT_ONCE);
  const rows = shown.map(({ about, label, before, after }) => ({
    name: about + label,
    cells: [
      <>
        <b>{about}</b> <span className="muted">{label}</span>
      </>,
      before ?? "none",
      <b key="after">{after ?? "none"}</b>,
    ],
  }));
  return (
    <>
      <DataTable columns={COLUMNS} rows={rows} />
      {more}
    </>
  );
}

/** All that a command, a correction or a ruling changes. */
export function Changes({ report }: { report: Report }): ReactNode {
  const { events, more, changes, lost = [], lapsed = [], ruleChanges = [] } = report;
  return (
    <div className="stack changes">
      {lapsed.length > 0 && (
        <section className="banner warn">
          <h3>No longer possible</h3>
          <ul>
            {lapsed.map(({ entry, title, reason }) => (
              <li key={entry}>
                <b>{title}.</b> {reason}
              </li>
            ))}
          </ul>
        </section>
      )}
      {changes?.length === 0 && <p className="muted">No figure on any sheet changes.</p>}
      {changes && changes.length > 0 && <ChangeTable changes={changes} />}
      {ruleChanges.length > 0 && (
        <section className="banner warn stack">
          <h3>The rules have changed since</h3>
          <p>These entries depend on the correction, so they are played again by today's rules. That alone changes:</p>
          {keyed(ruleChanges, ({ entry }) => String(entry)).map(([key, { entry, title, changes: own }]) => (
            <div key={key}>
              <b>
                {entry}. {title}
              </b>
              {own.length > 0 && <ChangeTable changes={own} />}
            </div>
          ))}
        </section>
      )}
      {lost.length > 0 && (
        <section className="lost">
          <h3>No longer happens</h3>
          <Events events={lost} date="" />
        </section>
      )}
      {events.length > 0 && (
        <section>
          {changes && <h3>{lost.length > 0 ? "Happens instead" : "Happens"}</h3>}
          <Events events={events} date="" />
          {more && <p className="muted small">And {count(more, "more event")}, which the journal keeps.</p>}
        </section>
      )}
    </div>
  );
}
