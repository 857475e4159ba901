import type { ReactNode } from "react";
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

interface TimingProps {
  when: When;
  /** The earlier day, once what is typed names one. */
  day?: number;
  canQueue: boolean;
  problem?: FieldProblem;
  onChange(when: When): void;
}

export function Timing({ when, day, canQueue, problem, onChange }: TimingProps): ReactNode {
  const { overview } = useCampaign();
  const earlier = when.time === "earlier";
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
          spec={{ kind: "date", label: "On day", required: true, help: `It is now ${overview.date}.` }}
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
