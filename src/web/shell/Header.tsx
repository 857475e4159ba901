import { type ReactNode, useState } from "react";
import { DAY } from "../../campaign/state/time.ts";
import { RULESETS, type RulesetId } from "../../rulesets/list.ts";
import { useAct } from "../acting/act.ts";
import { prefer } from "../state/preferences.ts";
import { useQuery } from "../state/query.ts";
import { hrefTo } from "../state/route.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { deferred } from "../ui/deferred.tsx";
import { Icon } from "../ui/Icon.tsx";

const BackupStatus = deferred(() => import("../backup/BackupStatus.tsx"));
const TimeDialog = deferred(() => import("./TimeDialog.tsx"));

const SHORT_DATE = 6;
/** A longer leap than this is shown on the agenda before it is taken. */
const LONGEST_LEAP = 31 * DAY;

/** A player's Undo takes back their own last action. */
function HistoryButton({ type }: { type: "undo" | "redo" }): ReactNode {
  const { act } = useAct();
  const title = useQuery("history", {}).data?.[type];
  return (
    <button type="button" className={type} disabled={!title} title={title} onClick={() => act({ type })}>
      <Icon name={type} />
      <span>{type === "undo" ? "Undo" : "Redo"}</span>
    </button>
  );
}

function GmControls({ onPlan }: { onPlan(): void }): ReactNode {
  const { act } = useAct();
  const { host } = useConnection();
  const { overview, seat } = useCampaign();

  async function advance(): Promise<void> {
    const [next] = await host.query(seat, "agenda", {}).catch(() => []);
    if (next && next.seconds <= LONGEST_LEAP) act({ type: "advance", span: "next" });
    else onPlan();
  }

  return (
    <>
      <HistoryButton type="undo" />
      <HistoryButton type="redo" />
      <button type="button" onClick={() => act({ type: "advance", span: "1d" })}>
        +1 day
      </button>
      <button
        type="button"
        className={overview.scene ? undefined : "primary"}
        aria-label="Advance to next event"
        onClick={advance}
      >
        <span className="roomy">Advance to next event</span>
        <span className="cramped">Advance</span>
      </button>
    </>
  );
}

export function Header(): ReactNode {
  const { player } = useConnection();
  const { overview, gm, seat } = useCampaign();
  const { name, ruleset, purse, purseText, date, viewer } = overview;
  const [planning, setPlanning] = useState(false);
  return (
    <header className={player ? "header linked no-print" : "header no-print"}>
      <div className="header-name">
        <p className="campaign-name">{name}</p>
        <div className="muted small">
          <span className={gm ? "roomy" : undefined}>
            {viewer ? `${viewer}'s view` : RULESETS[ruleset as RulesetId]?.name}
          </span>
          {gm && <BackupStatus />}
        </div>
        <a className={purse < 0 ? "chip bad" : "chip"} href={hrefTo("ledger")} aria-label={`Purse: ${purseText}`}>
          {purseText}
        </a>
      </div>
      <div className="header-controls">
        <button
          type="button"
          className={date.length > SHORT_DATE ? "quiet date long" : "quiet date"}
          title="Agenda and time"
          onClick={() => setPlanning(true)}
        >
          <Icon name="calendar" /> {date}
        </button>
        {gm && <GmControls onPlan={() => setPlanning(true)} />}
        {!gm && <HistoryButton type="undo" />}
        {!gm && !player && (
          <button type="button" onClick={() => prefer(`viewer:${seat.campaign}`, undefined)}>
            <Icon name="eye" /> Back to the GM's view
          </button>
        )}
      </div>
      {planning && <TimeDialog onClose={() => setPlanning(false)} />}
    </header>
  );
}
