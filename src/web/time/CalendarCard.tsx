import type { ReactNode } from "react";
import { count, listed } from "../../basics/words.ts";
import type { Month } from "../../campaign/calendar/calendar.ts";
import { useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";
import { keyed } from "../ui/keyed.ts";
import { CalendarButtons } from "./CalendarButtons.tsx";

function lengthOf({ days, leaps }: Month): string {
  const [leap] = leaps ?? [];
  if (!leap) return count(days, "day");
  return days === 0
    ? `every ${count(leap.every, "year")}`
    : `${count(days, "day")}, or ${days + leap.days} in a leap year`;
}

/** The calendar itself, among the campaign's rules. */
export function CalendarCard(): ReactNode {
  const { overview } = useCampaign();
  const { name, months = [], weekdays = [] } = useQuery("calendar", {}).data?.calendar ?? {};
  return (
    <section className="card">
      <h2>The calendar</h2>
      <p>
        {name && `${name}. `}Today is <strong>{overview.date}</strong>.{" "}
        {!overview.calendar &&
          "Days are simply counted. Choose your world's calendar and every date follows it, past ones too."}
      </p>
      {months.length > 0 && (
        <ol className="row months">
          {keyed(months, (month) => month.name).map(([key, month]) => (
            <li key={key} className={month.festival ? "chip warn" : "chip"}>
              {month.name} · {lengthOf(month)}
            </li>
          ))}
        </ol>
      )}
      {weekdays.length > 0 && <p className="muted">The days of its week are {listed(weekdays)}.</p>}
      <CalendarButtons />
    </section>
  );
}
