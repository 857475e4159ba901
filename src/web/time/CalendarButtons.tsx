import { type ReactNode, useState } from "react";
import { useAct } from "../acting/act.ts";
import { useCampaign } from "../state/session.ts";
import { CalendarChoice } from "./CalendarChoice.tsx";

/** The GM's ways to set the calendar and the date. */
export function CalendarButtons({ onLeave }: { onLeave?(): void }): ReactNode {
  const { openForm } = useAct();
  const { overview, gm } = useCampaign();
  const [choosing, setChoosing] = useState(false);
  if (!gm) return undefined;
  return (
    <div className="row no-print">
      <button type="button" className="small" onClick={() => setChoosing(true)}>
        Choose a calendar
      </button>
      {overview.calendar && (
        <button type="button" className="small" onClick={() => openForm("set-date")}>
          Set today's date
        </button>
      )}
      {choosing && <CalendarChoice onClose={() => setChoosing(false)} onLeave={onLeave} />}
    </div>
  );
}
