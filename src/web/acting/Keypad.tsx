import { type ReactNode, useLayoutEffect, useState } from "react";
import { percent, signed } from "../../basics/words.ts";
import type { DiePrompt, ThrowView } from "../../campaign/views/die-prompt.ts";
import { sumOf } from "../../dice/roller.ts";
import { diceText } from "../../dice/wording.ts";
import { Portrait } from "../pictures/Portrait.tsx";
import { useCampaign } from "../state/session.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Form } from "../ui/Form.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Badge, Problem } from "../ui/Notices.tsx";
import { Events, Faces } from "./Events.tsx";
import { typeDigit } from "./face-typing.ts";
import type { DieAnswer } from "./flow.ts";

const MOST_KEYS = 20;
const DIGITS = [..."1234567890"];

type DiceSum = NonNullable<DiePrompt["sum"]>;

interface KeypadProps {
  prompt: DiePrompt;
  title?: string;
  chance?: number;
  /** How many dice have been given so far. */
  typed: number;
  problem?: string;
  onAnswer(answer?: DieAnswer): void;
}

function Throw({ view, held, toBeat }: { view: ThrowView; held?: string; toBeat?: string }): ReactNode {
  const { label, dice, modifiers, faces, total, needs } = view;
  const current = held !== undefined;
  const bonus = sumOf(modifiers);
  const aim = needs && (bonus === 0 ? `needs ${needs}` : `needs a total of ${needs}`);
  return (
    <div className={current ? "throw current" : "throw"}>
      <p>
        {label}: {diceText(dice)} {bonus !== 0 && signed(bonus)}
      </p>
      <p className="figure">
        {faces.length === 1 && !current ? faces[0] : <Faces faces={faces} />}
        {current ? held || "?" : faces.length === 0 && (total ?? "·")}
      </p>
      <p>{total === undefined ? (toBeat ?? aim) : `total ${total}`}</p>
      {modifiers.length > 1 && (
        <p className="small">{modifiers.map(({ label, value }) => `${signed(value)} ${label}`).join(" · ")}</p>
      )}
    </div>
  );
}

/** The player adds up only what lies on the table. */
function TotalForm({ sum: { dice, plus }, onTotal }: { sum: DiceSum; onTotal(total: number): void }): ReactNode {
  const [total, setTotal] = useState("");
  return (
    <Form className="total" onSubmit={() => onTotal(Number(total) + plus)}>
      <label className="field">
        <span>What does the {diceText(dice)} show? Bonuses are added for you.</span>
        <input
          type="number"
          inputMode="numeric"
          value={total}
          onChange={({ target }) => setTotal(target.value)}
          required
          ref={(input) => input?.focus()}
        />
      </label>
      <button type="submit" className="primary">
        Use this total
      </button>
    </Form>
  );
}

function requestOf({ sides, again, place }: DiePrompt): string {
  if (again) return `Throw that ${sides} again`;
  return place && place.of > 1 ? `Tap die ${place.die} of ${place.of}` : `Tap what your d${sides} shows`;
}

/** Asks for one real die: a tap on its face, or its digits on a keyboard. */
export function Keypad({ prompt, title, chance, typed, problem, onAnswer }: KeypadProps): ReactNode {
  const { sides, about, date, roll, rival, events, sum, again, toBeat } = prompt;
  const today = useCampaign().overview.date;
  const [held, setHeld] = useState("");
  const [totalling, setTotalling] = useState(false);

  function answer(given: DieAnswer): void {
    setHeld("");
    setTotalling(false);
    onAnswer(given);
  }

  function digit(key: string): void {
    const next = typeDigit(held, key, sides);
    if (next.face) answer(next.face);
    else setHeld(next.held);
  }

  function takeBack(): void {
    if (held) setHeld("");
    else if (typed > 0) answer("back");
  }

  // It listens from the moment it is seen. A first digit lost would make 20 a 0, or 15 a 5.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const { key, ctrlKey, metaKey, altKey, target } = event;
      if (ctrlKey || metaKey || altKey || target instanceof HTMLInputElement) return;
      if (DIGITS.includes(key)) digit(key);
      else if (key === "Backspace") takeBack();
      else if ((key === "Enter" || key === " ") && Number(held) > 0) answer(Number(held));
      else return;
      event.preventDefault();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  const byFace = sides <= MOST_KEYS;
  const keys = byFace ? Array.from({ length: sides }, (_, index) => String(index + 1)) : DIGITS;
  return (
    <Dialog title={title ?? roll.label} subtitle={`Throw a d${sides} · ${date}`} onClose={() => onAnswer()}>
      {(about || events.length > 0) && (
        <div className="keypad-about">
          {about && (
            <p className="row">
              <Portrait name={about.name} kind={about.kind} size="small" />
              <b>{about.name}</b> <span className="muted">{about.kind}</span>
              {date !== today && <Badge tone="warn">due {date}</Badge>}
            </p>
          )}
          <Events events={events.slice(-1)} date={date} />
        </div>
      )}
      <div className="throws" aria-live="polite">
        {rival?.total !== undefined && <Throw view={rival} />}
        <Throw view={roll} held={held} toBeat={toBeat} />
        {rival && rival.total === undefined && <Throw view={rival} />}
      </div>
      {chance !== undefined && (
        <p className="muted small keypad-odds">{percent(chance)} to succeed, before the first die</p>
      )}
      <Problem>{problem}</Problem>
      {!totalling && (
        <p className={again ? "keypad-ask banner warn" : "keypad-ask banner"} aria-live="polite">
          {requestOf(prompt)}
        </p>
      )}
      {totalling && sum ? (
        <TotalForm sum={sum} onTotal={(total) => answer({ total })} />
      ) : (
        <fieldset className="keys" aria-label={`Face of the d${sides}`} data-sides={byFace ? sides : 10}>
          {keys.map((key) => (
            <button key={key} type="button" onClick={() => (byFace ? answer(Number(key)) : digit(key))}>
              {key}
            </button>
          ))}
        </fieldset>
      )}
      <button type="button" className="primary tall" data-autofocus onClick={() => answer(Number(held) || "?")}>
        <Icon name="die" /> {Number(held) ? `It is ${Number(held)}` : "Roll it for me"}
      </button>
      <div className="keypad-more">
        <button type="button" disabled={typed === 0 && !held} onClick={takeBack}>
          Take back
        </button>
        <button type="button" disabled={!sum || roll.faces.length > 0} onClick={() => setTotalling(!totalling)}>
          {totalling ? "Tap faces" : "Type a total"}
        </button>
        <button type="button" onClick={() => answer("...")}>
          Roll the rest
        </button>
      </div>
    </Dialog>
  );
}
