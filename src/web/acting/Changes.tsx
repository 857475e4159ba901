import type { ReactNode } from "react";
import { count } from "../../basics/words.ts";
import type { Report } from "../../campaign/views/report.ts";
import { keyed } from "../ui/keyed.ts";
import { Events } from "./Events.tsx";

/** All that a command, a correction or a ruling changes. */
export function Changes({ report }: { report: Report }): ReactNode {
  const { events, more, changes, lost = [], lapsed = [] } = report;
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
      {changes && changes.length > 0 && (
        <table className="data">
          <thead>
            <tr>
              <th>What</th>
              <th>Before</th>
              <th>After</th>
            </tr>
          </thead>
          <tbody>
            {keyed(changes, ({ about, label }) => about + label).map(([key, { about, label, before, after }]) => (
              <tr key={key}>
                <td>
                  <b>{about}</b> <span className="muted">{label}</span>
                </td>
                <td className="muted">{before ?? "none"}</td>
                <td>
                  <b>{after ?? "none"}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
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
