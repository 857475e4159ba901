import { type ReactNode, useState } from "react";
import type { NewCampaign } from "../../host/host.ts";
import { MODULES, RULESET_IDS, RULESETS, type RulesetId } from "../../rulesets/list.ts";
import { choicesFor, mixed, ownMix } from "../../rulesets/mixing.ts";
import { Portrait } from "../pictures/Portrait.tsx";
import { useFetched } from "../state/query.ts";
import { campaignHref, go } from "../state/route.ts";
import { useConnection } from "../state/session.ts";
import { useAttempt } from "../state/use-attempt.ts";
import { useReturns } from "../state/use-returns.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { deferred } from "../ui/deferred.tsx";
import { Form } from "../ui/Form.tsx";
import { ModuleSwitches } from "../ui/ModuleSwitches.tsx";
import { Problem } from "../ui/Notices.tsx";
import { FIRST_TO_LAST, mascotOf } from "../welcome/games.ts";
import { WhatDoYouPlay } from "../welcome/WhatDoYouPlay.tsx";
import { CampaignList } from "./CampaignList.tsx";
import "./campaigns.css";

const OpenFile = deferred(() => import("../backup/OpenFile.tsx"));

function NewCampaignDialog(props: {
  start: RulesetId;
  problem?: string;
  onCreate(one: NewCampaign): void;
  onClose(): void;
}): ReactNode {
  const [name, setName] = useState("");
  const [ruleset, setRuleset] = useState(props.start);
  const [wanted, setWanted] = useState<string[]>([]);
  const listing = RULESETS[ruleset];
  const offered = choicesFor(listing, MODULES, ownMix(listing)).map(({ id }) => id);
  const added = wanted.filter((id) => offered.includes(id));
  const choices = choicesFor(listing, MODULES, mixed(listing, MODULES, ownMix(listing), added, []));
  return (
    <Dialog title="New campaign" onClose={props.onClose}>
      <Form onSubmit={() => props.onCreate({ name, ruleset, with: added })}>
        <label className="field">
          <span>Name</span>
          <input value={name} placeholder="New campaign" data-autofocus onChange={(e) => setName(e.target.value)} />
        </label>
        <fieldset className="field">
          <legend>Ruleset</legend>
          {FIRST_TO_LAST.map((id) => (
            <label key={id} className="check with-summary">
              <input type="radio" name="ruleset" checked={id === ruleset} onChange={() => setRuleset(id)} />
              <span>
                <b>{RULESETS[id].name}</b> <span className="muted small">{RULESETS[id].summary}</span>
              </span>
            </label>
          ))}
        </fieldset>
        {choices.length > 0 && (
          <fieldset className="field">
            <legend>Also play with</legend>
            <ModuleSwitches
              choices={choices}
              onSwitch={(id, on) => setWanted(on ? [...added, id] : added.filter((other) => other !== id))}
            />
          </fieldset>
        )}
        <Problem>{props.problem}</Problem>
        <div className="actions">
          <button type="submit" className="primary">
            Create the campaign
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

export default function CampaignsScreen(): ReactNode {
  const { host, home } = useConnection();
  const [returns, lookAgain] = useReturns();
  const { data: campaigns, error } = useFetched(`campaigns ${returns}`, () => host.campaigns());
  const [naming, setNaming] = useState<RulesetId>();
  const { attempt, busy, problem } = useAttempt();

  function create(campaign: NewCampaign): void {
    if (!busy) attempt(host.create(campaign).then((key) => go(campaignHref(key))));
  }

  return (
    <div className="screen campaigns">
      <div className="welcome">
        <div className="parade">
          {RULESET_IDS.slice(0, 6)
            .map(mascotOf)
            .map((kind) => (
              <Portrait key={kind} kind={kind} size="large" />
            ))}
        </div>
        <h1>Menagerie</h1>
        <p className="muted">
          Tame, train, feed and travel with the party's animals. It keeps the calendar and the purse, takes your dice or
          rolls its own, and knows the exact odds.
        </p>
        <div className="row">
          <button type="button" className="primary" onClick={() => setNaming(FIRST_TO_LAST[0])}>
            New campaign
          </button>

          <OpenFile onChange={lookAgain} />
        </div>
      </div>
      <Problem>{error ?? (!naming && problem)}</Problem>
      {campaigns && <CampaignList campaigns={campaigns} mascotOf={mascotOf} onChange={lookAgain} />}
      {(campaigns || error) && (
        <>
          <WhatDoYouPlay onCreate={create} onSetUp={setNaming} />
          <p className="muted small colophon">
            No account: campaigns are kept {home === "server" ? "as files on this computer" : "in this browser"}.
            Pictures by the artists of <a href="https://game-icons.net">game-icons.net</a>, under CC BY 3.0.
          </p>
        </>
      )}
      {naming && (
        <NewCampaignDialog start={naming} problem={problem} onCreate={create} onClose={() => setNaming(undefined)} />
      )}
    </div>
  );
}
