import { parseDays } from "../../campaign/calendar/parsing.ts";
import { checkDay } from "../../campaign/contract/time-fields.ts";
import { messageOf, useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";

/** The day of the campaign that a typed date names, or why it names none. With no text, nothing is asked. */
export function usePastDay(text: string | undefined): { day?: number; problem?: string } {
  const { overview } = useCampaign();
  const { data } = useQuery("calendar", text === undefined || !overview.calendar ? undefined : {});
  if (!text?.trim() || (overview.calendar && !data)) return { problem: `Give a date, such as ${overview.date}.` };
  const present = { now: overview.seconds, calendar: data?.calendar };
  try {
    const day = parseDays(text, present, "past").first;
    checkDay(day, { when: "past" }, present);
    return { day };
  } catch (fault) {
    return { problem: messageOf(fault) };
  }
}
