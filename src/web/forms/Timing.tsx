import type { ReactNode } from "react";
import type { Moment } from "../../campaign/contract/commands.ts";
import { useQuery } from "../state/query.ts";
import { useCampaign } from "../state/session.ts";
import { FieldInput, type FieldProblem } from "./Fields.tsx";

const LAST = "last";
const MOST_ENTRIES = 200;

/** When an action is to be done, as its form holds it. */
export interface When {
  time: "now" | "queued" | "earlier";
  day?: string;
  /** An entry's number. */
  before?: number;
}

/** Undefined until a day of the campaign has been typed. */
export function momentOf({ day = "", before }: When, today: number): Moment | undefined {
  return /^\s*\d+\s*$/.test(day) && Number(day) <= today ? { day: Number(day), before } : undefined;
}

interface TimingProps {
  when: When;
  canQueue: boolean;
  problem?: FieldProblem;
  onChange(when: When): void;
}

export function Timing({ when, canQueue, problem, onChange }: TimingProps): ReactNode {
  const { overview } = useCampaign();
  const earlier = when.time === "earlier";
  const day = earlier ? momentOf(when, overview.day)?.day : undefined;
  const filter = day === undefined ? undefined : { from: day, to: day, last: MOST_ENTRIES, mostEvents: 0 };
  const thatDay = useQuery("journal", filter).data?.entries.filter((entry) => entry.command && entry.day === day) ?? [];
  const times = [
    { value: "now", label: "Now" },
    ...(canQueue ? [{ value: "queued", label: "After its present projects" }] : []),
    { value: "earlier", label: "On an earlier day" },
  ];
  const places = [
    { value: LAST, label: "After all else that day" },
    ...thatDay.map(({ n, title }) => ({ value: String(n), label: `Before ${n}. ${title}` })),
  ];
  return (
    <div className="fields">
      <FieldInput
        spec={{ kind: "choice", label: "When", required: false, default: "now", options: times }}
        value={when.time}
        onChange={(time) => onChange({ ...when, time: (time ?? "now") as When["time"] })}
      />
      {earlier && (
        <FieldInput
          spec={{ kind: "integer", label: "On day", required: true, min: 0, help: `Today is day ${overview.day}.` }}
          value={when.day}
          error={problem?.message}
          onChange={(typed) => onChange({ time: when.time, day: String(typed ?? "") })}
        />
      )}
      {thatDay.length > 0 && (
        <FieldInput
          spec={{ kind: "choice", label: "Order", required: false, default: LAST, options: places }}
          value={String(when.before ?? LAST)}
          onChange={(place) => onChange({ ...when, before: Number(place) || undefined })}
        />
      )}
    </div>
  );
}
