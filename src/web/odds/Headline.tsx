import { type ReactNode, useState } from "react";
import { alike } from "../../basics/alike.ts";
import { count, percent, titled } from "../../basics/words.ts";
import { type Answer, adoption } from "../../campaign/contract/question.ts";
import type { AnswerOrProblem } from "../../campaign/queries.ts";
import { useAct } from "../acting/act.ts";
import { useCampaignIfAny } from "../state/session.ts";
import { Badge, Loading } from "../ui/Notices.tsx";
import { measuresOf, measureText } from "./measures.ts";
import { type Share, Shares } from "./Shares.tsx";

function sharesOf({ outcomes = {}, intervals }: Answer): Share[] {
  return Object.entries(outcomes).map(([name, chance], index, all) => ({
    label: titled(name),
    chance,
    interval: intervals?.[name],
    tone: index === 0 ? "good" : index === all.length - 1 ? "bad" : index === 1 ? "warn" : "plain",
  }));
}

function Adopt({ answer, stale }: { answer: Answer; stale: boolean }): ReactNode {
  const { act } = useAct();
  const [sending, setSending] = useState(false);
  const [adopted, setAdopted] = useState<Answer>();
  // After an Undo the plan has its former basis again.
  const undone = answer.basis !== undefined && answer.basis === adopted?.basis;
  const done = alike(adopted?.adopt, answer.adopt) && !undone;
  async function adopt(): Promise<void> {
    setSending(true);
    const outcome = await act(adoption(answer));
    setSending(false);
    if (outcome?.status === "done") setAdopted(answer);
  }
  return (
    <div className="row">
      <button type="button" className="primary" disabled={stale || done} onClick={() => sending || adopt()}>
        {done ? "Adopted" : "Adopt this plan"}
      </button>
      <span className="muted small">What can be done now is done, and the rest is queued. One Undo takes it back.</span>
    </div>
  );
}

function Sentence({ answer }: { answer: Answer }): ReactNode {
  const [lead] = measuresOf(answer);
  const shares = sharesOf(answer);
  const { method, trials = 0, remainder = 0 } = answer;
  return (
    <>
      <div className="odds-lead">
        {lead && (
          <p className="odds-figure">
            <span className="figure">{measureText(lead.value, lead.chance)}</span>
            <span className="muted small">{lead.label.toLowerCase()}</span>
          </p>
        )}
        <p className="odds-sentence">{answer.summary}</p>
      </div>
      {shares.length > 1 && <Shares shares={shares} />}
      {method === "simulated" && (
        <p className="small muted">
          <Badge tone="warn">Simulated</Badge> Too big to solve exactly, so it was played {count(trials, "time")}.
          {lead?.interval &&
            ` The 95% interval is ${lead.interval.map((end) => measureText(end, lead.chance)).join(" to ")}.`}
        </p>
      )}
      {remainder > 1e-4 && (
        <p className="small muted">The charts leave out a long tail that holds {percent(remainder)} of the cases.</p>
      )}
    </>
  );
}

interface HeadlineProps {
  title: string;
  result: AnswerOrProblem | undefined;
  stale: boolean;
  children?: ReactNode;
}

/** The answer as one figure and one sentence, or why there is none. */
export function Headline({ title, result, stale, children }: HeadlineProps): ReactNode {
  const inCampaign = useCampaignIfAny() !== undefined;
  const answer = result && "answer" in result ? result.answer : undefined;
  return (
    <section className="card odds-headline" aria-label={title} aria-busy={stale}>
      <div className="stack" aria-live="polite">
        {!result && <Loading />}
        {answer && <Sentence answer={answer} />}
        {result && "problem" in result && (
          <p className="banner warn">
            {result.refused && <strong>The rules refuse this. </strong>}
            {result.problem}
          </p>
        )}
      </div>
      {inCampaign && !!answer?.adopt?.length && <Adopt answer={answer} stale={stale} />}
      {answer?.notAdoptable && <p className="muted small">It cannot be adopted: {answer.notAdoptable}</p>}
      {children}
    </section>
  );
}
