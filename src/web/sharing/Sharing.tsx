import { type ReactNode, useEffect, useState } from "react";
import { useAct } from "../acting/act.ts";
import type { SharingCalls } from "../connection/connection.ts";
import { useFetched } from "../state/query.ts";
import { useCampaign, useConnection } from "../state/session.ts";
import { useAttempt } from "../state/use-attempt.ts";
import { Empty, Pending, Problem } from "../ui/Notices.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { LinkCard } from "./LinkCard.tsx";
import { useRequests } from "./use-requests.ts";
import "./sharing.css";

/** How often to look at who is connected. */
const ROLL_CALL_MS = 3_000;
const DICE = { rolled: "The app rolls", typed: "They may type them" };

function Links({ table }: { table: SharingCalls }): ReactNode {
  const { campaign } = useCampaign().seat;
  const { openForm } = useAct();
  const typedDice = useRequests()?.typedDice;
  const [round, setRound] = useState(0);
  const [chosen, setChosen] = useState<string>();
  const { attempt, problem } = useAttempt();
  const { data, error } = useFetched(`${campaign} ${round}`, () => table.invitations(campaign), campaign);
  useEffect(() => {
    const timer = setInterval(() => setRound((last) => last + 1), ROLL_CALL_MS);
    return () => clearInterval(timer);
  }, []);
  if (!data || typedDice === undefined) return <Pending error={error} />;

  const change = (changing: Promise<unknown>): void => void attempt(changing).then(() => setRound((last) => last + 1));
  const { addresses, links } = data;
  const address = chosen ?? (addresses[0] as string);
  return (
    <>
      <p className="muted">
        Each link shows one player their own view, live, and lets them act for their own animals. Anything else comes to
        you as a request. Whoever has a link can use it, so give each to its player alone.
      </p>
      <Problem>{problem}</Problem>
      <div className="card">
        <fieldset className="field">
          <legend>Players' dice</legend>
          <Segmented
            label="Who throws them"
            options={DICE}
            value={typedDice ? "typed" : "rolled"}
            onChange={(dice) => change(table.allowTypedDice(campaign, dice === "typed"))}
          />
        </fieldset>
        {addresses.length > 1 && (
          <label className="field">
            <span>This computer is on several networks. If a link does not open, try another.</span>
            <select value={address} onChange={({ target }) => setChosen(target.value)}>
              {addresses.map((one) => (
                <option key={one}>{one}</option>
              ))}
            </select>
          </label>
        )}
      </div>
      {links.length === 0 && (
        <Empty title="Nobody to invite yet">
          <p>Each handler gets a link for their player.</p>
          <button type="button" className="primary" onClick={() => openForm("add-handler")}>
            Add a handler
          </button>
        </Empty>
      )}
      <div className="invitations">
        {links.map((invitation) => (
          <LinkCard
            key={invitation.handler}
            invitation={invitation}
            address={address}
            replace={(revoked) => change(table.replaceLink(campaign, invitation.handler, revoked))}
          />
        ))}
      </div>
    </>
  );
}

function Switch({ table }: { table: SharingCalls }): ReactNode {
  const shared = useRequests()?.shared;
  const { attempt, problem } = useAttempt();
  if (shared === undefined) return <Pending />;
  const flip = (): void => void attempt(table.share(!shared));
  return (
    <>
      <div className="card">
        <label className="check share-switch" data-acts>
          <input type="checkbox" role="switch" aria-checked={shared} checked={shared} onChange={flip} /> Share with the
          players
        </label>
        <p className="muted small">
          {shared
            ? "The players' links work. Switch it off, and they wait until it is on again."
            : "Each player gets a link to their own live view, on their phone, with no account and none of your secrets. This opens Menagerie to the network that this computer is on, until you switch it off or stop the program."}
        </p>
        <Problem>{problem}</Problem>
      </div>
      {shared && <Links table={table} />}
    </>
  );
}

function HowToShare(): ReactNode {
  return (
    <Empty title="Bring your players to the table" icon="share">
      <p>Each gets a link to their own live view, on their phone, with no account and none of your secrets.</p>
      <p>
        That takes a computer on the same network. Save a copy of this campaign to it, run <code>menagerie</code> in
        that folder, and switch sharing on from this screen.
      </p>
    </Empty>
  );
}

export default function Sharing(): ReactNode {
  const { table } = useConnection();

  return (
    <div className="screen">
      <h1>Share the table</h1>
      {table ? <Switch table={table} /> : <HowToShare />}
    </div>
  );
}
