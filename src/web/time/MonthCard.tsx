import { type CSSProperties, type KeyboardEvent, type ReactNode, useState } from "react";
import { count } from "../../basics/words.ts";
import type { MonthDay } from "../../campaign/views/month.ts";
import { Portrait } from "../pictures/Portrait.tsx";
import { useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";
import { Icon } from "../ui/Icon.tsx";
import { Pending } from "../ui/Notices.tsx";
import { DayPanel } from "./DayPanel.tsx";
import "./time.css";

/** Whom the day's first item concerns, or else a sign for its kind. */
function Mark({ items: [first, ...others] }: MonthDay): ReactNode {
  if (!first) return undefined;
  return (
    <span className={`mark ${first.tone ?? ""}`}>
      {first.about ? <Portrait {...first.about} size="small" /> : <Icon name={first.due ? "finish" : "journal"} />}
      {others.length > 0 && <i />}
    </span>
  );
}

/** Arrow keys move among the days, of which only one is a stop for Tab. */
function moveFocus(event: KeyboardEvent<HTMLElement>, columns: number): void {
  const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!by) return;
  event.preventDefault();
  const days = [...(event.currentTarget.parentElement?.querySelectorAll("button") ?? [])];
  days[Math.max(0, Math.min(days.length - 1, days.indexOf(event.currentTarget as HTMLButtonElement) + by))]?.focus();
}

/** A month, with what happened and what is due. It follows today until it is turned. `onLeave` closes whatever holds it. */
export function MonthCard({ onLeave }: { onLeave?(): void }): ReactNode {
  const { overview, gm } = useCampaign();
  const [turnedTo, setTurnedTo] = useState<number>();
  const [picked, setPicked] = useState<number>();
  const { data: month, error, loading } = useQuery("month", { day: turnedTo });
  if (!month)
    return (
      <div className="month awaited">
        <Pending error={error} />
      </div>
    );

  const { title, season, columns, weekdays, blanks, days, festivals, previous, next } = month;
  const all = [...days, ...festivals];
  const [today, open] = [overview.day, picked].map((day) => all.find((one) => one.day === day));
  const turn = (day: number | undefined): void => {
    if (loading) return;
    setTurnedTo(day);
    setPicked(undefined);
  };
  const dayButton = (one: MonthDay, place: number): ReactNode => (
    <button
      key={one.day}
      type="button"
      className={`day ${one.day < overview.day ? "past" : ""} ${place >= days.length ? "festival" : ""}`}
      style={place === 0 ? { gridColumnStart: blanks + 1 } : undefined}
      aria-label={
        one.items.length > 0 ? `${one.date}, ${count(one.items.length + (one.more ?? 0), "thing")}` : one.date
      }
      aria-current={one === today ? "date" : undefined}
      aria-pressed={one === open}
      tabIndex={one === (open ?? today ?? all[0]) ? 0 : -1}
      onKeyDown={(event) => moveFocus(event, columns)}
      onClick={() => setPicked(one.day)}
    >
      <span>{one.label}</span>
      <Mark {...one} />
    </button>
  );
  return (
    <section className="month" aria-label="The month" style={{ "--columns": columns } as CSSProperties}>
      <div className="month-head">
        <h2 aria-live="polite">
          {title} {season && <span className="muted small">{season}</span>}
        </h2>
        {!today && (
          <button type="button" className="small" onClick={() => turn(undefined)}>
            Today
          </button>
        )}
        <button
          type="button"
          className="square"
          aria-label="The month before"
          disabled={previous < 0 && !overview.calendar}
          onClick={() => turn(previous)}
        >
          <Icon name="back" />
        </button>
        <button type="button" className="square onward" aria-label="The month after" onClick={() => turn(next)}>
          <Icon name="back" />
        </button>
      </div>
      <div className="card">
        {weekdays && (
          <div className="days weekdays" aria-hidden="true">
            {weekdays.map((name) => (
              <span key={name}>{name.slice(0, 3)}</span>
            ))}
          </div>
        )}
        <div className="days">{all.map(dayButton)}</div>
        {open ? (
          <DayPanel key={open.day} day={open} onLeave={onLeave} />
        ) : (
          <p className="muted small">
            {gm ? "Tap a day to go on to it, or to add what happened on it." : "Tap a day to see what is on it."}
          </p>
        )}
      </div>
    </section>
  );
}
