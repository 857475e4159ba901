import { type ReactNode, type RefObject, useContext, useEffect, useMemo, useRef, useState } from "react";
import type { Report } from "../../campaign/views/report.ts";
import { useQuery } from "../state/query.ts";
import { useConnection } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { ActionResult } from "./ActionResult.tsx";
import { LastOutcomeContext, useAct } from "./act.ts";
import { Changes } from "./Changes.tsx";

/** The corner that it usually takes up, in pixels. */
const COVERS = { width: 480, height: 290 };
const SHOWN_MS = 12_000;

function Done({ report, onMore }: { report: Report; onMore(): void }): ReactNode {
  const { act } = useAct();
  const history = useQuery("history", {}).data;
  const { date, stopped } = report;
  const { title, coins } = report.whole ?? report;
  return (
    <>
      <div className="digest-head">
        <b>{title}</b>
        <span className="muted small date">{date}</span>
        <span className="small">{coins}</span>
        {/* Once somebody else has acted, Undo would take back their action instead; of a long advance, only a part. */}
        {history?.undo === title && (
          <button type="button" className="small" aria-label="Undo this" onClick={() => act({ type: "undo" })}>
            Undo
          </button>
        )}
      </div>
      <ActionResult report={report} onMore={onMore} />
      {stopped && <p className="warn small">Time stopped early: a decision is waiting.</p>}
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

/** What the last command came to. Good news leaves by itself, unless it is being read, or is `docked` at the Table. */
export function Digest({ docked }: { docked?: boolean }): ReactNode {
  const { outcome, dismiss } = useContext(LastOutcomeContext);
  const { player } = useConnection();
  const [full, setFull] = useState<Report>();
  const element = useRef<HTMLDivElement>(null);
  const beneath = useTappedBeneath();
  const high = useMemo(() => outcome && beneath.current, [outcome, beneath]);
  useEffect(() => {
    if (outcome?.status !== "done" || docked) return undefined;
    const timer = setInterval(() => element.current?.matches(":hover, :focus-within") || dismiss(), SHOWN_MS);
    return () => clearInterval(timer);
  }, [outcome, docked, dismiss]);

  return (
    <aside className={docked ? "no-print" : `digest-place no-print ${high ? "high" : ""}`} aria-label="What happened">
      <div role="status">
        {outcome && (
          <div ref={element} className={`digest ${outcome.status}`}>
            {outcome.status === "done" && <Done report={outcome} onMore={() => setFull(outcome)} />}
            {outcome.status === "invalid" && <p>{outcome.message}</p>}
            {outcome.status === "needs-gm" && (
              <p>{player ? "Your request has gone to the GM." : "That takes the GM's say."}</p>
            )}
            <button type="button" className="quiet square" aria-label="Dismiss" onClick={dismiss}>
              <Icon name="close" />
            </button>
          </div>
        )}
      </div>
      {full && (
        <Dialog title={(full.whole ?? full).title} wide onClose={() => setFull(undefined)}>
          <Changes report={full} />
        </Dialog>
      )}
    </aside>
  );
}
