import { type ReactNode, useState } from "react";
import { count } from "../../basics/words.ts";
import { doing } from "../../campaign/contract/commands.ts";
import type { MonthDay } from "../../campaign/views/month.ts";
import { useAct } from "../acting/act.ts";
import { ActionMenu } from "../forms/deferred-forms.ts";
import { hrefTo } from "../state/route.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";
import { useAdvance } from "./advancing.ts";

/** What is on one day, and what can be done about it. */
export function DayPanel({
  day: { day, date, weekday, items, more },
  onLeave,
}: {
  day: MonthDay;
  onLeave?(): void;
}): ReactNode {
  const { act, openForm } = useAct();
  const { gm, overview } = useCampaign();
  const { player } = useConnection();
  const advance = useAdvance();
  const [inserting, setInserting] = useState(false);
  const [ahead, played] = [day > overview.day, day >= 0 && day <= overview.day];
  const earlier = day < overview.day ? date : undefined;
  const offer = (label: string, onClick: () => void): ReactNode => (
    <button type="button" className="small" onClick={onClick}>
      {label}
    </button>
  );
  return (
    <div className="day-panel stack">
      <h3>
        {date} {weekday && !/^\d/.test(weekday) && <span className="muted small">{weekday}</span>}
      </h3>
      {items.length === 0 && (
        <p className="muted">
          {ahead ? "Nothing is due so far." : played ? "Nothing is written." : "This was before the campaign."}
        </p>
      )}
      <ul>
        {keyed(items, ({ text }) => text).map(([key, { text, tone, due, reminder, secret }]) => (
          <li key={key} className={tone}>
            {due && <span className="muted">Due: </span>}
            {text} <SecretMark when={secret} />{" "}
            {gm && reminder && (
              <button
                type="button"
                className="link"
                aria-label={`Remove ${text}`}
                onClick={() => act(doing("remove-reminder", { date: day, text }))}
              >
                Remove
              </button>
            )}
          </li>
        ))}
        {more && <li className="muted">And {count(more, "more thing")}.</li>}
      </ul>
      <div className="row no-print">
        {(gm || player) && ahead && (
          // By its day and not by a span, so that a second tap cannot carry the campaign past it.
          <button
            type="button"
            className="small primary"
            onClick={async () => (await advance(`Day ${day}`)) && onLeave?.()}
          >
            {gm ? "Go on to this day" : "Ask to go on to this day"}
          </button>
        )}
        {gm && ahead && offer("Add a reminder", () => openForm("remind", { date }))}
        {gm && played && offer("Write a note", () => openForm("note", {}, { earlier }))}
        {gm && played && offer("Add what happened", () => setInserting(true))}
        {!ahead && offer("Add to a story", () => openForm("add-moment", { date }))}
        {played && items.some(({ due }) => !due) && (
          <a className="small" href={hrefTo("journal", [], { from: date, to: date })} onClick={onLeave}>
            In the journal
          </a>
        )}
      </div>
      {inserting && (
        <ActionMenu title={`What happened on ${date}?`} earlier={earlier} onClose={() => setInserting(false)} />
      )}
    </div>
  );
}
