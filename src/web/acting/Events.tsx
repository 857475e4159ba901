import { type ReactNode, useState } from "react";
import { number, signed } from "../../basics/words.ts";
import type { EventView, RollView } from "../../campaign/views/events.ts";
import { diceText } from "../../dice/wording.ts";
import { keyed } from "../ui/keyed.ts";
import { Badge, SecretMark } from "../ui/Notices.tsx";

const MOST_FACES = 40;
const LONGEST_TEXT = 280;

export function Faces({ faces }: { faces: readonly number[] }): ReactNode {
  return (
    <>
      {keyed(faces.slice(0, MOST_FACES), String).map(([key, face]) => (
        <span key={key}>
          <b className="face">{face}</b>{" "}
        </span>
      ))}
      {faces.length > MOST_FACES && `and ${faces.length - MOST_FACES} more `}
    </>
  );
}

function Working({ roll }: { roll: RollView }): ReactNode {
  const { label, dice, faces, modifiers = [], total, needs, text, secret } = roll;
  if (faces.length === 0)
    return (
      <p className="roll">
        {text} <SecretMark when={secret} />
      </p>
    );
  return (
    <p className="roll">
      {label}: {diceText(dice)} <Faces faces={faces} />
      {modifiers.map((modifier) => `${signed(modifier.value)}\u00a0${modifier.label} `).join("")}
      {(faces.length > 1 || modifiers.length > 0 || faces[0] !== total) && (
        <>
          = <b>{number(total)}</b>
        </>
      )}
      {needs && `, needing ${needs}`} <SecretMark when={secret} />
    </p>
  );
}

function Told({ text }: { text: string }): ReactNode {
  const [whole, setWhole] = useState(false);
  if (whole || text.length <= LONGEST_TEXT * 1.5) return text;
  return (
    <>
      {text.slice(0, LONGEST_TEXT).replace(/\s+\S*$/, "")}…{" "}
      <button type="button" className="link" onClick={() => setWhole(true)}>
        Read on
      </button>
    </>
  );
}

/** What happened, with the working of each roll. A date is given wherever it differs from the one before. */
export function Events({ events, date }: { events: readonly EventView[]; date?: string }): ReactNode {
  const first = date ?? events[0]?.date;
  return (
    <ul className="events">
      {keyed(events, ({ text }) => text).map(([key, event], index) => (
        <li key={key} className={event.tone}>
          {event.badge && <Badge tone={event.tone}>{event.badge}</Badge>}
          <p>
            {event.date !== (events[index - 1]?.date ?? first) && <span className="when">{event.date} </span>}
            <Told text={event.text} /> <SecretMark when={event.secret} />
            {event.aside && (
              <span className="aside">
                {" "}
                {event.aside} <SecretMark when={event.asideSecret && !event.secret} />
              </span>
            )}
          </p>
          {keyed(event.rolls, ({ text }) => text).map(([rollKey, roll]) => (
            <Working key={rollKey} roll={roll} />
          ))}
        </li>
      ))}
    </ul>
  );
}
