import { type ReactNode, type RefObject, useEffect, useRef, useState } from "react";
import type { PlayerRequest } from "../../host/sharing.ts";
import { useAct } from "../acting/act.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { useAttempt } from "../state/use-attempt.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Floating } from "../ui/Floating.tsx";
import { Form } from "../ui/Form.tsx";
import { Problem } from "../ui/Notices.tsx";
import { useRequests } from "./use-requests.ts";
import "./sharing.css";

interface RequestProps {
  request: PlayerRequest;
  dismiss(note?: string): void;
}

const FATES = {
  waiting: { words: "Waiting for the GM", tone: "warn", button: "Take back" },
  accepted: { words: "The GM accepted", tone: "good", button: "OK" },
  refused: { words: "The GM refused", tone: "bad", button: "OK" },
  undone: { words: "The GM accepted, and has since undone", tone: "bad", button: "OK" },
};

function Wording({ lead, request }: { lead: string; request: PlayerRequest }): ReactNode {
  const { title, details, note, prospect } = request;
  return (
    <div className="request-words">
      <p>
        {lead}: <b>{title}</b>
      </p>
      {details.length > 0 && <p className="small">{details.join(" · ")}</p>}
      {(prospect?.price || prospect?.warning) && (
        <p className="small">
          <b>{prospect.price}</b> <span className="bad">{prospect.warning}</span>
        </p>
      )}
      {note && <p className="small">“{note}”</p>}
    </div>
  );
}

function OwnRequest({ request, dismiss }: RequestProps): ReactNode {
  const { words, tone, button } = FATES[request.status];
  return (
    <li className={`banner ${tone}`}>
      <Wording lead={words} request={request} />
      <button type="button" className="small" onClick={() => dismiss()}>
        {button}
      </button>
    </li>
  );
}

function RequestToDecide({ request, dismiss }: RequestProps): ReactNode {
  const { act } = useAct();
  const [reason, setReason] = useState<string>();
  const { id, from, title, command } = request;
  return (
    <li className="banner warn">
      <Wording lead={`${from} asks`} request={request} />
      <button type="button" className="small" onClick={() => setReason("")}>
        Refuse
      </button>
      <button type="button" className="small primary" onClick={() => act(command, { id })}>
        Accept
      </button>
      {reason !== undefined && (
        <Dialog title={`Refuse ${from}'s request`} subtitle={title} onClose={() => setReason(undefined)}>
          <Form
            onSubmit={() => {
              dismiss(reason.trim() || undefined);
              setReason(undefined);
            }}
          >
            <label className="field">
              <span>A word for {from}, if you like</span>
              <input data-autofocus maxLength={500} value={reason} onChange={({ target }) => setReason(target.value)} />
            </label>
            <div className="actions">
              <button type="submit" className="primary">
                Refuse
              </button>
            </div>
          </Form>
        </Dialog>
      )}
    </li>
  );
}

/** Stands in for the list while that is scrolled out of sight, and leads back to it. */
function Above({ words, list }: { words: string; list: RefObject<HTMLElement | null> }): ReactNode {
  const [hidden, setHidden] = useState(false);
  useEffect(() => {
    // On a wide screen the header stays, and covers what goes under it.
    const header = document.querySelector("header");
    const covered = header && getComputedStyle(header).position === "sticky" ? header.offsetHeight : 0;
    const observer = new IntersectionObserver((seen) => setHidden(!seen.at(-1)?.isIntersecting), {
      rootMargin: `-${covered + 24}px 0px 0px`,
    });
    if (list.current) observer.observe(list.current);
    return () => observer.disconnect();
  }, [list]);
  return (
    hidden && (
      <Floating className="requests-above">
        <button type="button" className="primary" onClick={() => list.current?.scrollIntoView({ block: "center" })}>
          {words}
        </button>
      </Floating>
    )
  );
}

/** For the GM, what players have asked for. For a player, what became of their own requests. */
export default function Requests(): ReactNode {
  const { table, player } = useConnection();
  const { seat, gm } = useCampaign();
  const requests = useRequests(gm || player !== undefined)?.requests ?? [];
  const { attempt, problem } = useAttempt();
  const list = useRef<HTMLElement>(null);
  // A GM who has turned the screen round must not show one player's requests to another.
  if (!table || !(gm || player)) return null;

  const Row = player ? OwnRequest : RequestToDecide;
  const dismiss = ({ id, status }: PlayerRequest, note?: string): void =>
    void attempt(table.dismiss(seat.campaign, id, { note, waiting: status === "waiting" }));
  const news = player ? requests.filter(({ status }) => status !== "waiting") : requests;
  const latest = news.at(-1);
  const words = latest && `${player ? FATES[latest.status].words : `${latest.from} asks`}: ${latest.title}`;
  return (
    <section ref={list} className="requests no-print" aria-label="Requests" aria-live="polite">
      <Problem>{problem}</Problem>
      <ul className="request-list">
        {(player ? requests.toReversed() : requests).map((request) => (
          <Row key={request.id} request={request} dismiss={(note) => dismiss(request, note)} />
        ))}
      </ul>
      {words && <Above list={list} words={news.length > 1 ? `${words}, and ${news.length - 1} more` : words} />}
    </section>
  );
}
