import { type ReactNode, useEffect, useRef } from "react";
import type { Unfinished } from "../../campaign/long-advance.ts";
import { prefer, usePreference } from "../state/preferences.ts";
import { useCampaign } from "../state/session.ts";
import { setTrip, useAdvance, useTrip } from "./advancing.ts";
import { roughly } from "./roughly.ts";
import "./time.css";

/** An advance that stopped short. In the tab that began it, it goes on by itself once what stopped it is answered. */
export default function OnTheWay({ unfinished: { goal, date, wait } }: { unfinished: Unfinished }): ReactNode {
  const { overview, seat } = useCampaign();
  const advance = useAdvance();
  const own = useTrip();
  const trip = own?.goal === goal || own?.busy ? own : undefined;
  const stayed = usePreference(`stayed:${seat.campaign}`) === String(goal);
  const there = trip?.reached === overview.seconds;
  const waiting = trip?.stopped && overview.decisions.some((decision) => decision.date === overview.date);

  // If the clock is then moved by anything else, as by an undo, the advance must not start up again unasked.
  const arrived = useRef<unknown>(undefined);
  useEffect(() => {
    if (!trip || trip.busy) return;
    if (!trip.stopped || (there && !waiting)) advance("on", { from: trip.reached });
    else if (there) arrived.current = trip;
    else if (arrived.current === trip) setTrip(undefined);
  });
  useEffect(() => () => void (arrived.current && setTrip(undefined)), []);

  if (stayed && !trip) return undefined;
  return (
    <section className="on-the-way no-print" aria-label="Advance under way">
      <p>
        On the way to <b>{date}</b>{" "}
        <span className="muted small">
          {roughly(wait)} to go{waiting && !trip.busy ? ", once this is answered" : ""}
        </span>
      </p>
      {trip && <progress aria-label="Time passed" value={overview.seconds - trip.from} max={goal - trip.from} />}
      <div className="row">
        {(!trip || waiting) && (
          <button type="button" className="small" disabled={trip?.busy} onClick={() => advance("on")}>
            Go on
          </button>
        )}
        <button
          type="button"
          className="small"
          onClick={() => (trip ? setTrip(undefined) : prefer(`stayed:${seat.campaign}`, String(goal)))}
        >
          {trip ? "Stop" : "Stay here"}
        </button>
      </div>
    </section>
  );
}
