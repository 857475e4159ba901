import { type ReactNode, useState } from "react";
import { FieldInput } from "../forms/Fields.tsx";
import { useQuery } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { useAdvance } from "../time/advancing.ts";
import { CalendarButtons } from "../time/CalendarButtons.tsx";
import { MonthCard } from "../time/MonthCard.tsx";
import { roughly } from "../time/roughly.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { keyed } from "../ui/keyed.ts";
import { SecretMark } from "../ui/Notices.tsx";
import { useIsOpen } from "../ui/use-is-open.ts";

const SPANS = ["1 hour", "8 hours", "1 week", "1 month", "1 year"];

/** What is coming, and the way to any later time. A player's goes to the GM as a request. */
export default function TimeDialog({ onClose }: { onClose(): void }): ReactNode {
  const advanceBy = useAdvance();
  const { gm, overview } = useCampaign();
  const { player } = useConnection();
  const agenda = useQuery("agenda", {}).data;
  const isOpen = useIsOpen();
  const [span, setSpan] = useState<unknown>();
  const [through, setThrough] = useState<unknown>(false);
  const [problem, setProblem] = useState<string>();

  async function advance(by: string | number): Promise<void> {
    const outcome = await advanceBy(by, { through: through === true, inline: isOpen });
    if (outcome?.status === "invalid") setProblem(outcome.message);
    else if (outcome && isOpen()) onClose();
  }

  const next = agenda?.[0];
  const lull = !agenda || next?.seconds === 0 ? "" : ` Nothing is due${next ? ` for ${roughly(next.wait)}` : ""}.`;
  return (
    <Dialog title={gm ? "Time" : "Agenda"} subtitle={`It is ${overview.date}.${lull}`} onClose={onClose}>
      <MonthCard onLeave={onClose} />
      <CalendarButtons onLeave={onClose} />
      {(gm || player) && (
        <Form onSubmit={() => (span ? advance(String(span)) : setProblem("Say how long, such as 12 days."))}>
          <div className="advance">
            <FieldInput
              spec={{
                kind: "text",
                label: gm ? "Advance by" : "Ask the GM to advance by",
                required: true,
                help: "Such as 12 days or 2 months, or a date.",
              }}
              value={span}
              error={problem}
              onChange={setSpan}
            />
            <button type="submit" className="primary">
              {gm ? "Advance" : "Ask"}
            </button>
          </div>
          <div className="chips">
            {SPANS.map((one) => (
              <button key={one} type="button" className="small" onClick={() => advance(one)}>
                +{one}
              </button>
            ))}
          </div>
          {gm && (
            <FieldInput
              spec={{ kind: "flag", label: "Take the defaults instead of stopping for decisions", required: false }}
              value={through}
              onChange={setThrough}
            />
          )}
        </Form>
      )}
      <h3>Coming up</h3>
      {agenda?.length === 0 && <p className="muted">A project's next step will show here.</p>}
      <ul className="agenda">
        {keyed(agenda ?? [], ({ about, label }) => about + label).map(
          ([key, { date, wait, seconds, about, label, secret }]) => (
            <li key={key}>
              <div>
                {about && <b>{about}: </b>}
                {label} <SecretMark when={secret} />
                <p className="muted small">
                  {date}, {seconds > 0 ? `in ${roughly(wait)}` : "now"}
                </p>
              </div>
              {gm && seconds > 0 && (
                <button type="button" className="small" aria-label={`Go to ${date}`} onClick={() => advance(seconds)}>
                  Go to
                </button>
              )}
            </li>
          ),
        )}
      </ul>
    </Dialog>
  );
}
