import { type ReactNode, type RefObject, useEffect, useMemo, useRef, useState } from "react";
import { count } from "../../basics/words.ts";
import type { Outcome } from "../../campaign/submit.ts";
import type { Report } from "../../campaign/views/report.ts";
import { useQuery } from "../state/query.ts";
import { useRoute } from "../state/route.ts";
import { useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { useAct } from "./act.ts";
import { Changes } from "./Changes.tsx";
import { Events } from "./Events.tsx";

const EVENTS_SHOWN = 2;
/** The corner that it usually takes up, in pixels. */
const COVERS = { width: 480, height: 290 };
const SHOWN_MS = 12_000;

function Done({ report, onMore }: { report: Report; onMore(): void }): ReactNode {
  const { act } = useAct();
  const history = useQuery("history", {}).data;
  const { title, events, more = 0, coins, date, stopped } = report;
  const telling = events.filter(({ kind }) => kind !== "time");
  const weighty = telling.filter(({ tone = "plain", rolls }) => tone !== "plain" || rolls.length > 0);
  const shown = (weighty.length > 0 && telling.length > EVENTS_SHOWN ? weighty : telling).slice(-EVENTS_SHOWN);
  const others = telling.length - shown.length + more;
  return (
    <>
      <div className="digest-head">
        <b>{title}</b>
        <span className="muted small date">{date}</span>
        <span className="small">{coins}</span>
        {/* Once somebody else has acted, Undo would take back their action instead. */}
        {history?.undo === title && (
          <button type="button" className="small" aria-label="Undo this" onClick={() => act({ type: "undo" })}>
            Undo
          </button>
        )}
      </div>
      <Events events={shown} date={date} />
      {stopped && <p className="warn small">Time stopped early: a decision is waiting.</p>}
      {others > 0 && (
        <button type="button" className="link" onClick={onMore}>
          {count(others, "more event")}
        </button>
      )}
    </>
  );
}

/** Whether the last tap on the screen itself fell where the digest would lie, so that it would cover that button. */
function useTappedBeneath(): RefObject<boolean> {
  const beneath = useRef(false);
  useEffect(() => {
    function note({ target, clientX, clientY }: PointerEvent): void {
      // A keypad's button is often pressed again; a form's seldom is.
      if ((target as Element).closest("dialog form")) beneath.current = false;
      if ((target as Element).closest("dialog, .digest")) return;
      beneath.current = clientY > innerHeight - COVERS.height && clientX > innerWidth - COVERS.width;
    }
    addEventListener("pointerdown", note);
    return () => removeEventListener("pointerdown", note);
  }, []);
  return beneath;
}

/** What the last command came to. Good news leaves by itself, unless it is being read. */
export function Digest({ outcome, onClose }: { outcome?: Outcome; onClose(): void }): ReactNode {
  const { player } = useConnection();
  const [full, setFull] = useState<Report>();
  const element = useRef<HTMLDivElement>(null);
  const beneath = useTappedBeneath();
  const high = useMemo(() => outcome && beneath.current, [outcome, beneath]);
  const close = useRef(onClose);
  close.current = onClose;
  useEffect(() => {
    if (outcome?.status !== "done") return undefined;
    const timer = setInterval(() => element.current?.matches(":hover, :focus-within") || close.current(), SHOWN_MS);
    return () => clearInterval(timer);
  }, [outcome]);
  const { screen } = useRoute();
  useEffect(() => void (screen && close.current()), [screen]);

  return (
    <aside className={`digest-place no-print ${high ? "high" : ""}`} aria-label="What happened">
      <div role="status">
        {outcome && (
          <div ref={element} className={`digest ${outcome.status}`}>
            {outcome.status === "done" && <Done report={outcome} onMore={() => setFull(outcome)} />}
            {outcome.status === "invalid" && <p>{outcome.message}</p>}
            {outcome.status === "needs-gm" && (
              <p>{player ? "Your request has gone to the GM." : "That takes the GM's say."}</p>
            )}
            <button type="button" className="quiet square" aria-label="Dismiss" onClick={onClose}>
              <Icon name="close" />
            </button>
          </div>
        )}
      </div>
      {full && (
        <Dialog title={full.title} wide onClose={() => setFull(undefined)}>
          <Changes report={full} />
        </Dialog>
      )}
    </aside>
  );
}
