import { type ReactNode, useState } from "react";
import { useConnection } from "../state/session.ts";
import { report, useStatus } from "./status.ts";
import "./connection.css";

/** Speaks only when something is amiss, or an update is waiting. */
export default function ConnectionStatus(): ReactNode {
  const { player } = useConnection();
  const { link, sending, unsaved, update } = useStatus();
  const [postponed, setPostponed] = useState(false);
  return (
    <div className="connection no-print">
      {link === "refused" && (
        <p className="banner bad" role="alert">
          {player
            ? "This link no longer works. Ask the GM for a new one."
            : "The server has started again with a new key. Open the address that it printed."}
        </p>
      )}
      {link === "down" && (
        <p className="banner warn dropped" role="status">
          <span>
            <b>Reconnecting…</b>{" "}
            {sending > 0
              ? "Keep this page open: your last action will be sent when the server is back."
              : player
                ? "Check that you are on the GM's network."
                : "Check that Menagerie is still running."}
          </span>
        </p>
      )}
      {unsaved && link !== "refused" && (
        <p className="banner bad" role="alert">
          <span>
            <b>Your last change was not saved.</b> {unsaved}
          </span>
          <button type="button" className="small" onClick={() => report({ unsaved: undefined })}>
            Dismiss
          </button>
        </p>
      )}
      {update && !postponed && (
        <p className="banner good" role="status">
          <span>A new version is ready.</span>
          <button type="button" className="small" disabled={sending > 0} onClick={update}>
            Update now
          </button>
          <button type="button" className="small" onClick={() => setPostponed(true)}>
            Later
          </button>
        </p>
      )}
    </div>
  );
}
