import { memo, type ReactNode, useState } from "react";
import { count } from "../../basics/words.ts";
import type { EntryView } from "../../campaign/views/journal.ts";
import { Events } from "../acting/Events.tsx";
import { useQuery } from "../state/query.ts";
import { hrefTo } from "../state/route.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { deferred } from "../ui/deferred.tsx";
import { keyed } from "../ui/keyed.ts";
import { Badge } from "../ui/Notices.tsx";
import { unchanged } from "../ui/unchanged.ts";
import "./journal.css";

const FixDialog = deferred(() => import("./FixDialog.tsx"));

const RECENT = 6;
export const EVENTS_IN_AN_ENTRY = 8;
const EVENTS_IN_FULL = 2_000;

function Marks({ entry: { standing = "current", overrule, edit, by } }: { entry: EntryView }): ReactNode {
  return (
    <>
      {by && <Badge>by {by}</Badge>}
      {overrule && !edit && <Badge tone="warn">overruled</Badge>}
      {standing !== "current" && <Badge tone={standing === "lapsed" ? "bad" : "plain"}>{standing}</Badge>}
    </>
  );
}

function WholeEntry({ entry, about, onClose }: { entry: EntryView; about?: string; onClose(): void }): ReactNode {
  const filter = { about, upTo: entry.n, last: 1, mostEvents: EVENTS_IN_FULL };
  const { events, more } = useQuery("journal", filter).data?.entries[0] ?? entry;
  return (
    <Dialog title={entry.title || entry.date} wide onClose={onClose}>
      <Events events={events} date="" />
      {more && <p className="muted">And {count(more, "more event")}. Narrow the journal to an animal to read them.</p>}
    </Dialog>
  );
}

const Entry = memo(function Entry({
  entry,
  about,
  terse,
}: {
  entry: EntryView;
  about?: string;
  terse?: boolean;
}): ReactNode {
  const { n, date, title, events, more, coins, standing, lapsed, overrule, command, original } = entry;
  const { answered = [], changes = [], moreChanges } = entry;
  const [open, setOpen] = useState<"fix" | "whole">();
  const close = (): void => setOpen(undefined);
  const told = title ? events.filter(({ kind }) => kind !== "time") : events;
  const titled = title && (!terse || told.length === 0);
  return (
    <li className={`entry ${standing ?? ""}`}>
      <p className="entry-date">
        {terse ? (told[0]?.date ?? date) : date} {!terse && <span>no. {n}</span>}
      </p>
      <div className="entry-body">
        <p className="entry-title">
          {titled && <span className={terse ? undefined : "title"}>{title}</span>} <Marks entry={entry} />
        </p>
        {keyed(answered, ({ question }) => question).map(([key, { question, answer }]) => (
          <p key={key} className="muted small">
            {question} <b>{answer}.</b>
          </p>
        ))}
        {keyed(changes, (change) => change.about + change.label).map(
          ([key, { about: whose, label, before, after }]) => (
            <p key={key} className="small">
              {whose} <span className="muted">{label}</span>: {before ?? "none"} → <b>{after ?? "none"}</b>
            </p>
          ),
        )}
        {moreChanges && (
          <p className="muted small">
            {changes.length > 0 ? `And ${count(moreChanges, "more change")}.` : `${count(moreChanges, "change")}.`}
          </p>
        )}
        <Events events={told} date={terse ? undefined : date} />
        {more && (
          <button type="button" className="link" onClick={() => setOpen("whole")}>
            {count(more, "more event")}
          </button>
        )}
        {overrule && (overrule.note || overrule.reasons.length > 0) && (
          <p className="muted small">
            {overrule.note && <q>{overrule.note}</q>}
            {overrule.reasons.length > 0 && ` The rules said: ${overrule.reasons.join(" ")}`}
          </p>
        )}
        {lapsed && <p className="bad small">{lapsed}</p>}
        {original && (
          <details>
            <summary className="small">As it first stood</summary>
            <Events events={original} date={date} />
          </details>
        )}
      </div>
      <div className="entry-end">
        {coins && <b>{coins}</b>}
        {command && (
          <button
            type="button"
            className="link no-print"
            aria-label={`Fix ${title}, ${date}`}
            onClick={() => setOpen("fix")}
          >
            Fix
          </button>
        )}
      </div>
      {open === "whole" && <WholeEntry entry={entry} about={about} onClose={close} />}
      {open === "fix" && <FixDialog entry={entry} onClose={close} />}
    </li>
  );
}, unchanged);

/** Newest first. `terse` leaves out what the events already say. */
export function JournalEntries({
  entries,
  ...rest
}: {
  entries: EntryView[];
  about?: string;
  terse?: boolean;
}): ReactNode {
  return (
    <ul className="entries">
      {entries.toReversed().map((entry) => (
        <Entry key={entry.n} entry={entry} {...rest} />
      ))}
    </ul>
  );
}

/** The latest of the story as it stands, of one animal or handler or of all. */
export function RecentEntries({ about }: { about?: string }): ReactNode {
  const { data } = useQuery("journal", { about, last: RECENT * 2, mostEvents: EVENTS_IN_AN_ENTRY / 2 });
  const standing = data?.entries.filter((one) => one.standing !== "undone" && (one.type === "step" || one.command));
  if (!standing?.length) return undefined;
  return (
    <section className="card">
      <div className="card-head">
        <h2>Journal</h2>
        <a className="muted small no-print" href={hrefTo("journal", [], about ? { about } : {})}>
          All entries
        </a>
      </div>
      <JournalEntries entries={standing.slice(-RECENT)} about={about} terse />
    </section>
  );
}
