import { type ReactNode, useRef, useState } from "react";
import { doing } from "../../campaign/contract/commands.ts";
import { SHARED } from "../../campaign/contract/shared-actions.ts";
import type { RulesetId } from "../../rulesets/list.ts";
import { campaignHref, go } from "../state/route.ts";
import { useConnection } from "../state/session.ts";
import { useAttempt } from "../state/use-attempt.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Problem } from "../ui/Notices.tsx";
import type { GameChoice } from "./games.ts";

const NAMELESS = "Keeper";

/** For a player alone: a campaign with their character in it, opened where their animal is added. */
export default function StartDialog(props: {
  game: GameChoice;
  onSetUp(ruleset: RulesetId): void;
  onClose(): void;
}): ReactNode {
  const { game } = props;
  const { host } = useConnection();
  const [typed, setTyped] = useState("");
  const [skill, setSkill] = useState("");
  const [ruleset, setRuleset] = useState(game.ruleset);
  const { attempt, busy, problem } = useAttempt();
  // A name that is refused is mended in the campaign that was made for it, and leaves no empty one behind.
  const made = useRef<string>(undefined);

  async function start(): Promise<void> {
    const name = typed.trim() || NAMELESS;
    const title = typed.trim() ? `${name}'s animals` : "My animals";
    made.current ??= await host.create({ ruleset, name: title });
    const input = { name, ...(game.skill && skill.trim() && { [game.skill.input]: skill.trim() }) };
    const outcome = await host.submit({ campaign: made.current }, { command: doing(SHARED.addHandler, input) });
    if (outcome.status === "invalid") throw new Error(outcome.message);
    go(`${campaignHref(made.current)}/animals?${new URLSearchParams({ add: name })}`);
  }

  return (
    <Dialog title={game.label} subtitle="You need no GM and no account." onClose={props.onClose}>
      <Form busy={busy} onSubmit={() => attempt(start())}>
        <label className="field">
          <span>Your character's name</span>
          <input
            value={typed}
            placeholder={NAMELESS}
            maxLength={100}
            autoComplete="off"
            data-autofocus
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        {game.skill && (
          <label className="field">
            <span>{game.skill.label}</span>
            <input
              value={skill}
              placeholder="+0"
              autoComplete="off"
              onChange={({ target }) => setSkill(target.value)}
            />
          </label>
        )}
        {game.ways && (
          <fieldset className="field" disabled={made.current !== undefined}>
            <legend>Your animal</legend>
            {(
              [
                [game.ruleset, game.ways.ours],
                ["any", game.ways.own],
              ] as const
            ).map(([id, words]) => (
              <label key={id} className="check">
                <input type="radio" name="way" checked={id === ruleset} onChange={() => setRuleset(id)} />
                {words}
              </label>
            ))}
          </fieldset>
        )}
        <Problem>{problem}</Problem>
        <div className="actions">
          <button type="button" onClick={() => props.onSetUp(ruleset)}>
            I am the GM
          </button>
          <button type="submit" className="primary" aria-busy={busy}>
            Add my animal
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
