import { type ReactNode, useState } from "react";
import type { NewCampaign } from "../../host/host.ts";
import { RULESETS, type RulesetId } from "../../rulesets/list.ts";
import { Portrait } from "../pictures/Portrait.tsx";
import { deferred } from "../ui/deferred.tsx";
import { FIRST_TO_LAST, GAMES, type GameChoice, mascotOf } from "./games.ts";
import "./welcome.css";

const StartDialog = deferred(() => import("./StartDialog.tsx"));

interface Props {
  onCreate(campaign: NewCampaign): void;
  /** For a GM, who wants the whole form. */
  onSetUp(ruleset: RulesetId): void;
}

export function WhatDoYouPlay({ onCreate, onSetUp }: Props): ReactNode {
  const [chosen, setChosen] = useState<GameChoice>();
  const others = FIRST_TO_LAST.slice(GAMES.length);
  return (
    <>
      <h2>What do you play?</h2>
      <ul className="games">
        {GAMES.map((game) => (
          <li key={game.ruleset} className="card">
            <button type="button" className="card tile" onClick={() => setChosen(game)}>
              <Portrait kind={mascotOf(game.ruleset)} />
              <span>
                <b>{game.label}</b> <span className="muted small">{game.offer}</span>
              </span>
            </button>
            <button
              type="button"
              className="quiet small"
              aria-label={`Try an example: ${RULESETS[game.ruleset].name}`}
              onClick={() => onCreate({ ruleset: game.ruleset, example: true })}
            >
              Try an example
            </button>
          </li>
        ))}
      </ul>
      <h2>Or try one of these</h2>
      <ul className="tiles">
        {others.map((id) => (
          <li key={id}>
            <button type="button" className="card tile" onClick={() => onCreate({ ruleset: id, example: true })}>
              <Portrait kind={mascotOf(id)} />
              <span>
                <b>{RULESETS[id].name}</b> <span className="muted small">{RULESETS[id].summary}</span>
              </span>
            </button>
          </li>
        ))}
      </ul>
      {chosen && (
        <StartDialog
          game={chosen}
          onClose={() => setChosen(undefined)}
          onSetUp={(ruleset) => {
            setChosen(undefined);
            onSetUp(ruleset);
          }}
        />
      )}
    </>
  );
}
