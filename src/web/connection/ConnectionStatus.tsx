import { type ReactNode, useState } from "react";
import { useConnection } from "../state/session.ts";
import { Floating } from "../ui/Floating.tsx";
import { report, useStatus, type Waiting } from "./status.ts";
import "./connection.css";

function Dropped({ waiting, lacking }: { waiting: Waiting[]; lacking: boolean }): ReactNode {
  const { player } = useConnection();
  const check = player ? "Check that you are on the GM's network." : "Check that Menagerie is still running.";
  return (
    <Floating className="banner warn dropped">
      <p>
        <b>Reconnecting…</b> {waiting.length > 0 ? "These will be sent when the server is back." : check}
        {lacking && " That part of the app has to wait for it."}
      </p>
      {waiting.length > 0 && (
        <ul aria-label="Waiting to be sent">
          {waiting.map(({ id, title, cancel }) => (
            <li key={id}>
              <span>{title}</span>
              <button type="button" className="small" title="If it has already arrived, it stands." onClick={cancel}>
                Stop trying
              </button>
            </li>
          ))}
        </ul>
      )}
    </Floating>
  );
}

/** Speaks only when something is amiss, or an update is waiting. */
export function ConnectionStatus(): ReactNode {
  const { player } = useConnection();
  const { link, sending, outbox, unsaved, update, reload } = useStatus();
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
      {link === "down" || reload === "unreachable" ? (
        <Dropped waiting={outbox.filter(({ send }) => !send)} lacking={reload === "unreachable"} />
      ) : (
        reload === "due" && (
          <Floating className="banner warn dropped">
            <p>
              This page needs reloading, and will do so when you have finished here.{" "}
              <button type="button" className="small" onClick={() => location.reload()}>
                Reload now
              </button>
            </p>
          </Floating>
        )
      )}
      {outbox.map(
        ({ id, title, send, cancel }) =>
          send && (
            <p key={id} className="banner warn" role="status">
              <span>
                <b>{title}</b> was still waiting when this page was last open. If it did arrive, it will not happen
                again.
              </span>
              <button type="button" className="small" onClick={cancel}>
                Discard
              </button>
              <button type="button" className="small" onClick={send}>
                Send
              </button>
            </p>
          ),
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
